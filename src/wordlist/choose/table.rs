//! Chooses how a table is split, and how its numbers are written.

use super::grid::Grid;
use super::headings::{is_known_heading, is_word_heading};
use super::{Findings, SAMPLE_ROWS, is_most};
use crate::util::text::quote;
use crate::wordlist::file::File;
use crate::wordlist::format::Kind;
use crate::wordlist::syntax::fields::{self, Beside, Line};
use crate::wordlist::syntax::numbers::{Decimal, is_number};
use crate::wordlist::syntax::rows::{Row, Splitter, named_separator};
use crate::wordlist::{Result, Setting};

pub struct Table {
    pub splitter: Splitter,
    /// The titles and the header.
    pub rows_above: usize,
    pub words: usize,
    pub numbers: Option<(usize, Decimal)>,
    /// The columns that most rows have.
    pub width: usize,
}

/// `None` if it is one column of lines that are not single words, or has no text.
pub(super) fn layout(
    file: File,
    text: &str,
    splitter: Splitter,
    found: &mut Findings,
) -> Result<Option<Table>> {
    let rows: Vec<Row> = splitter.rows(text, file).take(SAMPLE_ROWS).collect::<Result<_>>()?;
    let (grid, rows_above) = Grid::under_header(file, &rows)?;
    let is_lines = |row: &Row| row.cells.len() == 1 && !file.is_word(row.cell(0));
    let is_told = file.reader.column.is_some();
    let words = if is_most(grid.rows, is_lines) && !is_told { None } else { grid.words(found)? };
    let Some(words) = words else { return Ok(None) };
    grid.check_first_row(words, found)?;
    let mut table = Table {
        splitter,
        rows_above,
        words,
        numbers: None,
        width: usual_width(grid.rows).max(grid.names.len()),
    };
    if let Some(column) = grid.numbers(words, found)? {
        table.numbers = decimal(file, text, &table, column, found)?.map(|mark| (column, mark));
    }
    Ok(Some(table))
}

fn usual_width(rows: &[Row]) -> usize {
    let mut widths = Vec::from_iter(rows.iter().map(Row::width));
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// Whether lines of several fields are a table: they have the same columns, and a header or
/// several numbers that only a table's rules can tell apart.
pub(super) fn is_in_plain_text(file: File, text: &str) -> bool {
    let Ok(splitter) = splitter(file, Kind::Plain, text) else { return true };
    let rows = sample(splitter, text, file);
    let Ok((grid, _)) = Grid::under_header(file, &rows) else { return false };
    let width = usual_width(grid.rows);
    let has_numbers = is_most(grid.rows, |row| row.cells().any(is_number));
    let has_several =
        |row: &Row| matches!(fields::parse(row.text, true), Line::Entry(_, Beside::Several));
    let has_header = if has_numbers {
        !grid.names.is_empty()
    } else {
        grid.names.iter().filter(|name| is_known_heading(name)).count() > 1
    };
    width > 1
        && 10 * grid.rows.iter().filter(|row| row.width() == width).count() >= 7 * grid.rows.len()
        && (has_header || has_numbers && grid.rows.iter().any(has_several))
}

fn sample<'t>(splitter: Splitter, text: &'t str, file: File) -> Vec<Row<'t>> {
    splitter.rows(text, file).take(SAMPLE_ROWS).flatten().collect()
}

pub fn splitter(file: File, kind: Kind, text: &str) -> Result<Splitter> {
    let separator = match file.reader.separator.or(named_separator(text).map(|(byte, _)| byte)) {
        Some(byte) => byte,
        None if kind == Kind::Tsv => b'\t',
        None => {
            evident_separator(file, text)?.unwrap_or(if kind == Kind::Csv { b',' } else { b' ' })
        }
    };
    // Programs that write white space seldom quote, and a list of tokens may have a lone quote as one.
    let swallows_rows = |row: Result<Row>| {
        let has_rows =
            |cell: &str| cell.contains(char::from(separator)) && cell.contains(['\n', '\r']);
        row.map_or(true, |row| row.cells().any(has_rows))
    };
    let quoted = Splitter { separator, has_quotes: true };
    let is_bare = separator.is_ascii_whitespace()
        && text.contains('"')
        && quoted.rows(text, file).any(swallows_rows);
    Ok(Splitter { separator, has_quotes: !is_bare })
}

/// That of the header, or else of the first row that it splits into a word and something else.
fn evident_separator(file: File, text: &str) -> Result<Option<u8>> {
    let evidence = |separator: u8| {
        let rows = sample(Splitter { separator, has_quotes: true }, text, file);
        let first = |has: &dyn Fn(&str) -> bool| {
            rows.iter().find(|row| row.cells.len() > 1 && row.cells().any(has)).map(|row| row.line)
        };
        let entry = first(&|cell| file.is_word(cell) && !is_number(cell))?;
        let splits_few = !is_most(&rows, |row| row.cells.len() > 1);
        Some(((splits_few, first(&is_word_heading).min(Some(entry)).is_none(), entry), separator))
    };
    let mut ranked = Vec::from_iter([b',', b';', b'\t'].into_iter().filter_map(evidence));
    ranked.sort_unstable();
    match ranked[..] {
        [(first @ (.., line), one), (second, other), ..] if first == second => {
            let option = |byte| {
                Setting::Separator.to(if byte == b'\t' {
                    "tab".into()
                } else {
                    char::from(byte).to_string()
                })
            };
            let message = file.message(line, "two separators each split this row into words");
            Err(message
                .advise("to pick one, pass", option(one))
                .advise("or", option(other))
                .refusal())
        }
        [((true, ..), _), ..] if file.format.kind != Kind::Csv => Ok(None),
        _ => Ok(ranked.first().map(|&(_, separator)| separator)),
    }
}

/// A column's decimal mark, from its first cell that allows only one. `1,200` allows both.
fn decimal(
    file: File,
    text: &str,
    table: &Table,
    column: usize,
    found: &mut Findings,
) -> Result<Option<Decimal>> {
    if let Some(mark) = file.reader.decimal.or(file.reader.skip_numbers.then_some(Decimal::Point)) {
        return Ok(Some(mark));
    }
    let mut doubt = None;
    let mut all_have_points = true;
    for row in table.splitter.rows(text, file).skip(table.rows_above) {
        let row = row?;
        let cell = row.cell(column);
        match [Decimal::Point, Decimal::Comma].map(|mark| mark.read(cell)) {
            [Some(_), None] => return Ok(Some(Decimal::Point)),
            [None, Some(_)] => return Ok(Some(Decimal::Comma)),
            [None, None] => continue,
            [one, other] if one != other => _ = doubt.get_or_insert((row.line, quote(cell))),
            _ => {}
        }
        all_have_points &= cell.contains('.');
    }
    // Where the comma is the decimal mark, spreadsheets separate cells by semicolons.
    let separator = table.splitter.separator;
    let is_point = separator == b',' || all_have_points && separator != b';';
    found.about_numbers = doubt.filter(|_| !is_point).map(|(line, cell)| {
        file.message(
            line,
            format!("no numbers were taken, because {cell} has either a decimal mark or thousands"),
        )
        .advise("to name the decimal mark, pass", Setting::Decimal.to('.'))
        .advise("or", Setting::Decimal.to(','))
    });
    found.are_numbers_in_doubt = found.about_numbers.is_some();
    Ok((!found.are_numbers_in_doubt).then_some(Decimal::Point))
}
