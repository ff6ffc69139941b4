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

/// The ends of a question. One with no `begin` asks for a longest of the shortest ladders to `end`.
#[derive(Clone, Debug)]
pub(in crate::judge) struct Pair<'a> {
    pub begin: Option<Token<'a>>,
    pub end: Token<'a>,
}

impl<'a> From<[Token<'a>; 2]> for Pair<'a> {
    fn from([begin, end]: [Token<'a>; 2]) -> Self {
        Self { begin: Some(begin), end }
    }
}

impl<'a> Pair<'a> {
    pub fn ends(&self) -> impl Iterator<Item = &Token<'a>> {
        self.begin.iter().chain([&self.end])
    }

    pub fn both(&self) -> Option<[&str; 2]> {
        Some([&self.begin.as_ref()?.text, &self.end.text])
    }

    pub fn has_same_ends(&self) -> bool {
        self.both().is_some_and(|[begin, end]| begin == end)
    }

    /// Its ends, with a space between.
    pub fn text(&self) -> String {
        Vec::from_iter(self.ends().map(Token::as_ref)).join(" ")
    }
}

/// A word list, and the pairs to join through it.
#[derive(Clone, Debug, Default)]
pub(in crate::judge) struct Case<'a> {
    pub at: usize,
    pub words: Vec<Token<'a>>,
    pub pairs: Vec<Pair<'a>>,
    /// Whether it came as GeeksforGeeks' driver reads it, and so is answered as that prints.
    pub is_unquoted: bool,
    /// What was pasted after it, such as its answer and an explanation.
    pub commentary: &'a str,
}

impl Token<'_> {
    pub fn new(text: impl Into<String>) -> Token<'static> {
        Token { text: text.into().into(), at: 0 }
    }
}

impl Case<'_> {
    pub fn to_static(&self) -> Case<'static> {
        let own = |word: &Token| Token::new(&*word.text);
        let own_pair =
            |pair: &Pair| Pair { begin: pair.begin.as_ref().map(own), end: own(&pair.end) };
        let pairs = self.pairs.iter().map(own_pair).collect();
        Case { words: self.words.iter().map(own).collect(), pairs, ..Case::default() }
    }

    /// One word a line, then `divider`, then one pair a line.
    pub fn to_lines(&self, divider: &str) -> String {
        let words = self.words.iter().map(|word| format!("{}\n", word.text));
        let pairs = self.pairs.iter().map(|pair| pair.text() + "\n");
        words.chain([format!("{divider}\n")]).chain(pairs).collect()
    }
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
