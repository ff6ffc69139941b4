//! Works out where a table's words and numbers are, from its first rows.

use std::fmt;
use std::str::FromStr;

use super::collector::Collector;
use super::numbers::{is_missing, is_number, looks_like_a_word};
use super::rows::Row;
use super::{Remedy, Result, Setting};
use crate::error::{Error, ErrorKind};
use crate::util::text::quote;

/// A table with no numbers shows its header only by such names.
const WORD_HEADINGS: [&str; 15] = [
    "word",
    "words",
    "lemma",
    "headword",
    "entry",
    "term",
    "token",
    "wort",
    "mot",
    "palabra",
    "parola",
    "woord",
    "słowo",
    "слово",
    "kelime",
];
const OTHER_HEADINGS: [&str; 12] = [
    "definition",
    "meaning",
    "description",
    "translation",
    "pos",
    "type",
    "category",
    "note",
    "notes",
    "count",
    "frequency",
    "id",
];
/// Titles and a header come within so many rows.
const MOST_ROWS_ABOVE: usize = 20;

/// A table's column, or a record's member. It parses from a number, which counts from 1, or from a
/// name, which means that the table has a header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column(Choice);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Choice {
    /// From 0.
    Place(usize),
    Name(String),
}

impl Column {
    /// The column that has this name in the header, in any letter case, even if the name is digits.
    pub fn named(name: &str) -> Self {
        Self(Choice::Name(name.trim().to_owned()))
    }

    pub(super) fn at(place: usize, name: Option<String>) -> Self {
        Self(name.map_or(Choice::Place(place), Choice::Name))
    }

    pub(super) fn is(&self, place: usize, name: Option<&str>) -> bool {
        match &self.0 {
            Choice::Place(own) => *own == place,
            Choice::Name(own) => {
                name.is_some_and(|name| name == own || name.to_lowercase() == own.to_lowercase())
            }
        }
    }

    pub(super) fn remedy(&self, setting: Setting) -> Remedy {
        match &self.0 {
            Choice::Place(place) => setting.to(place + 1),
            Choice::Name(name) => setting.to(name),
        }
    }

    fn place_in(&self, header: Option<&Row>) -> Option<usize> {
        match self.0 {
            Choice::Place(place) => Some(place),
            Choice::Name(_) => {
                header?.cells().enumerate().position(|(place, name)| self.is(place, Some(name)))
            }
        }
    }
}

impl FromStr for Column {
    type Err = Error;

    fn from_str(text: &str) -> crate::Result<Self> {
        match text.parse::<usize>() {
            Ok(place @ 1..) => Ok(Self(Choice::Place(place - 1))),
            Err(_) if !text.trim().is_empty() => Ok(Self::named(text)),
            _ => {
                Err(Error::new(ErrorKind::InvalidOption, "a column is a name, or a number from 1"))
            }
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Choice::Place(place) => write!(f, "column {}", place + 1),
            Choice::Name(name) => write!(f, "column {}", quote(name)),
        }
    }
}

/// How a table is laid out.
pub(super) struct Columns {
    /// The titles and the header.
    pub rows_above: usize,
    pub words: usize,
    pub numbers: Option<usize>,
    /// The columns that most rows have.
    pub width: usize,
}

impl Columns {
    /// `None` if no column is mostly words, and none was chosen. `line_of` numbers a row.
    pub fn of(
        sample: &[Row],
        line_of: impl Fn(&Row) -> Option<usize>,
        list: &mut Collector,
    ) -> Result<Option<Self>> {
        let reader = list.reader;
        let (header_at, is_sure) = match find_named_header(sample, list)? {
            Some(at) => (Some(at), true),
            None => find_header(sample, list),
        };
        let (header, rows_above) =
            (header_at.map(|at| &sample[at]), header_at.map_or(0, |at| at + 1));
        let data: Vec<&Row> = sample[rows_above..].iter().filter(|row| !row.is_comment()).collect();
        let mut widths: Vec<usize> = data.iter().map(|row| row.width()).collect();
        widths.sort_unstable();
        let width =
            widths.get(widths.len() / 2).copied().unwrap_or(0).max(header.map_or(0, Row::width));

        let holds = |place: usize, is_wanted: &dyn Fn(&str) -> bool| {
            let filled = data.iter().map(|row| row.cell(place)).filter(|cell| !is_missing(cell));
            2 * filled.clone().filter(|cell| is_wanted(cell)).count() > filled.count()
        };
        let is_text = |cell: &str| !is_number(cell) || looks_like_a_word(cell);
        let holds_words = |&place: &usize| {
            holds(place, &|cell| is_text(cell) && reader.spelling.word(cell).is_ok())
        };
        let holds_text = |&place: &usize| holds(place, &is_text);
        let chosen =
            |column: &Option<Column>| column.as_ref().and_then(|column| column.place_in(header));
        let default_words = || {
            (0..width).find(
                |place| if reader.first_field { holds_text(place) } else { holds_words(place) },
            )
        };
        let Some(words) = chosen(&reader.column).or_else(default_words) else { return Ok(None) };
        let mut numeric =
            (0..width).rev().filter(|&place| place != words && holds(place, &is_number));
        let numbers = chosen(&reader.number_column).or_else(|| numeric.next());
        if let Some(missing) = [Some(words), numbers]
            .into_iter()
            .flatten()
            .find(|&place| widths.last().is_some_and(|&widest| place >= widest.max(width)))
        {
            return Err(list
                .message(None, format!("the table has no column {}", missing + 1))
                .refusal());
        }

        // A name that is digits would be taken for a place.
        let name = |place| {
            header
                .map(|header| header.cell(place).to_owned())
                .filter(|name| !is_number(name) && !name.is_empty())
        };
        let column = |place| Column::at(place, name(place));
        let mut note_choice = |what: &str, taken: usize, other: usize, setting| {
            let text = format!(
                "the {what} were taken from {}, and {} could be meant",
                column(taken),
                column(other)
            );
            list.notes.push(
                list.message(None, text)
                    .advise("to choose it, pass", column(other).remedy(setting)),
            );
        };
        let is_rival = |place: &usize| {
            if *place < words { holds_text(place) } else { *place > words && holds_words(place) }
        };
        if reader.column.is_none()
            && !reader.first_field
            && let Some(other) = (0..width).find(is_rival)
        {
            note_choice("words", words, other, Setting::Column);
        }
        if reader.number_column.is_none()
            && !reader.skip_numbers
            && let Some((taken, other)) = numbers.zip(numeric.next())
        {
            note_choice("numbers", taken, other, Setting::NumberColumn);
        }
        if let Some(header) = header.filter(|_| !is_sure) {
            let text = format!(
                "{} was taken as a header; if it is a word, put a header above it",
                quote(header.cell(words))
            );
            list.notes.push(list.message(line_of(header), text));
        } else if let Some(first) = data.first().filter(|first| {
            header.is_none() && numbers.is_none() && first.filled() > 1 && !reader.first_field
        }) {
            let text = format!("{} was taken as a word", quote(first.cell(words)));
            list.notes.push(
                list.message(line_of(first), text)
                    .advise("if it is a header, pass", Setting::Column.to(first.cell(words))),
            );
        }
        Ok(Some(Self { rows_above, words, numbers, width }))
    }
}

