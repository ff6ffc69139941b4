//! A schedule is refused, or else loses nothing when it is written again or filled.

#![no_main]

use std::sync::LazyLock;

use wordladder::schedule::{Plan, Schedule};
use wordladder::{Dictionary, Index, PuzzleMaker, Stop};
use wordladder_fuzz::oracle;

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let words = "cat cot dot dog cog bat bag big dig lead load goad gold cold cord card ward warm";
    Index::new(&Dictionary::new(words.split(' ')).unwrap()).unwrap()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(old) = Schedule::from_bytes(data) else { return };
    assert_eq!(Schedule::from_bytes(old.to_json().as_bytes()).unwrap(), old);

    let from = "2027-01-05".parse().unwrap();
    let plan = Plan::new(PuzzleMaker::new(1).lengths(4..=5), from, 3);
    let mut new = old.clone();
    let last = "2027-01-07".parse().unwrap();
    let Ok(changes) = new.fill(&INDEX, &plan, Stop::NEVER) else { return assert_eq!(new, old) };
    for (date, day) in old.days() {
        let is_replaced = changes.replaced.iter().any(|replaced| replaced.date == date);
        assert!(new.day(date) == Some(day) || is_replaced && (from..=last).contains(&date));
    }
    for (_, day) in new.days().filter(|(date, _)| (from..=last).contains(date)) {
        assert!(day.ladder().windows(2).all(|step| oracle::adjacent(&step[0], &step[1])));
    }
    assert_eq!(Schedule::from_bytes(new.to_json().as_bytes()).unwrap(), new);
});
