//! Splits a table's text into rows of cells.

use std::borrow::Cow;

use csv_core::ReadFieldResult;

use super::fields::{self, unquote};
use super::{MOST_CELL_BYTES, MOST_CELLS};
use crate::util::text::line_ends;
use crate::util::watch::Watch;
use crate::wordlist::Result;
use crate::wordlist::file::File;

#[derive(Default)]
pub struct Row<'t> {
    /// From 1, unless it was made from JSON.
    pub line: Option<usize>,
    /// As the file has it, less line ends.
    pub text: &'t str,
    /// Trimmed, and without their quotes.
    pub cells: Vec<Cow<'t, str>>,
}

impl Row<'_> {
    /// Empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &**cell)
    }

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    /// One more than the last column that it fills.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    fn is_comment(&self) -> bool {
        let first = self.cells().find(|cell| !cell.is_empty()).unwrap_or("");
        // A sign alone heads a column that numbers the rows.
        let is_heading = first == "#" && self.text.contains([',', ';', '\t']);
        first.starts_with('#') && !is_heading && !SPREADSHEET_ERRORS.contains(&first)
    }
}

/// Cells that only look like comments.
const SPREADSHEET_ERRORS: [&str; 9] =
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"];

/// What splits a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Splitter {
    /// A space stands for any number of them.
    pub separator: u8,
    pub has_quotes: bool,
}

impl Splitter {
    /// The rows that fill any cell, less comments and a `sep=` line.
    pub fn rows<'t, 'f>(self, text: &'t str, file: File<'f>) -> Rows<'t, 'f> {
        let csv = csv_core::ReaderBuilder::new()
            .delimiter(self.separator)
            .quoting(self.has_quotes)
            .build();
        let rest = &text[named_separator(text).map_or(0, |(_, line)| line)..];
        Rows {
            file,
            watch: file.watch(),
            rest,
            line: 1,
            csv,
            keeps_empty_cells: self.separator != b' ',
            cell: vec![0; rest.len().min(MOST_CELL_BYTES) + 1],
        }
    }
}

pub struct Rows<'t, 'f> {
    file: File<'f>,
    watch: Watch<'f>,
    rest: &'t str,
    line: usize,
    csv: csv_core::Reader,
    keeps_empty_cells: bool,
    /// The parser's room for one cell.
    cell: Vec<u8>,
}

impl<'t> Rows<'t, '_> {
    fn read_row(&mut self) -> Result<Row<'t>> {
        let start = self.rest.trim_start_matches(['\n', '\r']);
        self.line += line_ends(&self.rest.as_bytes()[..self.rest.len() - start.len()]);
        self.rest = start;
        let mut cells = Vec::new();
        while cells.len() <= MOST_CELLS && self.read_cell(&mut cells)? {}
        if cells.len() > MOST_CELLS {
            return Err(self.file.past_limit(self.line, "the row has over 100,000 cells"));
        }
        cells.retain(|cell| self.keeps_empty_cells || !cell.is_empty());
        let text = start[..start.len() - self.rest.len()].trim_end_matches(['\n', '\r']);
        let row = Row { line: Some(self.line), text, cells };
        self.line += line_ends(text.as_bytes());
        self.rest = &start[text.len()..];
        self.file.spend(&mut self.watch, 16 + text.len())?;
        Ok(row)
    }

    /// Returns whether the row goes on.
    fn read_cell(&mut self, cells: &mut Vec<Cow<'t, str>>) -> Result<bool> {
        let (result, read, written) = self.csv.read_field(self.rest.as_bytes(), &mut self.cell);
        if written > MOST_CELL_BYTES {
            return Err(self
                .file
                .past_limit(self.line, "a cell, or what follows an open quote, is over 1 MiB"));
        }
        let (raw, rest) = self.rest.split_at_checked(read).unwrap_or((self.rest, ""));
        self.rest = rest;
        let cell = &self.cell[..written];
        cells.push(match raw.get(..written).filter(|plain| plain.as_bytes() == cell) {
            Some(plain) => clean(plain).into(),
            None => clean(&String::from_utf8_lossy(cell)).to_owned().into(),
        });
        Ok(result == ReadFieldResult::Field { record_end: false })
    }
}

impl<'t> Iterator for Rows<'t, '_> {
    type Item = Result<Row<'t>>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            match self.read_row() {
                Ok(row) if row.filled() == 0 || row.is_comment() => {}
                Ok(row) => return Some(Ok(row)),
                Err(error) => {
                    self.rest = "";
                    return Some(Err(error));
                }
            }
        }
        None
    }
}

fn clean(cell: &str) -> &str {
    unquote(cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')).trim()
}

/// The separator that Excel's `sep=;` first line names, and that line's length.
pub fn named_separator(text: &str) -> Option<(u8, usize)> {
    let line = fields::lines(text).next()?;
    match line.trim_matches('"').as_bytes().split_at_checked(4)? {
        (name, &[byte, ..]) if name.eq_ignore_ascii_case(b"sep=") && byte.is_ascii() => {
            Some((byte, line.len()))
        }
        _ => None,
    }
}
