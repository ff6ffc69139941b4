//! One test case, and what can be said in answer to it.

use std::borrow::Cow;

use crate::{Count, Ladders};

/// A word exactly as given, and its offset in the file.
#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub text: Cow<'a, str>,
    pub at: usize,
}

impl AsRef<str> for Token<'_> {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

pub(super) type Pair<'a> = [Token<'a>; 2];

/// A word list, and the pairs to join through it.
#[derive(Clone, Debug, Default)]
pub(super) struct Case<'a> {
    pub at: usize,
    pub words: Vec<Token<'a>>,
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
pub(super) enum Claim<'a> {
    Number(i64),
    Ladders(Vec<Vec<Token<'a>>>),
}

/// The right answer for one pair.
pub(super) enum Solution {
    Number(i64),
    Ladders(Ladders),
    /// The first shortest ladder, which is empty if there is none, and how many would do.
    Ladder(Vec<String>, Count),
}
