//! `wordladder schedule`, and the options that keep a game clean.

use serde_json::Value;

use crate::shell::Shell;

const MONTH: &str = "schedule days.json --from 2027-01-04 --days 30 --letters 4 --length 4..5";

fn days(shell: &Shell) -> Vec<Value> {
    let file: Value = serde_json::from_str(&shell.read("days.json")).unwrap();
    file["days"].as_array().unwrap().clone()
}

#[test]
fn running_again_changes_nothing_and_a_banned_end_changes_one_day() {
    let shell = Shell::new();
    let _ = shell.run(MONTH).says(0, "30 added, 0 changed, 30 in all");
    let published = shell.read("days.json");
    let _ = shell.run(MONTH).says(0, "0 added, 0 changed");
    assert_eq!(shell.read("days.json"), published);

    let before = days(&shell);
    let is_shown_once = |day: &&Value| published.matches(&day["end"].to_string()).count() == 2;
    let day = before.iter().find(is_shown_once).unwrap();
    shell.write("banned", day["end"].as_str().unwrap());
    let ran = shell.run(&format!("{MONTH} --without banned"));
    assert!(ran.err.contains(day["date"].as_str().unwrap()), "{ran:?}");
    let _ = ran.says(0, "0 added, 1 changed");
    assert!(before.iter().zip(days(&shell)).all(|(old, new)| (*old == new) == (old != day)));
}

#[test]
fn a_file_that_is_no_schedule_of_ours_stays_as_it_is() {
    let shell = Shell::new();
    for (text, says) in [
        ("cold\nwarm\n", "not a schedule"),
        (r#"{"version":2,"days":[]}"#, "upgrade"),
        (r#"{"version":1,"days":[{"date""#, "damaged"),
    ] {
        shell.write("days.json", text);
        let _ = shell.run(MONTH).says(2, says);
        assert_eq!(shell.read("days.json"), text);
    }
}

#[test]
fn a_dry_list_keeps_the_days_that_it_filled() {
    let shell = Shell::with("aa\nab\ncc\ncd\n");
    let ran = shell.run("schedule days.json -d words --from 2027-01-04 --days 5");
    let _ = ran.says(2, "ran dry on 2027-01-06");
    assert_eq!(days(&shell).len(), 2);
}

#[test]
fn bad_options_name_their_cause_and_write_nothing() {
    let shell = Shell::new();
    for (options, says) in [
        ("--from 04/01/2027 --days 1", "not a date"),
        ("--from 2027-02-29 --days 1", "not a date"),
        ("--from 2027-01-04 --days 1 --length 4,5", "seven from Monday"),
        ("--from 2027-01-04 --days 1 --length 6..4", "shorter length first"),
        ("--from 2027-01-04 --days 100001", "at most 100000"),
        ("--from 2027-01-04 --days 1 --end cxld", "not in the word list"),
    ] {
        let _ = shell.run(&format!("schedule days.json {options}")).says(2, says);
        assert!(!shell.path("days.json").exists());
    }
}

#[test]
fn a_list_of_ones_own_takes_its_numbers_from_another() {
    let shell = Shell::with("cart 9\nfart 9\nfort 9\ncxrt 9\n");
    let rows = shell.run("export --format words -d words --numbers-from english").ok();
    let numbers = Vec::from_iter(rows.lines().map(|row| row.split('\t').nth(3).unwrap_or("")));
    assert!(numbers[0] > "0" && numbers[1..3] == ["", "0"], "{rows}");
    let clean = "puzzle -d words --numbers-from english --clean --length 3..9";
    let _ = shell.run(clean).says(2, "no pair");
    let ran =
        shell.run("verify -d words --numbers-from english --to fort cart --format json").json();
    assert_eq!([&ran["hints"][0], &ran["hint"]], [&Value::from("fart"), &Value::Null]);
}

#[test]
fn a_slip_in_an_option_loses_no_day() {
    let shell = Shell::new();
    shell.run(MONTH).ok();
    let published = shell.read("days.json");
    let one_day = "schedule days.json --from 2027-01-10 --days 1 --letters 4 --replace";
    shell.run(&format!("{one_day} --min-number 30")).says(2, "no day was changed");
    assert_eq!(shell.read("days.json"), published);

    let before = days(&shell);
    let ran = shell.run(&format!("{one_day} --length 7"));
    assert_eq!(ran.err.matches("no longer fits, because").count(), 23, "{ran:?}");
    ran.says(0, "make --days reach 2027-02-02");
    let after = days(&shell);
    assert_eq!(Vec::from_iter((0..30).filter(|&at| before[at] != after[at])), [6]);
}

#[test]
fn a_day_that_changes_has_its_owners_keys_named() {
    let shell = Shell::new();
    shell.write("days.json", include_str!("../data/schedule-version-1.json"));
    let ran = shell.run("schedule days.json --from 2027-01-05 --days 1 --length 7 --replace");
    ran.says(0, r#"check your own keys, which are kept: "theme""#);
    assert_eq!(days(&shell)[1]["theme"]["name"], "alchemy");
}

#[test]
fn a_stored_day_is_replaced_only_for_a_banned_word_and_each_other_gets_its_true_reason() {
    let shell = Shell::with("cold\nold\nodd\nhot\n");
    let day = "schedule days.json -d words --from 2027-01-04 --days 1 --end odd --seed 1";
    shell.run(&format!("{day} --steps edit --length 3")).ok();
    let published = shell.read("days.json");
    shell.write("banned", "hot");
    for (slip, reason) in [
        ("--length 3", r#""cold" to "old" is no step"#),
        ("--steps edit --length 2", "its shortest ladder has length 3"),
        ("--steps edit --length 2 --without banned", "its shortest ladder has length 3"),
        ("--steps edit --letters 3", r#""cold" has 4 letters"#),
    ] {
        let ran = shell.run(&format!("{day} {slip}"));
        assert!(ran.err.contains(&format!("wordladder: 2027-01-04: {reason}")), "{ran:?}");
        ran.says(2, "--replace");
        assert_eq!(shell.read("days.json"), published);
    }
    shell.write("banned", "cold");
    shell.run(&format!("{day} --steps edit --without banned")).says(0, r#""cold" is banned"#);
}

#[test]
fn a_file_that_is_read_only_is_not_replaced() {
    let shell = Shell::with("cold\ncord\ncard\nward\n");
    let schedule = "schedule file -d words --from 2027-01-04 --days";
    for [first, second] in [
        [1, 2].map(|days| format!("{schedule} {days} --length 2 --end cord")),
        ["", "--steps edit"].map(|it| format!("index -d words -o other {it}")),
    ] {
        let path = shell.path(if first.starts_with("index") { "other" } else { "file" });
        shell.run(&first).ok();
        let (before, mut permissions) =
            (std::fs::read(&path).unwrap(), path.metadata().unwrap().permissions());
        permissions.set_readonly(true);
        std::fs::set_permissions(&path, permissions).unwrap();
        shell.run(&second).says(2, "read-only");
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}
