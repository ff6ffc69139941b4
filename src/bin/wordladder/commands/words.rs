//! Where a command's words come from: a list, a saved index, or the built-in list.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use wordladder::wordlist::{self, Message, Reader, Remedy, Setting, Spelling, WordList};
use wordladder::{ErrorKind, Index, Lexicon, Steps};

use crate::input::{is_stdin, stdin};
use crate::output::{note, progress};

#[derive(clap::Args)]
#[command(next_help_heading = "Words")]
pub struct WordArgs {
    /// The word list, or - for stdin [default: built-in English]
    #[arg(short, long, value_name = "FILE")]
    dict: Option<PathBuf>,
    /// A saved index, instead of a word list
    #[arg(long, value_name = "FILE", conflicts_with_all = [
        "dict", "dict_format", "encoding", "column", "number_column", "first_field", "all_fields", "strip", "skip_capitalized", "without", "numbers_from",
    ])]
    index: Option<PathBuf>,
    /// Map the index, so that processes share one copy; never rewrite it in place meanwhile
    #[arg(long, requires = "index")]
    mmap: bool,
    /// change: a step changes a letter; edit: it may also add or drop one [default: change, or the index's]
    #[arg(long, value_name = "RULE")]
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
        let reader = self.reading.reader(self.reading.spelling(Spelling::new())?)?;
        self.reading.read(reader, Some(path), true).map(Some)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the list")]
struct Reading {
    /// Leave out entries that have a capital, such as names
    #[arg(long)]
    skip_capitalized: bool,
    /// Leave out the words of another list (repeats)
    #[arg(long, value_name = "FILE")]
    without: Vec<PathBuf>,
    /// Give the words the numbers that they have in another list; english is the built-in one
    #[arg(long, value_name = "LIST", conflicts_with = "number_column")]
    numbers_from: Option<PathBuf>,
    /// Take each line's first word, as in a list with definitions
    #[arg(long)]
    first_field: bool,
    /// Take every word of each line, or every cell of each row
    #[arg(long, conflicts_with_all = ["first_field", "column"])]
    all_fields: bool,
    /// Take these characters off each word's ends, as in cord%
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    strip: Option<String>,
    /// The column of the words, by its name in the header or from 1
    #[arg(long, value_name = "NAME|N", requires = "dict")]
    column: Option<String>,
    /// The column of their numbers
    #[arg(long, value_name = "NAME|N", requires = "dict")]
    number_column: Option<String>,
    /// Count these apostrophes, hyphens or dots as letters
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    allow: Option<String>,
    /// Lower-case by this language's rules; tr, az and el have their own
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// The list's encoding, such as latin1 [default: UTF-8, or what a byte-order mark or a .aff says]
    #[arg(long, value_name = "LABEL", requires = "dict")]
    encoding: Option<String>,
    /// Read the list as if its name ended in this, such as csv or json.gz
    #[arg(long, value_name = "EXTENSION", requires = "dict")]
    dict_format: Option<String>,
}

/// What a command needs of the list. Reading less is faster.
#[derive(Clone, Copy, Default)]
pub struct Need<'a> {
    pub letters: Option<usize>,
    /// Typed words, of which the first says what length is needed.
    pub typed: &'a [&'a str],
    pub numbers: bool,
}

pub struct Words {
    pub held: Held,
    spelling: Spelling,
}

pub enum Held {
    List(WordList),
    Saved(Index),
}

