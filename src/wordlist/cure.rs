//! Finds the setting that would read the lines that were skipped, by trying each on them.

use super::fields::{self, Line};
use super::format::Layout;
use super::spelling::MARKS;
use super::{Format, Reader, Remedy, Setting, numbers};

/// Skipped lines that are tried.
const MOST_EXAMINED: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Cure {
    Utf16 { is_big_endian: bool },
    Layout(Layout),
    DigitWords,
    Marks,
    FirstField,
}

#[derive(Default)]
pub(super) struct Cures {
    /// One for each line that was tried.
    found: Vec<Option<Cure>>,
    /// Those that the lines need.
    marks: Vec<char>,
}

type Advice = (&'static str, Remedy);

impl Cures {
    pub fn examine(&mut self, line: &str, reader: &Reader, format: Format) {
        if self.found.len() < MOST_EXAMINED {
            let cure = self.cure(line.trim(), reader, format.layout);
            self.found.push(cure);
        }
    }

    fn cure(&mut self, line: &str, reader: &Reader, layout: Layout) -> Option<Cure> {
        let is_lines = matches!(layout, Layout::Lines | Layout::Table | Layout::Hunspell);
        if line.contains('\0') {
            // Only the first line starts where a character does.
            let first = self.found.first().copied().flatten();
            return first.or(Some(Cure::Utf16 { is_big_endian: line.starts_with('\0') }));
        }
        if is_lines && line.starts_with('{') {
            return Some(Cure::Layout(Layout::Json));
        }
        let opens_array = line.contains("[\"") || line.contains("['") || line.ends_with('[');
        let is_in_array = self.found.contains(&Some(Cure::Layout(Layout::Array)))
            && line.starts_with(['"', '\'', ']']);
        if is_lines && (opens_array || is_in_array) {
            return Some(Cure::Layout(Layout::Array));
        }
        let marked = reader.spelling.allow(&String::from_iter(MARKS)).ok()?;
        let field = |first_field| match fields::parse(line, first_field) {
            Line::Entry(field, _) => Some(field),
            _ => None,
        };
        if let Some(field) = field(reader.first_field).filter(|field| marked.word(field).is_ok()) {
            self.marks.extend(MARKS.iter().filter(|&&mark| field.contains(mark)));
            return Some(Cure::Marks);
        }
        let first = fields::split(line).next().filter(|_| is_lines && reader.column.is_none())?;
        if fields::split(line).all(|field| numbers::plain(field).is_some()) {
            return reader.spelling.word(first).is_ok().then_some(Cure::DigitWords);
        }
        // Taking the first of several words of one length would lose the rest.
        let letters = |field| reader.spelling.word(field).ok().map(|word| word.letters);
        let is_row_of_words = letters(first).is_some()
            && fields::split(line).all(|field| letters(field) == letters(first));
        (!reader.first_field && !is_row_of_words && field(true).and_then(letters).is_some())
            .then_some(Cure::FirstField)
    }

    /// The setting that reads most of the skipped lines, for a file that is refused.
    pub fn for_most(&self, reader: &Reader, format: Format) -> Option<Advice> {
        // JSON shows itself only in its first line.
        let opening = self
            .found
            .first()
            .copied()
            .flatten()
            .filter(|&cure| cure == Cure::Layout(Layout::Json));
        Some(self.advice(opening.or_else(|| self.commonest())?, reader, format))
    }

    /// The setting that reads the skipped lines of a file that is otherwise read, if it is one that
    /// leaves the other lines as they are.
    pub fn for_some(&self, reader: &Reader, format: Format) -> Option<Advice> {
        let is_harmless = |cure: &Cure| matches!(cure, Cure::Marks | Cure::Layout(Layout::Array));
        Some(self.advice(self.commonest().filter(is_harmless)?, reader, format))
    }

    fn commonest(&self) -> Option<Cure> {
        let share =
            |cure: &Cure| self.found.iter().flatten().filter(|&other| other == cure).count();
        self.found.iter().flatten().copied().find(|cure| 2 * share(cure) > self.found.len())
    }

    fn advice(&self, cure: Cure, reader: &Reader, format: Format) -> Advice {
        match cure {
            Cure::Utf16 { is_big_endian } => {
                let label = if is_big_endian { "utf-16be" } else { "utf-16le" };
                ("if this is UTF-16 text, pass", Setting::Encoding.to(label))
            }
            Cure::Layout(Layout::Json) => {
                ("if this is JSON, pass", Setting::Format.to(format.extension_for(Layout::Json)))
            }
            Cure::Layout(layout) => (
                "to read the quoted words in brackets, pass",
                Setting::Format.to(format.extension_for(layout)),
            ),
            Cure::DigitWords => {
                ("if the first column is words made of digits, pass", Setting::Column.to(1))
            }
            Cure::Marks => {
                let marks = MARKS
                    .into_iter()
                    .filter(|&mark| self.marks.contains(&mark) || reader.spelling.allows(mark));
                (
                    "to count its punctuation as letters, pass",
                    Setting::Allow.to(String::from_iter(marks)),
                )
            }
            Cure::FirstField => ("to read each line's first word, pass", Setting::FirstField.on()),
        }
    }
}
