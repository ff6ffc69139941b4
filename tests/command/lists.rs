use crate::shell::Shell;
use crate::{SAMPLE, VIA_DOT, VIA_LOT};

#[test]
fn a_list_as_people_save_it_gives_what_a_clean_one_does() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let lists: &[(&str, &str, &[u8])] = &[
        ("a", "", b"hot\r\ndot\r\n\r\ndog\rlot\nlog"),
        ("a", "", "\u{FEFF}HOT\n Dot \n\tdog\nlot\nlot\nlog\n".as_bytes()),
        ("a", "", &utf16(&format!("\u{FEFF}{SAMPLE}"))),
        ("a", "--encoding utf-16le", &utf16(SAMPLE)),
        ("a", "--encoding latin1", b"hot\ndot\ndog\nlot\nlog\ncaf\xe9\n"),
        ("a", "", b"hot, dot; dog \"lot\" 'log'\n"),
        (
            "a",
            "",
            b"# cot\nMy word list\nword,count\nhot,1\n\"dot\";2.5\n7 dog\nlot\t-3\n1 log 2\n,,\n",
        ),
        ("a", "--first-field", b"hot very warm\n2 dot a cot\ndog/MS\nlot\nlog, of wood\n"),
        ("a", "--skip-capitalized", b"hot\ndot\ndog\nlot\nlog\nCot\n"),
        ("a", "--all-fields", b"hot dot\ndog lot log\n"),
        ("a", "--strip %!", b"hot%\n!dot\ndog\nlot\nlog\n"),
        ("a.json", "", br#"["hot", "DOT", "dog", "lot", "l\u006fg"]"#),
        ("a.JSON", "", br#"{"hot": 1, "dot": "a point", "dog": null, "lot": [], "log": 1}"#),
    ];
    let shell = Shell::new();
    for (name, flags, bytes) in lists {
        shell.write(name, bytes);
        let found = shell.run(&format!("solve hit cog -d {name} {flags}")).ok();
        assert_eq!(found, VIA_DOT.to_owned() + VIA_LOT, "{}", bytes.escape_ascii());
    }
    assert_eq!(shell.feed("solve hit cog -d - --limit 1", SAMPLE).ok(), VIA_DOT);
}

#[test]
fn listed_and_typed_words_get_the_same_spelling() {
    let shell = Shell::with("Z\u{307}AR\nİAR\n");
    assert_eq!(shell.run("neighbors BAR -d words").ok(), "iar\nżar\n");
    assert_eq!(shell.run("solve z\u{307}al Bar -d words").ok(), "żal żar bar\n");
}

#[test]
fn a_bad_list_gets_one_message_that_names_the_cause() {
    let lists: &[(&str, &[u8], &str)] = &[
        ("a", b"", "a: the list has no words"),
        ("a", b"# only a comment\n\n", "a: the list has no words"),
        ("a", b"hot\r\ncaf\xe9\r\n", "a:2: this line does not decode as text"),
        (
            "a",
            b"\nAA rough lava\nAB a muscle\nhot\n",
            "a:2: \"AA rough lava\" is not one word, nor are most lines; to read every word of each line, pass --all-fields; to read each line's first word, pass --first-field",
        ),
        ("a", b"\xef\xbf\xbd\nhot\ncaf\xe9", "a:3: this line does not decode"),
        ("a", b"h\0o\0t\0\n\0d\0o\0t\0\n\0", "--encoding"),
        ("a.json", b"[\"hot\",\n1]", "a.json:2: "),
        ("a.json", b"[\"hot\",\r\"dot\",\r\n1]", "a.json:3: "),
        (
            "a.json",
            br#"{"a": ["hot", "dot", "dog"], "b": ["lot"]}"#,
            "--column a; or --column b; to take all, pass --all-fields",
        ),
    ];
    let shell = Shell::new();
    for (name, bytes, message) in lists {
        shell.write(name, bytes);
        let ran = shell.run(&format!("solve hit cog -d {name}"));
        assert_eq!(ran.err.lines().count(), 1, "{ran:?}");
        assert_eq!(ran.says(2, message), "");
    }
    shell.run("solve hit cog -d missing").says(2, "missing: ");
}

#[test]
fn skipped_lines_and_mixed_case_get_a_note() {
    let shell =
        Shell::with(format!("{SAMPLE}it's\n{}\n{}\nParis\n", "a".repeat(256), "a".repeat(257)));
    shell
        .run("solve hot dog -d words")
        .says(0, "words:6: \"it's\" is not one word; skipped 2 such lines");
    shell.run("stats -d words").says(0, "1 of 7 words have a capital");
}

#[test]
fn a_number_that_reads_two_ways_is_not_used_until_its_decimal_mark_is_named() {
    let shell = Shell::new();
    shell.write("a.csv", "hot;1\ndot;1.200\nhog;950\ndog;1\n");
    let solve = "solve hot dog --common -d a.csv";
    shell.run(solve).says(2, "pass --decimal .; or --decimal");
    assert_eq!(shell.run(&format!("{solve} --decimal ,")).out, "hot dot dog\n");
    assert_eq!(shell.run(&format!("{solve} --decimal .")).out, "hot hog dog\n");
}

#[cfg(unix)]
#[test]
fn a_file_of_over_a_gibibyte_is_refused_unread() {
    let shell = Shell::new();
    std::fs::File::create(shell.path("sparse")).unwrap().set_len((1 << 30) + 1).unwrap();
    for args in ["solve hit cog -d sparse", "judge solve uva-429 sparse"] {
        shell.run(args).says(2, "sparse: the file is over 1 GiB");
    }
}
