//! Files of pairs of words, read as they arrive.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;

use super::decode::Decoded;
use super::file::File;
use super::format::Kind;
use super::syntax::rows::{Row, Splitter};
use super::syntax::{MOST_CELL_BYTES, fields, numbers};
use super::{Encoding, Error, Format, Reader, Result, choose};
use crate::util::text::quote;

/// What is left of bytes that did not decode.
const GARBLE: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];

/// Reads lines of two words, or the two columns of a table that are named as ends or are its only text.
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
    decoded: Decoded<'a>,
    format: Format,
    /// The lines that have arrived.
    text: String,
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
            decoded: Decoded::new(name, bytes, format, encoding),
            format,
            text: String::new(),
            splitter: None,
            columns: [0, 1],
        }
    }

    /// The lines that have arrived, or `None` at the end. It waits for only one.
    ///
    /// # Errors
    /// If the file cannot be read, is not text at all, or does not show its columns. A bad line is no error.
    pub fn next_lines(&mut self) -> Result<Option<Vec<PairLine<'_>>>> {
        if !self.decoded.advance(MOST_CELL_BYTES)? {
            return Ok(None);
        }
        let first_line = self.decoded.first_line;
        let name = self.decoded.name.clone();
        let file = File { name: &name, format: self.format, reader: &Reader::new() };
        if let Err(error) = self.decoded.text()
            && error.message().line().is_none()
        {
            return Err(error);
        }
        if self.decoded.bytes().len() > MOST_CELL_BYTES {
            return Err(file.past_limit(first_line, "the line is over 1 MiB"));
        }
        self.text = String::from_utf8_lossy(self.decoded.bytes()).into_owned();
        if matches!(self.format.kind, Kind::Csv | Kind::Tsv) {
            return self.rows(file).map(Some);
        }
        let lines = (first_line..).zip(fields::lines(&self.text));
        let lines =
            lines.filter(|(_, line)| is_plain_pair(line) || fields::split(line).next().is_some());
        let pair = |(number, line)| PairLine {
            number,
            words: two_fields(line).ok_or_else(|| self.refusal(number, line, file)),
        };
        Ok(Some(lines.map(pair).collect()))
    }

    fn rows(&mut self, file: File) -> Result<Vec<PairLine<'_>>> {
        let splitter =
            self.splitter.map_or_else(|| choose::splitter(file, self.format.kind, &self.text), Ok);
        // No option picks a separator here.
        let splitter =
            splitter.map_err(|error| error.reworded(|it| it.advising("use only one")))?;
        let mut rows: Vec<Row> = splitter.rows(&self.text, file).collect::<Result<_>>()?;
        if self.splitter.is_none()
            && let Some((columns, rows_above)) = choose::pair_columns(file, &rows)?
        {
            (self.splitter, self.columns) = (Some(splitter), columns);
            rows.drain(..rows_above);
        }
        let mut pairs = Vec::new();
        for row in rows {
            let number = self.decoded.first_line + row.line.unwrap_or(1) - 1;
            let cells =
                self.columns.map(|column| row.cells.get(column).cloned().unwrap_or_default());
            let is_whole = cells.iter().all(|cell| !cell.is_empty() && !cell.contains(GARBLE));
            let words = if is_whole {
                Some(cells)
            } else {
                two_fields(row.text).filter(|_| row.filled() == 1)
            };
            pairs.push(PairLine {
                number,
                words: words.ok_or_else(|| self.refusal(number, row.text, file)),
            });
        }
        Ok(pairs)
    }

    fn refusal(&self, number: usize, line: &str, file: File) -> Error {
        if line.contains(GARBLE) {
            return self.decoded.not_text(number).refusal();
        }
        let text = format!(
            "{} is not two words, BEGIN END; to have a line ignored, start it with #",
            quote(line)
        );
        file.message(Some(number), text).refusal()
    }
}

impl fmt::Debug for Pairs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pairs").field("name", &self.decoded.name).finish_non_exhaustive()
    }
}

/// Whether a line is two words of ASCII with a space between, as nearly all are.
fn is_plain_pair(line: &str) -> bool {
    let is_plain =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    line.split_once(' ').is_some_and(|(begin, end)| is_plain(begin) && is_plain(end))
}

fn two_fields(line: &str) -> Option<[Cow<'_, str>; 2]> {
    if is_plain_pair(line) {
        return line.split_once(' ').map(|(begin, end)| [begin.into(), end.into()]);
    }
    // Numbers beside two words are a row's number or a par.
    let has_more = fields::split(line).nth(2).is_some();
    let mut fields =
        fields::split(line).filter(|field| !has_more || numbers::plain(field).is_none());
    let pair = [fields.next()?.into(), fields.next()?.into()];
    (fields.next().is_none() && !line.contains(GARBLE)).then_some(pair)
}
