use std::path::Path;

use serde_json::Value;
use wordladder::Stop;
use wordladder::bench::{Workload, catalogue};

use crate::judge::tools::can_run;
use crate::oracle;
use crate::shell::{PROGRAM, Ran, Shell, finish};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const EXAMPLE: &str = include_str!("../../examples/contenders/two_ends.py");
const WORDS: &str = "hot\ndot\ndog\nlot\nlog\ncog\ncold\ncord\ncard\njazz\n";

fn bench(shell: &Shell, args: &str, commands: &[&str]) -> Ran {
    let against = commands.iter().flat_map(|command| ["--against", command]);
    finish(shell.command(&format!("bench --rounds 3 {args}")).args(against))
}

fn rows(json: &str) -> Vec<Value> {
    serde_json::from_str(json).unwrap()
}

fn column<'a>(rows: &'a [Value], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str().unwrap()).collect()
}

fn batch() -> String {
    format!("\"{PROGRAM}\" batch --threads 1 -d")
}

/// Making one checks it. CI makes the largest with a release build.
#[test]
fn every_named_workload_has_its_checksums() {
    let sums = Path::new(env!("CARGO_MANIFEST_DIR")).join("datasets/workloads.sha256");
    assert_eq!(std::fs::read_to_string(sums).unwrap().lines().count(), 3 * catalogue().count());
    for (name, _) in catalogue().filter(|(name, _)| name != "random-1e7") {
        assert!(Workload::named(&name, Stop::NEVER).unwrap().is_checked);
    }
}

#[test]
fn a_saved_workload_agrees_with_the_oracle_and_with_batch() {
    let shell = Shell::new();
    assert_eq!(shell.run("bench english-3 -n 40 --save out").ok(), "");
    let answers = shell.read("out/answers.tsv");
    assert_eq!(shell.run("batch out/pairs.txt -d out/words.txt").ok(), answers);
    let words = Vec::from_iter(shell.read("out/words.txt").lines().map(String::from));
    assert_eq!(answers.lines().count(), 40);
    for line in answers.lines() {
        let cells = Vec::from_iter(line.split('\t'));
        let ladders = oracle::ladders(&words, cells[0], cells[1], 0);
        assert_eq!(cells[2..], [ladders[0].len(), ladders.len()].map(|it| it.to_string()));
    }
    shell.run("bench diamonds long-words --save both").ok();
    assert_eq!(shell.read("both/long-words/words.txt").lines().count(), 257);
}

#[test]
fn saving_replaces_no_list() {
    let shell = Shell::new();
    shell.write("words.txt", WORDS);
    shell.run("bench english-3 --save .").says(2, "--force");
    shell.run("bench -d words.txt --save . --force").says(2, "the word list");
    assert_eq!(shell.read("words.txt"), WORDS);
    assert!(!shell.path("pairs.txt").exists());
}

#[test]
fn ours_come_first_and_only_like_rows_have_a_ratio() {
    let shell = Shell::new();
    let found = rows(&bench(&shell, "english-4 -n 500 --format json", &[&batch()]).ok());
    assert_eq!(column(&found, "contender"), ["search", "one-way", "tables", &batch()]);
    assert_eq!(column(&found, "verdict"), ["right"; 4]);
    let visited = |row: usize| found[row]["words_visited"].as_u64();
    assert!(2 * visited(0).unwrap() < visited(1).unwrap());
    assert_eq!((visited(2), visited(3)), (Some(0), None));
    assert_eq!((&found[3]["includes_io"], &found[3]["ratio"]), (&true.into(), &Value::Null));
    assert_eq!(found[3]["version"], env!("CARGO_PKG_VERSION"));
}

#[test]
fn a_method_over_its_budget_says_so_and_is_no_failure() {
    let args = "english-4 -n 20 --length --table-budget 0 --label-budget 0 --format json";
    let found = rows(&bench(&Shell::new(), args, &[]).ok());
    assert_eq!(found[2]["verdict"], "over budget: the tables need 2 MiB");
    assert!(column(&found, "verdict")[3].starts_with("over budget: "));
    assert!(found[2..].iter().all(|row| row["setup_seconds"].is_null()));
}

#[test]
fn a_list_of_ones_own_takes_its_pairs_letters_and_steps() {
    let shell = Shell::with(WORDS);
    shell.write("pairs.csv", "from,to\nHIT,cog\nhot,hot\ncold,jazz\ncog,cord\nhit,zog\n");
    shell.run("bench -d words --pairs pairs.csv --save given").ok();
    let answers = "hit cog 5 2\nhot hot 1 1\ncold jazz 0 0\ncog cord 0 0\nhit zog 5 2\n";
    assert_eq!(shell.read("given/answers.tsv"), answers.replace(' ', "\t"));
    let found = rows(&bench(&shell, "-d words --pairs pairs.csv --format json", &[&batch()]).ok());
    assert_eq!(column(&found, "verdict"), ["right"; 4]);
    bench(&shell, "-d words --steps edit --length", &[]).ok();

    shell.run("bench -d words --letters 4 --save four").ok();
    assert_eq!(shell.read("four/words.txt"), "card\ncold\ncord\njazz\n");
    assert!(!shell.read("four/pairs.txt").contains("jazz"));
    shell.run("bench -d words --letters 4 --pairs pairs.csv").says(2, "\"hit\" is in a pair");
    shell.feed("bench -d words --pairs -", "hot cog\nhot\n").says(2, "stdin:2");
    shell.run("bench english-5 --steps edit").says(2, "english-5 is fixed");
    shell.run("bench english-5 words").says(2, "words is not a workload");
}

