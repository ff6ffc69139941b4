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
        ("[[]]".into(), 1, "is empty"),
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

#[test]
fn a_longest_chain_may_be_any_but_must_be_a_longest_shortest_one() {
    let shell =
        jury("aaaa\naaab\naaac\naabb\nbaaa\n#\naaaa\n", "aaaa: 3 ord\naabb -> aaab -> aaaa\n");
    for (output, status, reason) in [
        ("aaaa: 3 ord\naabb -> aaab -> aaaa", 0, "ok"),
        ("aaaa: 2 ord\nbaaa -> aaaa", 1, "the longest has 3 words"),
        ("aaaa: 3 ord\naaac -> aaab -> aaaa", 1, "too long"),
        ("aaaa: 3 ord\nzzzz -> aaab -> aaaa", 1, "not in the word list"),
        ("aaaa: ingen lösning", 1, "missing"),
        ("aaaa: 2 ord\naabb -> aaab -> aaaa", 2, "the chain has 3"),
    ] {
        assert_verdict(&shell, "kth-ordkedjor", output, status, reason);
    }
}

#[test]
fn a_missing_blank_line_is_named_and_is_no_fault_to_icpc() {
    let shell = jury("hot\ndot\n\nhot dot\nhot zzz\n", "hot\ndot\n\nNo solution.\n");
    shell.write("out", "hot\ndot\nNo solution.\n");
    shell
        .run("judge check uva-10150 --testlib in out ans")
        .says(2, "out:3:1: expected a blank line");
    assert_eq!(
        shell.feed("judge check uva-10150 --icpc in ans . -x 1", shell.read("out")).status,
        42
    );
}

#[test]
fn the_conventions_other_arguments_are_taken() {
    let shell = jury(CASE, "5");
    shell.write("out", "<ż");
    shell
        .run("judge check leetcode-127 --testlib --testset t --group 1 in out ans report -appes")
        .says(2, "");
    let report = shell.read("report");
    assert!(
        report.contains(r#"<result outcome = "presentation-error">"#)
            && report.contains("&#60;&#380;"),
        "{report}"
    );
    shell.run("judge check --testlib in ans ans leetcode-127 report").ok();
    assert_eq!(shell.read("report"), "ok every answer is right\n");
    shell.run("judge check leetcode-127 --testlib in none ans").says(2, "no such file");
    shell.run("judge validate leetcode-127 in --group 2 --testOverviewLogFileName log").ok();
    assert_eq!(shell.feed("judge validate leetcode-127 --icpc large -n 5", CASE).status, 42);
    shell.run("judge validate leetcode-127 --icpc none").says(3, "no such file");
    shell
        .feed("judge validate leetcode-127 --strict", CASE.replace(',', ", "))
        .says(3, "stdin:3:8: the exact form");
}
