//! A `Dictionary` as a collection of words, and the arguments that its queries share.

use std::borrow::Cow;
use std::rc::Rc;

use serde_json::json;
use wordladder::wordlist::Spelling;
use wordladder::{ErrorKind, Index, Rules};

use crate::call::{Answer, Call, Failure, Reply};

export!(save, has, number, entries, heap_size);

#[derive(Clone)]
pub struct Words {
    pub index: Index,
    /// Whether the words of a query are spelled as the list was.
    pub normalizes: bool,
}

impl Words {
    pub fn typed<'a>(&self, word: &'a str) -> wordladder::Result<Cow<'a, str>> {
        if !self.normalizes {
            return Ok(word.into());
        }
        Spelling::of(&self.index).normalize_for(&self.index, word)
    }

    /// For a lookup, where text that is no word is merely not found.
    pub fn key<'a>(&self, word: &'a str) -> Cow<'a, str> {
        self.typed(word).unwrap_or(word.into())
    }

    pub fn need_numbers(&self) -> Result<(), Failure> {
        if self.index.has_numbers() {
            return Ok(());
        }
        let message = "this dictionary has no numbers; make it from a Map, or pass numbersFrom";
        Err(Failure::new(ErrorKind::InvalidOption, message))
    }
}

impl<'a> Call<'a> {
    pub fn words(&mut self) -> Result<Rc<Words>, Failure> {
        self.object()
    }

    pub fn flag(&mut self) -> bool {
        self.size() == Some(1)
    }

    pub fn all_typed(&mut self, words: &Words) -> wordladder::Result<Vec<Cow<'a, str>>> {
        (0..self.len()).map(|_| words.typed(self.text())).collect()
    }

    pub fn rules(&mut self, words: &Words) -> wordladder::Result<Rules> {
        let rules = Rules::new().require(self.text().parse()?).avoid(self.all_typed(words)?);
        Ok(rules.max_length(self.size().unwrap_or(usize::MAX)))
    }
}

pub fn as_strs<'a>(words: &'a [Cow<str>]) -> Vec<&'a str> {
    words.iter().map(AsRef::as_ref).collect()
}

fn save(call: &mut Call) -> Answer {
    let mut bytes = Vec::new();
    call.words()?.index.write_to(&mut bytes)?;
    Ok(Reply::Bytes(bytes))
}

fn has(call: &mut Call) -> Answer {
    let words = call.words()?;
    Ok(usize::from(words.index.contains(&words.key(call.text()))?).into())
}

fn number(call: &mut Call) -> Answer {
    let words = call.words()?;
    Ok(Reply::Number(words.index.number(&words.key(call.text()))?.unwrap_or(f64::NAN)))
}

/// The sorted words, and their numbers if those are asked for.
fn entries(call: &mut Call) -> Answer {
    let dictionary = call.words()?.index.dictionary()?;
    let mut words = Vec::from_iter(dictionary.words());
    words.sort_unstable();
    // JSON has no infinity.
    let number = |word: &String| Some(dictionary.number(word)?.clamp(f64::MIN, f64::MAX));
    let numbers = call.flag().then(|| Vec::from_iter(words.iter().map(number)));
    Ok(json!([words, numbers]).into())
}

fn heap_size(call: &mut Call) -> Answer {
    Ok(call.words()?.index.heap_size().into())
}
