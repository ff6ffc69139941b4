//! What the rest of the crate asks about a rule for a step.
//!
//! Each question is one `match` with no wildcard, so a new rule compiles only when it has answered
//! them all.

use std::fmt;
use std::str::FromStr;

use super::Steps;
use crate::dictionary::letters_in;
use crate::error::{Error, ErrorKind};
use crate::util::text::quote;

/// What a letter may become in a step that keeps a word's length. The code that compares, probes,
/// links and audits words each matches on it.
#[derive(Clone, Copy)]
pub(super) enum Changes {
    ToAnyLetter,
}

impl Steps {
    /// Every rule.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::Change), |steps| match steps {
            Self::Change => Some(Self::Edit),
            Self::Edit => None,
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Change => "change",
            Self::Edit => "edit",
        }
    }

    /// What stands for it in a saved index.
    pub(crate) fn number(self) -> u32 {
        match self {
            Self::Change => 0,
            Self::Edit => 1,
        }
    }

    /// What a step does, to follow "does not".
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Change => "change exactly one letter",
            Self::Edit => "change, add or drop exactly one letter",
        }
    }

    /// Whether a step can add or drop a letter, so that words of all lengths make one graph.
    #[inline]
    pub fn resizes(self) -> bool {
        match self {
            Self::Change => false,
            Self::Edit => true,
        }
    }

    /// Passes on a word length that a user gave to pick one graph of several.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidOption`] if there is one, and this rule makes a single graph.
    pub fn check_letters(self, letters: Option<usize>) -> Result<Option<usize>, Error> {
        if letters.is_some() && self.resizes() {
            let message = format!(
                "with {self} steps the words of all lengths make one graph; leave out letters"
            );
            return Err(Error::new(ErrorKind::InvalidOption, message));
        }
        Ok(letters)
    }

    #[inline]
    pub(super) fn changes(self) -> Changes {
        match self {
            Self::Change | Self::Edit => Changes::ToAnyLetter,
        }
    }

    /// Whether two words are neighbours exactly when they differ at one position.
    pub(crate) fn is_any_one_change(self) -> bool {
        match self.changes() {
            Changes::ToAnyLetter => !self.resizes(),
        }
    }

    /// Whether the two words are one step apart.
    #[inline]
    pub fn allows(self, a: &str, b: &str) -> bool {
        let is_change = match self.changes() {
            Changes::ToAnyLetter => differ_at_one_position(a, b),
        };
        is_change || self.resizes() && differ_by_an_added_letter(a, b)
    }

    /// Whether any list of words could join these two.
    #[inline]
    pub fn can_join(self, a: &str, b: &str) -> bool {
        self.can_reach(letters_in(a), letters_in(b))
    }

    /// Whether a ladder can have words of both these lengths.
    #[inline]
    pub(crate) fn can_reach(self, letters: usize, other: usize) -> bool {
        letters == other || self.resizes()
    }
}

/// `change` or `edit`.
impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Steps {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::all().find(|steps| steps.name() == name).ok_or_else(|| {
            let known = Vec::from_iter(Self::all().map(Self::name)).join(" or ");
            let message = format!("{} is no rule for a step; use {known}", quote(name));
            Error::new(ErrorKind::InvalidOption, message)
        })
    }
}

#[inline]
fn differ_at_one_position(a: &str, b: &str) -> bool {
    if a.len() == b.len() && a.is_ascii() && b.is_ascii() {
        return a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1;
    }
    letters_in(a) == letters_in(b)
        && a.chars().zip(b.chars()).filter(|(a, b)| a != b).take(2).count() == 1
}

fn differ_by_an_added_letter(a: &str, b: &str) -> bool {
    match letters_in(b) as isize - letters_in(a) as isize {
        1 => grows_into(a.chars(), b.chars()),
        -1 => grows_into(b.chars(), a.chars()),
        _ => false,
    }
}

/// Whether adding one letter makes `short` into `long`, which has one more.
pub(super) fn grows_into(
    short: impl Iterator<Item = char> + Clone,
    long: impl Iterator<Item = char> + Clone,
) -> bool {
    let same = short.clone().zip(long.clone()).take_while(|(a, b)| a == b).count();
    short.skip(same).eq(long.skip(same + 1))
}
