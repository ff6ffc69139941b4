//! Collects words one at a time.

use std::sync::Arc;

use super::{
    Alphabet, Dictionary, MAX_WORDS, Rows, Shelf, SpellingBits, checked_letters, too_many_words,
};
use crate::error::Result;
use crate::util::parallel;
use crate::util::watch::{Stop, Watch, Watched};

/// Builds a [`Dictionary`] from a stream of words, each with an optional number.
///
/// ```
/// let mut builder = wordladder::DictionaryBuilder::new();
/// builder.add("cord")?;
/// builder.add_with_number("cold", 120.0)?;
/// let dictionary = builder.build();
/// assert_eq!((dictionary.number("cold"), dictionary.number("cord")), (Some(120.0), None));
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct DictionaryBuilder {
    /// By letters.
    piles: Vec<Pile>,
    words: usize,
    numbers_from: Option<Dictionary>,
    /// Whether the list has numbers, even if none of the words that were added has one.
    pub(crate) has_numbers: bool,
}

/// Text waits here because a shelf's letter codes depend on all of its words.
#[derive(Debug, Default)]
struct Pile {
    text: String,
    words: usize,
    numbers: Vec<f64>,
}

impl DictionaryBuilder {
    /// A builder with no words.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives each word that is added from now on the number that it has in `other`, as it is or in
    /// lower case, or else none.
    pub fn numbers_from(&mut self, other: Dictionary) {
        self.has_numbers |= other.has_numbers();
        self.numbers_from = Some(other);
    }

    /// Adds a word. Repeats are dropped by [`build`](Self::build).
    ///
    /// # Errors
    /// As [`Dictionary::new`]. The builder is then unchanged.
    #[inline]
    pub fn add(&mut self, word: &str) -> Result<()> {
        self.add_counted(word, checked_letters(word)?, None)
    }

    /// Adds a word with a number, such as its frequency, which indexes and their files keep.
    /// A repeated word keeps its greatest number, and NaN means none.
    ///
    /// # Errors
    /// As [`add`](Self::add).
    pub fn add_with_number(&mut self, word: &str, number: f64) -> Result<()> {
        self.add_counted(word, checked_letters(word)?, Some(number))
    }

    #[cfg(feature = "wordlist")]
    pub(crate) fn own_numbers(&mut self) -> impl Iterator<Item = &mut Vec<f64>> {
        let are_own = self.numbers_from.is_none();
        self.piles.iter_mut().filter(move |_| are_own).map(|pile| &mut pile.numbers)
    }

    /// `letters` must be those of `word`, and within the limits.
    #[inline(always)]
    pub(crate) fn add_counted(
        &mut self,
        word: &str,
        letters: usize,
        number: Option<f64>,
    ) -> Result<()> {
        if self.words == MAX_WORDS {
            return Err(too_many_words());
        }
        if self.piles.len() <= letters {
            self.piles.resize_with(letters + 1, Pile::default);
        }
        let pile = &mut self.piles[letters];
        pile.text.push_str(word);
        pile.words += 1;
        self.words += 1;
        if let Some(number) =
            self.numbers_from.as_ref().map_or(number, |other| borrowed(other, word))
        {
            pile.numbers.resize(pile.words - 1, f64::NAN);
            pile.numbers.push(number);
        }
        Ok(())
    }

    /// Interns the words, in time linear in their letters.
    pub fn build(self) -> Dictionary {
        self.build_until(Stop::NEVER).unwrap_or_default()
    }

    /// As [`build`](Self::build), which takes seconds on tens of millions of words.
    ///
    /// # Errors
    /// Only as `stop` says.
    pub fn build_until(self, stop: Stop) -> Result<Dictionary> {
        self.build_watched(1, &mut Watch::start(stop)?)
    }

    pub(crate) fn build_watched(self, threads: usize, watch: &mut Watch) -> Result<Dictionary> {
        let piles =
            Vec::from_iter(self.piles.into_iter().enumerate().filter(|(_, it)| it.words > 0));
        let mut alphabets = parallel::try_map(piles.len(), threads, watch, |at, watch| {
            let text = &piles[at].1.text;
            watch.spend(text.len()).map(|()| Alphabet::of(text))
        })?;
        // Shelves that share their codes can be compared as they are.
        let all = Alphabet::union(alphabets.iter());
        for own in
            alphabets.iter_mut().filter(|own| all.code_width() == 1 && !own.others().is_empty())
        {
            own.clone_from(&all);
        }
        let has_numbers = self.has_numbers || piles.iter().any(|(_, it)| !it.numbers.is_empty());
        let jobs = piles.into_iter().zip(alphabets);
        let shelves =
            parallel::try_map_each(jobs, threads, watch, |((letters, pile), alphabet), watch| {
                pile.into_shelf(letters, alphabet, has_numbers, watch).map(Arc::new)
            })?;
        let provenance = self.numbers_from.map(|other| other.provenance).unwrap_or_default();
        Ok(Dictionary { provenance, ..Dictionary::from_shelves(shelves) })
    }
}

fn borrowed(lender: &Dictionary, word: &str) -> Option<f64> {
    let ignores_case = !lender.spelling.has(SpellingBits::KEEPS_CASE);
    lender.number(word).or_else(|| {
        (ignores_case && word.contains(char::is_uppercase))
            .then(|| lender.number(&word.to_lowercase()))?
    })
}

impl Pile {
    fn into_shelf(
        self,
        letters: usize,
        alphabet: Alphabet,
        has_numbers: bool,
        watch: &mut Watch,
    ) -> Watched<Shelf> {
        let Self { text, words, mut numbers } = self;
        if has_numbers {
            numbers.resize(words, f64::NAN);
            numbers.shrink_to_fit();
        }
        watch.spend(text.len())?;
        let rows = Rows::from_text(text, alphabet, letters);
        watch.spend(words * (8 + letters))?;
        Ok(Shelf::new(rows, numbers))
    }
}
