//! One test case, and what can be said in answer to it.

use std::borrow::Cow;

use crate::{Count, Distances, Ladders};

/// A word exactly as given, and its offset in the file.
#[derive(Clone, Debug)]
pub(in crate::judge) struct Token<'a> {
    pub text: Cow<'a, str>,
    pub at: usize,
}

impl AsRef<str> for Token<'_> {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

pub(in crate::judge) type Pair<'a> = [Token<'a>; 2];

/// A word list, and the pairs to join through it.
#[derive(Clone, Debug, Default)]
pub(in crate::judge) struct Case<'a> {
    pub at: usize,
    pub words: Vec<Token<'a>>,
    pub pairs: Vec<Pair<'a>>,
}

impl Token<'_> {
    pub fn new(text: impl Into<String>) -> Token<'static> {
        Token { text: text.into().into(), at: 0 }
    }
}

impl Case<'_> {
    pub fn to_static(&self) -> Case<'static> {
        let own = |word: &Token| Token::new(&*word.text);
        let pairs = self.pairs.iter().map(|pair| pair.each_ref().map(own)).collect();
        Case { at: 0, words: self.words.iter().map(own).collect(), pairs }
    }

    /// One word a line, then `divider`, then one pair a line.
    pub fn to_lines(&self, divider: &str) -> String {
        let words = self.words.iter().map(|word| format!("{}\n", word.text));
        let pairs = self.pairs.iter().map(|pair| pair_text(pair) + "\n");
        words.chain([format!("{divider}\n")]).chain(pairs).collect()
    }
}

/// Both ends, or a lone one.
pub(in crate::judge) fn pair_text([begin, end]: &Pair) -> String {
    format!("{} {}", begin.text, end.text).trim_start().to_owned()
}

/// What an output says about one pair.
pub(in crate::judge) enum Claim<'a> {
    Number(i64),
    Ladders(Vec<Vec<Token<'a>>>),
}

/// The right answer for one pair.
pub(in crate::judge) enum Solution {
    Number(i64),
    Ladders(Ladders),
    /// The first shortest ladder, which is empty if there is none, and how many would do.
    Ladder(Vec<String>, Count),
    /// One of the longest shortest ladders to a lone end, and every word's distance to it.
    Longest(Vec<String>, Box<Distances>),
}
