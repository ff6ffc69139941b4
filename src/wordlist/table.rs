//! Word lists in tables: CSV, TSV, and plain text whose columns have been chosen.

use super::collector::{Collector, Place};
use super::columns::Columns;
use super::fields::{self, Line};
use super::numbers::{Decimal, is_missing, is_number, looks_like_a_word};
use super::rows::{Row, SAMPLE_ROWS, Splitter};
use super::{Message, Result, lines};
use crate::util::text::{line_ends, quote};

/// Returns whether `text` is a table. If not, it is lines.
pub(super) fn read_separated(text: &str, list: &mut Collector) -> Result<bool> {
    read(text, Splitter::of(text, list.reader.spelling), list)
}

pub(super) fn read_fields(text: &str, list: &mut Collector) -> Result<bool> {
    read(text, Splitter::Fields, list)
}

fn read(text: &str, splitter: Splitter, list: &mut Collector) -> Result<bool> {
    let line_of = |row: &Row| Some(1 + line_ends(&text.as_bytes()[..row.span.start]));
    let sample: Vec<Row> = splitter.rows(text).take(SAMPLE_ROWS).collect();
    let is_chosen = list.reader.column.is_some();
    if !is_chosen && sample.iter().filter(|row| !row.is_comment()).count() < 2 {
        return Ok(false);
    }
    let Some(columns) = Columns::of(&sample, line_of, list)? else { return Ok(false) };
    let header = columns.rows_above.checked_sub(1).map(|at| &sample[at]);
    let data = || splitter.rows(text).skip(columns.rows_above).filter(|row| !row.is_comment());
    let decimal = match columns.numbers.filter(|_| !list.reader.skip_numbers) {
        Some(column) => find_decimal(data(), column, line_of, list),
        None => Decimal::Point,
    };

    let mut oddities = Oddities::default();
    for row in data().filter(|row| header.is_none_or(|header| !header.cells().eq(row.cells()))) {
        list.spend(32)?;
        let place = Place { text: &text[row.span.clone()], line: &|| line_of(&row) };
        let about =
            |what: &str| list.message(line_of(&row), format!("{} {what}", quote(place.text)));
        if row.has_line_break() {
            oddities.line_break.get_or_insert_with(|| {
                about("has a quote that runs past its line, and the lines inside it are not rows")
            });
        }
        let cell = match fields::parse(row.cell(columns.words), true) {
            Line::Entry(first, _) if list.reader.first_field => first,
            _ => row.cell(columns.words),
        };
        let is_word = list.reader.spelling.word(cell).is_ok()
            && (!is_number(cell) || looks_like_a_word(cell));
        if !is_chosen && !is_word && (row.filled() == 1 || is_number(cell) || cell.is_empty()) {
            // A row that is laid out another way may still hold one word.
            lines::read_entry(place.text, place, list)?;
            continue;
        }
        let number_cell = columns.numbers.map_or("", |column| row.cell(column));
        let mut number = decimal.read(number_cell);
        if list.reader.skip_numbers {
            number = is_number(number_cell).then_some(0.0);
        } else if number.is_none() && is_number(number_cell) {
            return Err(about(
                "has another decimal mark than the rows above it; use one mark throughout",
            )
            .refusal());
        } else if number.is_none() && !is_missing(number_cell) && is_word {
            oddities.not_a_number.get_or_insert_with(|| {
                about("has text where its number should be, and so has none")
            });
        } else if (columns.width..row.width()).any(|column| is_number(row.cell(column))) {
            oddities.extra_number.get_or_insert_with(|| {
                about(
                    "has more cells than most rows; a number that holds the separator needs quotes",
                )
            });
        }
        list.entry(cell, number, place)?;
    }
    let Oddities { line_break, not_a_number, extra_number } = oddities;
    list.notes.extend([line_break, not_a_number, extra_number].into_iter().flatten());
    Ok(true)
}

/// The first row of each kind that may not have been read as it was meant.
#[derive(Default)]
struct Oddities {
    line_break: Option<Message>,
    not_a_number: Option<Message>,
    extra_number: Option<Message>,
}

/// The column's decimal mark, from its first cell that allows only one. `1,200` allows both.
fn find_decimal(
    rows: impl Iterator<Item = Row>,
    column: usize,
    line_of: impl Fn(&Row) -> Option<usize>,
    list: &mut Collector,
) -> Decimal {
    let mut doubtful = None;
    for row in rows {
        let cell = row.cell(column);
        if let Some(decimal) = Decimal::shown_by(cell) {
            return decimal;
        }
        if doubtful.is_none() && Decimal::Point.read(cell) != Decimal::Comma.read(cell) {
            doubtful = Some(row);
        }
    }
    if let Some(row) = doubtful {
        let cell = row.cell(column);
        let number = Decimal::Point.read(cell).unwrap_or_default();
        let text = format!(
            "{} was read as {number}, with a decimal point; if that is wrong, save the numbers with no separator of thousands",
            quote(cell)
        );
        list.notes.push(list.message(line_of(&row), text));
    }
    Decimal::Point
}
