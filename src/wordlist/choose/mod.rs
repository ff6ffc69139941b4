//! The second stage: one layout for the whole file.
//!
//! A layout is taken only on evidence: an option, the file's name, its header, or the fact that no
//! other gives words. Otherwise the file is refused, with the option that picks each reading.

mod code;
mod grid;
mod header;
mod headings;
mod json;
mod numbers;
mod pairs;
mod table;

pub(super) use json::{JsonLayout, Part, Selector};
pub(super) use pairs::pair_columns;
pub(super) use table::{Table, splitter};

use super::file::File;
use super::format::Kind;
use super::syntax::json::Json;
use super::syntax::languages::LANGUAGES;
use super::syntax::{self, MOST_CELL_BYTES, fields};
use super::{Message, Result};

/// Rows that show how a file is laid out.
const SAMPLE_ROWS: usize = 200;
/// Titles and a header come within so many rows.
const MOST_ROWS_ABOVE: usize = 20;

pub(super) enum Layout {
    /// An entry a line.
    Lines {
        has_numbers: bool,
    },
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
    /// The quoted texts of the lists that start at these offsets.
    Code(Vec<usize>),
}

/// What choosing a layout finds out besides.
#[derive(Default)]
pub(super) struct Findings {
    pub notes: Vec<Message>,
    /// Whether the numbers are ranks, of which the least is the best.
    pub has_ranks: bool,
    /// Why no numbers were taken, if the file has some.
    pub about_numbers: Option<Message>,
    /// Whether those were to be taken, and could not be read.
    pub are_numbers_in_doubt: bool,
}

/// A line that is neither blank nor a comment.
struct Line<'t> {
    number: usize,
    text: &'t str,
}

/// The layout of a file that starts with `text`, or `None` if that is not all and all is needed.
pub(super) fn layout(
    file: File,
    text: &str,
    is_all: bool,
    found: &mut Findings,
) -> Result<Option<Layout>> {
    let lines = first_lines(text);
    let reader = file.reader;
    let has_columns =
        reader.column.is_some() || reader.numbers_column().is_some() || reader.separator.is_some();
    let kind =
        if file.format.kind == Kind::Plain { kind_of_plain(&lines) } else { file.format.kind };
    if let Kind::Json | Kind::JsonLines = kind {
        let is_lines = is_json_lines(kind, &lines);
        // The start is parsed too, so that a fault in it is refused at once.
        let outline = Json { text, is_lines, is_cut_short: !is_all }.outline(file)?;
        return is_all
            .then(|| json::layout(file, is_lines, &outline, found).map(Layout::Json))
            .transpose();
    }
    let is_table = match kind {
        Kind::Code(_) => false,
        _ if has_columns => true,
        _ if matches!(&lines[..], [only] if !headings::is_all_headings(only.text)) => false,
        Kind::Csv | Kind::Tsv => true,
        Kind::Plain => {
            is_most(&lines, |line| fields::split(line.text).nth(1).is_some())
                && table::is_in_plain_text(file, text)
        }
        _ => false,
    };
    let is_streamed = matches!(kind, Kind::Plain | Kind::Hunspell)
        && !is_table
        && !reader.all_fields
        && lines.len() > 1;
    let layout = match kind {
        _ if !is_all && !is_streamed => return Ok(None),
        Kind::Code(_) => code::lists(file, text)?.map(Layout::Code),
        _ if is_table => {
            let splitter = splitter(file, kind, text)?;
            table::layout(file, text, splitter, found)?.map(Layout::Table)
        }
        _ => None,
    };
    Ok(Some(layout.unwrap_or_else(|| by_lines(kind, &lines, file, found))))
}

fn is_most<T>(items: impl IntoIterator<Item = T>, mut is_so: impl FnMut(T) -> bool) -> bool {
    items.into_iter().map(|item| if is_so(item) { 1 } else { -1 }).sum::<isize>() > 0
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
    match Vec::from_iter(marks.take(2))[..] {
        ['{', '"'] | ['[', '{'] => Kind::Json,
        ['[', '"' | '\'' | '`' | '[' | '/'] | ['{', '\''] => Kind::Code(&LANGUAGES[0]),
        _ if lines.iter().take(MOST_ROWS_ABOVE).any(|line| assigns_an_array(line.text)) => {
            Kind::Code(&LANGUAGES[0])
        }
        _ if is_most(lines, |line| line.text.contains('\t')) => Kind::Tsv,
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
fn by_lines(kind: Kind, lines: &[Line], file: File, found: &mut Findings) -> Layout {
    let is_hunspell = kind == Kind::Hunspell;
    let count_line =
        lines.first().filter(|line| is_hunspell && is_count(line.text)).map(|line| line.number);
    let is_a_stem = |line: &Line| is_hunspell && (count_line.is_some() || line.text.contains('/'));
    let is_one_line = matches!(lines, [line] if !is_a_stem(line));
    if file.reader.all_fields {
        // In a list of nothing else, digits are words.
        let mut all = lines.iter().flat_map(|line| fields::split(line.text)).take(SAMPLE_ROWS);
        let skips_numbers =
            !is_one_line && all.any(|field| syntax::numbers::plain(field).is_none());
        Layout::Fields { skips_numbers }
    } else if is_one_line && !file.reader.first_field {
        Layout::Fields { skips_numbers: false }
    } else if is_hunspell {
        Layout::Stems { count_line }
    } else {
        Layout::Lines { has_numbers: numbers::are_on_lines(file, lines, found) }
    }
}

fn is_count(line: &str) -> bool {
    let mut fields = fields::split(line);
    fields.next().is_some_and(|first| first.bytes().all(|byte| byte.is_ascii_digit()))
        && fields.next().is_none_or(|remark| remark.starts_with('#'))
}
