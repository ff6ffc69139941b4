//! Which words a game may take from a player, but must never show.

use std::sync::LazyLock;

use hashbrown::HashSet;

use super::{Dictionary, SpellingBits, Vocabulary, Words};

/// Vulgar words and slurs, of the letters a to z.
pub(crate) fn coarse_words() -> impl Iterator<Item = &'static str> {
    let lists =
        [include_str!("../../datasets/coarse.txt"), include_str!("../../datasets/excluded.txt")];
    lists.into_iter().flat_map(str::split_ascii_whitespace)
}

/// A coarse `word` in lower case, with one capital, and in capitals.
fn cases(word: &str) -> [String; 3] {
    let upper = word.to_ascii_uppercase();
    [word.to_owned(), upper[..1].to_owned() + &word[1..], upper]
}

fn is_coarse(word: &str) -> bool {
    static SET: LazyLock<HashSet<&str>> = LazyLock::new(|| coarse_words().collect());
    let lower = SET.get(word.to_ascii_lowercase().as_str());
    lower.is_some_and(|lower| cases(lower).iter().any(|case| case == word))
}

/// What one list hides.
#[derive(Clone, Copy)]
pub(crate) struct Hidden {
    /// No list of coarse words is complete, so a list that has numbers shows only the words that they
    /// vouch for.
    pub by_number: bool,
    pub coarse: bool,
}

impl Hidden {
    pub fn new(has_numbers: bool, spelling: SpellingBits) -> Self {
        Self { by_number: has_numbers, coarse: !spelling.has(SpellingBits::ALLOWS_COARSE) }
    }

    fn decide(self, number: Option<f64>, is_coarse: impl FnOnce() -> bool) -> bool {
        self.by_number && number.is_none_or(|number| number <= 0.0) || self.coarse && is_coarse()
    }

    pub fn has(self, word: &str, number: Option<f64>) -> bool {
        self.decide(number, || is_coarse(word))
    }

    /// Whether each of `words` is hidden, by its id.
    pub fn among(self, words: &Vocabulary) -> Vec<bool> {
        let mut marks = vec![false; words.count()];
        // The coarse words are few, so they are looked up, and the list's words are never spelled.
        for word in coarse_words().filter(|word| words.shelf(word.len()).is_some()) {
            for id in cases(word).iter().filter_map(|case| words.find(case)) {
                marks[id as usize] = true;
            }
        }
        for (id, mark) in (0..).zip(&mut marks) {
            *mark = self.decide(words.number(id), || *mark);
        }
        marks
    }
}

impl Dictionary {
    /// The same words, shared, for a language in which English's coarse words are innocent. A
    /// [`Game`](crate::Game) then hides words only by their numbers. An index keeps this.
    #[must_use]
    pub fn allow_coarse(mut self, allow: bool) -> Self {
        self.spelling = self.spelling.with(SpellingBits::ALLOWS_COARSE, allow);
        self
    }
}
