//! Says which column of numbers, if any, tells how familiar a word is.

use hashbrown::HashSet;

use super::grid::Grid;
use super::headings::is_among;
use super::{Findings, Line, is_most};
use crate::wordlist::file::File;
use crate::wordlist::syntax::fields;
use crate::wordlist::syntax::numbers::{Decimal, is_number, plain};
use crate::wordlist::{Column, Message, Result, Setting};

/// Frequencies are never so many numbers in a row, each one more than the last.
const FEWEST_SERIALS: usize = 10;
const FEWEST_SPREAD: usize = 100;

/// Besides those that have `freq` in them. `letter_count` and `scrabble_score` are no frequencies.
const FREQUENCIES: &str = "count counts n hits occurrences score weight popularity familiarity zipf zahl anzahl häufigkeit";

pub(super) fn is_frequency(name: &str) -> bool {
    let name = name.to_lowercase();
    // A cumulative frequency, or a rank by frequency, is greatest for the rarest word.
    is_among(FREQUENCIES, &name)
        || name.contains("freq") && !name.contains("cum") && !is_rank(&name)
}

fn is_rank(name: &str) -> bool {
    name.to_lowercase().contains("rank")
}

impl Grid<'_> {
    pub fn numbers(&self, words: usize, found: &mut Findings) -> Result<Option<usize>> {
        let reader = self.file.reader;
        let numeric = Vec::from_iter(
            self.places().filter(|&it| it != words && is_most(self.cells(it), is_number)),
        );
        let place = match reader.numbers_column() {
            Some(column) => Some(self.chosen(column)?),
            None if reader.all_fields => return Ok(None),
            None => self.evident(words, &numeric),
        };
        found.has_ranks =
            reader.rank_column.is_some() || place.is_some_and(|place| is_rank(self.name(place)));
        if place.is_none() && !numeric.is_empty() {
            found.about_numbers =
                Some(offer(self.file, "no column is plainly a frequency", &numeric, &self.names));
        }
        Ok(place)
    }

    /// A column that has a name is taken for its name alone, and one with none for its numbers.
    fn evident(&self, words: usize, numeric: &[usize]) -> Option<usize> {
        let only = |is_it: &dyn Fn(usize, &str) -> bool| {
            let mut all = numeric.iter().copied().filter(|&place| is_it(place, self.name(place)));
            all.next().filter(|_| all.next().is_none())
        };
        let is_rank_by_use =
            |name: &str| is_among("rank", name) || name.to_lowercase().contains("freq");
        // pandas heads such columns 0, 1 and so on, and its row numbers with nothing.
        let is_unnamed = |name: &str| self.names.is_empty() || is_number(name);
        let numbers =
            |place| Vec::from_iter(self.cells(place).filter_map(|it| Decimal::Point.read(it)));
        only(&|_, name| is_frequency(name))
            .or_else(|| only(&|_, name| is_among("freq frequency count", name)))
            .or_else(|| only(&|_, name| is_rank(name)).filter(|&it| is_rank_by_use(self.name(it))))
            .or_else(|| {
                only(&|place, name| {
                    is_unnamed(name) && !counts_rows(&numbers(place), place < words)
                })
            })
    }
}

fn offer(file: File, reason: &str, places: &[usize], names: &[&str]) -> Message {
    let message = file.message(None, format!("no numbers were taken, because {reason}"));
    let offers = [
        ("if greater numbers are more familiar, pass", Setting::NumberColumn),
        ("if 1 is the most familiar, pass", Setting::RankColumn),
    ];
    offers
        .into_iter()
        .fold(message, |it, offer| Column::offer_each(it, offer, places.iter().copied(), names))
}

/// Whether the first numbers of a column only number or rank its rows.
fn counts_rows(numbers: &[f64], is_before_the_words: bool) -> bool {
    // Words that tie share a rank.
    let rises = numbers.is_sorted() && is_most(numbers.windows(2), |two| two[0] < two[1]);
    let is_serial = numbers.len() >= FEWEST_SERIALS && numbers.is_sorted_by(|a, b| a + 1.0 == *b);
    // Ranks in another order are all different, and evenly spread. Frequencies never are.
    let (count, greatest) = (numbers.len(), numbers.iter().copied().fold(0.0, f64::max));
    let whole = HashSet::<u64>::from_iter(
        numbers.iter().filter(|it| it.fract() == 0.0).map(|it| it.to_bits()),
    );
    let mean = numbers.iter().sum::<f64>() / count as f64;
    let is_even =
        count >= FEWEST_SPREAD && whole.len() == count && (mean / greatest - 0.5).abs() < 0.1;
    is_before_the_words && rises || is_serial || is_even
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
        let place = usize::from(!is_before_the_words);
        found.about_numbers = Some(offer(file, "they only count or rank the lines", &[place], &[]));
        return false;
    }
    // A definition has a number only by chance.
    !file.reader.first_field || 2 * numbers.len() > lines.len()
}
