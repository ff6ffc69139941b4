//! The lists that ban words, lend numbers or name some of the words.

use std::path::Path;

use super::reader::OtherLists;
use super::{Message, Reader, Result, Scope, Setting, WordList, english};
use crate::dictionary::Dictionary;

const NUMBERED: &str = "two columns, named word and frequency";

impl Reader<'_> {
    /// Leaves out the words of the list at `path`, and returns the notes about it. That list may be
    /// empty. It is read now, with this reader's spelling and otherwise by the defaults.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn without(&mut self, path: impl AsRef<Path>) -> Result<Vec<Message>> {
        let other = Self { skip_numbers: true, is_of_bans: true, ..self.for_another_list() };
        let list = other.open_beside_the_list(path.as_ref(), "one word a line")?;
        self.without.push(list.dictionary);
        Ok(list.notes)
    }

    /// Reads a second list, such as that of [a puzzle's ends](crate::PuzzleMaker::ends), with this
    /// reader's spelling and otherwise by the defaults.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn words_of(&self, path: impl AsRef<Path>) -> Result<WordList> {
        let other = Self { skip_numbers: true, ..self.for_another_list() };
        other.open_beside_the_list(path.as_ref(), "one word a line")
    }

    /// Gives each word the number that it has in `other`, or else none, whatever the file says.
    ///
    /// ```
    /// use wordladder::wordlist::Reader;
    ///
    /// let english = Reader::new().numbers_of("english")?.dictionary;
    /// let own = Reader::new().numbers_from(english).read("own.txt", &b"cold\ncxld\n"[..])?;
    /// assert_eq!((own.dictionary.number("cold"), own.dictionary.number("cxld")), (Some(5.0), None));
    /// # Ok::<(), wordladder::wordlist::Error>(())
    /// ```
    pub fn numbers_from(self, other: Dictionary) -> Self {
        Self { numbers_from: Some(other), ..self }
    }

    /// Reads a list for [`numbers_from`](Self::numbers_from), as [`without`](Self::without) reads
    /// its own. The name `english` is the built-in list, with a 0 for each slur that it leaves out.
    ///
    /// # Errors
    /// As [`open`](Self::open), or if the list has no numbers.
    pub fn numbers_of(&self, list: impl AsRef<Path>) -> Result<WordList> {
        let path = list.as_ref();
        let other = Self { letters: self.letters, steps: self.steps, ..self.for_another_list() };
        if path.as_os_str() == "english" {
            return english::read_with_hidden(&other);
        }
        let list = other.open_beside_the_list(path, NUMBERED)?;
        if let Some(message) = list.about_numbers {
            return Err(message.advising(&format!("save this list with {NUMBERED}")).refusal());
        }
        if !list.has_numbers {
            let text = "the list has no numbers to give; they stand beside the words, as in `you 28787591`";
            return Err(Message::new(&path.display().to_string(), None, text).refusal());
        }
        Ok(list)
    }

    fn for_another_list(&self) -> Self {
        Self { spelling: self.spelling, stop: self.stop, ..Self::new() }
    }

    /// Only the spelling is shared with the main list, so no other setting is offered as a remedy.
    fn open_beside_the_list(&self, path: &Path, layout: &str) -> Result<WordList> {
        let change = format!("save this list in UTF-8, with {layout}");
        let is_shared = |message: &Message| {
            message.remedy().is_none_or(|remedy| remedy.setting.about().scope == Scope::Spelling)
        };
        let reword =
            |message| if is_shared(&message) { message } else { message.advising(&change) };
        let mut list = self.open(path).map_err(|error| error.reworded(reword))?;
        list.notes.retain(|note| note.remedy() != Some(&Setting::SkipCapitalized.on()));
        list.notes = list.notes.into_iter().map(reword).collect();
        Ok(list)
    }

    /// Reads the other lists, and then has `read` read the main one.
    pub(super) fn after_other_lists(
        &self,
        read: impl FnOnce(&Self) -> Result<WordList>,
    ) -> Result<WordList> {
        let mut reader = self.clone();
        let OtherLists { without, numbers_from } = std::mem::take(&mut reader.other_lists);
        let mut notes = Vec::new();
        for path in without {
            notes.extend(reader.without(path)?);
        }
        if let Some(path) = numbers_from.filter(|_| !self.skip_numbers) {
            let other = reader.numbers_of(path)?;
            notes.extend(other.notes);
            reader = reader.numbers_from(other.dictionary);
        }
        let mut list = read(&reader)?;
        list.notes.splice(..0, notes);
        Ok(list)
    }
}
