//! What all judge formats have in common.

use std::borrow::Cow;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use wordladder::Require;

use super::scanner::{Located, Scanner};
use super::solve::Solution;

/// One judge's problem.
pub struct Format {
    pub name: &'static str,
    pub syntax: &'static (dyn Syntax + Sync),
    pub answer: Answer,
    pub require: Require,
    /// Whether `require` holds for a word to itself too, or that always has a ladder.
    pub requires_same_ends: bool,
    pub limits: Limits,
}

impl Format {
    pub fn require_for(&self, [begin, end]: &Pair) -> Require {
        if begin.text == end.text && !self.requires_same_ends {
            Require::None
        } else {
            self.require
        }
    }
}

/// What a judge asks about a pair.
#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    /// Words in a shortest ladder, or 0.
    Length,
    /// Steps in a shortest ladder, or -1.
    Steps,
    AllLadders,
    AnyLadder,
}

/// What a judge promises of its inputs.
pub struct Limits {
    pub words: RangeInclusive<usize>,
    pub letters: RangeInclusive<usize>,
    pub alphabet: Option<&'static str>,
    pub one_length: bool,
    pub distinct_words: bool,
    pub distinct_ends: bool,
    pub always_solvable: bool,
    /// The most words in all the shortest ladders of a pair together.
    pub answer_words: Option<u64>,
}

impl Limits {
    pub const NONE: Self = Self {
        words: 0..=wordladder::MAX_WORDS,
        letters: 1..=wordladder::MAX_LETTERS,
        alphabet: None,
        one_length: false,
        distinct_words: false,
        distinct_ends: false,
        always_solvable: false,
        answer_words: None,
    };
}

pub const A_TO_Z: &str = "abcdefghijklmnopqrstuvwxyz";

/// A word exactly as given, and its offset in the file.
#[derive(Clone, Debug)]
pub struct Word<'a> {
    pub text: Cow<'a, str>,
    pub at: usize,
}

impl AsRef<str> for Word<'_> {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

pub type Pair<'a> = [Word<'a>; 2];

/// A word list, and the pairs to join through it.
#[derive(Clone, Debug, Default)]
pub struct Case<'a> {
    pub at: usize,
    pub words: Vec<Word<'a>>,
    pub pairs: Vec<Pair<'a>>,
}

impl Case<'_> {
    /// One word a line, then `divider`, then one pair a line.
    pub fn to_lines(&self, divider: &str) -> String {
        let words = self.words.iter().map(|word| format!("{}\n", word.text));
        let pairs = self.pairs.iter().map(|[begin, end]| format!("{} {}\n", begin.text, end.text));
        words.chain([format!("{divider}\n")]).chain(pairs).collect()
    }
}

/// What an output says about one pair.
pub enum Claim<'a> {
    Number(i64),
    Ladders(Vec<Vec<Word<'a>>>),
}

pub type EachCase<'a, 'f> = &'f mut dyn FnMut(&Case<'a>) -> anyhow::Result<()>;

/// How a judge spells its inputs and outputs.
pub trait Syntax {
    /// Shows `each` one case at a time, so that a large file needs memory for only one.
    fn read_input<'a>(&self, input: &mut Scanner<'a>, each: EachCase<'a, '_>)
    -> anyhow::Result<()>;

    /// Writes an input of one case.
    fn write_input(&self, case: &Case) -> String;

    fn write_answer(&self, out: &mut dyn Write, pair: &Pair, solution: &Solution)
    -> io::Result<()>;

    /// What goes between the answers to two cases, and between those to two pairs of a case.
    fn separators(&self) -> (&'static str, &'static str) {
        ("", "")
    }

    fn read_claim<'a>(
        &self,
        output: &mut Scanner<'a>,
        pair: &Pair,
        answer: Answer,
    ) -> Result<Claim<'a>, Located>;

    /// Whether a case can have more than one pair.
    fn has_many_pairs(&self) -> bool {
        true
    }
}
