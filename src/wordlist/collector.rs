//! The last stage: interns the entries.

use super::capitals::Capitals;
use super::choose::Findings;
use super::file::File;
use super::skipped::{Place, Skipped};
use super::spelling::{Flaw, Word};
use super::{Error, Result, WordList};
use crate::dictionary::{DictionaryBuilder, MAX_WORDS, too_many_words};
use crate::util::watch::Watch;

pub(super) struct Collector<'a> {
    pub file: File<'a>,
    pub found: Findings,
    builder: DictionaryBuilder,
    watch: Watch<'a>,
    /// Of the entries' numbers, if any has one.
    greatest: Option<f64>,
    entries: usize,
    /// Lines of other lengths, which were not read.
    passed: usize,
    capitals: Capitals,
    skipped: Skipped,
}

impl<'a> Collector<'a> {
    pub fn new(file: File<'a>, found: Findings) -> Self {
        let mut builder = DictionaryBuilder::new();
        if let Some(other) = &file.reader.numbers_from {
            builder.numbers_from(other.clone());
        }
        Self {
            file,
            found,
            greatest: None,
            builder,
            watch: file.watch(),
            entries: 0,
            passed: 0,
            capitals: Capitals::default(),
            skipped: Skipped::default(),
        }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<()> {
        self.file.spend(&mut self.watch, work)
    }

    /// Adds `field` if it is a word, and otherwise counts it as skipped.
    #[inline]
    pub fn entry(&mut self, field: &str, number: Option<f64>, place: Place) -> Result<()> {
        let reader = self.file.reader;
        match reader.spelling.word(reader.stripped(field)) {
            Ok(word) => self.add(field, &word, number),
            Err(flaw) => self.skip(flaw, Some(field), place),
        }
    }

    /// Adds `word`, which the file has as `field`.
    #[inline(always)]
    pub fn add(&mut self, field: &str, word: &Word, mut number: Option<f64>) -> Result<()> {
        self.spend(16)?;
        self.entries += 1;
        self.check_count()?;
        if let Some(number) = &mut number {
            self.greatest = Some(self.greatest.unwrap_or(0.0).max(*number));
            if self.found.has_ranks {
                *number = -*number;
            }
        }
        if word.had_capital {
            self.capitals.add(field);
        }
        let reader = self.file.reader;
        if reader.only_letters().is_some_and(|letters| letters != word.letters)
            || (word.had_capital && reader.skip_capitalized)
            || reader.without.iter().any(|other| other.contains(&word.text))
        {
            return Ok(());
        }
        self.builder
            .add_counted(&word.text, word.letters, number.filter(|_| !reader.skip_numbers))
            .map_err(|error| Error::from_engine(self.file.name, error))
    }

    pub fn pass(&mut self, lines: usize) -> Result<()> {
        self.passed += lines;
        self.check_count()
    }

    #[inline]
    fn check_count(&self) -> Result<()> {
        match self.entries + self.passed {
            ..=MAX_WORDS => Ok(()),
            _ => Err(Error::from_engine(self.file.name, too_many_words())),
        }
    }

    /// `field` is what was taken for the word, if anything was.
    pub fn skip(&mut self, flaw: Flaw, field: Option<&str>, place: Place) -> Result<()> {
        self.skipped.add(flaw, field, place, self.file);
        self.spend(64 + place.text.len())
    }

    pub fn finish(mut self) -> Result<WordList> {
        let Self { file, entries, passed, .. } = self;
        let skips = self.skipped.account(entries, passed, self.greatest.is_some(), file)?;
        if entries + passed == 0 && !file.reader.is_of_bans {
            return Err(file.message(None, "the list has no words").refusal());
        }
        let capitals = self.capitals.account(entries, passed, file)?;
        if let Some(last_rank) = self.greatest.filter(|_| self.found.has_ranks) {
            self.builder.own_numbers().flatten().for_each(|number| *number += last_rank + 1.0);
        }
        let has_numbers = self.greatest.is_some() || file.reader.numbers_from.is_some();
        self.builder.has_numbers = has_numbers;
        let built =
            std::mem::take(&mut self.builder).build_watched(file.reader.threads, &mut self.watch);
        let built = built.map_err(|error| Error::from_engine(file.name, error))?;
        let mut dictionary = built.with_steps(file.reader.steps);
        dictionary.spelling = file.reader.spelling.0;
        dictionary.provenance.banned = file.reader.without.as_slice().into();
        for other in &file.reader.without {
            dictionary.provenance.files.include(&other.provenance.files);
        }
        let turkish = self.capitals.note_on_turkish(&dictionary, file);
        let notes =
            [skips, capitals, turkish].into_iter().flatten().chain(self.found.notes).collect();
        let about_numbers = self.found.about_numbers.filter(|_| !has_numbers);
        if let Some(message) = &about_numbers {
            dictionary.provenance.about_numbers = Some(message.to_string().into());
            dictionary.provenance.are_numbers_in_doubt = self.found.are_numbers_in_doubt;
        }
        Ok(WordList { dictionary, has_numbers, notes, about_numbers })
    }
}
