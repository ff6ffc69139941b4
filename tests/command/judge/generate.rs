use std::collections::BTreeSet;

use super::FORMATS;
use super::wrong_solvers::{Case, FAULTS, Fault, Solver};
use crate::shell::Shell;

/// Generates as many inputs as `grade` does, which is every kind, and returns the stems of the files.
fn generated(shell: &Shell, format: &str) -> BTreeSet<String> {
    shell.run(&format!("judge generate {format} --seed 0 --out . -n 32")).ok();
    let files = shell.path("").read_dir().unwrap().map(|file| file.unwrap().path());
    files.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

#[test]
fn every_kind_is_valid_and_repeatable_in_every_format() {
    for format in FORMATS {
        let shell = Shell::new();
        let tests = generated(&shell, format);
        assert_eq!(tests.len(), 32);
        for test in tests.iter().take(22) {
            shell.run(&format!("judge validate {format} {test}.in --strict")).ok();
            shell
                .run(&format!("judge check {format} --testlib {test}.in {test}.ans {test}.ans"))
                .ok();
            let (seed, kind) = test.split_once('-').unwrap();
            let again = shell.run(&format!("judge generate {format} --seed {seed} --kind {kind}"));
            assert!(again.ok() == shell.read(&format!("{test}.in")), "{format} {test}");
        }
    }
    Shell::new()
        .run("judge generate leetcode-127 --seed 1 --kind same-ends")
        .says(2, "allow no test");
}

#[test]
fn generated_inputs_catch_every_wrong_solver_and_not_the_right_one() {
    for format in ["leetcode-126", "leetcode-127", "lintcode-120", "lintcode-121"] {
        let (lists_all, needs_end) = (format.ends_with(['6', '1']), format.starts_with("leetcode"));
        let shell = Shell::new();
        let read = |test: String| {
            let answer: serde_json::Value = shell.read(&format!("{test}.ans")).parse().unwrap();
            (Case::parse(&shell.read(&format!("{test}.in"))), answer, test)
        };
        let tests: Vec<_> = generated(&shell, format).into_iter().map(read).collect();
        let caught = |fault: Option<Fault>, kind: &str| {
            let mut tests = tests.iter().filter(|(.., name)| name.ends_with(kind));
            tests.any(|(case, answer, _)| {
                Solver::new(case, needs_end, fault).answer(lists_all).as_ref() != Some(answer)
            })
        };
        assert!(!caught(None, ""), "{format} fails the right solver");
        for &(fault, kind) in FAULTS.iter().filter(|(fault, _)| lists_all || !fault.is_in_listing())
        {
            // LintCode 121 promises a ladder, so it has no such test.
            let is_possible = (format, kind) != ("lintcode-121", "disconnected");
            assert!(
                !is_possible || caught(Some(fault), kind),
                "{format}: {kind:?} misses {fault:?}"
            );
        }
    }
}

#[test]
fn long_and_many_reach_the_limits_or_the_size_that_is_asked_for() {
    let shell = Shell::new();
    let answer = |format: &str, options: &str| {
        let input = shell.run(&format!("judge generate {format} --seed 5 {options}")).ok();
        shell.feed(&format!("judge solve {format}"), input).json()
    };
    for (format, options, wanted) in [
        ("leetcode-127", "", 5001),
        ("leetcode-127", "--words 70", 71),
        ("leetcode-433", "", 10),
        ("lintcode-120", "", 5001),
        ("programmers-43163", "", 50),
    ] {
        assert_eq!(answer(format, &format!("--kind long {options}")), wanted, "{format}");
    }
    assert_eq!(answer("leetcode-126", "--kind many").as_array().unwrap().len(), 24 * 24 * 6);
    shell.run("judge generate leetcode-126 --seed 1 --words 501").says(2, "a size of 501 words");
}

#[test]
fn an_edited_test_is_replaced_only_by_force() {
    let generate = "judge generate leetcode-127 --seed 0 --out .";
    for (edited, other) in [("in", "ans"), ("ans", "in")] {
        let [edited, other] = [edited, other].map(|ending| format!("000-adjacent.{ending}"));
        let shell = Shell::new();
        shell.run(generate).ok();
        shell.run(generate).ok();
        let original = shell.read(&edited);
        shell.write(&edited, "mine");
        std::fs::remove_file(shell.path(&other)).unwrap();
        shell.run(generate).says(2, "--force");
        assert!(shell.read(&edited) == "mine" && !shell.path(&other).exists());
        shell.run(&format!("{generate} --force")).ok();
        assert_eq!(shell.read(&edited), original);
    }
}

#[test]
fn the_default_inputs_reach_the_shortest_and_longest_words_the_most_neighbours_and_a_wide_level() {
    let shell = Shell::new();
    for seed in 0..3 {
        let case = |kind: &str| {
            let input =
                shell.run(&format!("judge generate leetcode-127 --seed {seed} --kind {kind}")).ok();
            let values = format!("[{}]", input.trim().replace('\n', ","));
            serde_json::from_str::<(String, String, Vec<String>)>(&values).unwrap()
        };
        let at_distance = |from: &str, words: &[String], distance| {
            let changes =
                |word: &&String| word.bytes().zip(from.bytes()).filter(|(a, b)| a != b).count();
            words.iter().filter(|word| changes(word) == distance).count()
        };
        assert_eq!([case("short-words").0.len(), case("long-words").0.len()], [1, 10]);
        let (begin, _, words) = case("hubs");
        assert!(at_distance(&begin, &words, 1) >= 249);
        let (begin, _, words) = case("wide");
        assert!(at_distance(&begin, &words, 2) > 4900);
    }
}
