//! What the rest of the crate asks about a set of [`Steps`].

use std::fmt;
use std::str::FromStr;

use super::{StepKind, Steps};
use crate::dictionary::letters_in;
use crate::error::{Error, ErrorKind};
use crate::util::text::quote;

/// Each name, with what such a step does. A wider kind comes before those that it includes.
const NAMED: [(Steps, &str, &str); 6] = [
    (Steps::Edit, "edit", "change, add or drop exactly one letter"),
    (Steps::Change, "change", "change exactly one letter"),
    (Steps::Resize, "resize", "add or drop exactly one letter"),
    (Steps::Anagram, "anagram", "rearrange the letters"),
    (Steps::Swap, "swap", "swap two letters"),
    (Steps::Transpose, "transpose", "swap two letters side by side"),
];

impl Steps {
    /// Every set of them.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> {
        let orders = [0, Self::Transpose.0, Self::Swap.0, Self::Anagram.0];
        let sets = orders.into_iter().flat_map(|order| (0..4).map(move |edits| order | edits));
        sets.skip(1).map(Self)
    }

    /// The fewest entries of [`NAMED`] that make the set.
    fn parts(self) -> impl Iterator<Item = (Self, &'static str, &'static str)> {
        let mut named = Self(0);
        NAMED.into_iter().filter(move |&(part, ..)| {
            let is_needed = self.includes(part) && !named.includes(part);
            if is_needed {
                named = named | part;
            }
            is_needed
        })
    }

    /// What a step does, to follow "does not".
    pub(crate) fn describe(self) -> String {
        Vec::from_iter(self.parts().map(|(.., deed)| deed)).join(", or ")
    }

    /// Whether a step can add or drop a letter, so that words of all lengths make one graph.
    #[inline]
    pub fn resizes(self) -> bool {
        self.includes(Self::Resize)
    }

    /// Whether a step can put the letters in another order.
    #[inline]
    pub(crate) fn rearranges(self) -> bool {
        self.includes(Self::Transpose)
    }

    /// Passes on a word length that a user gave to pick one graph of several.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidOption`] if there is one, and these kinds of step make a single graph.
    #[doc(hidden)]
    pub fn check_letters(self, letters: Option<usize>) -> Result<Option<usize>, Error> {
        if letters.is_some() && self.resizes() {
            let message = format!(
                "with {self} steps the words of all lengths make one graph; leave out letters"
            );
            return Err(Error::new(ErrorKind::InvalidOption, message));
        }
        Ok(letters)
    }

    /// Whether the two words are one step apart.
    #[inline]
    pub fn allows(self, a: &str, b: &str) -> bool {
        if self == Self::Change && a.len() == b.len() && a.is_ascii() && b.is_ascii() {
            return a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1;
        }
        self.allows_letters(a.chars(), b.chars())
    }

    pub(crate) fn allows_letters<L>(self, a: L, b: L) -> bool
    where
        L: Iterator<Item = char> + Clone,
    {
        StepKind::among(self, a, b).is_some()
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

/// The fewest names that say it, such as `change` or `edit,anagram`.
impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.parts().map(|(_, name, _)| name)).join(","))
    }
}

impl fmt::Debug for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Steps({self})")
    }
}

/// Names of kinds of step in any order, with commas between them.
impl FromStr for Steps {
    type Err = Error;

    fn from_str(names: &str) -> Result<Self, Error> {
        names.split(',').try_fold(Self(0), |steps, name| {
            let named = NAMED.iter().find(|(_, known, _)| known.eq_ignore_ascii_case(name.trim()));
            named.map(|&(part, ..)| steps | part).ok_or_else(|| {
                let message = format!(
                    "{} is no move; use change, resize, edit (which is both), transpose, swap or anagram, with commas between several",
                    quote(name)
                );
                Error::new(ErrorKind::InvalidOption, message)
            })
        })
    }
}
