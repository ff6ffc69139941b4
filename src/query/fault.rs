//! What keeps some words from being a ladder. Verifying, reviewing and judging all ask here.

use std::fmt;

use super::Query;
use crate::steps::{StepKind, Steps};
use crate::util::text::quote;

/// What [`Searcher::verify`](crate::Searcher::verify) finds. Places count from 0.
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
    /// The word at this place was played after the end. Only a [`Review`](crate::Review) finds this.
    AfterTheEnd(usize),
}

impl Verdict {
    /// The place of the word that keeps it from being a ladder, if one does.
    pub fn fault_at(self) -> Option<usize> {
        match self {
            Self::Shortest | Self::Longer(_) => None,
            Self::BadStep(at) | Self::NotListed(at) | Self::Avoided(at) | Self::AfterTheEnd(at) => {
                Some(at)
            }
        }
    }

    /// As `Display`, but names the words of the `ladder` that was judged by these `steps`.
    pub fn describe(self, ladder: &[&str], steps: Steps) -> String {
        let text = |at: usize| ladder.get(at).copied().unwrap_or_default();
        let word = |at: usize| quote(text(at));
        let length = ladder.len();
        match self {
            Self::Shortest => format!("a shortest ladder, of length {length}"),
            Self::Longer(shortest) => {
                format!(
                    "a ladder of length {length}, but too long: the shortest has length {shortest}"
                )
            }
            Self::BadStep(at) => {
                let before = at.saturating_sub(1);
                let (from, to, rule) = (word(before), word(at), steps.describe());
                let made = StepKind::between(text(before), text(at));
                let kind = made.map_or(String::new(), |made| format!("; it {}", made.describe()));
                format!("not a ladder: step {at}, from {from} to {to}, does not {rule}{kind}")
            }
            Self::NotListed(at) | Self::Avoided(at) | Self::AfterTheEnd(at) => {
                let (number, fault) = (at.saturating_add(1), self.fault_of_word());
                format!("not a ladder: word {number}, {}, {fault}", word(at))
            }
        }
    }

    fn fault_of_word(self) -> &'static str {
        match self {
            Self::Avoided(_) => "is avoided",
            Self::AfterTheEnd(_) => "comes after the end",
            _ => "is not in the word list",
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
            Self::NotListed(at) | Self::Avoided(at) | Self::AfterTheEnd(at) => {
                write!(f, "not a ladder: word {} {}", at.saturating_add(1), self.fault_of_word())
            }
        }
    }
}

/// How much of a ladder some words are meant to be.
#[derive(Clone, Copy)]
pub(crate) enum Extent {
    Whole,
    /// A game that is still on its way to the query's end.
    SoFar,
}

/// The first word of `words` that breaks the rule for a step, or those of `query`.
pub(crate) fn first_fault(
    words: &[&str],
    extent: Extent,
    query: &Query,
    steps: Steps,
    is_listed: impl Fn(&str) -> bool,
) -> Option<Verdict> {
    (0..words.len()).find_map(|at| fault_at(at, words, extent, query, steps, &is_listed))
}

/// What is wrong with the word at `at`, if those before it are good.
pub(super) fn fault_at(
    at: usize,
    words: &[impl AsRef<str>],
    extent: Extent,
    query: &Query,
    steps: Steps,
    is_listed: impl Fn(&str) -> bool,
) -> Option<Verdict> {
    let word = words[at].as_ref();
    if let Some(before) = words[..at].last().map(AsRef::as_ref) {
        if matches!(extent, Extent::SoFar) && before == query.end {
            return Some(Verdict::AfterTheEnd(at));
        }
        if !steps.allows(before, word) {
            return Some(Verdict::BadStep(at));
        }
    }
    let must_be_listed = match extent {
        Extent::Whole if at + 1 == words.len() => query.require.needs_end(),
        _ if at == 0 => query.require.needs_begin(),
        Extent::Whole => true,
        Extent::SoFar => word != query.end,
    };
    if must_be_listed && !is_listed(word) {
        return Some(Verdict::NotListed(at));
    }
    query.avoids(word).then_some(Verdict::Avoided(at))
}
