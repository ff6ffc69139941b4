//! The rule for a step, and all that knows it: which words are one step apart, how to find them
//! with and without preparation, and how to check stored ones.

pub(crate) mod audit;
mod link;
mod probe;
mod resize;
mod wildcards;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

pub(crate) use link::link;
pub(crate) use probe::{around, probe, probe_shelves, probes_per_word};

pub use crate::dictionary::Steps;
use crate::dictionary::{Dictionary, Shelf, Vocabulary, WordId, letters_in};
use crate::error::{Error, ErrorKind};
use crate::util::text::quote;

impl Steps {
    /// Whether the two words are one step apart.
    #[inline]
    pub fn allows(self, a: &str, b: &str) -> bool {
        if a.len() == b.len() && a.is_ascii() && b.is_ascii() {
            return a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1;
        }
        let (a_letters, b_letters) = (letters_in(a), letters_in(b));
        match a_letters.abs_diff(b_letters) {
            0 => a.chars().zip(b.chars()).filter(|(a, b)| a != b).take(2).count() == 1,
            1 if self.resizes() && a_letters < b_letters => grows_into(a.chars(), b.chars()),
            1 if self.resizes() => grows_into(b.chars(), a.chars()),
            _ => false,
        }
    }

    /// Whether any list of words could join these two.
    #[inline]
    pub fn can_join(self, a: &str, b: &str) -> bool {
        self.can_reach(letters_in(a), letters_in(b))
    }

    /// Whether a step can add or drop a letter, so that words of all lengths make one graph.
    #[inline]
    pub(crate) fn resizes(self) -> bool {
        self == Self::Edit
    }

    /// Whether a ladder can have words of both these lengths.
    #[inline]
    pub(crate) fn can_reach(self, letters: usize, other: usize) -> bool {
        letters == other || self.resizes()
    }

    /// What a step does, to follow "does not".
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Change => "change exactly one letter",
            Self::Edit => "change, add or drop exactly one letter",
        }
    }
}

/// `change` or `edit`.
impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Change => "change",
            Self::Edit => "edit",
        })
    }
}

impl FromStr for Steps {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let unknown = || format!("{} is no rule for a step; use change or edit", quote(name));
        let named = [Self::Change, Self::Edit].into_iter().find(|steps| steps.to_string() == name);
        named.ok_or_else(|| Error::new(ErrorKind::InvalidOption, unknown()))
    }
}

impl Dictionary {
    /// The shelves of each graph. No ladder leaves its graph.
    pub(crate) fn graphs(&self) -> impl Iterator<Item = &[Arc<Shelf>]> {
        self.shelves().chunk_by(|a, b| self.steps().can_reach(a.letters(), b.letters()))
    }

    /// The shelves that a ladder from a word of this many letters can use.
    pub(crate) fn graph(&self, letters: usize) -> &[Arc<Shelf>] {
        let is_in_reach =
            |graph: &&[Arc<Shelf>]| self.steps().can_reach(graph[0].letters(), letters);
        self.graphs().find(is_in_reach).unwrap_or_default()
    }
}

/// A bound on the steps from any word to `end`, where the rule and the rows give a quick one: the
/// letters in which they differ.
#[inline]
pub(crate) fn letters_apart(words: &Vocabulary, end: WordId) -> Option<impl Fn(WordId) -> usize> {
    let rows = words.only()?.rows();
    let (end, letters) = (rows.get(end), rows.letters());
    (!words.steps.resizes() && rows.code_width() == 1 && letters <= 16).then(|| {
        let mut padded = [0; 16];
        padded[..letters].copy_from_slice(end);
        let counted: [u8; 16] = std::array::from_fn(|at| u8::from(at < letters));
        // A window of fixed size makes one vector comparison. The last rows have no room for it.
        move |word: WordId| match rows.bytes()[word as usize * letters..].first_chunk::<16>() {
            Some(row) => {
                (0..16).map(|at| u8::from(row[at] != padded[at]) & counted[at]).sum::<u8>().into()
            }
            None => rows.get(word).iter().zip(end).filter(|(a, b)| a != b).count(),
        }
    })
}

/// Whether adding one letter makes `short` into `long`, which has one more.
fn grows_into(
    short: impl Iterator<Item = char> + Clone,
    long: impl Iterator<Item = char> + Clone,
) -> bool {
    let same = short.clone().zip(long.clone()).take_while(|(a, b)| a == b).count();
    short.skip(same).eq(long.skip(same + 1))
}

/// The first place, in letters, at which two words differ.
#[cfg(feature = "draw")]
pub(crate) fn changed_position(from: &str, to: &str) -> usize {
    from.chars().zip(to.chars()).take_while(|(a, b)| a == b).count()
}
