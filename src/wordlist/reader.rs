//! The settings for reading a list, and the stages that a file goes through.

use std::io::Read;
use std::path::Path;

use super::choose::{self, Findings};
use super::collector::Collector;
use super::decode::{Decoded, check_size, encoding_of_affixes};
use super::file::File;
use super::format::Kind;
use super::other_lists::OtherLists;
use super::syntax::numbers::Decimal;
use super::{
    Column, Encoding, Error, Format, Message, Remedy, Result, Setting, Spelling, apply, english,
};
use crate::dictionary::{Dictionary, Steps};
use crate::error::ErrorKind;
use crate::files::affix_file;
use crate::util::watch::Stop;

/// Says how to read word lists. The defaults suit most files.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader<'a> {
    pub(super) encoding: Option<Encoding>,
    pub(super) format: Option<Format>,
    pub(super) spelling: Spelling,
    pub(super) first_field: bool,
    pub(super) all_fields: bool,
    pub(super) strip: Vec<char>,
    pub(super) skip_capitalized: bool,
    pub(super) column: Option<Column>,
    pub(super) number_column: Option<Column>,
    pub(super) rank_column: Option<Column>,
    pub(super) separator: Option<u8>,
    pub(super) decimal: Option<Decimal>,
    pub(super) without: Vec<Dictionary>,
    pub(super) numbers_from: Option<Dictionary>,
    pub(super) other_lists: OtherLists,
    pub(super) letters: Option<usize>,
    pub(super) steps: Steps,
    pub(super) skip_numbers: bool,
    pub(super) is_of_bans: bool,
    pub(super) threads: usize,
    pub(super) stop: Stop<'a>,
}

/// A list that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WordList {
    /// Its words, and their numbers.
    pub dictionary: Dictionary,
    /// Whether the file has numbers, even if none was kept.
    pub has_numbers: bool,
    /// What its user should know: what was skipped, for one thing.
    pub notes: Vec<Message>,
    pub(super) about_numbers: Option<Message>,
}

impl<'a> Reader<'a> {
    /// Reads UTF-8, in the format that a file's name says.
    pub fn new() -> Self {
        Self::default()
    }

