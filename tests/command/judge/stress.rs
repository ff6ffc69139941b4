use super::FORMATS;
use crate::shell::{PROGRAM, Ran, Shell, finish};

/// Stresses a shell script, whose `$0` is our own command.
pub fn stress(shell: &Shell, args: &str, script: &str) -> Ran {
    finish(shell.command(&format!("judge stress {args} -- sh -c")).args([script, PROGRAM]))
}

#[test]
fn a_right_program_survives() {
    for format in FORMATS {
        let script = format!("exec \"$0\" judge solve {format}");
        let ran = stress(&Shell::new(), &format!("{format} -n 22 --time-limit 600"), &script);
        assert_eq!(ran.says(0, "all 22 inputs right"), "");
    }
}

#[test]
fn a_failure_is_shrunk_to_a_few_words_that_still_show_it() {
    let shell = Shell::new();
    let args = "leetcode-127 --kind random --seed 4 --time-limit 600 --shrink-time 600";
    let gives_up_past_3 = "\"$0\" judge solve leetcode-127 | sed 's/^[4-9]$/0/; s/^..$/0/'";
    let input = stress(&shell, args, gives_up_past_3).says(1, "expected 4, found 0");
    assert_eq!(input.matches(',').count(), 2, "{input}");
    shell.feed("judge validate leetcode-127", &input).ok();
    assert_eq!(shell.feed("judge solve leetcode-127", &input).ok(), "4\n");
}

#[test]
fn each_way_to_fail_is_named() {
    let shell = Shell::new();
    for (limit, script, failure) in [
        ("600", "echo oops >&2; exit 7", "crash (exit status: 7): \"oops\""),
        ("600", "kill -KILL $$", "signal"),
        ("600", "yes", "output limit"),
        ("600", "echo five", "wrong output format"),
        ("0.05", "sleep 600", "time limit"),
    ] {
        stress(&shell, &format!("leetcode-127 --shrink-time 0 --time-limit {limit}"), script)
            .says(1, failure);
    }
    shell.run("judge stress leetcode-127 -- ./missing").says(2, "cannot run ./missing");
    shell
        .run("judge stress leetcode-127 --shrink-time 0 -- echo 2 >file")
        .says(1, "wrong output format");
    assert!(!shell.path("file").exists(), "a shell read the command");
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_that_the_program_started_outlives_it_even_after_an_interrupt() {
    // The program's parent is its supervisor, whose own parent is the command.
    for ending in [
        "exit 1",
        "kill -TERM $(cut -d' ' -f4 /proc/$PPID/stat); sleep 600",
        "kill -INT $PPID; sleep 1; exit 1",
        "kill -HUP $PPID; sleep 1; exit 1",
    ] {
        let shell = Shell::new();
        let script =
            format!("sleep 600 & echo $! >pids; setsid sleep 600 & echo $! >>pids; {ending}");
        let mut command =
            shell.command("judge stress uva-429 --shrink-time 0 --time-limit 600 -- sh -c");
        assert!(!command.arg(script).output().unwrap().status.success());
        let is_alive = |pid| std::path::Path::new("/proc").join(pid).exists();
        assert_eq!(Vec::from_iter(shell.read("pids").lines().map(is_alive)), [false; 2]);
    }
}

#[test]
fn a_process_that_the_shell_started_is_left_alone() {
    // `cat` is a child of the command from the start, and carries its messages.
    let script =
        "mkfifo pipe; cat pipe & exec \"$0\" judge stress leetcode-127 -- false 2>pipe >input";
    assert!(Shell::new().script(script).out.contains("crash"));
}

#[test]
fn a_failure_that_needs_words_off_the_shortest_ladders_is_shrunk_in_few_tries() {
    let shell = Shell::new();
    let input = shell.run("judge generate leetcode-127 --seed 1 --kind hubs --words 600").ok();
    shell.write("case", &input);
    // It fails while the list has a certain word, which is one step off the ladder.
    let ladder = shell.run("judge solve leetcode-126 case").json();
    let [begin, next] = [0, 1].map(|at| ladder[0][at].as_str().unwrap());
    let aside = format!("{}{}", ('a'..).find(|&c| !begin.starts_with(c)).unwrap(), &begin[1..]);
    assert!(input.contains(&aside) && aside != next);
    let script =
        format!("echo >>tries; tee in | grep -q {aside} || \"$0\" judge solve leetcode-127 in");
    let args = "leetcode-127 --input case --time-limit 600 --shrink-time";
    stress(&shell, &format!("{args} 0"), &script).says(1, "a longer --shrink-time");
    let small = stress(&shell, &format!("{args} 600"), &script).says(1, "shrunk from");
    assert!(small.matches(',').count() < 3 && shell.read("tries").len() < 60, "{small}");
}
