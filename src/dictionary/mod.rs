//! Words, interned by length.

mod alphabet;
mod anagrams;
mod builder;
mod finder;
mod hidden;
mod provenance;
mod rows;
mod shelf;
mod slots;
mod step_set;
mod vocabulary;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) use alphabet::{Alphabet, Row, code_width, read_code, write_code};
pub(crate) use anagrams::{Anagrams, are_anagrams};
pub use builder::DictionaryBuilder;
pub(crate) use hidden::Hidden;
#[cfg(feature = "wordlist")]
pub(crate) use hidden::coarse_words;
pub(crate) use provenance::{Provenance, hide_every_word, no_number_above_zero};
pub(crate) use rows::Rows;
pub(crate) use shelf::{Lookup, Shelf};
pub(crate) use slots::Slots;
pub use step_set::Steps;
pub(crate) use vocabulary::Vocabulary;

use crate::error::{Error, ErrorKind, Result};
use crate::util::text::quote;
use crate::util::watch::{Watch, Watched};

/// The most letters in a word. A letter is one Unicode scalar value.
pub const MAX_LETTERS: usize = 256;

/// The most words in a list, repeats included.
pub const MAX_WORDS: usize = 50_000_000;

/// A word's number in its graph.
pub(crate) type WordId = u32;

/// Numbered words: all that a search knows of their text.
pub(crate) trait Words {
    fn count(&self) -> usize;

    /// Appends the word's text to `out`.
    fn spell(&self, id: WordId, out: &mut String);

    /// Appends the text of all the words to `out`, and where each ends to `ends`.
    fn spell_all(&self, ids: &[WordId], out: &mut String, ends: &mut Vec<usize>) {
        spell_each(self, ids, out, ends);
    }

    /// Puts `ids` in the order of their text.
    fn sort(&self, ids: &mut [WordId], watch: &mut Watch) -> Watched;

    fn text(&self, id: WordId) -> String {
        let mut text = String::new();
        self.spell(id, &mut text);
        text
    }
}

fn spell_each(
    words: &(impl Words + ?Sized),
    ids: &[WordId],
    out: &mut String,
    ends: &mut Vec<usize>,
) {
    for &id in ids {
        words.spell(id, out);
        ends.push(out.len());
    }
}

/// How a list's words were spelled when it was read, so that typed words can be spelled alike.
/// The list reader gives the other bits a meaning; an index keeps them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SpellingBits(pub u32);

impl SpellingBits {
    pub const KEEPS_CASE: u32 = 1 << 8;
    pub const ALLOWS_COARSE: u32 = 1 << 9;

    pub fn has(self, bit: u32) -> bool {
        self.0 & bit != 0
    }

    pub fn with(self, bit: u32, is_on: bool) -> Self {
        Self(if is_on { self.0 | bit } else { self.0 & !bit })
    }
}

/// An immutable set of words, taken exactly as given: no case folding and no normalisation.
///
/// A clone shares the words. Search it as it is for one query; for many, build an
/// [`Index`](crate::Index).
///
/// ```
/// let dictionary = wordladder::Dictionary::new(["cold", "cord", "żółw", "cold"])?;
/// assert_eq!(dictionary.len(), 3);
/// assert!(dictionary.contains("żółw") && !dictionary.contains("Cold"));
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Dictionary {
    /// Shortest words first. None is empty.
    shelves: Arc<[Arc<Shelf>]>,
    steps: Steps,
    pub(crate) spelling: SpellingBits,
    pub(crate) provenance: Provenance,
}

impl Dictionary {
    /// Interns `words`, in time and memory linear in their letters.
    ///
    /// # Errors
    /// If a word is empty or has over [`MAX_LETTERS`] letters, or there are over [`MAX_WORDS`].
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut builder = DictionaryBuilder::new();
        words.into_iter().try_for_each(|word| builder.add(word.as_ref()))?;
        Ok(builder.build())
    }

    /// The same words, shared, with other kinds of step. An index of them keeps those.
    ///
    /// ```
    /// use wordladder::{Dictionary, Query, Searcher, Steps};
    ///
    /// let words = Dictionary::new(["cold", "old", "sold"])?.with_steps(Steps::Edit);
    /// let found = Searcher::new().solve(&words, &Query::new("old", "scold"))?;
    /// assert!(found.cursor().eq([["old", "cold", "scold"], ["old", "sold", "scold"]]));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    #[must_use]
    pub fn with_steps(self, steps: Steps) -> Self {
        Self { steps, ..self }
    }

    /// What a step may do among these words.
    pub fn steps(&self) -> Steps {
        self.steps
    }

    /// The number of distinct words.
    pub fn len(&self) -> usize {
        self.shelves.iter().map(|shelf| shelf.len()).sum()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.shelves.is_empty()
    }

    /// Whether `word` is listed. One hash lookup.
    pub fn contains(&self, word: &str) -> bool {
        self.shelf(letters_in(word)).is_some_and(|shelf| shelf.find(word).is_some())
    }

    /// The number that [`DictionaryBuilder::add_with_number`] gave `word`.
    pub fn number(&self, word: &str) -> Option<f64> {
        let shelf = self.shelf(letters_in(word))?;
        shelf.number(shelf.find(word)?)
    }

    /// Whether the list has numbers, though some of its words, or even all, may have none.
    pub fn has_numbers(&self) -> bool {
        self.shelves.iter().any(|shelf| !shelf.numbers().is_empty())
    }

    /// Every word once, shorter ones first and otherwise in no promised order.
    pub fn words(&self) -> impl Iterator<Item = String> {
        let shelves = self.shelves.iter();
        shelves.flat_map(|shelf| (0..shelf.len() as WordId).map(|id| shelf.rows().text(id)))
    }

    /// Bytes held on the heap, which clones share.
    pub fn heap_size(&self) -> usize {
        self.shelves.iter().map(|shelf| shelf.heap_size()).sum()
    }

    pub(crate) fn from_shelves(shelves: Vec<Arc<Shelf>>) -> Self {
        Self { shelves: shelves.into(), ..Self::default() }
    }

    pub(crate) fn shelves(&self) -> &[Arc<Shelf>] {
        &self.shelves
    }

    fn shelf(&self, letters: usize) -> Option<&Shelf> {
        let at = self.shelves.binary_search_by_key(&letters, |shelf| shelf.rows().letters());
        Some(&self.shelves[at.ok()?])
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary").field("words", &self.len()).finish_non_exhaustive()
    }
}

/// A number that this process has not given out before, under which looked-up ids can be kept.
pub(crate) fn next_serial() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

#[inline]
pub(crate) fn letters_in(word: &str) -> usize {
    if word.is_ascii() { word.len() } else { word.chars().count() }
}

/// The letters in `word`, if it is within the limits.
#[inline]
pub(crate) fn checked_letters(word: &str) -> Result<usize> {
    let letters = letters_in(word);
    if (1..=MAX_LETTERS).contains(&letters) { Ok(letters) } else { Err(invalid_word(word)) }
}

#[cold]
fn invalid_word(word: &str) -> Error {
    let start = quote(&String::from_iter(word.chars().take(20)));
    let message = match letters_in(word) {
        0 => "a word is empty".to_owned(),
        letters => format!(
            "the word that starts {start} has {letters} letters; the limit is {MAX_LETTERS}"
        ),
    };
    Error::new(ErrorKind::InvalidWord, message)
}

#[cold]
pub(crate) fn too_many_words() -> Error {
    Error::new(
        ErrorKind::TooLarge,
        format!("the list has over {MAX_WORDS} words, which is the limit"),
    )
}
