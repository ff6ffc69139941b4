//! A word list as a program's users meet it.

use std::borrow::Cow;

use super::{Message, Setting, Spelling, WordList};
use crate::dictionary::{Dictionary, checked_letters};
use crate::error::{Error, ErrorKind, Result};
use crate::index::Index;
use crate::query::Lexicon;
use crate::util::text::quote;

/// An index, with the rules for what people type and ask of it. A clone shares the words.
///
/// ```
/// use wordladder::wordlist::{Reader, Words};
///
/// let words = Words::of_list(&Reader::new().read("words", &b"Cold\nCord\n"[..])?);
/// assert!(words.lexicon().contains(&words.typed(" COLD")?)?);
/// assert!(words.need_numbers().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Words {
    index: Index,
    /// What the index is of, if it is built only as it is needed.
    list: Option<Dictionary>,
    /// With none, typed words are taken exactly.
    spelling: Option<Spelling>,
    /// Why there are no numbers, if there are none.
    lack: Option<Message>,
    /// Whether that is because they could not be read.
    are_numbers_in_doubt: bool,
}

impl Words {
    /// If it `normalizes`, typed words are spelled as the index's were.
    pub fn new(index: Index, normalizes: bool) -> Self {
        let spelling = normalizes.then(|| Spelling::of(&index));
        let lack = (!index.has_numbers()).then(|| {
            let text = "there are no numbers to go by: they stand beside the words, as in `you 28787591`, and this list has none";
            Message::of_no_file(text).advise("to borrow some, pass", Setting::NumbersFrom.to("english"))
        });
        Self { index, list: None, spelling, lack, are_numbers_in_doubt: false }
    }

    /// It normalizes, and indexes each word length only when [`index`](Self::index) is asked about it.
    pub fn of_list(list: &WordList) -> Self {
        let words = Self::new(Index::lazy(&list.dictionary), true);
        let lack = list.about_numbers.clone().or(words.lack).filter(|_| !list.has_numbers);
        let are_numbers_in_doubt = list.dictionary.provenance.are_numbers_in_doubt;
        Self { list: Some(list.dictionary.clone()), lack, are_numbers_in_doubt, ..words }
    }

    /// The same, but with an `index` that was made from these words.
    #[must_use]
    pub fn with_index(&self, index: Index) -> Self {
        let new = Self::new(index, false);
        let lack = new.lack.map(|plain| self.lack.clone().unwrap_or(plain));
        let are_numbers_in_doubt = self.are_numbers_in_doubt && lack.is_some();
        Self { spelling: self.spelling, lack, are_numbers_in_doubt, ..new }
    }

    /// The same, but typed words get this spelling.
    #[must_use]
    pub fn with_spelling(self, spelling: Spelling) -> Self {
        Self { spelling: Some(spelling), index: self.index.with_spelling(spelling), ..self }
    }

    /// Gives [`need_numbers`](Self::need_numbers) the `reason` of a reader that ran elsewhere.
    #[must_use]
    pub fn with_reason_for_no_numbers(self, reason: &str, are_numbers_in_doubt: bool) -> Self {
        Self { lack: self.lack.map(|_| Message::of_no_file(reason)), are_numbers_in_doubt, ..self }
    }

    /// What to search for many queries.
    pub fn index(&self) -> &Index {
        &self.index
    }

    /// What to search for one query.
    pub fn lexicon(&self) -> &dyn Lexicon {
        self.list.as_ref().map_or(&self.index, |list| list)
    }

    /// The dictionary that [`of_list`](Self::of_list) was given.
    pub fn list(&self) -> Option<&Dictionary> {
        self.list.as_ref()
    }

    /// How typed words are spelled, unless they are taken exactly.
    pub fn spelling(&self) -> Option<Spelling> {
        self.spelling
    }

    /// A typed word as the list would have it.
    ///
    /// # Errors
    /// As [`Spelling::normalize_for`].
    pub fn typed<'a>(&self, word: &'a str) -> Result<Cow<'a, str>> {
        self.spelling.map_or(Ok(word.into()), |it| it.normalize_for(self.lexicon(), word))
    }

    /// Checks a word that is to be added or removed. A program that splits a file's text by itself
    /// often leaves each line's end on its word.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidWord`] if it ends in a line break.
    pub fn check_entry(word: &str) -> Result<()> {
        if !word.ends_with(['\n', '\r']) {
            return Ok(());
        }
        let remedy = "to take words from a file, use `read`";
        let message = format!("the word {} ends in a line break; {remedy}", quote(word));
        Err(Error::new(ErrorKind::InvalidWord, message))
    }

    /// As [`typed`](Self::typed) for a lookup, where text that is no word is merely not found.
    ///
    /// # Errors
    /// As [`Index::preload`].
    pub fn key<'a>(&self, word: &'a str) -> Result<Cow<'a, str>> {
        match self.typed(word) {
            Err(error) if error.kind() == ErrorKind::InvalidWord => Ok(word.into()),
            spelled => spelled,
        }
    }

    /// Words to avoid, remove or pick from, each as its [`key`](Self::key). An empty or overlong text is left out.
    ///
    /// # Errors
    /// As [`Index::preload`].
    pub fn keys(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Vec<String>> {
        let mut keys = Vec::new();
        for word in words {
            let key = self.key(word.as_ref())?;
            keys.extend(checked_letters(&key).is_ok().then(|| key.into_owned()));
        }
        Ok(keys)
    }

    /// Call it before the numbers are used or saved, even by work that could do without any.
    ///
    /// # Errors
    /// As [`need_numbers`](Self::need_numbers), if the list has numbers that could not be read.
    pub fn check_doubt(&self) -> super::Result<()> {
        if self.are_numbers_in_doubt { self.need_numbers() } else { Ok(()) }
    }

    /// Call it before a question that goes by the words' numbers.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidOption`] if they have none, with the setting that would give them some.
    pub fn need_numbers(&self) -> super::Result<()> {
        self.lack.clone().map_or(Ok(()), |lack| Err(lack.error(ErrorKind::InvalidOption)))
    }

    /// A word length that names the one graph that a question is about. `letters` may be left out
    /// only where there is just one graph.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidOption`] if it is left out and is needed, or as
    /// [`Steps::check_letters`](crate::Steps::check_letters).
    pub fn one_graph(&self, letters: Option<usize>) -> Result<usize> {
        let steps = self.index.steps();
        let mut lengths = self.index.word_lengths();
        let shortest = lengths.next().unwrap_or(1);
        match steps.check_letters(letters)? {
            None if lengths.any(|other| !steps.can_reach(shortest, other)) => {
                let message = "each word length is a graph of its own; name one with letters";
                Err(Error::new(ErrorKind::InvalidOption, message))
            }
            letters => Ok(letters.unwrap_or(shortest)),
        }
    }
}
