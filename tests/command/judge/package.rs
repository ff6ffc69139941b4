//! `tests/packages/compare.py` tests every checker and validator at length, and `.ci/run` the submissions.

use std::process::Command;

use super::tools::can_run;
use crate::shell::{Shell, finish};

#[test]
fn a_package_takes_a_title_a_time_limit_and_real_words() {
    let shell = Shell::with("cold\ncord\ncard\nward\nwarm\nżółw\nżółć\n");
    let mut command = shell.command("judge package uva-429 --out made -d words --time-limit 1.5");
    finish(command.args(["--title", "Q&A: 100% \\fun"])).ok();
    assert!(shell.read("made/problem.yaml").starts_with("name: \"Q&A: 100% \\\\fun\"\n"));
    let statement = shell.read("made/problem_statement/problem.en.tex");
    assert!(statement.starts_with("\\problemname{Q\\&A: 100\\% \\textbackslash{}fun}"));
    assert_eq!(shell.read("made/.timelimit"), "1.5\n");
    assert!(shell.read("made/data/sample/00-words.in").contains("\ncord\nward\n"));
    shell.run("judge validate uva-429 --strict made/data/sample/00-words.in").ok();
    shell.run("judge package uva-429 --out made").says(2, "not an empty folder");
}

#[test]
fn what_does_not_suit_a_package_is_refused() {
    let shell = Shell::with("cold\nwarm\n");
    shell.run("judge package leetcode-127 --out made").says(2, "reads stdin");
    shell.run("judge package spoj-ppath --out made -d words").says(2, "list of its own");
    shell.run("judge package uva-429 --out made -d words").says(2, "too few ladders");
    assert!(!shell.path("made").exists());
    let help = shell.run("judge package --help").ok();
    assert!(help.contains("uva-429") && !help.contains("leetcode"));
}

#[test]
fn the_largest_doublets_fills_the_list_with_words_of_many_lengths() {
    let input = Shell::new().run("judge generate uva-10150 --seed 1 --kind largest").ok();
    let (words, pairs) = input.split_once("\n\n").unwrap();
    let letters = pairs.find(' ').unwrap();
    let alike = words.lines().filter(|word| word.len() == letters).count();
    assert_eq!((words.lines().count(), alike), (25_143, 3000));
    assert!(pairs.lines().count() * alike * letters * 26 <= 2_500_000);
}

#[test]
fn the_validator_takes_testlibs_options_for_cases() {
    let shell = Shell::new();
    let options = "--testMarkupFileName markup --testCase 1 --testCaseFileName case";
    assert_eq!(
        shell.feed(&format!("judge validate spoj-ppath {options}"), "1\n1033 1033\n").ok(),
        ""
    );
    assert_eq!(std::fs::read(shell.path("markup")).unwrap(), b"MU\xF3\x011\n1033 1033\n");
}

#[test]
fn the_packaged_checker_takes_any_shortest_ladder_and_nothing_else() {
    if !can_run("cpp") {
        return;
    }
    let shell = Shell::new();
    shell.run("judge package uva-10150 --out made").ok();
    let source = "made/output_validators/check/check.cpp";
    finish(
        Command::new("c++").args(["-std=c++17", "-o", "check", source]).current_dir(shell.path("")),
    )
    .ok();
    shell.write("in", "aa\nab\nac\nba\nbb\n\naa bb\n");
    shell.write("ans", "aa\nab\nbb\n");
    for (output, status) in [
        ("aa\nba\nbb\n", 0),
        ("aa\nac\nab\nbb\n", 1),
        ("aa\nbb\n", 1),
        ("No solution.\n", 1),
        ("aa ab bb\n", 2),
    ] {
        shell.write("out", output);
        let mut check = Command::new(shell.path("check"));
        let ran = finish(check.args(["in", "out", "ans"]).current_dir(shell.path("")));
        assert_eq!(ran.status, status, "{output:?}: {ran:?}");
    }
}

#[test]
fn the_secret_tests_have_a_seed_of_their_own_that_only_the_setter_is_told() {
    let shell = Shell::new();
    let secret = |folder: &str| shell.read(&format!("{folder}/data/secret/05-random.in"));
    let told = shell.run("judge package spoj-ppath --out a").err;
    let seed = told.split([' ', ';']).find(|word| word.parse::<u64>().is_ok()).unwrap();
    shell.run("judge package spoj-ppath --out b").ok();
    shell.run(&format!("judge package spoj-ppath --out c --seed {seed}")).ok();
    assert!(secret("a") != secret("b") && secret("a") == secret("c"));
    let low_bits = format!("{:08x}", seed.parse::<u64>().unwrap() as u32);
    assert!(!shell.read("a/problem.yaml").contains(&low_bits));
}