impl WordArgs {
    pub fn reads_stdin(&self) -> bool {
        self.dict.as_deref().is_some_and(is_stdin)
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
        command(&Words { held: Held::Saved(index), spelling }).map_err(|error| {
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
        let mut reader = self.reading.reader(spelling)?;
        // A mistyped word is refused before a long list is read.
        let typed = need
            .typed
            .iter()
            .map(|word| spelling.normalize(word))
            .collect::<Result<Vec<_>, _>>()?;
        reader = reader.skip_numbers(!need.numbers).steps(self.steps.unwrap_or_default());
        if let Some(letters) = need.letters.or(typed.first().map(|word| word.chars().count())) {
            reader = reader.letters(letters);
        }
        let list = self.reading.read(reader, self.dict.as_deref(), need.numbers)?;
        Ok(Words { held: Held::List(list), spelling })
    }
}

impl Reading {
    /// With no `dict`, it reads the built-in list.
    fn read(
        &self,
        mut reader: Reader,
        dict: Option<&Path>,
        needs_numbers: bool,
    ) -> Result<WordList> {
        progress::stage("reading", None);
        let failure = |error: wordlist::Error| anyhow!(worded(error.message(), "dict"));
        let mut notes = Vec::new();
        for path in &self.without {
            notes.extend(reader.without(path).map_err(failure)?);
        }
        if let Some(path) = self.numbers_from.as_ref().filter(|_| needs_numbers) {
            let other = reader.numbers_of(path).map_err(failure)?;
            notes.extend(other.notes);
            reader = reader.numbers_from(other.dictionary);
        }
        let list = match dict {
            Some(path) if is_stdin(path) => reader.read("stdin", stdin()),
            Some(path) => reader.open(path),
            None => reader.english(),
        }
        .map_err(failure)?;
        notes.iter().chain(&list.notes).for_each(|message| note(worded(message, "dict")));
        progress::stage("working", None);
        Ok(list)
    }

    /// `spelling` with the options that change it. They apply to typed words too.
    fn spelling(&self, mut spelling: Spelling) -> Result<Spelling> {
        if let Some(marks) = &self.allow {
            spelling = spelling.allow(marks).context("--allow")?;
        }
        if let Some(tag) = &self.language {
            spelling = spelling.language(tag).context("--language")?;
        }
        Ok(spelling)
    }

    fn reader(&self, spelling: Spelling) -> Result<Reader<'static>> {
        let switch = |is_on: bool| is_on.then_some("true");
        let given = [
            (Setting::AllFields, switch(self.all_fields)),
            (Setting::Column, self.column.as_deref()),
            (Setting::Encoding, self.encoding.as_deref()),
            (Setting::FirstField, switch(self.first_field)),
            (Setting::Format, self.dict_format.as_deref()),
            (Setting::NumberColumn, self.number_column.as_deref()),
            (Setting::SkipCapitalized, switch(self.skip_capitalized)),
            (Setting::Strip, self.strip.as_deref()),
        ];
        let mut reader = Reader::new().spelling(spelling);
        for (setting, value) in given {
            if let Some(value) = value {
                reader = reader.set(setting, value).with_context(|| option(setting, "dict"))?;
            }
        }
        Ok(reader)
    }
}

/// The option that gives this setting for the `dict` or the `pairs`.
fn option(setting: Setting, file: &str) -> String {
    let name = setting.name().replace('_', "-");
    let is_prefixed = setting == Setting::Format || file != "dict";
    if is_prefixed { format!("--{file}-{name}") } else { format!("--{name}") }
}

/// A message about the `dict` or the `pairs`, with its remedy as it would be typed in a shell.
pub fn worded(message: &Message, file: &str) -> String {
    message.worded_all(|Remedy { setting, value, .. }| {
        let option = option(*setting, file);
        match value {
            None => option,
            Some(value) if value.chars().all(|c| c.is_alphanumeric() || "-._".contains(c)) => {
                format!("{option} {value}")
            }
            Some(value) if !value.contains(['"', '$', '`', '\\', '!']) => {
                format!("{option} \"{value}\"")
            }
            Some(value) => format!("{option} '{}'", value.replace('\'', r"'\''")),
        }
    })
}

impl Words {
    /// For one query.
    pub fn lexicon(&self) -> &dyn Lexicon {
        match &self.held {
            Held::List(list) => &list.dictionary,
            Held::Saved(index) => index,
        }
    }

    /// For many. Only the word lengths that are used get indexed.
    pub fn index(&self) -> Index {
        match &self.held {
            Held::List(list) => Index::lazy(&list.dictionary),
            Held::Saved(index) => index.clone(),
        }
    }

    pub fn has_numbers(&self) -> bool {
        match &self.held {
            Held::List(list) => list.has_numbers,
            Held::Saved(index) => index.has_numbers(),
        }
    }

    /// Refuses an `option` that goes by the words' numbers, if they have none.
    pub fn need_numbers(&self, option: &str) -> Result<()> {
        ensure!(
            self.has_numbers(),
            "{option} goes by a number beside each word, as in `you 28787591`, and this list has none; name one that does with --dict, or borrow some with --numbers-from english"
        );
        Ok(())
    }

    /// Refuses `--letters` where it would pick one graph of several, and there is just the one.
    pub fn check_letters(&self, is_given: bool) -> Result<()> {
        let steps = self.lexicon().steps();
        ensure!(
            !(is_given && steps.resizes()),
            "with --steps {steps} the words of all lengths make one graph; leave out --letters"
        );
        Ok(())
    }

    pub fn spelling(&self) -> Spelling {
        self.spelling
    }

    /// A typed word as the list would have it.
    pub fn typed(&self, word: &str) -> Result<String> {
        Ok(self.spelling.normalize_for(self.lexicon(), word)?.into_owned())
    }

    pub fn all_typed(&self, words: &[impl AsRef<str>]) -> Result<Vec<String>> {
        words.iter().map(|word| self.typed(word.as_ref())).collect()
    }
}
