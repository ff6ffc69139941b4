//! Where a command's words come from: a list, a saved index, or the built-in list.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use wordladder::wordlist::{self, Reader, Spelling, WordList, Words};
use wordladder::{Dictionary, ErrorKind, Index, Steps};

use super::reading::{Reading, worded};
use crate::input::{is_stdin, stdin};
use crate::output::{note, progress};

#[derive(clap::Args)]
#[command(next_help_heading = "Words")]
pub struct WordArgs {
    /// The word list, or - for stdin [default: built-in English]
    #[arg(short, long, value_name = "FILE")]
    dict: Option<PathBuf>,
    /// A saved index, instead of a word list
    #[arg(long, value_name = "FILE", conflicts_with = "dict")]
    index: Option<PathBuf>,
    /// Map the index, so that processes share one copy; never rewrite it in place meanwhile
    #[arg(long, requires = "index")]
    mmap: bool,
    /// The kinds of step, with commas between: change, resize, edit (both), transpose, swap, anagram [default: change, or the index's]
    #[arg(long, value_name = "KINDS")]
    steps: Option<Steps>,
    #[command(flatten)]
    reading: Reading,
}

/// For a command that has no need of a list, and none by default.
#[derive(clap::Args)]
pub struct ListArgs {
    /// A word list for the sample, or - for stdin [default: made-up words]
    #[arg(short, long, value_name = "FILE")]
    dict: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

impl ListArgs {
    pub fn read_if_given(&self) -> Result<Option<WordList>> {
        let Some(path) = &self.dict else { return Ok(None) };
        read(&self.reading.reader()?, Some(path)).map(Some)
    }
}

/// What a command needs of the list. Reading less is faster.
#[derive(Clone, Copy, Default)]
pub struct Need<'a> {
    pub letters: Option<usize>,
    /// Typed words, of which the first says what length is needed.
    pub typed: &'a [&'a str],
    pub numbers: bool,
    pub threads: usize,
}

impl WordArgs {
    pub fn reads_stdin(&self) -> bool {
        self.dict.as_deref().is_some_and(is_stdin)
    }

    /// That of the list or the index.
    pub fn path(&self) -> Option<&Path> {
        self.dict.as_deref().or(self.index.as_deref())
    }

    pub fn has_options(&self) -> bool {
        self.path().is_some() || self.steps.is_some() || self.reading.has_settings()
    }

    /// Runs `command` on the words. A saved index is read as it is used, so its faults can show at
    /// any point of the command, and get the file's name here.
    pub fn with<T>(&self, need: Need, command: impl FnOnce(&Words) -> Result<T>) -> Result<T> {
        let Some(path) = &self.index else { return command(&self.read_list(need)?) };
        let index = self.open(path).with_context(|| path.display().to_string())?;
        let built_with = index.steps();
        ensure!(
            self.steps.is_none_or(|steps| steps == built_with),
            "{} was built with --steps {built_with}; leave out --steps, or build another index",
            path.display()
        );
        let spelling = self.reading.spelling(Spelling::of(&index))?;
        command(&Words::new(index, true).with_spelling(spelling)).map_err(|error| {
            match error.downcast_ref().map(wordladder::Error::kind) {
                Some(ErrorKind::DamagedIndex | ErrorKind::TruncatedIndex) => {
                    error.context(path.display().to_string())
                }
                _ => error,
            }
        })
    }

    #[allow(unsafe_code)]
    fn open(&self, path: &Path) -> wordladder::Result<Index> {
        // SAFETY: `--mmap` is the user's word that nothing will change the file in place.
        if self.mmap { unsafe { Index::map(path) } } else { Index::open(path) }
    }

    fn read_list(&self, need: Need) -> Result<Words> {
        let spelling = self.reading.spelling(Spelling::new())?;
        let mut reader = self.reading.reader()?;
        // A mistyped word is refused before a long list is read.
        let typed = need
            .typed
            .iter()
            .map(|word| spelling.normalize(word))
            .collect::<Result<Vec<_>, _>>()?;
        reader = reader
            .threads(need.threads)
            .skip_numbers(!need.numbers)
            .steps(self.steps.unwrap_or_default());
        if let Some(letters) = need.letters.or(typed.first().map(|word| word.chars().count())) {
            reader = reader.letters(letters);
        }
        let words = Words::of_list(&read(&reader, self.dict.as_deref())?);
        if need.numbers {
            words.check_doubt().map_err(failure)?;
        }
        Ok(words)
    }
}

/// With no `dict`, it reads the built-in list.
fn read(reader: &Reader, dict: Option<&Path>) -> Result<WordList> {
    progress::stage("reading", None);
    let list = match dict {
        Some(path) if is_stdin(path) => reader.read("stdin", stdin()),
        Some(path) => reader.open(path),
        None => reader.english(),
    }
    .map_err(failure)?;
    list.notes.iter().for_each(|message| note(worded(message, "dict")));
    progress::stage("working", None);
    Ok(list)
}

/// A second list, spelled as `words` are.
pub fn read_other(words: &Words, path: &Path) -> Result<Dictionary> {
    let reader = Reader::new().spelling(words.spelling().unwrap_or_default());
    let list = reader.words_of(path).map_err(failure)?;
    list.notes.iter().for_each(|message| note(worded(message, "dict")));
    Ok(list.dictionary)
}

fn failure(error: wordlist::Error) -> anyhow::Error {
    anyhow!(worded(error.message(), "dict"))
}

/// Refuses an `option` that goes by the words' numbers, if they have none.
pub fn need_numbers(words: &Words, option: &'static str) -> Result<()> {
    words.need_numbers().map_err(failure).context(option)
}

pub fn check_letters(words: &Words, letters: Option<usize>) -> Result<()> {
    let steps = words.index().steps();
    let advice = |_| anyhow!("with --steps {steps} there is only one graph; leave out --letters");
    steps.check_letters(letters).map(drop).map_err(advice)
}

pub fn all_typed(words: &Words, typed: &[impl AsRef<str>]) -> Result<Vec<String>> {
    typed.iter().map(|word| Ok(words.typed(word.as_ref())?.into_owned())).collect()
}

/// Says which of these `ends` are not listed. They are allowed, but may be mistyped.
pub fn note_unlisted(words: &Words, ends: &[&str]) -> Result<()> {
    for (at, end) in ends.iter().enumerate() {
        if !ends[..at].contains(end) && !words.lexicon().contains(end)? {
            note(format_args!("{end} is not in the word list"));
        }
    }
    Ok(())
}

/// The words of `--avoid`, with a note for each that no ladder to `end` could have used anyway.
pub fn avoided(words: &Words, typed: &[String], end: &str) -> Result<Vec<String>> {
    let avoided = words.keys(typed)?;
    for word in avoided.iter().filter(|word| *word != end) {
        if !words.lexicon().steps().can_join(word, end) {
            note(format_args!("--avoid: {word} is not of the same length as {end}"));
        } else if !words.lexicon().contains(word)? {
            note(format_args!("--avoid: {word} is not in the word list"));
        }
    }
    Ok(avoided)
}
