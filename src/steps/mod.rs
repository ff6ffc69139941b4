//! The rule for a step, and all that knows it: which words are one step apart, how to find them
//! with and without preparation, and how to check stored ones.

pub(crate) mod audit;
mod link;
mod probe;
mod wildcards;

pub(crate) use link::link;
pub(crate) use probe::probe;

use crate::dictionary::letters_in;

/// What one step of a ladder may do to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Steps {
    /// It changes one letter.
    #[default]
    Change,
}

impl Steps {
    /// Whether the two words are one step apart.
    #[inline]
    pub fn allows(self, a: &str, b: &str) -> bool {
        let mut changes = a.chars().zip(b.chars()).filter(|(a, b)| a != b);
        changes.next().is_some() && changes.next().is_none() && self.can_join(a, b)
    }

    /// Whether any list of words could join these two.
    #[inline]
    pub fn can_join(self, a: &str, b: &str) -> bool {
        self.can_reach(letters_in(a), letters_in(b))
    }

    /// Whether a ladder can have words of both these lengths.
    #[inline]
    pub(crate) fn can_reach(self, letters: usize, other: usize) -> bool {
        letters == other
    }

    /// What a step does, to follow "does not".
    pub(crate) fn describe(self) -> &'static str {
        "change exactly one letter"
    }
}

/// The place, in letters, at which a step changes a word.
#[cfg(feature = "draw")]
pub(crate) fn changed_position(from: &str, to: &str) -> usize {
    from.chars().zip(to.chars()).take_while(|(a, b)| a == b).count()
}