/// The row that has the names of the chosen columns, if any is chosen by name.
fn find_named_header(sample: &[Row], list: &Collector) -> Result<Option<usize>> {
    let chosen = [&list.reader.column, &list.reader.number_column].into_iter().flatten();
    let named: Vec<&Column> = chosen.filter(|column| matches!(column.0, Choice::Name(_))).collect();
    if named.is_empty() {
        return Ok(None);
    }
    let above = &sample[..sample.len().min(MOST_ROWS_ABOVE)];
    // A title may be the name of a column too.
    let matches = above
        .iter()
        .enumerate()
        .filter(|(_, row)| named.iter().all(|column| column.place_in(Some(row)).is_some()));
    let is_wide = above.iter().any(|row| row.filled() > 1);
    let found = matches.map(|(at, _)| at).find(|&at| !is_wide || above[at].filled() > 1);
    found.map(Some).ok_or_else(|| {
        let wanted: Vec<String> = named.iter().map(ToString::to_string).collect();
        let names = above
            .iter()
            .find(|row| !is_wide || row.filled() > 1)
            .map(|row| row.cells().collect::<Vec<_>>().join(", "));
        let text = format!(
            "no header has {}; the first row is {}",
            wanted.join(" and "),
            quote(&names.unwrap_or_default())
        );
        list.message(None, text).refusal()
    })
}

/// The header's row, and whether it cannot be an entry instead.
fn find_header(sample: &[Row], list: &Collector) -> (Option<usize>, bool) {
    let has_number =
        |row: &Row| !row.is_comment() && row.filled() > 1 && row.cells().any(is_number);
    let rows_with_numbers = sample.iter().filter(|row| has_number(row)).count();
    if let Some(first) = sample.iter().take(MOST_ROWS_ABOVE + 1).position(has_number)
        && 2 * rows_with_numbers >= sample.len() - first
    {
        // A header has text above a column of numbers. A title may hold a year, so look past it.
        let heads = |at: usize, is_name: fn(&str) -> bool| {
            let (row, next) = (&sample[at], sample[at + 1..].iter().find(|row| has_number(row)));
            let heads_numbers =
                |(name, below): (&str, &str)| is_number(below) && !is_number(name) && is_name(name);
            // pandas leaves the first column unnamed.
            !row.is_comment()
                && (row.filled() > 1 || row.cell(0).is_empty())
                && next.is_some_and(|next| row.cells().zip(next.cells()).any(heads_numbers))
        };
        let is_header = |at: &usize| heads(*at, |name| !is_missing(name));
        let is_known = |at: &usize| {
            sample[*at].cells().any(|cell| is_among(&WORD_HEADINGS, cell))
                && !has_number(&sample[*at])
        };
        let after_title =
            (first + 1..sample.len().min(first + 4)).find(|at| is_header(at) && is_known(at));
        // The first entries may have text for a number too, such as a spreadsheet's #DIV/0!.
        let is_name = |cell: &str| cell.contains(char::is_alphabetic) && !cell.starts_with('#');
        let above = || (0..first).filter(is_header);
        let known = after_title.or_else(|| above().rfind(is_known));
        return (known.or_else(|| above().rfind(|&at| heads(at, is_name))), true);
    }
    let is_wide = 2 * sample.iter().filter(|row| row.filled() > 1).count() > sample.len();
    let is_entry = |row: &Row| {
        !row.is_comment()
            && if is_wide {
                row.filled() > 1
            } else {
                row.cells().any(|cell| list.reader.spelling.word(cell).is_ok())
            }
    };
    let first = sample.iter().take(MOST_ROWS_ABOVE).position(is_entry);
    let header = first.filter(|&at| {
        at + 1 < sample.len() && sample[at].cells().any(|cell| is_among(&WORD_HEADINGS, cell))
    });
    (
        header,
        header.is_some_and(|at| sample[at].cells().any(|cell| is_among(&OTHER_HEADINGS, cell))),
    )
}

fn is_among(names: &[&str], cell: &str) -> bool {
    names.contains(&&*cell.to_lowercase())
}
