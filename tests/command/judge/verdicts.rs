//! Limits, and what a report says. The limits that must be reached are tiny, and the rest huge.

use super::solutions::PYTHON;
use super::tools::{can_run, judge};
use crate::shell::{Ran, Shell, finish};

fn stress(args: &str, script: &str) -> Ran {
    super::stress::stress(
        &Shell::new(),
        &format!("{args} --shrink-time 600 --time-limit 600"),
        script,
    )
}

#[cfg(target_os = "linux")]
#[test]
fn cpu_time_memory_and_processes_are_counted_below_the_program_too() {
    for (limit, script, verdict) in [
        (
            "--time-limit 0.05",
            "(setsid sh -c 'while :; do :; done' &); sleep 600",
            "exceeded (50ms)",
        ),
        ("--time-limit 0.01", "sleep 600", "it waited"),
        (
            "--time-limit 600 --memory-limit 50",
            "head -c 200M /dev/zero | tail | sleep 600",
            "memory limit",
        ),
        ("--time-limit 600", "for n in $(seq 250); do sleep 600 & done; wait", "process limit"),
    ] {
        let args = format!("leetcode-127 --shrink-time 0 {limit}");
        super::stress::stress(&Shell::new(), &args, script).says(1, verdict);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn what_the_program_started_ends_even_if_we_are_killed() {
    // The pipe's reader finishes only when every process that holds it has gone.
    let script = r#"mkfifo held started
        "$0" judge stress uva-429 --time-limit 600 -- sh -c \
            'exec 3>held; setsid sleep 600 & echo >started; sleep 600' &
        exec 4<held; read line <started; kill -KILL $!; timeout 300 cat <&4"#;
    Shell::new().script(script).ok();
}

#[test]
fn shrinking_keeps_to_the_same_kind_of_failure() {
    // It is wrong on any long input, and crashes on a short one.
    let script = "[ $(wc -c) -gt 60 ] && echo 999";
    let input = stress("leetcode-127 --kind ties", script).says(1, "found 999");
    assert!(input.len() > 60, "{input}");
}

#[test]
fn shrinking_never_moves_to_what_the_judge_leaves_unstated() {
    let ran = stress("uva-10150 --kind detour", "echo wrong");
    assert!(!ran.err.contains("our own choice"), "{ran:?}");
    let input = ran.says(1, "wrong answer");
    let (words, pair) = input.split_once("\n\n").unwrap();
    let (begin, end) = pair.trim().split_once(' ').unwrap();
    assert!(begin != end && [begin, end].iter().all(|end| words.lines().any(|word| word == *end)));
}

#[test]
fn a_failure_that_rests_on_our_choice_says_so_and_can_be_left_out() {
    let script = "\"$0\" judge solve leetcode-433 | sed 's/^0$/-1/'";
    stress("leetcode-433 -n 4", script).says(1, "does not cover two ends that are the same");
    stress("leetcode-433 -n 4 --only-stated", script).says(0, "all 3 inputs right");
}

#[test]
fn a_wrong_length_comes_with_a_ladder_and_only_a_hint_that_fits() {
    let shell = Shell::new();
    shell.write("case", super::CASE);
    let notes = |answer| {
        let said = shell.run(&format!("judge run leetcode-127 case -- echo {answer}")).err;
        let (cost, rest) = said.split_once('\n').unwrap();
        assert!(cost.contains(" s of CPU time and ") && cost.contains(" MiB"), "{cost}");
        rest.to_owned()
    };
    let ladder = "wordladder: a shortest ladder is hit hot dot dog cog\n";
    assert_eq!([notes(0), notes(7)], [ladder; 2]);
    assert!(notes(4).starts_with(ladder) && notes(4).contains("counts words, not steps"));
}

#[test]
fn a_time_out_on_dead_ends_is_explained() {
    let shell = Shell::new();
    let stress = |kind| {
        let limits = "--time-limit 0.01 --shrink-time 0";
        shell.run(&format!("judge stress leetcode-126 --kind {kind} {limits} -- sleep 600")).err
    };
    let report = stress("dead-ends");
    // Sixty forks in a row give 2 ** 62 - 3, and the road and its own forks add the rest.
    assert!(report.contains("4611686018427388033 partial ladders"), "{report}");
    assert!(report.contains("only 4 reach the end") && report.contains("head ─ bead"));
    assert!(!stress("many").contains("dead ends"));
}

#[test]
fn what_is_not_the_solutions_fault_has_status_2() {
    if can_run("py") {
        let old = PYTHON.replace("range(", "xrange(");
        judge("run leetcode-127 case", "py", old).says(2, "Python 2");
    }
    judge("run leetcode-127 case", "c", "").says(2, "-- COMMAND");

    let shell = Shell::new();
    shell.write("a.go", "func ladderLength() {}");
    let run = || {
        finish(
            shell.command("judge stress leetcode-127 --solution a.go").env("PATH", shell.path("")),
        )
    };
    run().says(2, "install Go");
    shell.script("printf '#!/bin/sh\\necho no space left; exit 1' >go; chmod +x go").ok();
    run().says(2, "machine's go, so no other can be judged: \"no space left");
}