    /// The encoding of a file that has no byte-order mark. Without it, that is UTF-8, or what the
    /// `.aff` file beside a Hunspell list names.
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }

    /// The format, whatever the file's name says.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// The language's capitals, and any punctuation that counts as letters.
    pub fn spelling(self, spelling: Spelling) -> Self {
        Self { spelling, ..self }
    }

    /// Takes each line's first word, as in a list with definitions.
    pub fn first_field(self, first_field: bool) -> Self {
        Self { first_field, ..self }
    }

    /// Takes every field of a line or cell of a row, as in a list with several words on each.
    pub fn all_fields(self, all_fields: bool) -> Self {
        Self { all_fields, ..self }
    }

    /// Takes these characters off both ends of each word, as in a list that marks some: `cord%`.
    pub fn strip(self, characters: &str) -> Self {
        Self { strip: characters.chars().collect(), ..self }
    }

    #[inline]
    pub(super) fn stripped<'f>(&self, field: &'f str) -> &'f str {
        if self.strip.is_empty() { field } else { field.trim_matches(&self.strip[..]) }
    }

    /// Leaves out entries that have a capital, such as names.
    pub fn skip_capitalized(self, skip_capitalized: bool) -> Self {
        Self { skip_capitalized, ..self }
    }

    /// The column of the words. With it, digits can be words.
    pub fn column(self, column: Column) -> Self {
        Self { column: Some(column), ..self }
    }

    /// The column of the words' numbers.
    pub fn number_column(self, column: Column) -> Self {
        Self { number_column: Some(column), rank_column: None, ..self }
    }

    /// In its place, a column of ranks, in which 1 is the most familiar. They are turned round.
    pub fn rank_column(self, column: Column) -> Self {
        Self { rank_column: Some(column), number_column: None, ..self }
    }

    pub(super) fn numbers_column(&self) -> Option<&Column> {
        self.number_column.as_ref().or(self.rank_column.as_ref())
    }

    /// The dictionary's rule for a step.
    pub fn steps(self, steps: Steps) -> Self {
        Self { steps, ..self }
    }

    /// Keeps only the words that a ladder from a word of this many letters can use, which is several
    /// times as fast. The notes then count only the lines that had to be read.
    pub fn letters(self, letters: usize) -> Self {
        Self { letters: Some(letters), ..self }
    }

    /// The one length of word that is kept, if there is one.
    pub(super) fn only_letters(&self) -> Option<usize> {
        self.letters.filter(|_| !self.steps.resizes())
    }

    /// That length, if a line of letters alone has as many as its word.
    pub(super) fn passable_letters(&self) -> Option<usize> {
        self.only_letters().filter(|_| self.strip.is_empty())
    }

    /// Keeps no numbers, and makes no notes about them.
    pub fn skip_numbers(self, skip_numbers: bool) -> Self {
        Self { skip_numbers, ..self }
    }

    /// Interns the words of different lengths on up to this many threads.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Gives up as `stop` says.
    pub fn stop(self, stop: Stop<'a>) -> Self {
        Self { stop, ..self }
    }

    /// Reads the file at `path`. An index of its words then refuses to save or export over it.
    ///
    /// # Errors
    /// If it cannot be read, is past a limit, is mostly not words, or can be read in several ways.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<WordList> {
        let path = path.as_ref();
        let name = path.display().to_string();
        let bytes = std::fs::File::open(path).map_err(|error| Error::io(&name, error))?;
        check_size(&name, bytes.metadata().map_or(0, |about| about.len()))?;
        let is_hunspell = self.format.is_none_or(|format| format.kind == Kind::Hunspell);
        let mut list = match affix_file(path)
            .filter(|affixes| self.encoding.is_none() && is_hunspell && affixes.is_file())
        {
            Some(affixes) => {
                Self { encoding: Some(encoding_of_affixes(&affixes)?), ..self.clone() }
                    .read(&name, bytes)
            }
            None => self.read(&name, bytes),
        }?;
        list.dictionary.provenance.files.protect(path, "a list that the words came from");
        Ok(list)
    }

    /// Reads `bytes` as a file of this `name`, which gives the format and appears in messages.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn read(&self, name: &str, bytes: impl Read) -> Result<WordList> {
        self.after_other_lists(|reader| reader.read_alone(name, bytes))
    }

    fn read_alone(&self, name: &str, bytes: impl Read) -> Result<WordList> {
        let format = self.format.unwrap_or_else(|| Format::of_name(name));
        let file = File { name, format, reader: self };
        let mut decoded = Decoded::new(name, bytes, format, self.encoding.unwrap_or_default());
        decoded.hold_start()?;
        let start = decoded.text()?.to_owned();
        let read = read_text(file, &mut decoded);
        // The first lines have gone, unless the whole text is held.
        let text = decoded
            .text()
            .ok()
            .filter(|_| decoded.first_line == 1 && decoded.bytes().len() >= start.len());
        let tried = |message: Message| {
            message.retain_remedies(|it| gives_words(it, file, text.unwrap_or(&start)))
        };
        let mut list = read.map_err(|error| error.reworded(tried))?;
        list.notes = list.notes.into_iter().map(tried).collect();
        Ok(list)
    }

    /// The built-in English list, whose copyright notice is [`ENGLISH_NOTICE`](super::ENGLISH_NOTICE).
    /// A word's number says how familiar it is, from 5 down to 1, and is 0 if a game hides the word.
    ///
    /// # Errors
    /// Only as [`stop`](Self::stop) says.
    pub fn english(&self) -> Result<WordList> {
        self.after_other_lists(english::read)
    }
}

fn read_text(file: File, decoded: &mut Decoded) -> Result<WordList> {
    if file.reader.all_fields && (file.reader.first_field || file.reader.column.is_some()) {
        let text =
            "all the fields cannot be read together with one column, or with the first field";
        return Err(file.message(None, text).error(ErrorKind::InvalidOption));
    }
    let mut found = Findings::default();
    let layout = loop {
        match choose::layout(file, decoded.text()?, decoded.has_ended, &mut found)? {
            Some(layout) => break layout,
            None => decoded.hold_all(file)?,
        }
    };
    let mut list = Collector::new(file, found);
    apply::layout(&layout, decoded, &mut list)?;
    list.finish()
}

/// Whether `text` is read once `remedy` is followed. Only a remedy about its layout can fail.
fn gives_words(Remedy { setting, value }: &Remedy, file: File, text: &str) -> bool {
    use Setting::{AllFields, Column, FirstField, Separator, Strip};
    if !matches!(setting, AllFields | Column | FirstField | Separator | Strip) {
        return true;
    }
    let reader = Reader { letters: None, without: Vec::new(), ..file.reader.clone() };
    let read = |reader: Reader| {
        let format = Format { is_gzipped: false, ..file.format };
        let mut decoded = Decoded::new(file.name, text.as_bytes(), format, Encoding::default());
        decoded
            .hold_start()
            .and_then(|()| read_text(File { reader: &reader, ..file }, &mut decoded))
            .is_ok()
    };
    reader.set(*setting, value.as_deref().unwrap_or("true")).is_ok_and(read)
}
