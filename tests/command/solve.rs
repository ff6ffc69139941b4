use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::shell::Shell;
use crate::{SAMPLE, VIA_DOT, VIA_LOT, oracle, shapes};

#[test]
fn the_built_in_list_gives_the_oracles_ladders() {
    let english = include_str!("../../datasets/english.txt").lines();
    let words: Vec<String> = english.filter(|word| word.len() == 4).map(String::from).collect();
    let wanted: String = oracle::ladders(&words, "cold", "warm", 0)
        .iter()
        .map(|ladder| ladder.join(" ") + "\n")
        .collect();
    assert_eq!(Shell::new().run("solve COLD warm").ok(), wanted);
}

#[test]
fn each_flag_prints_its_part_of_the_answer() {
    let (shell, both) = (Shell::with(SAMPLE), VIA_DOT.to_owned() + VIA_LOT);
    for (flags, wanted) in [
        ("", &both[..]),
        ("--length", "5\n"),
        ("--count", "2\n"),
        ("--limit 1", VIA_DOT),
        ("--limit 0", ""),
        ("--nth 2", VIA_LOT),
        ("--avoid DOT --avoid zzz", VIA_LOT),
        ("--avoid lot --sample 2", &VIA_DOT.repeat(2)),
        ("--max-length 5 --timeout 1e30", &both),
        ("--slack 1 --limit 3", &(both.clone() + "hit hot dot dog log cog\n")),
    ] {
        assert_eq!(shell.run(&format!("solve hit cog -d words {flags}")).ok(), wanted, "{flags}");
    }
    assert_eq!(
        shell.run("solve hot dog -d words --format json").json(),
        json!({"begin": "hot", "end": "dog", "length": 3, "count": "1", "ladders": [["hot", "dot", "dog"]]})
    );
}

#[test]
fn no_ladder_is_status_1_with_the_reason() {
    let shell = Shell::with(SAMPLE);
    for (args, reason) in [
        ("hit cog --require end", "--require"),
        ("hit dog --require both", "hit is not in the word list"),
        ("hit cog --avoid cog", "is avoided"),
        ("hit cog --max-length 4", "at most 4 words"),
        ("hot zzz", "no ladder leads from hot to zzz"),
        ("hot dogs", "dogs has 4"),
    ] {
        assert_eq!(shell.run(&format!("solve -d words {args}")).says(1, reason), "");
        assert_eq!(shell.run(&format!("solve -d words {args} --count")).says(1, reason), "0\n");
    }
}

#[test]
fn bad_usage_is_status_2_with_the_reason() {
    let shell = Shell::with(SAMPLE);
    for (args, reason) in [
        ("cog --nth 3", "past the last ladder"),
        ("cog --nth 0", "from 1"),
        ("cog --common", "has none"),
        ("cog --slack 1 --count", "cannot be used with"),
        ("cog --slack 1 --format json", "only text"),
        ("cog --limit 1 --format svg", "all the shortest"),
        ("cog --timeout nan", "seconds"),
        ("c-g", "not a word"),
        (&"a".repeat(257), "256"),
    ] {
        assert_eq!(shell.run(&format!("solve -d words hit {args}")).says(2, reason), "");
    }
}

#[test]
fn common_goes_by_the_logarithms_of_the_last_numbers() {
    let shell = Shell::with("1 hot 5\n2 dot 90\n3 dog -4\n4 lot 9\n5 log 9\n6 log 2\n");
    assert_eq!(shell.run("solve hit cog -d words --common").ok(), VIA_LOT);
}

/// A shell with 2^200 ladders in `words`, and the command that solves for them.
fn endless() -> (Shell, String) {
    let shape = shapes::diamonds(200);
    (Shell::with(shape.words.join("\n")), format!("solve {} {} -d words", shape.begin, shape.end))
}

#[test]
fn a_huge_answer_is_counted_picked_and_cut_short_in_json() {
    let ((shell, solve), count) = (endless(), shapes::diamonds(200).count);
    let answer = shell.run(&format!("{solve} --format json")).json();
    assert_eq!(
        (&answer["count"], answer["ladders"].as_array().unwrap().len()),
        (&json!(count), 1000)
    );
    let [last, sample, again] =
        [&format!("--nth {count}"), "--sample 1 --seed 5", "--sample 1 --seed 5"]
            .map(|flags| shell.run(&format!("{solve} {flags}")).ok());
    assert!(sample == again && sample < last);
}

#[test]
fn running_out_of_time_is_status_3_while_searching_or_printing() {
    let (shell, solve) = endless();
    shell.run(&format!("{solve} --count --timeout 0")).says(3, "time");
    for flags in ["", "--slack 1", "--sample 99999999999"] {
        let mut command = shell.command(&format!("{solve} {flags} --timeout 0.05"));
        crate::shell::finish(command.stdout(std::process::Stdio::null())).says(3, "time");
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_answer_quietly() {
    let (shell, solve) = endless();
    for flags in ["", "--slack 1", "--sample 99999999999"] {
        let mut child = shell.command(&format!("{solve} {flags}")).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let rest = child.wait_with_output().unwrap();
        assert_eq!(
            (first.split(' ').count(), rest.status.code(), rest.stderr),
            (401, Some(0), vec![])
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_status_2() {
    let (shell, solve) = endless();
    for args in [
        &solve[..],
        "solve cold warm",
        "stats",
        "completions bash",
        "judge generate uva-429 --seed 1",
    ] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        crate::shell::finish(shell.command(args).stdout(full)).says(2, "No space left");
    }
}
