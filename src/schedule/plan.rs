//! Which days to fill, and with what.

use std::ops::RangeInclusive;

use super::{Date, MAX_DAYS};
use crate::analysis::PuzzleMaker;
use crate::error::{Error, ErrorKind, Result};

/// What [`Schedule::fill`](super::Schedule::fill) is asked for.
#[derive(Clone, Debug)]
#[must_use]
pub struct Plan {
    pub(super) from: Date,
    days: usize,
    maker: PuzzleMaker,
    week: Option<[RangeInclusive<usize>; 7]>,
    pub(super) replaces: bool,
}

impl Plan {
    /// This many `days` of the maker's puzzles, starting on `from`. Whatever the maker says, they
    /// are [`clean`](PuzzleMaker::clean) and have [`no_repeats`](PuzzleMaker::no_repeats).
    pub fn new(maker: PuzzleMaker, from: Date, days: usize) -> Self {
        Self { from, days, maker: maker.clean(true).no_repeats(true), week: None, replaces: false }
    }

    /// The lengths of each weekday's ladder, from Monday, in place of the maker's.
    pub fn week(self, lengths: [RangeInclusive<usize>; 7]) -> Self {
        Self { week: Some(lengths), ..self }
    }

    /// Lets any of its stored days that no longer fit get a new puzzle or solution. Otherwise only one
    /// with a word that `Reader::without` banned does, so that no
    /// slip in the options can rewrite a published day.
    pub fn replace(self, replaces: bool) -> Self {
        Self { replaces, ..self }
    }

    pub(super) fn named_end(&self) -> Option<&str> {
        self.maker.named_end()
    }

    /// Dates that ask for the same puzzles have the same kind, which is from 0 to 6.
    pub(super) fn kind_of(&self, date: Date) -> usize {
        let Some(week) = &self.week else { return 0 };
        let wanted = &week[date.days_from_monday()];
        week.iter().take_while(|&lengths| lengths != wanted).count()
    }

    pub(super) fn maker_for(&self, date: Date) -> PuzzleMaker {
        match &self.week {
            Some(week) => self.maker.clone().lengths(week[date.days_from_monday()].clone()),
            None => self.maker.clone(),
        }
    }

    pub(super) fn dates(&self) -> Result<Vec<Date>> {
        if self.days > MAX_DAYS {
            return Err(too_many_days());
        }
        let dates: Option<_> = (0..self.days).map(|days| self.from.plus(days)).collect();
        dates.ok_or_else(|| Error::new(ErrorKind::TooLarge, "the days go past the year 9999"))
    }
}

pub(super) fn too_many_days() -> Error {
    Error::new(ErrorKind::TooLarge, format!("a schedule has at most {MAX_DAYS} days"))
}
