//! Word lists in tables. An empty cell is nothing.

use crate::util::text::quote;
use crate::wordlist::Result;
use crate::wordlist::choose::Table;
use crate::wordlist::collector::Collector;
use crate::wordlist::skipped::Place;
use crate::wordlist::spelling::Flaw;
use crate::wordlist::syntax::fields::{self, Line};
use crate::wordlist::syntax::numbers::{is_missing, is_number, is_text};
use crate::wordlist::syntax::rows::Row;

const LINE_BREAK: &str =
    "has a quote that runs past its line, and the lines inside it are not rows";
const NOT_A_NUMBER: &str = "has text where its number should be, and so has none";
const EXTRA_NUMBER: &str =
    "has more cells than most rows; a number that holds the separator needs quotes";
const OTHER_MARK: &str = "has another decimal mark than the rows above it; use one mark throughout";

pub(super) fn read(text: &str, table: &Table, list: &mut Collector) -> Result<()> {
    let file = list.file;
    let mut rows = table.splitter.rows(text, file);
    let header = rows.by_ref().take(table.rows_above).last().transpose()?.unwrap_or_default();
    let mut noted = Vec::new();
    for row in rows {
        let row = row?;
        // Joined files repeat their header.
        if row.cells == header.cells {
            continue;
        }
        let about = |what: &str| file.message(row.line, format!("{} {what}", quote(row.text)));
        let number_cell = table.numbers.map_or("", |(column, _)| row.cell(column));
        let mut number = table.numbers.and_then(|(_, mark)| mark.read(number_cell));
        if number.is_none() && is_number(number_cell) {
            if !file.reader.skip_numbers {
                return Err(about(OTHER_MARK).refusal());
            }
            number = Some(0.0);
        }
        if let Some(oddity) = oddity(&row, table, list).filter(|oddity| !noted.contains(oddity)) {
            noted.push(oddity);
            list.found.notes.push(about(oddity));
        }
        if file.reader.all_fields {
            row.cells()
                .filter(|cell| is_text(cell))
                .try_for_each(|cell| read_cell(cell, None, &row, list))?;
        } else {
            read_cell(row.cell(table.words), number, &row, list)?;
        }
    }
    Ok(())
}

fn read_cell(cell: &str, number: Option<f64>, row: &Row, list: &mut Collector) -> Result<()> {
    let reader = list.file.reader;
    let place = Place { text: cell, line: &|| row.line };
    if cell.is_empty() {
        Ok(())
    } else if reader.column.is_none() && !is_text(cell) {
        list.skip(Flaw::NotLetters, Some(cell), place)
    } else if reader.first_field
        && let Line::Entry(first, _) = fields::parse(cell, true)
    {
        list.entry(first, number, place)
    } else {
        list.entry(cell, number, place)
    }
}

/// Why a row may not have been read as it was meant.
fn oddity(row: &Row, table: &Table, list: &Collector) -> Option<&'static str> {
    let lacks_number = |cell: &str| !is_missing(cell) && !is_number(cell);
    let is_like_a_row = |line: &str| {
        let cells = Vec::from_iter(line.split(char::from(table.splitter.separator)));
        cells.len() >= table.width && cells.get(table.words).is_some_and(|it| list.file.is_word(it))
    };
    if fields::lines(row.text).skip(1).any(is_like_a_row) {
        return Some(LINE_BREAK);
    }
    let (numbers, _) = table.numbers.filter(|_| !list.file.reader.skip_numbers)?;
    if lacks_number(row.cell(numbers)) && list.file.is_word(row.cell(table.words)) {
        return Some(NOT_A_NUMBER);
    }
    row.cells().skip(table.width).any(is_number).then_some(EXTRA_NUMBER)
}
