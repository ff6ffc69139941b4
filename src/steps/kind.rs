//! Which kind of step takes one word to another.

use super::Steps;
use crate::dictionary::are_anagrams;

/// The narrowest kind that a step is of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StepKind {
    Change,
    Add,
    Drop,
    Transpose,
    Swap,
    Anagram,
}

impl StepKind {
    /// Whatever the list's kinds of step are.
    pub fn between(from: &str, to: &str) -> Option<Self> {
        Self::among(Steps::Edit | Steps::Anagram, from.chars(), to.chars())
    }

    /// The kind of step from one word to another, if it is one of these `steps`.
    pub(super) fn among<L>(steps: Steps, from: L, to: L) -> Option<Self>
    where
        L: Iterator<Item = char> + Clone,
    {
        let found = match to.clone().count() as isize - from.clone().count() as isize {
            0 => Self::at_one_length(steps, from, to)?,
            1 if grows_into(from.clone(), to.clone()) => Self::Add,
            -1 if grows_into(to, from) => Self::Drop,
            _ => return None,
        };
        steps.includes(found.least_steps()).then_some(found)
    }

    fn at_one_length<L>(steps: Steps, from: L, to: L) -> Option<Self>
    where
        L: Iterator<Item = char> + Clone,
    {
        let mut differing = from.clone().zip(to.clone()).enumerate().filter(|(_, (a, b))| a != b);
        let (first, (old, new)) = differing.next()?;
        let Some((second, letters)) = differing.next() else { return Some(Self::Change) };
        if differing.next().is_some() {
            let is_anagram = steps.includes(Steps::Anagram) && are_anagrams(from, to);
            return is_anagram.then_some(Self::Anagram);
        }
        let swap = if second == first + 1 { Self::Transpose } else { Self::Swap };
        (letters == (new, old)).then_some(swap)
    }

    fn least_steps(self) -> Steps {
        match self {
            Self::Change => Steps::Change,
            Self::Add | Self::Drop => Steps::Resize,
            Self::Transpose => Steps::Transpose,
            Self::Swap => Steps::Swap,
            Self::Anagram => Steps::Anagram,
        }
    }

    /// Its name in `Steps`, if it only puts the letters in another order.
    pub fn as_rearrangement(self) -> Option<Steps> {
        Some(self.least_steps()).filter(|steps| steps.rearranges())
    }

    /// What it does, to follow "it".
    pub fn describe(self) -> &'static str {
        match self {
            Self::Change => "changes a letter",
            Self::Add => "adds a letter",
            Self::Drop => "drops a letter",
            Self::Transpose => "swaps two letters side by side",
            Self::Swap => "swaps two letters that stand apart",
            Self::Anagram => "is an anagram",
        }
    }
}

/// Whether adding one letter makes `short` into `long`, which has one more.
fn grows_into<L: Iterator<Item = char> + Clone>(short: L, long: L) -> bool {
    let same = short.clone().zip(long.clone()).take_while(|(a, b)| a == b).count();
    short.skip(same).eq(long.skip(same + 1))
}
