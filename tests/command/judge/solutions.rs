//! Solutions as they would be submitted.

use super::tools::{can_run, judge};
use crate::shell::{Shell, finish};

pub const PYTHON: &str = "class Solution:
    seen = set()

    def ladderLength(self, begin: str, end: str, words: List[str]) -> int:
        print('debugging')
        self.seen = set()
        level, length = {begin}, 1
        while level and end not in level:
            self.seen |= level
            near = {w[:at] + c + w[at + 1 :] for w in level for at in range(len(w)) for c in string.ascii_lowercase}
            level, length = near.intersection(words) - self.seen, length + 1
        return length if level else 0
";

#[test]
fn each_language_is_called_as_its_site_does() {
    let echo = r#"[["hit","cog","6"]]"#;
    for (format, extension, source, answer) in [
        (
            "leetcode-126",
            "py",
            "class Solution:\n def findSequences(_, a, b, c): return [(a, b, str(len(c[:])))]",
            echo,
        ),
        (
            "lintcode-121",
            "py",
            "class Solution:\n def find_ladders(_, a, b, c): return [[a, b, str(len(c | c))]]",
            echo,
        ),
        ("programmers-43163", "py", "def solution(a, b, c): return pow(2, 3, 5)", "3"),
        ("leetcode-126", "js", "const findLadders = (a, b, c) => [[a, b, `${c.length}`]];", echo),
        (
            "lintcode-120",
            "js",
            "export class Solution { ladderLength(a, b, c) { return c.size; } }",
            "6",
        ),
        (
            "lintcode-121",
            "cpp",
            "struct Solution { vector<vector<string>> findLadders(string &a, string &b, unordered_set<string> &c) { return {{a, b, to_string(c.size())}}; } };",
            echo,
        ),
        (
            "programmers-43163",
            "cpp",
            "int solution(string a, string b, vector<string> c) { cout << 1; return c.size(); }\nint main() {}",
            "6",
        ),
        (
            "leetcode-126",
            "java",
            "class Solution { public List<List<String>> findLadders(String a, String b, List<String> c) { return List.of(List.of(a, b, \"\" + c.size())); } }",
            echo,
        ),
        (
            "leetcode-433",
            "java",
            "class Solution { public int minMutation(String a, String b, String[] c) { return c.length; } }",
            "6",
        ),
    ] {
        if !can_run(extension) {
            continue;
        }
        let ran = judge(&format!("run {format} case"), extension, source);
        assert!(
            ran.status == 1
                && ran.out.starts_with(&format!("its answer:   {answer}\nright answer: ")),
            "{source}: {ran:?}"
        );
    }
}

#[test]
fn what_a_solution_prints_is_shown_and_is_not_its_answer() {
    if !can_run("py") {
        return;
    }
    let right = judge("run leetcode-127 case", "py", PYTHON).says(0, "it printed:   debugging");
    assert_eq!(right, "its answer:   5\nright answer: 5\naccepted\n");
}

#[test]
fn a_program_for_stdin_is_run_as_it_is() {
    for (extension, source) in [
        ("py", "input(); print('0\\n' * 3)"),
        ("js", "console.log('0\\n'.repeat(3))"),
        ("cpp", "#include <cstdio>\nint main() { std::puts(\"0 0 0\"); }"),
        (
            "java",
            "class Other {}\nclass Primes {\n static class Inner {}\n public static void main(String[] a) { System.out.println(\"0 0 0\"); } }",
        ),
    ] {
        if !can_run(extension) {
            continue;
        }
        judge("stress spoj-ppath --kind same-ends -n 2", extension, source)
            .says(0, "all 2 inputs right");
    }
}

