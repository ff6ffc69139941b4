//! A file of dated puzzles that can be extended, and that survives edits to the word list.
//! `docs/schedule-format.md` specifies it.
//!
//! ```
//! use wordladder::schedule::{Plan, Schedule};
//! use wordladder::{Dictionary, Index, PuzzleMaker, Stop};
//!
//! let index = Index::new(&Dictionary::new(["cold", "cord", "card", "ward", "warm"])?)?;
//! let monday = "2027-01-04".parse()?;
//! let plan = Plan::new(PuzzleMaker::new(1).lengths(5..=5), monday, 1);
//!
//! let mut schedule = Schedule::new(); // Or Schedule::open("days.json")?
//! let changes = schedule.fill(&index, &plan, Stop::NEVER)?;
//! assert!(changes.added == 1 && changes.shortfall.is_none());
//! assert_eq!(schedule.day(monday).unwrap().ladder()[2], "card");
//! # Ok::<(), wordladder::Error>(())
//! ```

mod date;
mod file;
mod fill;
mod members;
mod overlap;
mod plan;
mod seen;
mod storage;

use std::collections::BTreeMap;

pub use date::Date;
pub use fill::{Changes, Misfit, Replaced, Shortfall};
use members::OtherKeys;
pub use plan::Plan;
use seen::Seen;

/// The most days in a schedule.
pub const MAX_DAYS: usize = 100_000;

/// Puzzles by their dates.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    days: BTreeMap<Date, Day>,
    other_keys: OtherKeys,
    seen: Seen,
}

impl PartialEq for Schedule {
    fn eq(&self, other: &Self) -> bool {
        self.days == other.days && self.other_keys == other.other_keys
    }
}

/// One day's puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    /// Never empty.
    ladder: Vec<String>,
    other_keys: OtherKeys,
}

impl Schedule {
    /// A schedule with no days.
    pub fn new() -> Self {
        Self::default()
    }

    /// The puzzle of this date, if it has one.
    pub fn day(&self, date: Date) -> Option<&Day> {
        self.days.get(&date)
    }

    /// Every day, earliest first.
    pub fn days(&self) -> impl ExactSizeIterator<Item = (Date, &Day)> {
        self.days.iter().map(|(&date, day)| (date, day))
    }
}

impl Day {
    /// The first word.
    pub fn begin(&self) -> &str {
        &self.ladder[0]
    }

    /// The last word.
    pub fn end(&self) -> &str {
        &self.ladder[self.moves()]
    }

    /// The fewest moves, which is one fewer than the ladder's words.
    pub fn moves(&self) -> usize {
        self.ladder.len() - 1
    }

    /// A shortest ladder: the familiar one, when the day was set.
    pub fn ladder(&self) -> &[String] {
        &self.ladder
    }

    /// The keys that the file's owner added to this day. They stay when it gets a new puzzle.
    pub fn other_keys(&self) -> impl Iterator<Item = &str> {
        self.other_keys.names()
    }
}
