//! Moves, hints, and familiar words.

use serde_json::json;

use crate::SAMPLE;
use crate::shell::Shell;

#[test]
fn a_game_is_reviewed_move_by_move() {
    let (shell, verify) = (Shell::with(SAMPLE), "verify -d words --to cog");
    assert_eq!(
        shell.run(&format!("{verify} hit HOT --format json")).json(),
        json!({"valid": true, "finished": false, "length": 2, "par": 5, "steps_left": 3, "hints": ["dot", "lot"], "hint": "dot"})
    );
    for (played, status, says) in [
        ("hit hot --avoid dot", 0, "steps left: 3; next: lot"),
        ("hit hot dot lot log cog", 0, "finished at length 6; par is 5"),
        ("hit hot --avoid dot --avoid lot", 0, "no way leads on to cog"),
        ("hit hxt", 1, "word 2, \"hxt\", is not in the word list"),
        ("hit h?t --format json", 1, r#""fault_kind":"not-a-word""#),
        ("dog cog log --format json", 1, r#""fault_kind":"after-the-end""#),
        ("hit hot --avoid hot --format json", 1, r#"{"valid":false,"fault_at":1,"#),
    ] {
        let ran = shell.run(&format!("{verify} {played}"));
        assert!(ran.status == status && ran.out.contains(says), "{ran:?}");
    }
    let _ = shell.run("verify hit hot --avoid hot").says(2, "--to");
}

#[test]
fn each_ranking_has_its_own_favourite() {
    let shell = Shell::new();
    shell.write("long", "ad 1\nac 900\nbc 900\nbd 900\ndd 1\n");
    shell.write("two", "baa 100000\nbba 1\naab 50\nabb 50\n");
    assert_eq!(shell.run("solve aaa bbb -d two --common").ok(), "aaa baa bba bbb\n");
    assert_eq!(shell.run("solve aaa bbb -d two --familiar").ok(), "aaa aab abb bbb\n");
    assert_eq!(shell.run("solve aa bd -d long").ok(), "aa ad bd\n");
    assert_eq!(
        shell.run("solve aa bd -d long --cheapest --format json").json(),
        json!({"begin": "aa", "end": "bd", "length": 4, "cost": 3.0, "ladders": [["aa", "ac", "bc", "bd"]]})
    );
    let _ =
        shell.run("solve aa bd -d long --cheapest --max-length 9").says(2, "cannot be used with");
    assert_eq!(shell.run("solve aa zz -d long --cheapest").says(1, "no ladder"), "");
    for option in ["solve hit cog --familiar", "solve hit cog --cheapest", "puzzle --min-number 1"]
    {
        let _ =
            Shell::with(SAMPLE).run(&format!("{option} -d words")).says(2, "this list has none");
    }
}

#[test]
fn the_built_in_list_knows_its_familiar_words() {
    let shell = Shell::new();
    let rows = shell.run("export --format words --letters 4").ok();
    let number = |word: &str| {
        rows.lines().find(|row| row.starts_with(word)).unwrap().chars().last().unwrap()
    };
    assert_eq!(["cold", "yawl", "turd"].map(number), ['5', '1', '0']);
    let puzzles = shell.run("puzzle --length 4 --min-number 5 --end Cold -n 5").ok();
    assert_eq!(
        puzzles.lines().filter(|pair| pair.ends_with(" cold") && number(&pair[..4]) == '5').count(),
        5
    );
    assert_eq!(shell.run("puzzle --timeout 0").says(3, "time ran out"), "");
}

#[test]
fn a_schedule_replaces_the_days_that_new_options_rule_out() {
    let shell = Shell::new();
    shell.write("words", "cold\ncord\ncard\nward\nwarm\nworm\nwars\nwar\n");
    shell.write("first", "Cold\nWars\n");
    shell.write("second", "Cold\nWorm\nWars\n");
    let day = "schedule days.json -d words --letters 4 --from 2027-01-04 --days 1 --replace";
    for (options, reason) in [
        ("--ends second --no-plurals", "\"wars\" is a plural"),
        ("--detour 2", "its detour is too short"),
        ("--ends first --end worm", "another end"),
    ] {
        let _ = std::fs::remove_file(shell.path("days.json"));
        let _ = shell.run(&format!("{day} --ends first")).says(0, "1 added");
        let _ = shell.run(&format!("{day} {options}")).says(0, reason);
    }
    let _ = shell.run(&format!("{day} --ends first")).says(0, "\"worm\" is not among the ends");
    let _ = shell.run("puzzle --detour 1 --steps change,swap").says(2, "leave out detour");
}

#[test]
fn the_switch_for_innocent_words_works_on_a_list_and_on_its_index() {
    let shell = Shell::with("slut\nslot\nglut\nglot\nslum\n");
    let hint = |words: &str| {
        shell.run(&format!("verify --to glut slum --format json {words}")).json()["hint"].clone()
    };
    shell.run("index -d words -o plain").ok();
    shell.run("index -d words -o allowed --allow-coarse").ok();
    assert!(hint("-d words").is_null() && hint("--index plain").is_null());
    for words in ["-d words --allow-coarse", "--index plain --allow-coarse", "--index allowed"] {
        assert_eq!(hint(words), "slut", "{words}");
    }
}

#[test]
fn an_unlisted_word_gets_a_note_wherever_it_is_allowed() {
    let shell = Shell::with("cold\ncord\ncard\n");
    for (args, note) in [
        ("verify cxld cold cord", "cxld is not in the word list"),
        ("verify --to cxrd cold", "cxrd is not in the word list"),
        ("verify --to card cold --avoid crod", "--avoid: crod is not in the word list"),
        ("solve cold card --avoid crod", "--avoid: crod is not in the word list"),
        ("distances cold --avoid co-op", "--avoid: co-op is not of the same length"),
    ] {
        shell.run(&format!("{args} -d words")).says(0, note);
    }
    assert_eq!(shell.run("verify --to card cold --avoid cord -d words").err, "");
}
