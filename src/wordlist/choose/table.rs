//! Chooses how a table is split, and how its numbers are written.

use super::columns::{Columns, Sample};
use super::{SAMPLE_ROWS, header};
use crate::util::text::quote;
use crate::wordlist::file::File;
use crate::wordlist::syntax::fields;
use crate::wordlist::syntax::numbers::{Decimal, is_number};
use crate::wordlist::syntax::rows::{Row, Splitter, named_separator};
use crate::wordlist::{Message, Result};

#[derive(Debug)]
pub struct Table {
    pub splitter: Splitter,
    /// The titles and the header.
    pub rows_above: usize,
    pub columns: Columns,
    pub decimal: Decimal,
}

/// `None` if no column holds words.
pub(super) fn layout(
    file: File,
    text: &str,
    splitter: Splitter,
    notes: &mut Vec<Message>,
) -> Result<Option<Table>> {
    let rows: Vec<Row> = splitter.rows(text, file).take(SAMPLE_ROWS).collect::<Result<_>>()?;
    let header = header::find(&rows, file)?;
    let Some(columns) = Sample::new(file, &rows, header).columns(notes)? else { return Ok(None) };
    let rows_above = header.map_or(0, |header| header.at + 1);
    let decimal = match columns.numbers.filter(|_| !file.reader.skip_numbers) {
        Some(column) => decimal(file, splitter.rows(text, file).skip(rows_above), column, notes)?,
        None => Decimal::Point,
    };
    Ok(Some(Table { splitter, rows_above, columns, decimal }))
}

/// The separator that a `sep=` line names, or else the one that leaves the most cells that are
/// words or numbers.
pub fn splitter(file: File, text: &str) -> Splitter {
    let quoted = |byte| Splitter::Separator { byte, has_quotes: true };
    let score = |&byte: &u8| -> usize {
        let rows = quoted(byte).rows(text, file).take(SAMPLE_ROWS).flatten();
        let clean =
            |row: Row| row.cells().filter(|cell| is_number(cell) || file.is_word(cell)).count();
        rows.filter(|row| row.cells.len() > 1).map(clean).sum()
    };
    let byte = match named_separator(text) {
        Some((byte, _)) => byte,
        None => {
            let first_line = fields::lines(text).next().unwrap_or("").as_bytes();
            let rank = |byte: &u8| (score(byte), first_line.contains(byte));
            // The last of equals wins.
            [b',', b';', b'\t'].into_iter().max_by_key(rank).unwrap_or(b',')
        }
    };
    // Programs that write tabs seldom quote, and a list of tokens may have a lone quote as one.
    let swallows_rows = |row: Result<Row>| {
        row.map_or(true, |row| {
            row.cells().any(|cell| cell.contains('\t') && cell.contains(['\n', '\r']))
        })
    };
    let is_bare = byte == b'\t'
        && text.contains('\t')
        && text.contains('"')
        && quoted(byte).rows(text, file).any(swallows_rows);
    Splitter::Separator { byte, has_quotes: !is_bare }
}

/// A column's decimal mark, from its first cell that allows only one. `1,200` allows both.
fn decimal<'t>(
    file: File,
    rows: impl Iterator<Item = Result<Row<'t>>>,
    column: usize,
    notes: &mut Vec<Message>,
) -> Result<Decimal> {
    let mut doubt = None;
    for row in rows {
        let row = row?;
        let cell = if row.is_comment() { "" } else { row.cell(column) };
        match [Decimal::Point, Decimal::Comma].map(|mark| mark.read(cell)) {
            [Some(_), None] => return Ok(Decimal::Point),
            [None, Some(_)] => return Ok(Decimal::Comma),
            [Some(number), Some(other)] if number != other && doubt.is_none() => {
                let remedy = "if that is wrong, save the numbers with no separator of thousands";
                let text =
                    format!("{} was read as {number}, with a decimal point; {remedy}", quote(cell));
                doubt = Some(file.message(row.line, text));
            }
            _ => {}
        }
    }
    notes.extend(doubt);
    Ok(Decimal::Point)
}
