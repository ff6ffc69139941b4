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

#[cfg(unix)]
#[test]
fn a_save_that_fails_midway_leaves_the_old_file_and_no_other() {
    let shell = Shell::new();
    shell.write("saved", "old");
    let script = "trap '' XFSZ; ulimit -f 100; exec \"$0\" index -o saved --force";
    shell.script(script).says(2, "cannot save saved");
    assert_eq!(
        (shell.read("saved"), shell.path("").read_dir().unwrap().count()),
        ("old".into(), 1)
    );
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
