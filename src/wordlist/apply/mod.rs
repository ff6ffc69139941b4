//! The third stage: finds the entries of a file whose layout has been chosen, by one rule for all.

mod json;
mod lines;
pub(super) mod scan;
mod table;

use super::Result;
use super::choose::Layout;
use super::collector::{Collector, Place};
use super::decode::Decoded;
use super::syntax::code::{self, Holder};
use super::syntax::{fields, numbers};
use crate::util::text::line_ends;

/// `decoded` must hold what the layout was chosen from.
pub(super) fn layout(layout: &Layout, decoded: &mut Decoded, list: &mut Collector) -> Result<()> {
    match layout {
        Layout::Lines => lines::read(decoded, None, list),
        &Layout::Stems { count_line } => {
            lines::read(decoded, Some(lines::Stems::new(count_line)), list)
        }
        &Layout::Fields { skips_numbers } => read_fields(decoded.text()?, 1, skips_numbers, list),
        Layout::Table(table) => table::read(decoded.text()?, table, list),
        Layout::Json(json) => json::read(decoded.text()?, json, list),
        &Layout::Code(holder) => read_code(decoded.text()?, holder, list),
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

fn read_code(text: &str, wanted: Holder, list: &mut Collector) -> Result<()> {
    let mut line = 1;
    let mut counted = 0;
    code::for_each_quoted(text, list.file, |holder, quoted, at| {
        line += line_ends(&text.as_bytes()[counted..at]);
        counted = at;
        match holder {
            _ if holder != wanted => Ok(()),
            Holder::Split => read_fields(quoted, line, false, list),
            _ => list.entry(quoted.trim(), None, Place { text: quoted, line: &|| Some(line) }),
        }
    })
}