#[test]
fn a_failure_names_its_first_pair_gets_no_time_and_stops_nobody_else() {
    if !can_run("py") {
        return;
    }
    let shell = Shell::with(WORDS);
    shell.write("pairs", "hot dot\nhit cog\ncold card\n");
    let query = "        length, count = measure(groups, *line.decode().split())\n";
    let at_second = |code| format!("{query}        if count > 1: sys.stdout.flush(); {code}\n");
    let second = "pair 2, \"hit\" to \"cog\"";
    let faults = [
        ("count = 1", format!("wrong at {second}: \"5 1\" should end in \"5 2\"")),
        ("break", format!("no answer to {second}: it ended")),
        ("1 / 0", format!("no answer to {second}: crash")),
        ("__import__('time').sleep(99)", format!("no answer to {second}: time limit exceeded")),
        ("print(5, 2); print(3, 1)", "wrong after the last pair".to_owned()),
        ("__import__('atexit').register(__import__('os')._exit, 3)", "after the last".to_owned()),
        ("pass", "right".to_owned()),
    ];
    let commands = Vec::from_iter(faults.iter().enumerate().map(|(at, (code, _))| {
        let source = EXAMPLE.replace("\r\n", "\n").replace(query, &at_second(code));
        shell.write(&format!("{at}.py"), source);
        format!("{PYTHON} -u {at}.py")
    }));
    let commands = Vec::from_iter(commands.iter().map(String::as_str));
    let ran = bench(&shell, "-d words --pairs pairs --time-limit 6 --format json", &commands);
    for (row, (_, verdict)) in rows(&ran.says(1, ""))[3..].iter().zip(&faults) {
        assert!(row["verdict"].as_str().unwrap().starts_with(verdict), "{row}");
        assert_eq!(row["setup_seconds"].is_null(), verdict != "right", "{row}");
    }
}

#[cfg(unix)]
#[test]
fn memory_is_the_programs_own_and_has_a_limit() {
    if !can_run("py") {
        return;
    }
    let shell = Shell::new();
    shell.write("large.py", format!("held = b'x' * (100 << 20)\n{EXAMPLE}"));
    let found = rows(&bench(&shell, "english-3 -n 2 --format json", &["python3 large.py"]).ok());
    assert!((100 << 20..150 << 20).contains(&found[3]["peak_bytes"].as_u64().unwrap()));
    let ran = bench(&shell, "english-3 -n 2 --memory-limit 50", &["python3 large.py"]);
    assert!(ran.says(1, "").contains("memory limit exceeded (50 MiB)"));

    // We hold far more than a shell does.
    shell.write("small.sh", "while read -r _; do echo 5 24; done");
    let found = rows(&bench(&shell, "dense --format json", &["sh small.sh"]).ok());
    assert!(found[3]["peak_bytes"].as_u64().unwrap() < 25 << 20, "{}", found[3]);
}

#[test]
fn a_program_that_cannot_start_is_no_result() {
    let ran = bench(&Shell::new(), "english-3 -n 5", &["./absent"]);
    assert_eq!(ran.says(2, "cannot run ./absent"), "");
    bench(&Shell::new(), "", &["\"open"]).says(2, "unclosed quote");
}

#[cfg(unix)]
#[test]
fn the_examples_are_right() {
    if !(can_run("py") && can_run("cpp")) {
        return;
    }
    let shell = Shell::with("żół\nżal\nżył\nbył\nbal\nżół\nżał\n");
    shell.write("a.py", EXAMPLE);
    shell.write("a.cpp", include_str!("../../examples/contenders/two_ends.cpp"));
    shell.script("c++ -std=c++17 -O1 a.cpp").ok();
    bench(&shell, "english-4 dead-ends -d words -n 50", &["python3 a.py", "./a.out"]).ok();
    bench(&shell, "english-3 -n 50 --length", &["python3 a.py --length", "./a.out --length"]).ok();
}

#[cfg(unix)]
#[test]
fn a_command_stays_text_in_every_format() {
    let shell = Shell::new();
    let command = format!("\"env\" 'A=<b>&\t\x1b' {}", batch());
    let printed = |args: &str| bench(&shell, &format!("english-3 -n 9 {args}"), &[&command]).ok();
    let tsv = printed("--format tsv");
    let cells = Vec::from_iter(tsv.lines().map(|line| Vec::from_iter(line.split('\t'))));
    let keys = rows(&printed("--format json"))[0].as_object().unwrap().clone();
    assert_eq!(cells[0], Vec::from_iter(keys.keys()));
    assert!(cells.len() == 5 && cells.iter().all(|row| row.len() == keys.len()));
    assert!(cells[4][1].starts_with(r#""""env"" 'A=<b>&\t\u{1b}'"#));
    assert!(!printed("").contains(['\t', '\x1b']));

    shell.write("<b>&", WORDS);
    for workloads in ["", "english-3 random-1e4"] {
        let svg = bench(&shell, &format!("{workloads} -d <b>& -n 99 --format svg"), &[]).ok();
        assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>") && !svg.contains("NaN"));
        assert_eq!(svg.contains("<polyline"), !workloads.is_empty());
    }
}
