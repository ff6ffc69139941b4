//! What a judge asks, and promises of its inputs.

use std::fmt;
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;

use super::case::Pair;
use super::syntax::{Answer, Syntax};
use crate::{Require, Steps};

/// One judge's problem, such as LeetCode 127.
#[derive(Clone)]
pub struct Problem {
    pub(in crate::judge) name: &'static str,
    pub(in crate::judge) syntax: &'static (dyn Syntax + Sync + RefUnwindSafe),
    pub(in crate::judge) answer: Answer,
    pub(in crate::judge) steps: Steps,
    pub(in crate::judge) require: Require,
    /// Whether `require` holds for a word to itself too, or that always has a ladder.
    pub(in crate::judge) requires_same_ends: bool,
    pub(in crate::judge) limits: Limits,
    /// What the site sends today, where that is less than its `limits` have ever allowed.
    pub(in crate::judge) usual: Option<Limits>,
    pub(in crate::judge) silences: &'static [Silence],
    pub(in crate::judge) delivery: Delivery,
}

/// A kind of pair about which a judge's statement says nothing, so that the right answer is our choice.
#[derive(Clone, Copy)]
pub(in crate::judge) enum Silence {
    EqualEnds,
    UnlistedEnd,
}

/// How a site hands a solution its input.
#[derive(Clone, Copy)]
pub(in crate::judge) enum Delivery {
    /// On stdin. Only such a problem has a package.
    Stdin(Parts),
    /// As the arguments of a method or a function.
    #[cfg_attr(not(feature = "judge"), allow(dead_code))]
    Call(Site),
}

/// How a site calls a solution.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "judge"), allow(dead_code))]
pub(in crate::judge) struct Site {
    /// The usual one comes first.
    pub methods: &'static [(&'static str, Order)],
    /// Whether the words come as a set.
    pub as_set: bool,
    /// Whether one process gets many cases.
    pub shares_process: bool,
    /// Another site's name for the same question. A solution that has only its method is judged as there.
    pub twin: Option<&'static str>,
}

/// Where the words stand among a method's arguments. The beginning always comes before the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::judge) enum Order {
    EndsFirst,
    WordsFirst,
}

/// A problem's own parts of its package.
#[derive(Clone, Copy)]
pub(in crate::judge) struct Parts {
    pub title: &'static str,
    pub statement: &'static str,
    /// In Python.
    pub solution: &'static str,
    /// In C++, for the checker and the validator.
    pub syntax: &'static str,
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Problem {
    /// Its name, such as `leetcode-127`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether its solutions are whole programs that read stdin, and not methods that are called.
    pub fn reads_stdin(&self) -> bool {
        matches!(self.delivery, Delivery::Stdin(_))
    }

    /// The same problem under other kinds of step. If they change a word's length, its lists mix lengths.
    pub(super) fn under(&self, steps: Steps) -> Self {
        let mut problem = Self { steps, ..self.clone() };
        for limits in std::iter::once(&mut problem.limits).chain(&mut problem.usual) {
            limits.one_length &= !steps.resizes();
        }
        problem
    }

    pub(in crate::judge) fn usual_limits(&self) -> &Limits {
        self.usual.as_ref().unwrap_or(&self.limits)
    }

    pub(in crate::judge) fn require_for(&self, pair: &Pair) -> Require {
        if pair.has_same_ends() && !self.requires_same_ends { Require::None } else { self.require }
    }
}

/// What a judge promises of its inputs.
#[derive(Clone, Debug)]
pub(in crate::judge) struct Limits {
    pub words: RangeInclusive<usize>,
    pub letters: RangeInclusive<usize>,
    pub alphabet: Option<&'static str>,
    pub one_length: bool,
    pub distinct_words: bool,
    pub distinct_ends: bool,
    pub listed_ends: bool,
    pub unlisted_ends: bool,
    pub always_solvable: bool,
    pub most_pairs: usize,
    /// The most words in all the shortest ladders of a pair together.
    pub answer_words: Option<u64>,
}

impl Limits {
    pub const NONE: Self = Self {
        words: 0..=crate::MAX_WORDS,
        letters: 1..=crate::MAX_LETTERS,
        alphabet: None,
        one_length: false,
        distinct_words: false,
        distinct_ends: false,
        listed_ends: false,
        unlisted_ends: false,
        always_solvable: false,
        most_pairs: usize::MAX,
        answer_words: None,
    };
}

pub(in crate::judge) const A_TO_Z: &str = "abcdefghijklmnopqrstuvwxyz";
