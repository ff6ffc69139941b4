use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::SAMPLE;
use crate::shell::Shell;

#[test]
fn answers_keep_the_order_of_the_input_on_any_number_of_threads() {
    let shell = Shell::with(SAMPLE);
    let pairs = "hit cog\nHOT,dog\r\n\n# no\n\"hot\"\thot\nhot zzz\nhot dogs\n".repeat(3000);
    let wanted =
        "hit\tcog\t5\t2\nhot\tdog\t3\t1\nhot\thot\t1\t1\nhot\tzzz\t0\t0\nhot\tdogs\t0\t0\n";
    for threads in [1, 2, 7] {
        assert!(
            shell.feed(&format!("batch -d words --threads {threads}"), &pairs).ok()
                == wanted.repeat(3000)
        );
    }
}

#[test]
fn its_flags_mean_what_they_do_for_solve() {
    let shell = Shell::with(SAMPLE);
    shell.write("pairs", "hit cog");
    assert_eq!(shell.run("batch pairs -d words --length").ok(), "hit\tcog\t5\n");
    assert_eq!(shell.run("batch pairs -d words --require end").ok(), "hit\tcog\t0\t0\n");
    assert_eq!(
        shell.run("batch pairs -d words --format jsonl --limit 1").ok(),
        shell.run("solve hit cog -d words --format json --limit 1").ok()
    );
    shell.run("batch -d -").says(2, "both come from stdin");
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_answered() {
    let shell = Shell::with(SAMPLE);
    for line in [&b"hot"[..], b"hot dot dog", b"h-t dog", b"h\xf6t dog"] {
        let ran =
            shell.feed("batch -d words --length", [b"hot dog\r\n", line, b"\r\nhot dot"].concat());
        assert_eq!(ran.says(2, "stdin:2: "), "hot\tdog\t3\nhot\tdot\t2\n");
    }
    assert_eq!(
        shell.feed("batch -d words --pairs-encoding latin1", b"h\xf6t dot").ok(),
        "höt\tdot\t3\t1\n"
    );
}

#[test]
fn it_answers_each_line_before_the_next_is_sent() {
    let shell = Shell::with(SAMPLE);
    let mut child = shell.command("batch -d words --length").stdin(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (pair, answer) in [("hit cog\n", "hit\tcog\t5"), ("hot dog\r", "hot\tdog\t3")] {
        child.stdin.as_ref().unwrap().write_all(pair.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn numbers_beside_a_pair_are_left_out_and_unlisted_ends_are_counted_once() {
    let ran = Shell::with(SAMPLE).feed("batch -d words --length", "1 hit cog\nhot dog 3\n");
    assert_eq!(
        (&*ran.out, &*ran.err),
        ("hit\tcog\t5\nhot\tdog\t3\n", "wordladder: 2 ends were not in the word list\n")
    );
}
