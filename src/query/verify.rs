//! Judges a ladder that someone proposes.

use std::fmt;

use super::source::{Job, with_source};
use super::{Lexicon, Query, Require, Searcher};
use crate::dictionary::{checked_letters, letters_in};
use crate::error::Result;
use crate::steps::Steps;
use crate::util::text::quote;
use crate::util::watch::Watch;

/// What [`Searcher::verify`] finds. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is a shortest ladder.
    Shortest,
    /// It is a ladder, but the shortest have this many words.
    Longer(usize),
    /// The word at this place is not one step from the word before it.
    BadStep(usize),
    /// The word at this place must be listed, and is not.
    NotListed(usize),
    /// The word at this place is avoided. Only a [`Review`](crate::Review) finds this.
    Avoided(usize),
}

impl Verdict {
    /// The place of the word that keeps it from being a ladder, if one does.
    pub fn fault_at(self) -> Option<usize> {
        match self {
            Self::Shortest | Self::Longer(_) => None,
            Self::BadStep(at) | Self::NotListed(at) | Self::Avoided(at) => Some(at),
        }
    }

    /// As `Display`, but names the words of the `ladder` that was judged by these `steps`.
    pub fn describe(self, ladder: &[&str], steps: Steps) -> String {
        let (word, length) = (|at: usize| quote(ladder.get(at).unwrap_or(&"")), ladder.len());
        match self {
            Self::Shortest => format!("a shortest ladder, of length {length}"),
            Self::Longer(shortest) => {
                format!(
                    "a ladder of length {length}, but too long: the shortest has length {shortest}"
                )
            }
            Self::BadStep(at) => {
                let (from, to, rule) = (word(at.saturating_sub(1)), word(at), steps.describe());
                format!("not a ladder: step {at}, from {from} to {to}, does not {rule}")
            }
            Self::NotListed(at) => {
                format!(
                    "not a ladder: word {}, {}, is not in the word list",
                    at.saturating_add(1),
                    word(at)
                )
            }
            Self::Avoided(at) => {
                format!("not a ladder: word {}, {}, is avoided", at.saturating_add(1), word(at))
            }
        }
    }
}

/// Counts words and steps from 1.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Shortest => write!(f, "a shortest ladder"),
            Self::Longer(shortest) => {
                write!(f, "a ladder, but too long: the shortest has length {shortest}")
            }
            Self::BadStep(at) => write!(f, "not a ladder: step {at} is not allowed"),
            Self::NotListed(at) => {
                write!(f, "not a ladder: word {} is not in the word list", at.saturating_add(1))
            }
            Self::Avoided(at) => {
                write!(f, "not a ladder: word {} is avoided", at.saturating_add(1))
            }
        }
    }
}

/// What keeps `ladder` from being one, if anything does.
pub(crate) fn first_fault(
    ladder: &[&str],
    steps: Steps,
    require: Require,
    is_listed: impl Fn(&str) -> bool,
) -> Option<Verdict> {
    ladder.iter().enumerate().find_map(|(at, word)| {
        let must_be_listed = match (at == 0, at + 1 == ladder.len()) {
            (_, true) => require.needs_end(),
            (true, false) => require.needs_begin(),
            (false, false) => true,
        };
        if at > 0 && !steps.allows(ladder[at - 1], word) {
            Some(Verdict::BadStep(at))
        } else {
            (must_be_listed && !is_listed(word)).then_some(Verdict::NotListed(at))
        }
    })
}

impl Searcher {
    /// Says whether `ladder` is a ladder and a shortest one, or else what its first fault is.
    /// A ladder that comes back to a word is merely longer.
    ///
    /// ```
    /// use wordladder::{Dictionary, Require, Searcher, Verdict};
    ///
    /// let words = Dictionary::new(["cord", "card", "ward"])?;
    /// let verdict = Searcher::new().verify(&words, &["cold", "cord", "ward", "warm"], Require::None)?;
    /// assert_eq!(verdict, Verdict::BadStep(2));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `ladder` has no words, or as [`length`](Self::length).
    pub fn verify(
        &mut self,
        words: &dyn Lexicon,
        ladder: &[&str],
        require: Require,
    ) -> Result<Verdict> {
        let (begin, end) = (ladder.first().unwrap_or(&""), ladder.last().unwrap_or(&""));
        let (_, _) = (checked_letters(begin)?, checked_letters(end)?);
        let query = Query::new(begin, end);
        with_source(
            words,
            letters_in(begin),
            Job::Repeatable,
            &mut Watch::default(),
            |source, watch| {
                let is_listed = |word: &str| source.neighbors.find(word).is_some();
                if let Some(fault) = first_fault(ladder, source.steps, require, is_listed) {
                    return Ok(fault);
                }
                let shortest = self.measure(source, &query, watch)?;
                Ok(if shortest == ladder.len() {
                    Verdict::Shortest
                } else {
                    Verdict::Longer(shortest)
                })
            },
        )
    }
}
