//! Lists of one entry a line, Hunspell's among them.

use super::collector::{Collector, Place};
use super::fields::{self, Line};
use super::format::Layout;
use super::spelling::Flaw;
use super::{Result, Setting, scan};
use crate::util::text::{line_ends, quote};

/// Every line is read until this many have been, so that the notes about a short list are whole.
const LINES_READ_IN_FULL: usize = 1000;

pub(super) struct Lines {
    hunspell: Option<Hunspell>,
    /// The first line and its number. It waits for a second, since a file of one line is a list of
    /// its fields.
    held: Option<(usize, String)>,
    has_started: bool,
    has_noted_a_split_number: bool,
}

#[derive(Default)]
struct Hunspell {
    has_count: bool,
    has_flags: bool,
}

impl Lines {
    pub fn new(is_hunspell: bool) -> Self {
        Self {
            hunspell: is_hunspell.then(Hunspell::default),
            held: None,
            has_started: false,
            has_noted_a_split_number: false,
        }
    }

    /// Reads whole lines, of which the first has this number.
    pub fn read(&mut self, text: &str, first_line: usize, list: &mut Collector) -> Result<()> {
        let mut start = 0;
        if list.lines_seen() < LINES_READ_IN_FULL {
            let mut breaks = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes());
            start = breaks.nth(2 * LINES_READ_IN_FULL).unwrap_or(text.len());
        }
        for (part, letters) in [(0..start, None), (start..text.len(), list.reader.only_letters())] {
            let letters = letters.filter(|_| self.has_started);
            let passed = scan::lines(&text[part.clone()], letters, |line| {
                let (from, to) = (part.start + line.start, part.start + line.end);
                let number = || Some(first_line + line_ends(&text.as_bytes()[..from]));
                let place = Place { text: &text[from..to], line: &number };
                if self.has_started {
                    self.read_line(place, list)
                } else {
                    self.read_opening(place, list)
                }
            })?;
            list.pass(passed)?;
        }
        Ok(())
    }

    #[cold]
    fn read_opening(&mut self, place: Place, list: &mut Collector) -> Result<()> {
        let Some(first) = fields::split(place.text).next() else { return Ok(()) };
        if let Some((number, text)) = self.held.take() {
            self.has_started = true;
            self.read_line(Place { text: &text, line: &|| Some(number) }, list)?;
            return self.read_line(place, list);
        }
        let is_count = first.bytes().all(|byte| byte.is_ascii_digit())
            && fields::split(place.text).nth(1).is_none_or(|remark| remark.starts_with('#'));
        match &mut self.hunspell {
            Some(hunspell) if is_count => (hunspell.has_count, self.has_started) = (true, true),
            _ => self.held = (place.line)().map(|number| (number, place.text.to_owned())),
        }
        Ok(())
    }

    #[inline]
    fn read_line(&mut self, place: Place, list: &mut Collector) -> Result<()> {
        let reader = list.reader;
        if !reader.first_field
            && let Some(word) = reader.spelling.plain(place.text)
        {
            return list.add(place.text, &word, None);
        }
        let text = self.hunspell.as_mut().map_or(place.text, |hunspell| hunspell.stem(place.text));
        let is_split = !reader.skip_numbers
            && !self.has_noted_a_split_number
            && fields::has_split_number(text);
        if read_entry(text, place, list)? && is_split {
            self.has_noted_a_split_number = true;
            let note = list.message((place.line)(), format!("{}: a comma or space ends a field, so only the digits after it are this word's number", quote(text)));
            let as_table = Setting::Format.to(list.format.extension_for(Layout::Table));
            list.notes.push(match text.contains(['\t', ';']) {
                true => note.advise("to read it as a table, pass", as_table),
                false => note,
            });
        }
        Ok(())
    }

    pub fn finish(mut self, list: &mut Collector) -> Result<()> {
        if let Some((number, text)) = self.held.take() {
            let line = &|| Some(number);
            if list.reader.first_field || (self.hunspell.is_some() && text.contains('/')) {
                self.read_line(Place { text: &text, line }, list)?;
            } else {
                fields::split(&text)
                    .try_for_each(|field| list.entry(field, None, Place { text: field, line }))?;
            }
        }
        if self.hunspell.is_some_and(|hunspell| hunspell.has_flags) {
            let text = "Hunspell's flags are not read, so inflections are missing and forbidden forms are kept; expand the file first, as Hunspell's unmunch does";
            list.notes.push(list.message(None, text));
        }
        Ok(())
    }
}

/// Reads the entry among the fields of `text`, and returns whether it has one.
pub(super) fn read_entry(text: &str, place: Place, list: &mut Collector) -> Result<bool> {
    match fields::parse(text, list.reader.first_field) {
        Line::Blank => {}
        Line::Unclear => list.skip(Flaw::NotLetters, place),
        Line::Entry(field, number) => return list.entry(field, number, place).map(|()| true),
    }
    Ok(false)
}

impl Hunspell {
    /// A line less its flags and its fields, such as `po:noun`. A comment has no stem.
    fn stem<'a>(&mut self, line: &'a str) -> &'a str {
        let line = if self.has_count { line.split('\t').next().unwrap_or(line) } else { line };
        let is_field = |&at: &usize| line.as_bytes().get(at + 3) == Some(&b':');
        let line =
            &line[..line.match_indices(' ').map(|(at, _)| at).find(is_field).unwrap_or(line.len())];
        let flagged = line.split_once('/').filter(|(stem, _)| !stem.ends_with('\\'));
        self.has_flags |= flagged.is_some();
        flagged.map_or(line, |(stem, _)| stem)
    }
}
