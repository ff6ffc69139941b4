//! Schedules: what stays when the list changes, and the file.

use std::collections::BTreeSet;

use wordladder::schedule::{Date, MAX_DAYS, Plan, Schedule};
use wordladder::wordlist::Reader;
use wordladder::*;

use crate::oracle;

const FIXTURE: &str = include_str!("../data/schedule-version-1.json");

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn english() -> Index {
    Index::new(&Reader::new().letters(4).english().unwrap().dictionary).unwrap()
}

fn plan(seed: u64, from: &str, days: usize) -> Plan {
    let week = [4, 4, 5, 5, 5, 6, 6].map(|length| length..=length);
    Plan::new(PuzzleMaker::new(seed).min_number(3.0), date(from), days).week(week).replace(true)
}

fn assert_ends_are_distinct(schedule: &Schedule) {
    let ends = BTreeSet::from_iter(schedule.days().flat_map(|(_, day)| [day.begin(), day.end()]));
    assert_eq!(ends.len(), 2 * schedule.days().len());
}

#[test]
fn each_day_has_its_weekdays_length_and_only_clean_shortest_ladders() {
    let index = english();
    let words = crate::english(4);
    let mut schedule = Schedule::new();
    assert_eq!(schedule.fill(&index, &plan(1, "2028-02-26", 7), Stop::NEVER).unwrap().added, 7);
    // That day is a Saturday, in a leap year.
    let lengths = Vec::from_iter(schedule.days().map(|(_, day)| day.ladder().len()));
    assert_eq!(lengths, [6, 6, 4, 4, 5, 5, 5]);
    assert_eq!(schedule.days().nth(3).unwrap().0, date("2028-02-29"));
    let number = |word: &String| index.number(word).unwrap().unwrap();
    for (_, day) in schedule.days() {
        let all = oracle::ladders(&words, day.begin(), day.end(), 0);
        assert!(all.iter().flatten().all(|word| number(word) > 0.0));
        assert!(all.iter().any(|ladder| ladder == day.ladder()));
        assert!(day.ladder().iter().all(|word| number(word) >= 3.0));
    }
}

#[test]
fn removing_a_word_changes_only_the_later_days_that_showed_it() {
    let index = english();
    let mut published = Schedule::new();
    assert_eq!(
        published.fill(&index, &plan(1, "2027-01-04", 200), Stop::NEVER).unwrap().added,
        200
    );
    let from = "2027-03-01";
    let mut kept_their_ends = 0;
    for (seed, (_, day)) in (2..).zip(published.days().skip(60).step_by(9)) {
        let banned = &day.ladder()[seed as usize % 3];
        let edited = index.edited(&Dictionary::default(), &Dictionary::new([banned]).unwrap());
        let mut schedule = published.clone();
        let changes = schedule.fill(&edited.unwrap(), &plan(seed, from, 150), Stop::NEVER).unwrap();
        assert_eq!((changes.added, schedule.days().len()), (6, 206));
        for (when, old) in published.days() {
            let must_change = when >= date(from) && old.ladder().contains(banned);
            let new = schedule.day(when).unwrap();
            assert_eq!(new != old, must_change, "{when}, without {banned}");
            assert_eq!(changes.replaced.iter().any(|day| day.date == when), must_change);
            kept_their_ends += usize::from(must_change && new.begin() == old.begin());
        }
        assert_ends_are_distinct(&schedule);
    }
    assert!(kept_their_ends > 0);
}

#[test]
fn a_list_that_runs_dry_fills_the_days_that_it_can() {
    let index = crate::index_of(&["aa", "ab", "cc", "cd"]);
    let mut schedule = Schedule::new();
    let five_days = Plan::new(PuzzleMaker::new(1), date("2027-12-30"), 5);
    let changes = schedule.fill(&index, &five_days, Stop::NEVER).unwrap();
    assert_eq!((changes.added, changes.shortfall.unwrap().date), (2, date("2028-01-01")));
    assert_ends_are_distinct(&schedule);

    let before = schedule.clone();
    for (from, days) in [("2027-01-01", MAX_DAYS + 1), ("9999-12-31", 2)] {
        let plan = Plan::new(PuzzleMaker::new(1), date(from), days);
        let error = schedule.fill(&index, &plan, Stop::NEVER).unwrap_err();
        assert_eq!((error.kind(), &schedule), (ErrorKind::TooLarge, &before));
    }
}

