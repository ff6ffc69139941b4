//! Lists of one entry a line, Hunspell's among them. They are read as they come.

use super::scan;
use crate::error::ErrorKind;
use crate::util::text::{line_ends, quote};
use crate::wordlist::collector::Collector;
use crate::wordlist::decode::Decoded;
use crate::wordlist::skipped::Place;
use crate::wordlist::spelling::Flaw;
use crate::wordlist::syntax::MOST_CELL_BYTES;
use crate::wordlist::syntax::fields::{self, Beside, Line};
use crate::wordlist::{Error, Message, Result, Setting};

/// None of the first lines is passed over, so that the notes about a short list are whole.
const BREAKS_READ_IN_FULL: usize = 2000;

struct Lines {
    stems: Option<Stems>,
    has_numbers: bool,
    several_numbers: Option<Message>,
}

pub(super) fn read(
    decoded: &mut Decoded,
    stems: Option<Stems>,
    has_numbers: bool,
    list: &mut Collector,
) -> Result<()> {
    let count_line = stems.as_ref().and_then(|stems| stems.count_line).unwrap_or(0);
    let mut lines = Lines { stems, has_numbers, several_numbers: None };
    let first_block = decoded.text()?;
    let after_count = fields::lines(first_block).nth(count_line).filter(|_| count_line > 0);
    let start = match after_count {
        Some(line) => line.as_ptr().addr() - first_block.as_ptr().addr(),
        None if count_line > 0 => first_block.len(),
        None => 0,
    };
    let text = &first_block[start..];
    let mut breaks = memchr::memchr_iter(b'\n', text.as_bytes());
    let (head, rest) =
        text.split_at(breaks.nth(BREAKS_READ_IN_FULL).map_or(text.len(), |at| at + 1));
    let letters = list.file.reader.passable_letters();
    lines.read(head, 1 + count_line, None, list)?;
    lines.read(rest, 1 + count_line + line_ends(head.as_bytes()), letters, list)?;
    while decoded.advance(MOST_CELL_BYTES)? {
        decoded.check_size()?;
        if decoded.bytes().len() > MOST_CELL_BYTES {
            return Err(too_long(Some(decoded.first_line), list));
        }
        lines.read(decoded.text()?, decoded.first_line, letters, list)?;
    }
    list.found.notes.extend(lines.several_numbers);
    if lines.stems.is_some_and(|stems| stems.has_flags) {
        let text = "Hunspell's flags are not read, so inflections are missing and forbidden forms are kept; expand the stems first, as Hunspell's unmunch does";
        list.found.notes.push(list.file.message(None, text));
    }
    Ok(())
}

fn too_long(line: Option<usize>, list: &Collector) -> Error {
    let message = list
        .file
        .message(line, "the line is over 1 MiB, which is the limit for a list of one word a line");
    message
        .advise("to read every word of it, pass", Setting::AllFields.on())
        .error(ErrorKind::TooLarge)
}

impl Lines {
    /// Reads whole lines, but may pass over those that cannot hold a word of so many `letters`.
    fn read(
        &mut self,
        text: &str,
        first_line: usize,
        letters: Option<usize>,
        list: &mut Collector,
    ) -> Result<()> {
        let reader = list.file.reader;
        let takes_whole_lines = !reader.first_field && reader.strip.is_empty();
        list.spend(text.len() / 8)?;
        let passed = scan::lines(text, letters, |span| {
            let line = &text[span.clone()];
            if takes_whole_lines && let Some(word) = reader.spelling.plain(line) {
                return list.add(line, &word, None);
            }
            let number = || Some(first_line + line_ends(&text.as_bytes()[..span.start]));
            self.read_line(Place { text: line, line: &number }, list)
        })?;
        list.pass(passed)
    }

    fn read_line(&mut self, place: Place, list: &mut Collector) -> Result<()> {
        if place.text.len() > MOST_CELL_BYTES {
            return Err(too_long((place.line)(), list));
        }
        let reader = list.file.reader;
        let text = self.stems.as_mut().map_or(place.text, |stems| stems.stem(place.text));
        match fields::parse(text, reader.first_field) {
            Line::Blank => list.spend(8),
            Line::Unclear => list.skip(Flaw::NotLetters, None, place),
            Line::Entry(field, Beside::One(number)) if self.has_numbers => {
                list.entry(field, Some(number), place)
            }
            Line::Entry(field, beside) => {
                let is_loss = beside == Beside::Several && self.has_numbers && !reader.skip_numbers;
                if is_loss && self.several_numbers.is_none() {
                    let text =
                        format!("{} has several numbers, so its word gets none", quote(place.text));
                    self.several_numbers = Some(list.file.message((place.line)(), text));
                }
                list.entry(field, None, place)
            }
        }
    }
}

pub(super) struct Stems {
    count_line: Option<usize>,
    has_flags: bool,
}

impl Stems {
    pub fn new(count_line: Option<usize>) -> Self {
        Self { count_line, has_flags: false }
    }

    /// A line less its flags and its fields, such as `po:noun`. A comment has no stem.
    fn stem<'a>(&mut self, line: &'a str) -> &'a str {
        let line =
            if self.count_line.is_some() { line.split('\t').next().unwrap_or(line) } else { line };
        let is_field = |&at: &usize| line.as_bytes().get(at + 3) == Some(&b':');
        let first_field = line.match_indices(' ').map(|(at, _)| at).find(is_field);
        let line = &line[..first_field.unwrap_or(line.len())];
        let flagged = line.split_once('/').filter(|(stem, _)| !stem.ends_with('\\'));
        self.has_flags |= flagged.is_some();
        flagged.map_or(line, |(stem, _)| stem)
    }
}
