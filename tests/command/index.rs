use crate::shell::Shell;
use crate::{SAMPLE, VIA_LOT, shapes};

#[test]
fn a_saved_index_answers_as_its_list_does() {
    let shell = Shell::with("hot 1\ndot 1\ndog 1\nlot 9\nlog 1\nżółw 2\n");
    for labels in ["", "--labels", "--labels --letters 4"] {
        assert_eq!(shell.run(&format!("index -d words -o saved {labels}")).ok(), "");
        assert_eq!(shell.run("solve hit cog --common --index saved").ok(), VIA_LOT);
        for args in [
            "solve hot log --length",
            "solve hit cog",
            "neighbors żółć",
            "stats --diameter",
            "verify hot dot",
        ] {
            let [listed, saved] = ["-d words", "--index saved"]
                .map(|words| shell.run(&format!("{args} {words}")).ok());
            assert_eq!(listed, saved, "{args}");
        }
    }
}

#[test]
fn a_bad_index_is_named_with_what_is_wrong() {
    let shell = Shell::with(SAMPLE);
    shell.run("index -d words -o saved").ok();
    let mut bytes = std::fs::read(shell.path("saved")).unwrap();
    shell.write("short", &bytes[..bytes.len() - 1]);
    bytes[60] ^= 1;
    shell.write("flipped", bytes);
    for (file, fault) in [
        ("words", "this is not"),
        ("short", "the index is truncated"),
        ("flipped", "the index is damaged"),
    ] {
        shell.run(&format!("solve hot dog --index {file}")).says(2, &format!("{file}: {fault}"));
    }
    shell.run("solve hot dog -d saved").says(2, "saved");
}

#[test]
fn a_refused_index_loses_nothing() {
    let words = shapes::chain(20_000).words.join("\n");
    let shell = Shell::with(&words);
    shell.write("saved", "old");
    shell.run("index -d words -o ./words").says(2, "is the word list");
    shell
        .run("index -d words -o saved --labels --label-budget 0 --force")
        .says(2, "--label-budget");
    shell.run("index -d words -o missing/saved").says(2, "cannot save missing/saved");
    assert!(shell.read("words") == words && shell.read("saved") == "old");
}

#[test]
fn only_an_index_or_an_empty_file_is_replaced_unless_forced() {
    let shell = Shell::with(SAMPLE);
    shell.run("index -o words").says(2, "--force");
    shell.feed("index -d - -o words", SAMPLE).says(2, "--force");
    assert_eq!(shell.read("words"), SAMPLE);
    for (old, flags) in [(&b""[..], ""), (b"\x89LADDER\ndamaged", ""), (b"notes", "--force")] {
        shell.write("saved", old);
        shell.run(&format!("index -d words -o saved {flags}")).ok();
        assert_eq!(shell.run("neighbors hog --index saved").ok(), "dog\nhot\nlog\n");
    }
}

#[test]
fn saving_again_keeps_tables_and_labels_or_says_which_went() {
    let shell = Shell::with([shapes::block(3, 3), shapes::block(3, 4)].concat().join("\n"));
    let bytes = |name| std::fs::read(shell.path(name)).unwrap();
    shell.run("index -d words -o both --tables --labels").ok();
    shell.run("index -d words -o tabled --tables").ok();
    for again in ["--index both", "--index copy", "--index copy --mmap", "--index tabled --labels"]
    {
        let ran = shell.run(&format!("index -o copy {again}"));
        assert!(ran.status == 0 && ran.err.is_empty() && bytes("copy") == bytes("both"), "{again}");
    }
    shell
        .run("index --index both -o copy --labels --letters 4")
        .says(0, "dropped the labels of 3-letter words, because the options leave them out");
    assert!(
        bytes("tabled").len() < bytes("copy").len() && bytes("copy").len() < bytes("both").len()
    );
}

/// The graph is over 1 MiB, so a first query reads it by blocks.
#[test]
fn damage_is_refused_or_harmless_in_every_command() {
    let shape = shapes::diamonds(12_000);
    let shell = Shell::with(shape.words.join(" 1\n"));
    shell.write("pairs", format!("{} {}\n", shape.begin, shape.words[9]).repeat(3));
    shell.run("index -d words -o saved").ok();
    let whole = std::fs::read(shell.path("saved")).unwrap();
    assert!(whole.len() > 1 << 20);
    let (begin, end) = (&shape.begin, &shape.words[1500]);
    let solve = |option| format!("solve {begin} {end} {option}");
    let commands = ["--count", "--common", "--familiar", "--cheapest", "--slack 1 --limit 1"]
        .map(solve)
        .into_iter()
        .chain([format!("neighbors {end}"), format!("verify --to {end} {begin}")])
        .chain(
            ["batch pairs", "stats", "export", "puzzle --seed 1", "index -o copy"]
                .map(String::from),
        );
    for command in commands.map(|command| command + " --index saved") {
        shell.write("saved", &whole);
        let right = shell.run(&command).ok();
        for at in (1..=5).map(|fifth| whole.len() * fifth / 5 - 100) {
            let mut damaged = whole.clone();
            damaged[at] ^= 1;
            shell.write("saved", damaged);
            let ran = shell.run(&command);
            let is_refused = ran.status == 2 && ran.err.contains("saved: the index is damaged");
            assert!(is_refused || ran.status == 0 && ran.out == right, "{command}: {at}: {ran:?}");
        }
    }
}
