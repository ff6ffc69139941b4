//! Which words a game may take from a player, but must never show.

use std::sync::LazyLock;

use super::{Dictionary, SpellingBits, Vocabulary, WordId, Words};
use crate::util::watch::{Watch, Watched};

/// Vulgar words and slurs, in lower case, in capitals, and with one capital.
static COARSE: LazyLock<Dictionary> = LazyLock::new(|| {
    let lists =
        [include_str!("../../datasets/coarse.txt"), include_str!("../../datasets/excluded.txt")];
    let cases = |word: &str| {
        let upper = word.to_ascii_uppercase();
        [word.to_owned(), format!("{}{}", &upper[..1], &word[1..]), upper]
    };
    Dictionary::new(lists.iter().flat_map(|list| list.lines()).flat_map(cases)).unwrap_or_default()
});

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
        self.decide(number, || COARSE.contains(word))
    }

    /// Whether each of `words` is hidden, by its id.
    pub fn among(self, words: &Vocabulary, watch: &mut Watch) -> Watched<Vec<bool>> {
        let mut marks = watch.filled(false, words.count())?;
        // The coarse words are few, so they are looked up, and the list's words are never spelled.
        for shelf in COARSE.shelves().iter().filter(|shelf| words.shelf(shelf.letters()).is_some())
        {
            let mut word = String::new();
            for row in 0..shelf.len() as WordId {
                watch.spend(32)?;
                word.clear();
                shelf.rows().spell(row, &mut word);
                if let Some(id) = words.find(&word) {
                    marks[id as usize] = true;
                }
            }
        }
        for (id, mark) in (0..).zip(&mut marks) {
            watch.spend(2)?;
            *mark = self.decide(words.number(id), || *mark);
        }
        Ok(marks)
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

/// In lower case.
#[cfg(feature = "wordlist")]
pub(crate) fn coarse_words() -> impl Iterator<Item = String> {
    COARSE.words().filter(|word| word.starts_with(char::is_lowercase))
}
