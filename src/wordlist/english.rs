//! The built-in list.

use super::apply::scan;
use super::collector::Collector;
use super::file::File;
use super::skipped::Place;
use super::{Format, Reader, Result, WordList};
use crate::dictionary::coarse_words;

const WORDS: &str = include_str!("../../datasets/english.txt");
/// A digit for each word, in the same order. Apart, so that a query with no use for it reads none.
const FAMILIARITY: &str = include_str!("../../datasets/english.familiarity");

/// The built-in list's copyright notice. Its terms ask for it in every copy of the list.
pub const ENGLISH_NOTICE: &str = include_str!("../../datasets/english.copyright");

pub(super) fn read(reader: &Reader) -> Result<WordList> {
    finish(collect(reader)?)
}

pub(super) fn read_with_hidden(reader: &Reader) -> Result<WordList> {
    let mut list = collect(reader)?;
    for word in coarse_words() {
        list.entry(word, Some(0.0), Place::NOWHERE)?;
    }
    finish(list)
}

fn collect<'a>(reader: &'a Reader) -> Result<Collector<'a>> {
    let name = "the built-in list";
    let mut list =
        Collector::new(File { name, format: Format::of_name(name), reader }, Default::default());
    if reader.skip_numbers {
        let add = |line| list.entry(&WORDS[line], None, Place::NOWHERE);
        let passed = scan::lines(WORDS, reader.passable_letters(), add)?;
        list.pass(passed)?;
    } else {
        let numbers = FAMILIARITY.chars().filter_map(|digit| digit.to_digit(10));
        for (word, number) in WORDS.lines().zip(numbers) {
            list.entry(word, Some(number.into()), Place::NOWHERE)?;
        }
    }
    Ok(list)
}

fn finish(list: Collector) -> Result<WordList> {
    Ok(WordList { has_numbers: true, ..list.finish()? })
}
