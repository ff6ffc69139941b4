//! No command runs away with time or memory, stays silent, or loses its verdict. The caps are many
//! times what the work needs, and far below what its faults would take.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::shapes;
use crate::shell::{Ran, Shell, finish};

fn capped(shell: &Shell, megabytes: usize, args: &str) -> Ran {
    // Reserving address space ahead would hide the allocator's real use from the cap.
    let caps =
        format!("ulimit -t 20; ulimit -d {}; export MIMALLOC_ARENA_RESERVE=0", megabytes << 10);
    shell.script(&format!("{caps}; exec \"$0\" {args}"))
}

#[test]
fn a_json_lists_values_are_not_kept() {
    let shell = Shell::new();
    shell.write("a.json", format!("{{\"hot\":[{}0],\"dot\":1}}", "{\"\":0},".repeat(2_000_000)));
    assert_eq!(capped(&shell, 400, "solve hot dot --require both -d a.json").ok(), "hot dot\n");
}

#[test]
fn a_batch_holds_output_and_not_results() {
    let shape = shapes::hypercube(16);
    let shell = Shell::with(shape.words.join("\n"));
    shell.write("pairs", format!("{} {}\n", shape.begin, shape.end).repeat(130));
    let lines =
        capped(&shell, 400, "batch pairs -d words --threads 2 --format jsonl --limit 1").ok();
    assert_eq!(lines.matches(&shape.count).count(), 130);
}

#[test]
fn an_endless_answer_in_a_batch_streams_after_those_before_it() {
    let shape = shapes::diamonds(200);
    let shell = Shell::with(shape.words.join("\n"));
    shell.write("pairs", format!("a b\n{} {}\na c\n", shape.begin, shape.end));
    let batch = "batch pairs -d words --threads 2 --format jsonl --limit 99999999999";
    let start = capped(&shell, 400, &format!("{batch} | head -c 60000000 | cut -c 1-12")).ok();
    assert_eq!(start, "{\"begin\":\"a\"\n{\"begin\":\"aa\n");
}

#[test]
fn the_checker_does_not_search_for_each_ladder() {
    let (shell, words) = (Shell::new(), shapes::block(5, 8));
    shell.write("in", format!("\"aaaaaaaa\" \"bbbbbbbb\" {words:?}"));
    shell.write("ans", shell.run("judge solve leetcode-126 in").ok());
    capped(&shell, 2000, "judge check leetcode-126 --testlib in ans ans").says(0, "ok");
}

#[test]
fn slack_is_linear_in_a_large_group() {
    let shape = shapes::bucket(40_000);
    let shell = Shell::with(shape.words.join("\n"));
    let solve = format!("solve {} {} -d words --slack 0", shape.begin, shape.end);
    assert_eq!(capped(&shell, 2000, &solve).ok().lines().count().to_string(), shape.count);
}

#[test]
fn the_first_of_endless_puzzles_comes_at_once() {
    let first = capped(&Shell::new(), 2000, "puzzle -n 99999999999 --seed 1 | head -1").ok();
    assert_eq!(first, Shell::new().run("puzzle --seed 1").ok());
}

#[test]
fn a_batch_prints_an_answer_while_later_pairs_are_still_being_solved() {
    let shape = shapes::hypercube(17);
    let shell = Shell::with(shape.words.join("\n"));
    // One block of input, and a minute of work.
    shell.write(
        "pairs",
        "a b\n".to_owned() + &format!("{} {}\n", shape.begin, shape.end).repeat(1700),
    );
    for threads in [1, 2] {
        let mut child =
            shell.command(&format!("batch pairs -d words --threads {threads}")).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(answers.next().unwrap().unwrap(), "a\tb\t2\t1");
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(answers.count() < 500);
    }
}

#[test]
fn a_reader_that_stalls_cannot_outlast_a_timeout() {
    let shell = Shell::new();
    let mut child =
        shell.command("solve cold warm --sample 9999999 --timeout 0.2").spawn().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_verdict_survives_a_closed_pipe() {
    for (args, status) in [
        ("verify cold warm", 1),
        ("solve cold zzzz --count", 1),
        ("solve cold zzzz --length", 1),
        ("solve cold zzzz --format json", 1),
        ("judge stress leetcode-127 --shrink-time 0 -- false", 1),
        ("batch pairs", 2),
        ("solve cold warm", 0),
        ("judge solve leetcode-126 case", 0),
    ] {
        let (shell, (_, closed)) = (Shell::new(), std::io::pipe().unwrap());
        shell.write("pairs", "cold\ncold warm\n");
        shell.write("case", format!("\"aaaaaaa\" \"bbbbbbb\" {:?}", shapes::block(2, 7)));
        assert_eq!(
            finish(shell.command(args).stdout(Stdio::from(closed))).status,
            status,
            "{args}"
        );
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let solver = "kill -HUP $PPID; exec \"$0\" judge solve leetcode-127";
    let script = format!(
        "trap '' HUP; exec \"$0\" judge stress leetcode-127 -n 2 --time-limit 600 -- sh -c '{solver}' \"$0\""
    );
    Shell::new().script(&script).says(0, "all 2 inputs right");
}

#[test]
fn control_characters_in_names_and_arguments_are_escaped() {
    for args in [
        "stats -d NAME",
        "stats --index NAME",
        "index -o NAME/x",
        "solve NAME a",
        "stats --NAME",
        "NAME",
        "judge validate uva-429 NAME",
        "judge stress uva-429 -- NAME",
    ] {
        let shell = Shell::new();
        let ran =
            finish(shell.command(&args.replace("NAME", "a\x1b[2Jb")).env("CLICOLOR_FORCE", "1"));
        assert!(
            ran.err.contains("a\\u{1b}[2Jb") && !ran.err.contains("\x1b[2J"),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn a_full_disk_leaves_no_part_of_a_generated_test() {
    let shell = Shell::new();
    let generate = "judge generate leetcode-127 --seed 1 --kind largest --out .";
    shell
        .script(&format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {generate}"))
        .says(2, "001-largest.in");
    assert_eq!(shell.path("").read_dir().unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn work_of_over_a_second_shows_progress_on_a_terminal_alone() {
    let (shell, slow) =
        (Shell::new(), "(sleep 2; echo dot) | \"$WORDLADDER\" neighbors hot -d - >out");
    let run = |runner: &str| {
        shell.script(&format!("export WORDLADDER=\"$0\" TERM=xterm; {runner} '{slow}' </dev/null"))
    };
    assert!(run("script -q /dev/null -c").ok().contains("reading"));
    assert_eq!((&run("sh -c").err[..], &shell.read("out")[..]), ("", "dot\n"));
}
