//! Finds the row of a table that names its columns.

use super::grid::Grid;
use super::headings::{is_known_heading, is_named_word, is_other_heading, is_word_heading};
use super::{Findings, MOST_ROWS_ABOVE, is_most};
use crate::util::text::quote;
use crate::wordlist::file::File;
use crate::wordlist::syntax::numbers::{is_missing, is_number};
use crate::wordlist::syntax::rows::Row;
use crate::wordlist::{Column, Result, Setting};

impl<'a> Grid<'a> {
    /// The grid of the `rows` below their header, if they have one, and how many are above it.
    pub fn under_header(file: File<'a>, rows: &'a [Row]) -> Result<(Self, usize)> {
        let Some(at) = find(rows, file)? else {
            return Ok((Self { file, names: Vec::new(), rows }, 0));
        };
        let (header, below) = (&rows[at], &rows[at + 1..]);
        let mut names = Vec::from_iter(header.cells());
        // R's write.table has no heading for its column of row names.
        let lacks_a_name = below.iter().all(|row| row.cells.len() == names.len() + 1)
            && is_most(below, |row| row.width() > names.len());
        if lacks_a_name && (!is_word_heading(names[0]) || is_number(below[0].cell(0))) {
            names.insert(0, "");
        }
        Ok((Self { file, names, rows: below }, at + 1))
    }

    /// Among rows of text alone, a header looks like any other row, bar its names.
    pub fn check_first_row(&self, words: usize, found: &mut Findings) -> Result<()> {
        let (reader, heading) = (self.file.reader, self.name(words));
        let is_chosen = reader.column.as_ref().is_some_and(Column::is_named);
        if self.file.is_word(heading)
            && !is_named_word(heading)
            && !is_number(heading)
            && !is_chosen
            && !self.rows.iter().any(has_number)
        {
            let text = format!(
                "took {} for a heading; if it is a word, put a row with the heading word above it",
                quote(heading)
            );
            found.notes.push(self.file.message(None, text));
        }
        let is_told = reader.column.is_some() || reader.first_field || reader.all_fields;
        let [first, below @ ..] = self.rows else { return Ok(()) };
        let could_be_a_name = |(place, cell): (usize, &str)| {
            let is_in_a_name = |c: char| c.is_alphanumeric() || " _-.()/".contains(c);
            let recurs = below.iter().any(|row| row.cell(place) == cell);
            cell.chars().all(is_in_a_name)
                && cell.split(' ').count() <= 3
                && !is_number(cell)
                && !recurs
        };
        let name = first.cell(words);
        let could_be_a_header = is_most(self.rows, |row| row.filled() > 1)
            && first.filled() > 1
            && self.file.is_word(name)
            && first.cells().enumerate().filter(|(_, cell)| !cell.is_empty()).all(could_be_a_name)
            && !is_most(below, has_number);
        if is_told || !self.names.is_empty() || !could_be_a_header || self.is_lists_side_by_side() {
            return Ok(());
        }
        Err(self
            .file
            .message(
                first.line,
                format!("nothing shows whether {} is a heading or a word", quote(name)),
            )
            .advise("if it is a heading, pass", Setting::Column.to(name))
            .advise("if it is a word, pass", Setting::Column.to(words + 1))
            .refusal())
    }
}

fn find(rows: &[Row], file: File) -> Result<Option<usize>> {
    let is_wide = is_most(rows, |row| row.cells.len() > 1);
    let is_no_title = |row: &Row| match is_wide {
        true => row.filled() > 1 || row.cell(0).is_empty(),
        false => row.cells().any(|cell| file.is_word(cell)),
    };
    let mut top = (0..rows.len().min(MOST_ROWS_ABOVE)).filter(|&at| is_no_title(&rows[at]));
    let chosen = file.reader.column.iter().chain(file.reader.numbers_column());
    let named = Vec::from_iter(chosen.filter(|column| column.is_named()));
    if !named.is_empty() {
        return with_names(rows, &named, is_wide, file).map(Some);
    }
    let Some(first) = top.next() else { return Ok(None) };
    let row = &rows[first];
    let is_entry = has_number(row) && row.filled() == 2;
    let shows_itself = row.cell(0).is_empty() && is_most(rows, |row| !row.cell(0).is_empty())
        || file.reader.column.is_none() && numbers_its_columns(row)
        || row.cells().any(is_named_word) && !is_entry && !is_number(row.cell(0));
    if shows_itself {
        return Ok(Some(first));
    }
    let Some(numbered) = first_of_numbered_rows(rows) else {
        let is_known = |cell| {
            is_word_heading(cell)
                || is_wide && is_other_heading(cell) && is_unique(rows, first, cell)
        };
        return Ok(row.cells().any(is_known).then_some(first));
    };
    // The first entries may have text for a number too, such as a spreadsheet's #DIV/0!.
    let is_name = |name: &str| {
        name.contains(char::is_alphabetic) && !is_missing(name) && !name.starts_with('#')
    };
    let heads_numbers = |&at: &usize| {
        let mut pairs = rows[at].cells().zip(rows[numbered].cells());
        is_no_title(&rows[at]) && pairs.any(|(name, below)| is_number(below) && is_name(name))
    };
    let is_known = |&at: &usize| rows[at].cells().any(is_known_heading);
    let mut candidates = (first..numbered).filter(heads_numbers);
    Ok(candidates.clone().rfind(is_known).or_else(|| candidates.next_back()))
}

fn with_names(rows: &[Row], named: &[&Column], is_wide: bool, file: File) -> Result<usize> {
    // A title may be the name of a column too.
    let is_no_title = |row: &Row| !is_wide || row.cells.len() > 1;
    let has_names =
        |row: &Row| named.iter().all(|column| column.place_among(row.cells()).is_some());
    let top = &rows[..rows.len().min(MOST_ROWS_ABOVE)];
    let found = top.iter().position(|row| row.filled() > 1 && has_names(row));
    found.or_else(|| top.iter().position(has_names)).ok_or_else(|| {
        let wanted = Vec::from_iter(named.iter().map(ToString::to_string)).join(" and ");
        let first = Vec::from_iter(
            top.iter().find(|row| is_no_title(row)).into_iter().flat_map(Row::cells),
        );
        let text = format!("no header has {wanted}; the first row is {}", quote(&first.join(", ")));
        file.message(None, text).refusal()
    })
}

fn is_unique(rows: &[Row], at: usize, cell: &str) -> bool {
    !rows[at + 1..]
        .iter()
        .any(|row| row.cells != rows[at].cells && row.cells().skip(1).any(|it| it == cell))
}

/// pandas heads columns that have no names with 0, 1, 2 and so on.
fn numbers_its_columns(row: &Row) -> bool {
    let names = row.cells().filter(|cell| !cell.is_empty());
    names.zip(0..).all(|(cell, place)| cell == place.to_string())
}

fn has_number(row: &Row) -> bool {
    row.filled() > 1 && row.cells().any(is_number)
}

/// The first row that has a number, if most rows from there on do.
fn first_of_numbered_rows(rows: &[Row]) -> Option<usize> {
    let first = rows.iter().take(MOST_ROWS_ABOVE + 1).position(has_number)?;
    (2 * rows.iter().filter(|row| has_number(row)).count() >= rows.len() - first).then_some(first)
}
