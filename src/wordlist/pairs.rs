//! Files of pairs of words, read as they arrive.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;

use super::blocks::{self, Blocks};
use super::format::Layout;
use super::rows::{Row, Splitter};
use super::{Encoding, Error, Format, Message, Result, Spelling, fields};
use crate::util::text::{line_ends, quote};

const FIRST_HEADINGS: [&str; 4] = ["begin", "start", "from", "source"];
const SECOND_HEADINGS: [&str; 4] = ["end", "target", "to", "goal"];

/// Reads lines of two words, or the first two columns of a table.
///
/// ```
/// use wordladder::wordlist::{Encoding, Pairs};
///
/// let file = "from,to,par\nCOLD,warm,5\n".as_bytes();
/// let mut pairs = Pairs::new("pairs.csv", file, None, Encoding::default());
/// let lines = pairs.next_lines()?.unwrap();
/// assert_eq!((lines[0].number, lines[0].words.as_ref().unwrap()), (2, &["COLD".into(), "warm".into()]));
/// # Ok::<(), wordladder::wordlist::Error>(())
/// ```
pub struct Pairs<'a> {
    blocks: Blocks<'a>,
    is_table: bool,
    /// Known once a table's first row has come.
    splitter: Option<Splitter>,
    /// The columns of the begin and the end.
    columns: [usize; 2],
}

/// A line that is neither blank, a comment nor a header.
#[derive(Debug)]
#[non_exhaustive]
pub struct PairLine<'a> {
    /// From 1.
    pub number: usize,
    /// Its two words as they were typed, or why it is not two.
    pub words: Result<[Cow<'a, str>; 2]>,
}

impl<'a> Pairs<'a> {
    /// Reads `bytes` as a file of this `name`, which gives the format unless `format` does.
    pub fn new(
        name: &str,
        bytes: impl Read + 'a,
        format: Option<Format>,
        encoding: Encoding,
    ) -> Self {
        let format = format.unwrap_or_else(|| Format::of_name(name));
        Self {
            blocks: Blocks::new(name, bytes, format, encoding),
            is_table: format.layout == Layout::Table,
            splitter: None,
            columns: [0, 1],
        }
    }

    /// The lines that have arrived, or `None` at the end. It waits for only one.
    ///
    /// # Errors
    /// If the file cannot be read, or is not text at all. A bad line is no error.
    pub fn next_lines(&mut self) -> Result<Option<Vec<PairLine<'_>>>> {
        if !self.blocks.advance()? {
            return Ok(None);
        }
        let (blocks, block) = (&self.blocks, self.blocks.block());
        let refusal = |number, line: &str| -> Error {
            if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
                return blocks.not_text(Some(number), block.text).refusal();
            }
            let text = format!(
                "{} is not two words, BEGIN END; to have a line ignored, start it with #",
                quote(line)
            );
            Message::new(&blocks.name, Some(number), text).refusal()
        };
        if block.first_line == 1 && block.first_malformed_line().is_some() {
            let message = blocks.not_text(Some(1), block.text);
            if message.line().is_none() {
                return Err(message.refusal());
            }
        }
        if !self.is_table {
            let read = |(number, line)| {
                Some(PairLine { number, words: split(line)?.ok_or_else(|| refusal(number, line)) })
            };
            return Ok(Some(
                (block.first_line..).zip(blocks::lines(block.text)).filter_map(read).collect(),
            ));
        }

        let splitter = self.splitter.unwrap_or_else(|| Splitter::of(block.text, Spelling::new()));
        let rows: Vec<Row> = splitter.rows(block.text).filter(|row| !row.is_comment()).collect();
        let first_full = rows.iter().position(|row| row.filled() > 1);
        let named =
            first_full.filter(|_| self.splitter.is_none()).and_then(|at| named_columns(&rows[at]));
        let header = first_full.filter(|_| named.is_some());
        self.columns = named.unwrap_or(self.columns);
        self.splitter = self.splitter.or(first_full.map(|_| splitter));
        let (mut number, mut counted) = (block.first_line, 0);
        let read = |row: &Row| {
            number += line_ends(&block.text.as_bytes()[counted..row.span.start]);
            counted = row.span.start;
            let (line, cells) =
                (&block.text[row.span.clone()], self.columns.map(|column| row.cell(column)));
            let is_whole = cells.iter().all(|cell| {
                !cell.is_empty() && !cell.contains([char::REPLACEMENT_CHARACTER, '\0'])
            });
            let words = if is_whole {
                Some(cells.map(|cell| cell.to_owned().into()))
            } else {
                split(line).flatten()
            };
            PairLine { number, words: words.ok_or_else(|| refusal(number, line)) }
        };
        Ok(Some(rows[header.map_or(0, |at| at + 1)..].iter().map(read).collect()))
    }
}

impl fmt::Debug for Pairs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pairs").field("name", &self.blocks.name).finish_non_exhaustive()
    }
}

/// The columns of the begin and the end, if `row` is a header.
fn named_columns(row: &Row) -> Option<[usize; 2]> {
    // LeetCode's names are beginWord and endWord.
    let name = |column| {
        row.cell(column)
            .to_lowercase()
            .trim_end_matches("word")
            .trim_end_matches([' ', '_'])
            .to_owned()
    };
    [[0, 1], [1, 0]].into_iter().find(|&[begin, end]| {
        FIRST_HEADINGS.contains(&&*name(begin)) && SECOND_HEADINGS.contains(&&*name(end))
    })
}

/// `None` for a blank line or a comment, and `Some(None)` for one that is not two fields of text.
fn split(line: &str) -> Option<Option<[Cow<'_, str>; 2]>> {
    let is_plain =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if let Some((begin, end)) =
        line.split_once(' ').filter(|&(begin, end)| is_plain(begin) && is_plain(end))
    {
        return Some(Some([begin.into(), end.into()]));
    }
    let mut fields = fields::split(line);
    Some(match (fields.next()?, fields.next(), fields.next()) {
        (begin, Some(end), None) if !line.contains([char::REPLACEMENT_CHARACTER, '\0']) => {
            Some([begin.into(), end.into()])
        }
        _ => None,
    })
}
