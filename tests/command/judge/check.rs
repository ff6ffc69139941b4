use super::{CASE, VIA_DOT, VIA_LOT};
use crate::shell::Shell;

fn jury(input: &str, answer: &str) -> Shell {
    let shell = Shell::new();
    shell.write("in", input);
    shell.write("ans", answer);
    shell
}

/// Checks one output by both conventions.
#[track_caller]
fn assert_verdict(
    shell: &Shell,
    format: &str,
    output: impl AsRef<[u8]>,
    status: i32,
    reason: &str,
) {
    shell.write("out", &output);
    let ran = shell.run(&format!("judge check {format} --testlib in out ans"));
    let verdict = ["ok ", "wrong answer ", "wrong output format ", "FAIL "][status as usize];
    assert!(ran.err.starts_with(verdict) && ran.err.lines().count() == 1, "{ran:?}");
    ran.says(status, reason);
    let icpc = shell.feed(&format!("judge check {format} --icpc in ans ."), output);
    assert_eq!(icpc.status, [42, 43, 43, 3][status as usize]);
    assert!(shell.read("judgemessage.txt").contains(reason));
}

#[test]
fn all_ladders_are_accepted_in_any_order_and_each_fault_is_named() {
    let shell = jury(CASE, &format!("[{VIA_DOT},{VIA_LOT}]"));
    for (output, status, reason) in [
        (format!("[\r\n {VIA_LOT} ,\r\n {VIA_DOT}\r\n]"), 0, "ok"),
        (format!("[{VIA_DOT}]"), 1, "\"hit hot lot log cog\" is missing"),
        (format!("[{VIA_DOT},{VIA_DOT},{VIA_LOT}]"), 1, "ladder 2 is repeated"),
        (r#"[["hit","hot","dog","cog"]]"#.into(), 1, "step 2"),
        (r#"[["hit","hot","cot","cog"]]"#.into(), 1, "\"cot\", is not in the word list"),
        (r#"[["hit","hot","dot","lot","log","cog"]]"#.into(), 1, "too long"),
        ("[[]]".into(), 1, "does not start"),
        (r#"[["hit","hot"]]"#.into(), 1, "does not finish"),
        (format!("[{VIA_DOT},{}", &VIA_LOT[..9]), 2, "expected"),
        (format!("[{VIA_DOT},{VIA_LOT}] 5"), 2, "the end of the output"),
        (String::new(), 2, "the end of the file"),
        ("[".repeat(1 << 20), 2, "expected"),
        ("[".repeat(8 << 20), 1, "far longer than any right one"),
    ] {
        assert_verdict(&shell, "leetcode-126", output, status, reason);
    }
    assert_verdict(&shell, "leetcode-126", b"[\xff\x00\xfe", 2, "not UTF-8");
}

#[test]
fn any_one_shortest_ladder_or_the_right_number_is_accepted() {
    let shell = jury("hot\nhog\ndot\ndog\n\nhot dog\nhot zzz\n", "hot\ndot\ndog\n\nNo solution.\n");
    assert_verdict(&shell, "uva-10150", "hot\nhog\ndog\n\nNo solution.", 0, "ok");
    assert_verdict(&shell, "uva-10150", "No solution.\n\nNo solution.", 1, "missing");
    assert_verdict(&shell, "uva-10150", "hot\nhog\ndog\n", 2, "the end of the file");
    let shell = jury(CASE, "5\n");
    assert_verdict(&shell, "leetcode-127", " 5 \r\n", 0, "ok");
    assert_verdict(&shell, "leetcode-127", "4", 1, "expected 5, found 4");
    assert_verdict(&shell, "leetcode-127", "5.0", 2, "an integer");
}

#[test]
fn the_jurys_fault_is_never_the_contestants() {
    for output in ["5", "4", "junk"] {
        assert_verdict(&jury(CASE, "4"), "leetcode-127", output, 3, "the jury's answer");
        assert_verdict(&jury(&CASE[..20], "5"), "leetcode-127", output, 3, "in:3:");
    }
    let shell = jury(CASE, "");
    assert_eq!(shell.feed("judge check leetcode-127 --icpc in ans .", "5").status, 42);
    for args in [
        "",
        "nonsense",
        "leetcode-127",
        "leetcode-127 --testlib in",
        "leetcode-127 --testlib no no no",
    ] {
        shell.run(&format!("judge check {args}")).says(3, "FAIL ");
    }
}
