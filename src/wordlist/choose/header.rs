//! Finds the row of a table that names its columns.

use super::MOST_ROWS_ABOVE;
use crate::util::text::quote;
use crate::wordlist::file::File;
use crate::wordlist::syntax::fields;
use crate::wordlist::syntax::numbers::{is_missing, is_number};
use crate::wordlist::syntax::rows::Row;
use crate::wordlist::{Column, Result};

/// A table with no numbers shows its header only by such names.
const WORD_HEADINGS: &str =
    "word words lemma headword entry term token wort mot palabra parola woord słowo слово kelime";
const OTHER_HEADINGS: &str = "definition meaning description translation pos type category note notes count frequency freq rank id";

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub at: usize,
    /// Whether it cannot be an entry instead.
    pub is_sure: bool,
}

pub(super) fn find(rows: &[Row], file: File) -> Result<Option<Header>> {
    let chosen = [&file.reader.column, &file.reader.number_column].into_iter().flatten();
    let named = Vec::from_iter(chosen.filter(|column| column.is_named()));
    let sure = |at| Header { at, is_sure: true };
    if !named.is_empty() {
        return with_names(rows, &named, file).map(sure).map(Some);
    }
    if file.reader.column.is_none() && rows.first().is_some_and(numbers_its_columns) {
        return Ok(Some(sure(0)));
    }
    Ok(match first_of_numbered_rows(rows) {
        Some(first) => above_numbers(rows, first).map(sure),
        None => with_known_headings(rows, file),
    })
}

/// Whether a table of one line is a header with no rows, and not a list of words.
pub(super) fn is_all_headings(line: &str) -> bool {
    let is_known = |cell: &&str| is_among(WORD_HEADINGS, cell) || is_among(OTHER_HEADINGS, cell);
    let cells = fields::split(line).take(MOST_ROWS_ABOVE);
    cells.clone().any(|cell| is_among(WORD_HEADINGS, cell))
        && 2 * cells.clone().filter(is_known).count() >= cells.count()
}

fn with_names(rows: &[Row], named: &[&Column], file: File) -> Result<usize> {
    let above = &rows[..rows.len().min(MOST_ROWS_ABOVE)];
    // A title may be the name of a column too.
    let is_wide = above.iter().any(|row| row.filled() > 1);
    let is_no_title = |row: &&Row| !is_wide || row.filled() > 1;
    let has_names =
        |row: &Row| named.iter().all(|column| column.place_among(row.cells()).is_some());
    above.iter().position(|row| is_no_title(&row) && has_names(row)).ok_or_else(|| {
        let wanted = Vec::from_iter(named.iter().map(ToString::to_string)).join(" and ");
        let first = Vec::from_iter(above.iter().filter(is_no_title).take(1).flat_map(Row::cells));
        let text = format!("no header has {wanted}; the first row is {}", quote(&first.join(", ")));
        file.message(None, text).refusal()
    })
}

/// pandas heads columns that have no names with 0, 1, 2 and so on.
fn numbers_its_columns(row: &Row) -> bool {
    row.cells()
        .filter(|cell| !cell.is_empty())
        .zip(0..)
        .all(|(cell, place)| cell == place.to_string())
}

fn has_number(row: &Row) -> bool {
    !row.is_comment() && row.filled() > 1 && row.cells().any(is_number)
}

/// The first row that has a number, if most rows from there on do.
fn first_of_numbered_rows(rows: &[Row]) -> Option<usize> {
    let first = rows.iter().take(MOST_ROWS_ABOVE + 1).position(has_number)?;
    (2 * rows.iter().filter(|row| has_number(row)).count() >= rows.len() - first).then_some(first)
}

/// A header has text above a column of numbers.
fn above_numbers(rows: &[Row], first_numbered: usize) -> Option<usize> {
    let is_known = |&at: &usize| {
        names_numbers(&rows[at..], |name| !is_missing(name))
            && has_among(WORD_HEADINGS, &rows[at])
            && !has_number(&rows[at])
    };
    // The first entries may have text for a number too, such as a spreadsheet's #DIV/0!.
    let is_likely = |&at: &usize| {
        names_numbers(&rows[at..], |name| {
            !is_missing(name) && name.contains(char::is_alphabetic) && !name.starts_with('#')
        })
    };
    // A title may hold a year, so look a little past the first number.
    (first_numbered + 1..rows.len().min(first_numbered + 4))
        .find(is_known)
        .or_else(|| (0..first_numbered).rfind(is_known))
        .or_else(|| (0..first_numbered).rfind(is_likely))
}

/// Whether the first of `rows` has a name above a number of the next row that has any.
fn names_numbers(rows: &[Row], is_name: fn(&str) -> bool) -> bool {
    let [row, below @ ..] = rows else { return false };
    let Some(next) = below.iter().find(|row| has_number(row)) else { return false };
    // pandas leaves the first column unnamed.
    let is_wide = row.filled() > 1 || row.cell(0).is_empty();
    let is_heading =
        |(name, below): (&str, &str)| is_number(below) && !is_number(name) && is_name(name);
    is_wide && !row.is_comment() && row.cells().zip(next.cells()).any(is_heading)
}

fn with_known_headings(rows: &[Row], file: File) -> Option<Header> {
    let is_wide = 2 * rows.iter().filter(|row| row.filled() > 1).count() > rows.len();
    let is_no_title = |row: &Row| {
        if is_wide { row.filled() > 1 } else { row.cells().any(|cell| file.is_word(cell)) }
    };
    let at =
        rows.iter().take(MOST_ROWS_ABOVE).position(|row| !row.is_comment() && is_no_title(row))?;
    has_among(WORD_HEADINGS, &rows[at])
        .then(|| Header { at, is_sure: has_among(OTHER_HEADINGS, &rows[at]) })
}

fn has_among(headings: &str, row: &Row) -> bool {
    row.cells().any(|cell| is_among(headings, cell))
}

fn is_among(headings: &str, cell: &str) -> bool {
    let cell = cell.to_lowercase();
    headings.split(' ').any(|heading| heading == cell)
}
