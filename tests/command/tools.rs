//! The small commands.

use serde_json::json;

use crate::SAMPLE;
use crate::shell::Shell;

#[test]
fn stats_describe_each_word_length() {
    let shell = Shell::with("cold\ncord\ncard\njazz\na\n");
    assert_eq!(
        shell.run("stats -d words --letters 4 --diameter --format json").json(),
        json!([{
            "letters": 4, "words": 4, "edges": 2, "components": 2, "isolated": 1,
            "largest_component": 3, "max_degree": 2, "diameter": 2, "farthest_pair": ["card", "cold"],
        }])
    );
    let table = shell.run("stats -d words").ok();
    assert!(
        table.lines().nth(1).unwrap().split_whitespace().eq(["1", "1", "0", "1", "1", "1", "0"])
    );
}

#[test]
fn puzzles_are_repeatable_and_have_the_length_asked_for() {
    let (shell, args) = (Shell::new(), "puzzle --letters 4 --length 7 --unique -n 20 --seed 3");
    let puzzles = shell.run(args).ok();
    assert_eq!(puzzles, shell.run(args).ok());
    assert_eq!(shell.feed("batch", puzzles).ok().matches("\t7\t1\n").count(), 20);
    assert_eq!(shell.run("puzzle --letters 3 --length 99").says(2, "the list has no pair"), "");
}

#[test]
fn verify_names_the_first_fault() {
    let shell = Shell::with(SAMPLE);
    for (words, status, verdict) in [
        ("hit HOT dot", 0, "a shortest ladder"),
        ("hot lot dot", 0, "the shortest has length 2"),
        ("hot dot log zzz", 1, "step 2, from \"dot\" to \"log\""),
        ("hot hog dog", 1, "word 2, \"hog\""),
        ("hot hit --require end", 1, "word 2, \"hit\""),
    ] {
        let ran = shell.run(&format!("verify -d words {words}"));
        assert!(ran.status == status && ran.out.contains(verdict), "{ran:?}");
    }
}

#[test]
fn completions_and_notices_are_printed() {
    let shell = Shell::new();
    for name in ["bash", "zsh", "fish"] {
        assert!(shell.run(&format!("completions {name}")).ok().contains("skip-capitalized"));
    }
    assert!(shell.run("notices").ok().ends_with(include_str!("../../datasets/english.copyright")));
}
