//! The first rows of a table, and which of its columns has the words.

use hashbrown::HashSet;

use super::headings::{is_named_word, is_other_heading, is_word_heading};
use super::{Findings, is_most};
use crate::util::text::quote;
use crate::wordlist::file::File;
use crate::wordlist::syntax::numbers::{is_missing, is_number, is_text};
use crate::wordlist::syntax::rows::Row;
use crate::wordlist::{Column, Result, Setting};

/// Later columns are used only if an option names them.
const MOST_WEIGHED: usize = 500;

pub(super) struct Grid<'a> {
    pub file: File<'a>,
    /// Empty if there is no header.
    pub names: Vec<&'a str>,
    pub rows: &'a [Row<'a>],
}

impl Grid<'_> {
    pub fn places(&self) -> std::ops::Range<usize> {
        0..self.width().min(MOST_WEIGHED)
    }

    fn width(&self) -> usize {
        self.rows.iter().map(Row::width).fold(self.names.len(), usize::max)
    }

    pub fn name(&self, place: usize) -> &str {
        self.names.get(place).copied().unwrap_or("")
    }

    /// Those that are filled.
    pub fn cells(&self, place: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(place)).filter(|cell| !is_missing(cell))
    }

    /// The columns that are not of numbers.
    pub fn texts(&self) -> Vec<usize> {
        self.places().filter(|&place| is_most(self.cells(place), is_text)).collect()
    }

    pub fn chosen(&self, column: &Column) -> Result<usize> {
        let place = column.place_among(self.names.iter().copied());
        place.filter(|&place| place < self.width() || self.rows.is_empty()).ok_or_else(|| {
            let names = quote(&self.names.join(", "));
            let has =
                if self.names.is_empty() { String::new() } else { format!("; it has {names}") };
            self.file.message(None, format!("the table has no {column}{has}")).refusal()
        })
    }

    /// The column of the words. `None` if there is no text, and none was chosen.
    pub fn words(&self, found: &mut Findings) -> Result<Option<usize>> {
        let reader = self.file.reader;
        if let Some(column) = &reader.column {
            return self.chosen(column).map(Some);
        }
        let is_named = |&place: &usize| {
            is_named_word(self.name(place)) && !is_most(self.cells(place), is_number)
        };
        let texts = self.texts();
        if let Some(named) = self.places().find(is_named) {
            return Ok(Some(named));
        }
        let is_word = |cell: &str| is_text(cell) && self.file.is_word(cell);
        let wordy =
            Vec::from_iter(texts.iter().copied().filter(|&it| is_most(self.cells(it), is_word)));
        if reader.first_field || reader.all_fields || texts.len() <= 1 || wordy.is_empty() {
            return Ok(texts.first().copied().or(self.rows.is_empty().then_some(0)));
        }
        let (first, later) = (wordy[0], &wordy[1..]);
        let has_rivals =
            later.iter().any(|&it| !self.repeats(it) && !is_other_heading(self.name(it)));
        if is_word_heading(self.name(first))
            || !has_rivals && !self.repeats(first) && !is_other_heading(self.name(first))
        {
            return Ok(Some(first));
        }
        let offering = |text: String, places: &[usize]| {
            let message = Column::offer_each(
                self.file.message(None, text),
                Column::TO_PICK,
                places.iter().copied(),
                &self.names,
            );
            message.advise("to take every cell, pass", Setting::AllFields.on())
        };
        if self.is_lists_side_by_side() && !reader.is_of_bans {
            let top = quote(self.cells(first).next().unwrap_or(""));
            found.notes.push(offering(
                format!("read the list that starts with {top}, and skipped those beside it"),
                later,
            ));
            return Ok(Some(first));
        }
        Err(offering("no header says which column has the words".to_owned(), &texts).refusal())
    }

    /// As a column of parts of speech does.
    pub fn repeats(&self, place: usize) -> bool {
        2 * HashSet::<&str>::from_iter(self.cells(place)).len() <= self.cells(place).count()
    }

    /// Whether the columns all start at the top and end at different rows, so that a row is no record.
    pub fn is_lists_side_by_side(&self) -> bool {
        let height = |place| {
            let height = self.rows.iter().take_while(|row| !row.cell(place).is_empty()).count();
            self.rows[height..].iter().all(|row| row.cell(place).is_empty()).then_some(height)
        };
        let heights: Option<HashSet<usize>> = self.places().map(height).collect();
        heights.is_some_and(|heights| heights.len() > 1 && !heights.contains(&0))
            && !self.repeats(0)
    }
}
