//! Why a move was refused.

use std::fmt;

use crate::query::Verdict;
use crate::steps::Steps;

/// A move that a [`Game`](crate::Game) refused. Its text is in English; to word your own, match on
/// its [`kind`](Self::kind).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    kind: FaultKind,
    message: String,
}

/// The class of a [`Fault`]. It displays as its name in JSON, such as `not-a-step`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// The text is not one word.
    NotAWord,
    /// The word is not one step from the word before it.
    NotAStep,
    /// The word is not in the list.
    NotListed,
    /// The game's rules avoid the word.
    Avoided,
    /// The game was finished already.
    AfterTheEnd,
}

impl Fault {
    /// What is wrong with the move.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    pub(super) fn not_a_word(error: &crate::Error) -> Self {
        Self { kind: FaultKind::NotAWord, message: error.to_string() }
    }

    pub(super) fn of(verdict: Verdict, played: &[String], steps: Steps) -> Self {
        let kind = match verdict {
            Verdict::NotListed(_) => FaultKind::NotListed,
            Verdict::Avoided(_) => FaultKind::Avoided,
            Verdict::AfterTheEnd(_) => FaultKind::AfterTheEnd,
            Verdict::BadStep(_) | Verdict::Shortest | Verdict::Longer(_) => FaultKind::NotAStep,
        };
        let played = Vec::from_iter(played.iter().map(String::as_str));
        Self { kind, message: verdict.describe(&played, steps) }
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotAWord => "not-a-word",
            Self::NotAStep => "not-a-step",
            Self::NotListed => "not-listed",
            Self::Avoided => "avoided",
            Self::AfterTheEnd => "after-the-end",
        })
    }
}
