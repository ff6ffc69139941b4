//! Picks the columns of the words and the numbers, from a table's first rows.

use super::header::Header;
use crate::util::text::quote;
use crate::wordlist::file::File;
use crate::wordlist::syntax::numbers::{is_missing, is_number, looks_like_a_word};
use crate::wordlist::syntax::rows::Row;
use crate::wordlist::{Column, Message, Result, Setting};

#[derive(Debug)]
pub struct Columns {
    pub words: usize,
    pub numbers: Option<usize>,
    /// The columns that most rows have.
    pub width: usize,
}

/// The first rows of a table.
pub(super) struct Sample<'a> {
    file: File<'a>,
    header: Option<&'a Row<'a>>,
    is_header_sure: bool,
    data: Vec<&'a Row<'a>>,
    width: usize,
    widest: usize,
}

/// Whether a column or a member has a name that says that it holds the words.
pub(super) fn is_named_word(name: &str) -> bool {
    name.eq_ignore_ascii_case("word") || name.eq_ignore_ascii_case("words")
}

impl<'a> Sample<'a> {
    pub fn new(file: File<'a>, rows: &'a [Row], header: Option<Header>) -> Self {
        let below = &rows[header.map_or(0, |header| header.at + 1)..];
        let data = Vec::from_iter(below.iter().filter(|row| !row.is_comment()));
        let is_header_sure = header.is_some_and(|header| header.is_sure);
        let header = header.map(|header| &rows[header.at]);
        let mut widths = Vec::from_iter(data.iter().map(|row| row.width()));
        widths.sort_unstable();
        let width =
            widths.get(widths.len() / 2).copied().unwrap_or(0).max(header.map_or(0, Row::width));
        Self {
            file,
            header,
            is_header_sure,
            data,
            width,
            widest: width.max(widths.pop().unwrap_or(0)),
        }
    }

    /// `None` if no column is mostly text, and none was chosen.
    pub fn columns(&self, notes: &mut Vec<Message>) -> Result<Option<Columns>> {
        let reader = self.file.reader;
        let Some(words) = self.chosen(&reader.column)?.or_else(|| self.pick_words(notes)) else {
            return Ok(None);
        };
        let numbers =
            self.chosen(&reader.number_column)?.or_else(|| self.pick_numbers(words, notes));
        notes.extend(self.doubt_about_first_row(words, numbers));
        Ok(Some(Columns { words, numbers, width: self.width }))
    }

    fn chosen(&self, column: &Option<Column>) -> Result<Option<usize>> {
        let Some(column) = column else { return Ok(None) };
        match column.place_among(self.header.into_iter().flat_map(Row::cells)) {
            Some(place) if place < self.widest || self.data.is_empty() => Ok(Some(place)),
            _ => Err(self.file.message(None, format!("the table has no {column}")).refusal()),
        }
    }

    fn pick_words(&self, notes: &mut Vec<Message>) -> Option<usize> {
        let reader = self.file.reader;
        let places = || 0..self.width;
        let named = places()
            .find(|&place| is_named_word(self.name(place)) && !self.holds(place, is_number));
        let first_text = places().find(|&place| self.holds_text(place));
        if named.is_some() || reader.first_field || reader.all_fields || self.data.is_empty() {
            return named.or(first_text).or(self.header.map(|_| 0));
        }
        let words = places().find(|&place| self.holds_words(place))?;
        let later = || (words + 1..self.widest).find(|&place| self.holds_words(place));
        if let Some(other) = first_text.filter(|&first| first < words).or_else(later) {
            let note = self.choice("words", [words, other], Setting::Column);
            notes.push(note.advise("to take every cell, pass", Setting::AllFields.on()));
        }
        Some(words)
    }

    fn pick_numbers(&self, words: usize, notes: &mut Vec<Message>) -> Option<usize> {
        let mut numeric =
            (0..self.width).rev().filter(|&place| place != words && self.holds(place, is_number));
        let numbers = numeric.next().filter(|_| !self.file.reader.all_fields)?;
        if let Some(other) = numeric.next().filter(|_| !self.file.reader.skip_numbers) {
            notes.push(self.choice("numbers", [numbers, other], Setting::NumberColumn));
        }
        Some(numbers)
    }

    /// With no numbers below it, a header is hard to tell from a row of words.
    fn doubt_about_first_row(&self, words: usize, numbers: Option<usize>) -> Option<Message> {
        let reader = self.file.reader;
        if let Some(header) = self.header {
            let name = quote(header.cell(words));
            let text =
                format!("{name} was taken as a header; if it is a word, put a header above it");
            return (!self.is_header_sure).then(|| self.file.message(header.line, text));
        }
        let first = self.data.first().filter(|first| first.filled() > 1 && first.line.is_some())?;
        let cell = first.cell(words);
        let is_doubtful =
            numbers.is_none() && !reader.first_field && !is_number(cell) && self.file.is_word(cell);
        let note = self.file.message(first.line, format!("{} was taken as a word", quote(cell)));
        (is_doubtful && !reader.all_fields)
            .then(|| note.advise("if it is a header, pass", Setting::Column.to(cell)))
    }

    fn choice(&self, what: &str, places: [usize; 2], setting: Setting) -> Message {
        let [taken, other] = places.map(|place| Column::at(place, self.name(place)));
        let text = format!("the {what} were taken from {taken}, and {other} could be meant");
        self.file.message(None, text).advise("to choose it, pass", other.remedy(setting))
    }

    fn name(&self, place: usize) -> &str {
        self.header.map_or("", |header| header.cell(place))
    }

    /// Whether most of the cells that a column fills are wanted.
    fn holds(&self, place: usize, is_wanted: impl Fn(&str) -> bool) -> bool {
        let filled = self.data.iter().map(|row| row.cell(place)).filter(|cell| !is_missing(cell));
        2 * filled.clone().filter(|cell| is_wanted(cell)).count() > filled.count()
    }

    pub fn holds_text(&self, place: usize) -> bool {
        self.holds(place, is_text)
    }

    fn holds_words(&self, place: usize) -> bool {
        self.holds(place, |cell| is_text(cell) && self.file.is_word(cell))
    }
}

pub fn is_text(cell: &str) -> bool {
    !is_number(cell) || looks_like_a_word(cell)
}
