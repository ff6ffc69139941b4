//! The built-in list.

use super::collector::{Collector, Place};
use super::{Format, Reader, Result, WordList, scan};

const WORDS: &str = include_str!("../../datasets/english.txt");

/// The built-in list's copyright notice. Its terms ask for it in every copy of the list.
pub const ENGLISH_NOTICE: &str = include_str!("../../datasets/english.copyright");

pub(super) fn read(reader: &Reader) -> Result<WordList> {
    let name = "the built-in list";
    let mut list = Collector::new(reader, name, Format::of_name(name));
    let passed =
        scan::lines(WORDS, reader.letters, |line| list.entry(&WORDS[line], None, Place::NOWHERE))?;
    list.pass(passed)?;
    list.finish()
}
