//! Splits a table's text into rows of cells.

use std::ops::Range;

use super::fields::{self, unquote};
use super::{Spelling, blocks, numbers};

/// Rows that show how a table is laid out.
pub(super) const SAMPLE_ROWS: usize = 200;

/// A row that has at least one cell that is not empty.
pub(super) struct Row {
    /// Its bytes in the text, less line ends.
    pub span: Range<usize>,
    cells: csv::StringRecord,
}

impl Row {
    /// Empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        unquote(
            self.cells
                .get(column)
                .unwrap_or("")
                .trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}'),
        )
        .trim()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.cells.len()).map(|column| self.cell(column))
    }

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    /// One more than the last column that it fills.
    pub fn width(&self) -> usize {
        (0..self.cells.len())
            .rfind(|&column| !self.cell(column).is_empty())
            .map_or(0, |last| last + 1)
    }

    pub fn is_comment(&self) -> bool {
        self.cells().find(|cell| !cell.is_empty()).is_some_and(|cell| cell.starts_with('#'))
    }

    pub fn has_line_break(&self) -> bool {
        self.cells.as_slice().contains(['\n', '\r'])
    }
}

/// What splits a row.
#[derive(Clone, Copy, Debug)]
pub(super) enum Splitter {
    Separator {
        byte: u8,
        has_quotes: bool,
    },
    /// Any white space, comma or semicolon, as in a plain list.
    Fields,
}

impl Splitter {
    /// The separator that a `sep=` line names, or else the one that leaves the most cells that are
    /// words or numbers.
    pub fn of(text: &str, spelling: Spelling) -> Self {
        let score = |splitter: &Self| {
            let is_clean = |cell: &&str| numbers::is_number(cell) || spelling.word(cell).is_ok();
            let rows = splitter.rows(text).take(SAMPLE_ROWS).filter(|row| row.cells.len() > 1);
            rows.map(|row| row.cells().filter(is_clean).count()).sum::<usize>()
        };
        let with = |byte| Self::Separator { byte, has_quotes: true };
        let best = match named_separator(text) {
            Some((byte, _)) => with(byte),
            // The last of equals wins.
            None => {
                [b',', b';', b'\t'].map(with).into_iter().max_by_key(score).unwrap_or(with(b','))
            }
        };
        // Programs that write tabs seldom quote, and a list of tokens may have a lone quote as one.
        let swallows_rows = |row: Row| {
            row.cells.iter().any(|cell| cell.contains('\t') && cell.contains(['\n', '\r']))
        };
        match best {
            Self::Separator { byte: b'\t', .. }
                if text.contains('"') && best.rows(text).any(swallows_rows) =>
            {
                Self::Separator { byte: b'\t', has_quotes: false }
            }
            _ => best,
        }
    }

    pub fn rows(self, text: &str) -> impl Iterator<Item = Row> {
        let rows: Box<dyn Iterator<Item = Row>> = match self {
            Self::Fields => Box::new(blocks::lines(text).map(|line| {
                let start = line.as_ptr().addr() - text.as_ptr().addr();
                Row { span: start..start + line.len(), cells: fields::split(line).collect() }
            })),
            Self::Separator { byte, has_quotes } => {
                let skipped = named_separator(text).map_or(0, |(_, line)| line);
                let mut builder = csv::ReaderBuilder::new();
                builder.delimiter(byte).quoting(has_quotes).has_headers(false).flexible(true);
                let mut reader = builder.from_reader(&text.as_bytes()[skipped..]);
                Box::new(std::iter::from_fn(move || {
                    let (from, mut cells) =
                        (skipped + reader.position().byte() as usize, csv::StringRecord::new());
                    // Text that is in memory, and is cut only at ASCII, cannot fail to be read.
                    reader.read_record(&mut cells).ok().filter(|&found| found)?;
                    let raw = text.get(from..skipped + reader.position().byte() as usize)?;
                    let start = from + raw.len() - raw.trim_start_matches(['\n', '\r']).len();
                    Some(Row { span: start..start + raw.trim_matches(['\n', '\r']).len(), cells })
                }))
            }
        };
        rows.filter(|row| row.filled() > 0)
    }
}

/// The separator that Excel's `sep=;` first line names, and that line's length.
fn named_separator(text: &str) -> Option<(u8, usize)> {
    let line = blocks::lines(text).next()?;
    match line.trim_matches('"').as_bytes().split_at_checked(4)? {
        (name, &[byte, ..]) if name.eq_ignore_ascii_case(b"sep=") && byte.is_ascii() => {
            Some((byte, line.len()))
        }
        _ => None,
    }
}
