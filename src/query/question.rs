//! What is asked: two ends and the rules.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::avoid::AvoidSet;
use crate::dictionary::{Steps, checked_letters};
use crate::error::{Error, ErrorKind, Result};
use crate::util::text::quote;
use crate::util::watch::{Stop, Watch};

/// Which ends of a ladder must be in the word list. An end that breaks the rule means no ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Require {
    /// Neither: LintCode's rule.
    #[default]
    None,
    /// The last word: LeetCode's rule.
    End,
    /// The first and the last.
    Both,
}

impl Require {
    pub(super) fn needs_begin(self) -> bool {
        self == Self::Both
    }

    pub(super) fn needs_end(self) -> bool {
        self != Self::None
    }

    /// Whether ends that are or are not listed, as given, keep this rule.
    pub fn allows(self, begin_is_listed: bool, end_is_listed: bool) -> bool {
        match self {
            Self::None => true,
            Self::End => end_is_listed,
            Self::Both => begin_is_listed && end_is_listed,
        }
    }
}

/// `none`, `end` or `both`.
impl fmt::Display for Require {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "none",
            Self::End => "end",
            Self::Both => "both",
        })
    }
}

impl FromStr for Require {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let named =
            [Self::None, Self::End, Self::Both].into_iter().find(|rule| rule.to_string() == name);
        named.ok_or_else(|| {
            let message =
                format!("require must be 'none', 'end' or 'both', and not {}", quote(name));
            Error::new(ErrorKind::InvalidOption, message)
        })
    }
}

/// Why a query has no ladder, whatever other words are listed.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Obstacle<'a> {
    Lengths,
    AvoidedEnd(&'a str),
    UnlistedEnd,
}

/// Two words to join, and the rules for joining them. It only borrows, so making one is free.
///
/// ```
/// use std::time::{Duration, Instant};
/// use wordladder::{Dictionary, Query, Require, Searcher};
///
/// let words = Dictionary::new(["hot", "dot", "dog", "lot", "log", "cog"])?;
/// let query = Query::new("hit", "cog")
///     .require(Require::End)
///     .avoid(&["dot"])
///     .max_length(8)
///     .deadline(Instant::now() + Duration::from_secs(60));
/// let found = Searcher::new().solve(&words, &query)?;
/// assert!(found.cursor().eq([["hit", "hot", "lot", "log", "cog"]]));
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Query<'a> {
    pub(super) begin: &'a str,
    pub(super) end: &'a str,
    pub(super) require: Require,
    pub(super) avoid: &'a [&'a str],
    pub(super) max_length: usize,
    pub(super) avoid_set: Option<&'a AvoidSet>,
    pub(super) timeout: Option<&'a Duration>,
    pub(super) stop: Stop<'a>,
}

impl<'a> Query<'a> {
    /// From `begin` to `end`, neither of which need be listed, with no restrictions.
    pub fn new(begin: &'a str, end: &'a str) -> Self {
        Self {
            begin,
            end,
            require: Require::None,
            avoid: &[],
            max_length: usize::MAX,
            avoid_set: None,
            timeout: None,
            stop: Stop::NEVER,
        }
    }

    /// Says which ends must be listed.
    pub fn require(self, require: Require) -> Self {
        Self { require, ..self }
    }

    /// Searches as if these words were not listed. Avoiding an end means no ladder.
    pub fn avoid(self, words: &'a [&'a str]) -> Self {
        Self { avoid: words, ..self }
    }

    /// Finds no ladder of more than this many words, and stops searching when it knows that.
    pub fn max_length(self, words: usize) -> Self {
        Self { max_length: words, ..self }
    }

    /// Fails with [`TimedOut`](crate::ErrorKind::TimedOut) once this time has come. On an
    /// [`Index`](crate::Index) that is ready, it looks at the clock every few microseconds.
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { stop: self.stop.deadline(deadline), ..self }
    }

    /// Fails with [`Cancelled`](crate::ErrorKind::Cancelled) once `flag` is true. It is read as
    /// often as the clock is for a deadline.
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { stop: self.stop.cancel_on(flag), ..self }
    }

    /// As [`Stop::max_work`]: a limit that needs no clock.
    pub fn max_work(self, units: u64) -> Self {
        Self { stop: self.stop.max_work(units), ..self }
    }

    /// Sets the deadline, the flag and the limit on work together, in place of any set before.
    pub fn stop(self, stop: Stop<'a>) -> Self {
        Self { stop, ..self }
    }

    #[inline]
    pub(super) fn avoids(&self, word: &str) -> bool {
        self.avoid.contains(&word) || self.avoid_set.is_some_and(|set| set.contains(word))
    }

    /// What rules out a ladder before any search, given which ends are listed.
    #[doc(hidden)]
    #[inline]
    pub fn obstacle(&self, steps: Steps, are_listed: [bool; 2]) -> Option<Obstacle<'a>> {
        if !steps.can_join(self.begin, self.end) {
            return Some(Obstacle::Lengths);
        }
        let avoided = [self.begin, self.end].into_iter().find(|end| self.avoids(end));
        let is_allowed = self.require.allows(are_listed[0], are_listed[1]);
        avoided.map(Obstacle::AvoidedEnd).or((!is_allowed).then_some(Obstacle::UnlistedEnd))
    }

    pub(super) fn avoids_any(&self) -> bool {
        !self.avoid.is_empty() || self.avoid_set.is_some()
    }

    /// Checks both ends, and returns the first one's letters and the watch for the work.
    #[inline]
    pub(super) fn start(&self) -> Result<(usize, Watch<'a>)> {
        let letters = checked_letters(self.begin)?;
        checked_letters(self.end)?;
        let stop = self.timeout.map_or(self.stop, |&timeout| self.stop.within(timeout));
        Ok((letters, Watch::start(stop)?))
    }
}
