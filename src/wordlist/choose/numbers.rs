//! Says which column of numbers, if any, tells how familiar a word is.

use super::grid::Grid;
use super::{Findings, Line, is_most};
use crate::wordlist::file::File;
use crate::wordlist::syntax::fields;
use crate::wordlist::syntax::numbers::{Decimal, is_number, plain};
use crate::wordlist::{Column, Result, Setting};

/// Frequencies are never so many numbers in a row, each one more than the last.
const FEWEST_SERIALS: usize = 10;

pub(super) fn is_frequency(name: &str) -> bool {
    let name = name.to_lowercase();
    // A cumulative frequency, or a rank by frequency, is greatest for the rarest word.
    name == "count" || name.contains("freq") && !name.contains("cum") && !is_rank(&name)
}

fn is_rank(name: &str) -> bool {
    name.to_lowercase().contains("rank")
}

impl Grid<'_> {
    pub fn numbers(&self, words: usize, found: &mut Findings) -> Result<Option<usize>> {
        let numeric = Vec::from_iter(
            self.places().filter(|&it| it != words && is_most(self.cells(it), is_number)),
        );
        let place = match &self.file.reader.number_column {
            Some(column) => Some(self.chosen(column)?),
            None if self.file.reader.all_fields => return Ok(None),
            None => self.evident(words, &numeric),
        };
        found.has_ranks = place.is_some_and(|place| is_rank(self.name(place)));
        if place.is_none() && !numeric.is_empty() {
            let message = self
                .file
                .message(None, "no numbers were taken, because no column is plainly a frequency");
            found.about_numbers =
                Some(Column::offer_each(message, Setting::NumberColumn, numeric, &self.names));
        }
        Ok(place)
    }

    fn evident(&self, words: usize, numeric: &[usize]) -> Option<usize> {
        let only = |is_it: &dyn Fn(usize) -> bool| {
            let mut all = numeric.iter().copied().filter(|&place| is_it(place));
            all.next().filter(|_| all.next().is_none())
        };
        let is = |names: &[&str], place| {
            names.iter().any(|it| it.eq_ignore_ascii_case(self.name(place)))
        };
        let names_a_frequency = self.names.iter().any(|name| is_frequency(name));
        only(&|place| is_frequency(self.name(place)))
            .or_else(|| only(&|place| is(&["freq", "frequency"], place)))
            .or_else(|| only(&|place| is_rank(self.name(place))).filter(|&it| is(&["rank"], it)))
            .or_else(|| only(&|place| !names_a_frequency && !self.numbers_the_rows(place, words)))
    }

    fn numbers_the_rows(&self, place: usize, words: usize) -> bool {
        let name = self.name(place).to_lowercase();
        let is_id = ["id", "index", "#"].contains(&&*name)
            || name.ends_with("_id")
            || name.ends_with(" id");
        // pandas writes the second when it saves what it read with the first.
        let is_unnamed = self.names.get(place) == Some(&"") || name.starts_with("unnamed: ");
        let numbers =
            Vec::from_iter(self.cells(place).filter_map(|cell| Decimal::Point.read(cell)));
        is_id || is_unnamed || !is_rank(&name) && counts_rows(&numbers, place < words)
    }
}

fn counts_rows(numbers: &[f64], is_before_the_words: bool) -> bool {
    // Words that tie share a rank.
    let rises = numbers.is_sorted() && is_most(numbers.windows(2), |two| two[0] < two[1]);
    let is_serial = numbers.len() >= FEWEST_SERIALS && numbers.is_sorted_by(|a, b| a + 1.0 == *b);
    is_before_the_words && rises || is_serial
}

/// Whether the one number that a line has beside its word is to be taken.
pub(super) fn are_on_lines(file: File, lines: &[Line], found: &mut Findings) -> bool {
    let mut numbers = Vec::new();
    let mut first = 0;
    for line in lines.iter().filter(|line| line.text.bytes().any(|byte| byte.is_ascii_digit())) {
        if let fields::Line::Entry(_, fields::Beside::One(number)) =
            fields::parse(line.text, file.reader.first_field)
        {
            numbers.push(number);
            first += usize::from(fields::split(line.text).next().and_then(plain).is_some());
        }
    }
    let is_before_the_words = 2 * first > numbers.len();
    if counts_rows(&numbers, is_before_the_words) {
        let message =
            file.message(None, "no numbers were taken, because they only count the lines");
        let remedy = Setting::NumberColumn.to(if is_before_the_words { 1 } else { 2 });
        found.about_numbers = Some(message.advise("to take them all the same, pass", remedy));
        return false;
    }
    // A definition has a number only by chance.
    !file.reader.first_field || 2 * numbers.len() > lines.len()
}
