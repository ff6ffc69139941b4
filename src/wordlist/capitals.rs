//! Says what a list's capitals may mean: names, words that differ by case, or Turkish.

use super::file::File;
use super::{Message, Result, Setting};
use crate::dictionary::{Dictionary, Lookup};

#[derive(Default)]
pub(super) struct Capitals {
    /// The entries that have one.
    count: usize,
    has_plain_i: bool,
    has_dotted_i: bool,
}

impl Capitals {
    #[inline]
    pub fn add(&mut self, field: &str) {
        self.count += 1;
        self.has_plain_i |= field.bytes().any(|byte| byte == b'I');
        self.has_dotted_i |=
            !field.is_ascii() && (field.contains('İ') || field.contains("I\u{307}"));
    }

    /// So many `entries` were words, and so many lines were `passed` over unread.
    pub fn account(&self, entries: usize, passed: usize, file: File) -> Result<Option<Message>> {
        let switch = Setting::SkipCapitalized.on();
        match (self.count == entries, file.reader.skip_capitalized) {
            (true, true) if passed == 0 => {
                let message = file.message(None, "every word has a capital");
                Err(message.advise("leave out", switch).refusal())
            }
            (false, false) if self.count > 0 && !file.reader.spelling.keeps_case() => {
                let words = if passed > 0 { "words read" } else { "words" };
                let text = format!("{} of {entries} {words} have a capital", self.count);
                let note = file.message(None, text).advise("if they are names, pass", switch);
                Ok(Some(note.advise("if case tells words apart, pass", Setting::KeepCase.on())))
            }
            _ => Ok(None),
        }
    }

    pub fn note_on_turkish(&self, words: &Dictionary, file: File) -> Option<Message> {
        let (spelling, mut shelves) = (file.reader.spelling, words.shelves().iter());
        let has_dotless_i = shelves.any(|shelf| shelf.alphabet().others().contains(&'ı'));
        let is_lowered = !spelling.keeps_case() && !file.reader.skip_capitalized;
        let is_merged = self.has_plain_i && is_lowered && !spelling.has_dotless_i();
        (is_merged && (self.has_dotted_i || has_dotless_i)).then(|| {
            file.message(None, "the list has I beside İ or ı, and I was read as i")
                .advise("if it is Turkish or Azerbaijani, pass", Setting::Language.to("tr"))
        })
    }
}