fn four_weeks(index: &Index) -> Schedule {
    let mut schedule = Schedule::new();
    assert_eq!(schedule.fill(index, &plan(1, "2027-01-04", 28), Stop::NEVER).unwrap().added, 28);
    schedule
}

#[test]
fn only_the_plans_days_change_and_later_ones_that_no_longer_fit_are_named() {
    let index = english();
    let published = four_weeks(&index);
    for days in [0, 1, 9] {
        let mut schedule = published.clone();
        let from = date("2027-01-11");
        let longer = Plan::new(PuzzleMaker::new(2).lengths(6..=6), from, days).replace(true);
        let changes = schedule.fill(&index, &longer, Stop::NEVER).unwrap();
        let (mut replaced, mut misfits) = (Vec::new(), Vec::new());
        for (place, (when, old)) in published.days().enumerate() {
            let is_unfit = when >= from && old.ladder().len() != 6;
            let is_named = place < 7 + days;
            assert_eq!(schedule.day(when).unwrap() != old, is_unfit && is_named, "{when}");
            if is_named { &mut replaced } else { &mut misfits }.extend(is_unfit.then_some(when));
        }
        assert_eq!(Vec::from_iter(changes.replaced.iter().map(|day| day.date)), replaced);
        assert_eq!(Vec::from_iter(changes.misfits.iter().map(|day| day.date)), misfits);
        assert_ends_are_distinct(&schedule);
    }
}

#[test]
fn a_day_that_cannot_be_replaced_leaves_the_schedule_as_it_was() {
    let index = english();
    let published = four_weeks(&index);
    let mut schedule = published.clone();
    let slip = Plan::new(PuzzleMaker::new(1).min_number(30.0), date("2027-01-11"), 1).replace(true);
    let error = schedule.fill(&index, &slip, Stop::NEVER).unwrap_err();
    assert_eq!((error.kind(), schedule), (ErrorKind::NoPuzzle, published));
    assert!(error.to_string().starts_with("2027-01-11 no longer fits"), "{error}");
}

#[test]
fn a_stored_day_gets_the_last_puzzle_before_a_new_one_does() {
    let mut schedule = Schedule::new();
    let days = |from, days| Plan::new(PuzzleMaker::new(1), date(from), days).replace(true);
    let _ = schedule.fill(&crate::index_of(&["aa", "ab"]), &days("2027-01-02", 1), Stop::NEVER);
    let other_words = crate::index_of(&["cc", "cd"]);
    let changes = schedule.fill(&other_words, &days("2027-01-01", 2), Stop::NEVER).unwrap();
    assert_eq!((changes.replaced.len(), changes.shortfall.unwrap().date), (1, date("2027-01-01")));
}

