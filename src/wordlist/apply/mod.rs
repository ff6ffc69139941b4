//! The third stage: finds the entries of a file whose layout has been chosen, by one rule for all.

mod json;
mod lines;
pub(super) mod scan;
mod table;

use super::Result;
use super::choose::Layout;
use super::collector::Collector;
use super::decode::Decoded;
use super::skipped::Place;
use super::syntax::code::{self, Quoted, Role};
use super::syntax::{fields, numbers};
use crate::util::text::line_ends;

/// `decoded` must hold what the layout was chosen from.
pub(super) fn layout(layout: &Layout, decoded: &mut Decoded, list: &mut Collector) -> Result<()> {
    match layout {
        &Layout::Lines { has_numbers } => lines::read(decoded, None, has_numbers, list),
        &Layout::Stems { count_line } => {
            lines::read(decoded, Some(lines::Stems::new(count_line)), false, list)
        }
        &Layout::Fields { skips_numbers } => read_fields(decoded.text()?, 1, skips_numbers, list),
        Layout::Table(table) => table::read(decoded.text()?, table, list),
        Layout::Json(json) => json::read(decoded.text()?, json, list),
        Layout::Code(starts) => read_code(decoded.text()?, starts, list),
    }
}

fn read_fields(
    text: &str,
    first_line: usize,
    skips_numbers: bool,
    list: &mut Collector,
) -> Result<()> {
    for (number, line) in (first_line..).zip(fields::lines(text)) {
        for field in fields::split_with_gaps(line) {
            list.spend(1)?;
            if !(field.is_empty() || skips_numbers && numbers::plain(field).is_some()) {
                list.entry(field, None, Place { text: field, line: &|| Some(number) })?;
            }
        }
    }
    Ok(())
}

fn read_code(code: &str, starts: &[usize], list: &mut Collector) -> Result<()> {
    let mut line = 1;
    let mut counted = 0;
    code::for_each_quoted(code, list.file, |Quoted { text, at, role, list: (start, _) }| {
        line += line_ends(&code.as_bytes()[counted..at]);
        counted = at;
        match role {
            _ if starts.binary_search(&start).is_err() => Ok(()),
            Role::LaterInRow if !list.file.reader.all_fields => Ok(()),
            Role::Split => read_fields(&text, line, false, list),
            _ => list.entry(text.trim(), None, Place { text: &text, line: &|| Some(line) }),
        }
    })
}