#[test]
fn a_crash_shows_the_solutions_own_line() {
    for (extension, source, line) in [
        (
            "py",
            "class Solution:\n def ladderLength(_, a, b, c):\n  return c[99]",
            "\"solution.py\", line 3",
        ),
        ("js", "function ladderLength(a, b, c) {\n\n return c[99].length }", "solution.js:3"),
        (
            "cpp",
            "struct Solution { int ladderLength(string a, string b, vector<string> &c) {\n\n return c.at(99).size(); } };",
            "solution.cpp:3",
        ),
        (
            "java",
            "class Solution { int ladderLength(String a, String b, List<String> c) {\n\n return c.get(99).length(); } }",
            "Solution.java:3",
        ),
        (
            "go",
            "func ladderLength(a, b string, c []string) int {\n\n return len(c[99]) }",
            "solution.go:3",
        ),
        (
            "rs",
            "impl Solution { fn ladder_length(_: String, _: String, c: Vec<String>) -> usize {\n\n c[99].len() } }",
            "solution.rs:3",
        ),
        (
            "ts",
            "type A = 1;\nfunction ladderLength(a: A, b: A, c: string[]) {\n return c[99].length }",
            "solution.ts:3",
        ),
    ] {
        if !can_run(extension) {
            continue;
        }
        let ran = judge("run leetcode-127 case", extension, source);
        assert!(ran.status == 1 && ran.out.contains(line) && ran.out.contains("crash"), "{ran:?}");
        assert!(!ran.out.to_lowercase().contains("driver") && !ran.out.contains("/tmp"), "{ran:?}");
    }
}

#[test]
fn what_keeps_a_solution_from_running_is_named_with_status_2() {
    for (extension, lacks_method) in
        [("py", "x = 1"), ("js", "let x"), ("cpp", "int x;"), ("java", "class Solution {}")]
    {
        if !can_run(extension) {
            continue;
        }
        judge("stress leetcode-127", extension, lacks_method).says(2, "no method ladderLength");
        judge("stress leetcode-127", extension, "(").says(2, "does not compile");
    }
    judge("stress leetcode-127", "rb", "").says(2, "`-- COMMAND`");
    let shell = Shell::new();
    shell.write("a.java", "");
    finish(shell.command("judge stress leetcode-127 --solution a.java").env("PATH", "/nowhere"))
        .says(2, "needs the program javac");
}

#[test]
fn a_solution_that_remembers_words_from_earlier_cases_is_caught() {
    if !can_run("py") {
        return;
    }
    let never_resets = PYTHON.replace("self.seen = set()\n        level", "level");
    let keeps_the_list = "known = set()\n".to_owned()
        + &PYTHON
            .replace("print('debugging')", "known.update(words)")
            .replace("(words) -", "(known) -");
    for source in [never_resets, keeps_the_list] {
        judge("stress leetcode-127 --kind detour -n 1 --shrink-time 600", "py", source)
            .says(1, "only after another");
    }
}

#[test]
fn state_carries_over_only_where_it_does_on_the_site() {
    if !can_run("py") {
        return;
    }
    let args = "--words 5 --shrink-time 600";
    let counts_calls = "calls = []\n".to_owned()
        + &PYTHON.replace("return length", "calls.append(1); return 0 if calls[1:] else length");
    let cases = judge(&format!("stress leetcode-127 {args}"), "py", &counts_calls)
        .says(1, "only after another");
    assert_eq!(cases.lines().count(), 6);
    judge(
        "stress lintcode-120 --kind adjacent -n 3",
        "py",
        counts_calls.replace("(words)", "({end, *words})"),
    )
    .says(0, "right");
}

#[test]
fn a_given_case_is_shrunk_and_the_report_has_both_answers() {
    if !can_run("py") {
        return;
    }
    let ran = judge(
        "stress leetcode-127 --input case --shrink-time 600",
        "py",
        PYTHON.replace("string.ascii_lowercase", "'dghlot'"),
    );
    assert!(ran.err.contains("its answer:   0\nright answer: 2\n"), "{ran:?}");
    assert!(
        ran.says(1, "the input fails; shrunk from 6 words to 1").ends_with("\"cog\"\n[\"cog\"]\n")
    );
}
