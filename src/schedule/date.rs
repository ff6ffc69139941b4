//! A day of the calendar.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, Days, NaiveDate};

use crate::error::{Error, ErrorKind, Result};
use crate::util::text::quote;

/// A date from the year 1 to 9999, with no time zone. It is parsed and displayed as `2027-01-04`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

impl Date {
    /// Later years would have more digits, and so would not sort as text.
    fn within_limits(date: NaiveDate) -> Option<Self> {
        (1..=9999).contains(&date.year()).then_some(Self(date))
    }

    pub(super) fn plus(self, days: usize) -> Option<Self> {
        Self::within_limits(self.0.checked_add_days(Days::new(days as u64))?)
    }

    pub(super) fn number(self) -> i32 {
        self.0.num_days_from_ce()
    }

    pub(super) fn days_from_monday(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // `04-01-27` could be any of three dates.
        let has_full_year = text.find('-') == Some(4);
        text.parse().ok().filter(|_| has_full_year).and_then(Self::within_limits).ok_or_else(|| {
            let message = format!("{} is not a date such as 2027-01-31", quote(text));
            Error::new(ErrorKind::InvalidOption, message)
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
