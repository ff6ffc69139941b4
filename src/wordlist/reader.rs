//! The settings for reading a list.

use std::path::PathBuf;

use super::syntax::numbers::Decimal;
use super::{Column, Encoding, Format, Spelling};
use crate::dictionary::{Dictionary, Steps};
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

/// The other lists that are named, and still to be read.
#[derive(Clone, Debug, Default)]
pub(super) struct OtherLists {
    pub without: Vec<PathBuf>,
    pub numbers_from: Option<PathBuf>,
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
}
