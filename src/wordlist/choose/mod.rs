//! The second stage: one layout for the whole file, from its name, the options and its text.

mod columns;
mod header;
mod json;
mod table;
#[cfg(test)]
mod tests;

pub(super) use columns::is_text;
pub(super) use json::{JsonLayout, Part, Selector};
pub(super) use table::{Table, splitter};

use super::file::File;
use super::format::Kind;
use super::syntax::code::{self, Holder};
use super::syntax::json::Json;
use super::syntax::rows::Splitter;
use super::syntax::{MOST_CELL_BYTES, fields, numbers};
use super::{Message, Result};

/// Rows that show how a file is laid out.
const SAMPLE_ROWS: usize = 200;
/// Titles and a header come within so many rows.
const MOST_ROWS_ABOVE: usize = 20;

#[derive(Debug)]
pub(super) enum Layout {
    /// An entry a line.
    Lines,
    /// Hunspell's stems, after a line that counts them if there is one.
    Stems {
        count_line: Option<usize>,
    },
    /// Every field of every line.
    Fields {
        skips_numbers: bool,
    },
    Table(Table),
    Json(JsonLayout),
    /// The quoted texts that are held in this way.
    Code(Holder),
}

/// What the choice is made from.
#[derive(Clone, Copy)]
pub(super) struct Sight<'t> {
    pub text: &'t str,
    /// If not, it is the start.
    pub is_all: bool,
}

/// A line that is neither blank nor a comment.
struct Line<'t> {
    number: usize,
    text: &'t str,
}

/// The file's layout, or `None` if that takes all of its text to choose or to apply. Where another
/// could have been meant, a note says so.
pub(super) fn layout(file: File, sight: Sight, notes: &mut Vec<Message>) -> Result<Option<Layout>> {
    let lines = first_lines(sight.text);
    let reader = file.reader;
    let has_columns = reader.column.is_some() || reader.number_column.is_some();
    let kind =
        if file.format.kind == Kind::Plain { kind_of_plain(&lines) } else { file.format.kind };
    let is_a_line_each = !has_columns && !reader.all_fields;
    let layout = match kind {
        Kind::Json | Kind::JsonLines => {
            let is_lines = is_json_lines(kind, &lines);
            let json = Json { text: sight.text, is_lines, is_cut_short: !sight.is_all };
            // The start is parsed too, so that a fault in it is refused at once.
            let outline = json.outline(file)?;
            return sight
                .is_all
                .then(|| json::layout(file, is_lines, &outline, notes).map(Layout::Json))
                .transpose();
        }
        Kind::Plain | Kind::Hunspell if is_a_line_each && lines.len() > 1 => {
            Some(by_lines(kind, &lines, file))
        }
        _ if !sight.is_all => return Ok(None),
        Kind::Code => commonest_holder(sight.text, file)?.map(Layout::Code),
        Kind::Table
            if lines.len() == 1 && !has_columns && !header::is_all_headings(lines[0].text) =>
        {
            None
        }
        Kind::Table => {
            table::layout(file, sight.text, splitter(file, sight.text), notes)?.map(Layout::Table)
        }
        _ if has_columns => {
            table::layout(file, sight.text, Splitter::Fields, notes)?.map(Layout::Table)
        }
        Kind::Plain | Kind::Hunspell => None,
    };
    Ok(Some(layout.unwrap_or_else(|| by_lines(kind, &lines, file))))
}

fn first_lines(text: &str) -> Vec<Line<'_>> {
    let clipped = |line: &'_ str| {
        (0..=line.len().min(MOST_CELL_BYTES)).rfind(|&end| line.is_char_boundary(end))
    };
    let lines = (1..).zip(fields::lines(text));
    let lines = lines
        .map(|(number, line)| Line { number, text: line[..clipped(line).unwrap_or(0)].trim() });
    lines.filter(|line| fields::split(line.text).next().is_some()).take(SAMPLE_ROWS).collect()
}

/// What a file is whose name does not say. `[Animals]` is a title, and `["cat"` an array.
fn kind_of_plain(lines: &[Line]) -> Kind {
    let marks = lines.iter().flat_map(|line| line.text.chars()).filter(|c| !c.is_whitespace());
    let has_tabs = 2 * lines.iter().filter(|line| line.text.contains('\t')).count() > lines.len();
    match Vec::from_iter(marks.take(2))[..] {
        ['{', '"'] | ['[', '{'] => Kind::Json,
        ['[', '"' | '\'' | '`' | '[' | '/'] | ['{', '\''] => Kind::Code,
        _ if lines.iter().take(MOST_ROWS_ABOVE).any(|line| assigns_an_array(line.text)) => {
            Kind::Code
        }
        _ if has_tabs => Kind::Table,
        _ => Kind::Plain,
    }
}

fn assigns_an_array(line: &str) -> bool {
    line.match_indices('[').any(|(at, _)| {
        let before = line[..at].trim_end();
        let after = line[at + 1..].trim_start();
        (before.ends_with(['=', '(']) || before.ends_with("export default"))
            && (after.is_empty() || after.starts_with(['"', '\'']))
    })
}

/// Whether the first line is a whole value, and is one of many or is named as a record.
fn is_json_lines(kind: Kind, lines: &[Line]) -> bool {
    let Some(first) = lines.first() else { return false };
    let may_be_an_item = lines.len() > 1 || kind == Kind::JsonLines && first.text.starts_with('{');
    may_be_an_item && serde_json::from_str::<serde_core::de::IgnoredAny>(first.text).is_ok()
}

/// The layout of text that is not a table, JSON or code.
fn by_lines(kind: Kind, lines: &[Line], file: File) -> Layout {
    let is_hunspell = kind == Kind::Hunspell;
    let count_line =
        lines.first().filter(|line| is_hunspell && is_count(line.text)).map(|line| line.number);
    let is_a_stem = |line: &Line| is_hunspell && (count_line.is_some() || line.text.contains('/'));
    let is_one_line = matches!(lines, [line] if !is_a_stem(line));
    if file.reader.all_fields {
        // In a list of nothing else, digits are words.
        let mut all = lines.iter().flat_map(|line| fields::split(line.text)).take(SAMPLE_ROWS);
        Layout::Fields {
            skips_numbers: !is_one_line && all.any(|field| numbers::plain(field).is_none()),
        }
    } else if is_one_line && !file.reader.first_field {
        Layout::Fields { skips_numbers: false }
    } else if is_hunspell {
        Layout::Stems { count_line }
    } else {
        Layout::Lines
    }
}

fn is_count(line: &str) -> bool {
    let mut fields = fields::split(line);
    fields.next().is_some_and(|first| first.bytes().all(|byte| byte.is_ascii_digit()))
        && fields.next().is_none_or(|remark| remark.starts_with('#'))
}

/// A program has other strings besides its list, but fewer.
fn commonest_holder(text: &str, file: File) -> Result<Option<Holder>> {
    // The last of equals wins.
    const HOLDERS: [Holder; 5] =
        [Holder::Set, Holder::Key, Holder::Split, Holder::Record, Holder::List];
    let mut counts = [0; HOLDERS.len()];
    code::for_each_quoted(text, file, |holder, quoted, _| {
        counts[holder as usize] +=
            if holder == Holder::Split { quoted.len().div_ceil(8) } else { 1 };
        Ok(())
    })?;
    let count = |holder: &Holder| counts[*holder as usize];
    match HOLDERS.into_iter().max_by_key(count).filter(|holder| count(holder) > 0) {
        Some(Holder::Record) => Err(file
            .message(None, "the brackets hold records, and not words; save them as JSON")
            .refusal()),
        holder => Ok(holder),
    }
}