#[test]
fn saving_never_undoes_what_the_schedule_has_not_seen() {
    let index = english();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("days.json");
    // A program that starts from nothing may run twice.
    four_weeks(&index).save(&path).unwrap();
    four_weeks(&index).save(&path).unwrap();

    let mut first = Schedule::open(&path).unwrap();
    let second = first.clone();
    for length in [7, 8] {
        let other = Plan::new(PuzzleMaker::new(1).lengths(length..=length), date("2027-01-04"), 1)
            .replace(true);
        assert_eq!(first.fill(&index, &other, Stop::NEVER).unwrap().replaced.len(), 1);
        first.save(&path).unwrap();
    }
    for stale in [second, Schedule::new()] {
        assert_eq!(stale.save(&path).unwrap_err().kind(), ErrorKind::WouldReplaceFile);
    }
    assert_eq!(Schedule::open(&path).unwrap(), first);

    std::fs::write(&path, "cold\n").unwrap();
    assert_eq!(first.save(&path).unwrap_err().kind(), ErrorKind::WouldReplaceFile);
    assert_eq!(std::fs::read(&path).unwrap(), b"cold\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn of_many_that_save_at_once_exactly_one_succeeds() {
    let index = english();
    let folder = tempfile::tempdir().unwrap();
    for round in 0..20 {
        let path = folder.path().join(round.to_string());
        let start = std::sync::Barrier::new(4);
        let save = |month| {
            let mut schedule = Schedule::new();
            let _ = schedule.fill(&index, &plan(1, &format!("2027-0{month}-01"), 1), Stop::NEVER);
            start.wait();
            schedule.save(&path).ok().map(|()| schedule)
        };
        let saved = std::thread::scope(|scope| {
            let runs = [1, 2, 3, 4].map(|month| scope.spawn(move || save(month)));
            Vec::from_iter(runs.into_iter().filter_map(|run| run.join().unwrap()))
        });
        assert_eq!(saved, [Schedule::open(&path).unwrap()]);
    }
}

#[test]
fn a_schedule_of_version_1_opens_whole() {
    let schedule = Schedule::from_bytes(FIXTURE.as_bytes()).unwrap();
    assert_eq!(schedule.days().len(), 3);
    let day = schedule.day(date("2027-01-06")).unwrap();
    assert_eq!((day.begin(), day.end(), day.moves()), ("cold", "warm", 4));
    assert_eq!(day.ladder(), ["cold", "cord", "card", "ward", "warm"]);
    // It has keys of its owner's too.
    assert_eq!(schedule.to_json(), FIXTURE);

    let value: serde_json::Value = serde_json::from_str(FIXTURE).unwrap();
    let as_an_editor_saves_it = format!("\u{FEFF}{value:#}").replace('\n', "\r\n");
    assert_eq!(Schedule::from_bytes(as_an_editor_saves_it.as_bytes()).unwrap(), schedule);
}

#[test]
fn an_owners_numbers_keep_every_digit() {
    for weight in ["0.30000000000000004", "1.10", "[123456789012345678901234567890,{\"a\":1e999}]"]
    {
        let text = format!("{{\"version\":1,\"weight\":{weight},\"days\":[\n\n]}}\n");
        assert_eq!(Schedule::from_bytes(text.as_bytes()).unwrap().to_json(), text);
    }
}

#[test]
fn other_files_are_refused_by_their_cause() {
    use ErrorKind::{DamagedSchedule, NewerSchedule, NotASchedule};
    for (text, kind, says) in [
        ("cold\nwarm\n".to_owned(), NotASchedule, "not a schedule"),
        (r#"{"version":1,"words":[]}"#.to_owned(), NotASchedule, "not a schedule"),
        (FIXTURE.replace(r#""version":1"#, r#""version":2"#), NewerSchedule, "format 2"),
        (FIXTURE[..200].to_owned(), DamagedSchedule, "line 3"),
        (FIXTURE.replace("01-05", "01-04"), DamagedSchedule, "2027-01-04 twice"),
        (FIXTURE.replace("01-05", "02-30"), DamagedSchedule, "day 2 has no date"),
        (
            FIXTURE.replace(r#""end":"warm""#, r#""end":"worm""#),
            DamagedSchedule,
            "its end should be",
        ),
        (
            FIXTURE.replace("\n]}", r#"],"days":[]}"#),
            DamagedSchedule,
            r#""days" is repeated at line 4"#,
        ),
        (
            FIXTURE.replace("}},", r#"},"theme":1},"#),
            DamagedSchedule,
            r#"day 2, the key "theme" is repeated)"#,
        ),
        (FIXTURE.replace("}},", r#","n\u0061me":1}},"#), DamagedSchedule, r#""name" is repeated"#),
        (
            FIXTURE.replace(r#""alchemy""#, &("[".repeat(9999) + &"]".repeat(9999))),
            DamagedSchedule,
            "too deeply",
        ),
        (FIXTURE.replace(r#""cord""#, r#""""#), DamagedSchedule, "no ladder"),
    ] {
        let error = Schedule::from_bytes(text.as_bytes()).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(says), "{text}: {error}");
    }
    for cut in 0..FIXTURE.trim_end().len() {
        assert!(Schedule::from_bytes(&FIXTURE.as_bytes()[..cut]).is_err());
    }
}

#[test]
fn days_that_share_two_steps_are_kept_apart_while_the_list_allows() {
    let index = Index::new(&Reader::new().letters(5).english().unwrap().dictionary).unwrap();
    for seed in 0..3 {
        let maker = PuzzleMaker::new(seed).min_number(4.0).detour(1);
        let week = [6, 6, 6, 7, 7, 8, 8].map(|length| length..=length);
        let mut schedule = Schedule::new();
        // The second run must heed the days of the first.
        for days in [20, 40] {
            let plan = Plan::new(maker.clone(), date("2027-01-04"), days).week(week.clone());
            assert_eq!(schedule.fill(&index, &plan, Stop::NEVER).unwrap().added, 20);
        }
        let steps =
            Vec::from_iter(schedule.days().map(|(_, day)| {
                BTreeSet::from_iter(day.ladder().windows(2).map(BTreeSet::from_iter))
            }));
        for (at, day) in steps.iter().enumerate() {
            assert!(
                steps[..at].iter().all(|earlier| earlier.intersection(day).count() < 2),
                "{seed} {at}"
            );
        }
    }
}
