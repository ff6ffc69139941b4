//! The last stage: takes the entries, and says what became of them.

use super::choose::Findings;
use super::diagnosis::Diagnoses;
use super::file::File;
use super::spelling::{Flaw, Word};
use super::{Error, Message, Result, Setting, WordList};
use crate::dictionary::{DictionaryBuilder, MAX_LETTERS, MAX_WORDS, too_many_words};
use crate::util::text::quote;
use crate::util::watch::Watch;

/// Where an entry comes from. Only messages need its line's number, so that is worked out late.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub text: &'a str,
    pub line: &'a dyn Fn() -> Option<usize>,
}

impl Place<'_> {
    pub const NOWHERE: Self = Self { text: "", line: &|| None };
}

pub(super) struct Collector<'a> {
    pub file: File<'a>,
    pub found: Findings,
    builder: DictionaryBuilder,
    watch: Watch<'a>,
    /// Of the entries' numbers, if any has one.
    greatest: Option<f64>,
    entries: usize,
    capitalized: usize,
    skipped: usize,
    /// Lines of other lengths, which were not read.
    passed: usize,
    has_capital_i: bool,
    has_turkish_i: bool,
    first_skipped: Option<Skipped>,
    diagnoses: Diagnoses,
}

struct Skipped {
    line: Option<usize>,
    quoted: String,
    flaw: Flaw,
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
            capitalized: 0,
            skipped: 0,
            passed: 0,
            has_capital_i: false,
            has_turkish_i: false,
            first_skipped: None,
            diagnoses: Diagnoses::default(),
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
            self.capitalized += 1;
            self.has_capital_i |= field.bytes().any(|byte| byte == b'I');
            self.has_turkish_i |=
                !field.is_ascii() && (field.contains('İ') || field.contains("I\u{307}"));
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
        self.skipped += 1;
        self.diagnoses.examine(field, place.text, self.file);
        self.first_skipped.get_or_insert_with(|| Skipped {
            line: (place.line)(),
            quoted: quote(place.text),
            flaw,
        });
        self.spend(64 + place.text.len())
    }

    pub fn finish(mut self) -> Result<WordList> {
        let skips = self.account_for_skips()?;
        let capitals = self.account_for_capitals()?;
        if let Some(last_rank) = self.greatest.filter(|_| self.found.has_ranks) {
            self.builder.own_numbers().flatten().for_each(|number| *number += last_rank + 1.0);
        }
        let has_numbers = self.greatest.is_some() || self.file.reader.numbers_from.is_some();
        self.builder.has_numbers = has_numbers;
        let built = std::mem::take(&mut self.builder)
            .build_watched(self.file.reader.threads, &mut self.watch);
        let built = built.map_err(|error| Error::from_engine(self.file.name, error))?;
        let mut dictionary = built.with_steps(self.file.reader.steps);
        dictionary.spelling = self.file.reader.spelling.0;
        dictionary.provenance.banned = self.file.reader.without.as_slice().into();
        for other in &self.file.reader.without {
            dictionary.provenance.files.include(&other.provenance.files);
        }

        let has_dotless_i = dictionary
            .shelves()
            .iter()
            .any(|shelf| shelf.rows().alphabet().others().contains(&'ı'));
        let is_merged = self.has_capital_i
            && !self.file.reader.spelling.has_dotless_i()
            && !self.file.reader.spelling.keeps_case()
            && !self.file.reader.skip_capitalized;
        let turkish = (is_merged && (self.has_turkish_i || has_dotless_i)).then(|| {
            self.file
                .message(None, "the list has I beside İ or ı, and I was read as i")
                .advise("if it is Turkish or Azerbaijani, pass", Setting::Language.to("tr"))
        });
        let notes =
            [skips, capitals, turkish].into_iter().flatten().chain(self.found.notes).collect();
        let about_numbers = self.found.about_numbers.filter(|_| !has_numbers);
        if let Some(message) = &about_numbers {
            dictionary.provenance.about_numbers = Some(message.to_string().into());
            dictionary.provenance.are_numbers_in_doubt = self.found.are_numbers_in_doubt;
        }
        Ok(WordList { dictionary, has_numbers, notes, about_numbers })
    }

    fn account_for_skips(&self) -> Result<Option<Message>> {
        let Some(Skipped { line, quoted, flaw }) = &self.first_skipped else { return Ok(None) };
        let (skipped, read) = (self.skipped, self.entries + self.passed);
        let fault = match flaw {
            Flaw::TooLong => format!("{quoted} has over {MAX_LETTERS} letters, which is the limit"),
            Flaw::NotLetters => format!("{quoted} is not one word"),
        };
        let advised = |text: String| {
            self.diagnoses.advise(
                self.file.message(*line, text),
                [skipped, read],
                self.greatest.is_some(),
                self.file,
            )
        };
        if skipped > read {
            let most = if *flaw == Flaw::TooLong {
                "and most lines are not words"
            } else {
                "nor are most lines"
            };
            return Err(advised(format!("{fault}, {most}")).refusal());
        }
        let lines = if skipped == 1 { "line" } else { "lines" };
        let scope = if self.passed > 0 { "of those read" } else { "in all" };
        Ok(Some(advised(format!("{fault}; skipped {skipped} such {lines} {scope}"))))
    }

    fn account_for_capitals(&self) -> Result<Option<Message>> {
        let Self { entries, capitalized, passed, .. } = *self;
        let switch = Setting::SkipCapitalized.on();
        if entries + passed == 0 && !self.file.reader.is_of_bans {
            return Err(self.file.message(None, "the list has no words").refusal());
        }
        Ok(match (capitalized == entries, self.file.reader.skip_capitalized) {
            (true, true) if passed == 0 => {
                return Err(self
                    .file
                    .message(None, "every word has a capital")
                    .advise("leave out", switch)
                    .refusal());
            }
            (false, false) if capitalized > 0 && !self.file.reader.spelling.keeps_case() => {
                let words = if passed > 0 { "words read" } else { "words" };
                let text = format!("{capitalized} of {entries} {words} have a capital");
                let note = self.file.message(None, text).advise("if they are names, pass", switch);
                Some(note.advise("if case tells words apart, pass", Setting::KeepCase.on()))
            }
            _ => None,
        })
    }
}
