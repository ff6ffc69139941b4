//! Where a command's words come from: a list, a saved index, or the built-in list.

use std::path::PathBuf;

use anyhow::{Context, Result};
use encoding_rs::Encoding;
use wordladder::{Dictionary, ErrorKind, Index, Lexicon};

use crate::input::list::{self, Options};
use crate::input::text::{Stream, is_stdin, parse_encoding};
use crate::output::{note, progress};

const BUILT_IN: &[u8] = include_bytes!("../../../../datasets/english.txt");

#[derive(clap::Args)]
#[command(next_help_heading = "Words")]
pub struct WordArgs {
    /// The word list, or - for stdin [default: built-in English]
    #[arg(short, long, value_name = "FILE")]
    dict: Option<PathBuf>,
    /// A saved index, instead of a word list
    #[arg(long, value_name = "FILE", conflicts_with_all = ["dict", "encoding", "first_field", "skip_capitalized"])]
    index: Option<PathBuf>,
    /// The list's encoding, such as latin1 [default: UTF-8, or what a byte-order mark says]
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding, requires = "dict")]
    encoding: Option<&'static Encoding>,
    /// Take each line's first word, as in a list with definitions
    #[arg(long)]
    first_field: bool,
    /// Leave out entries that have a capital, such as names
    #[arg(long)]
    skip_capitalized: bool,
}

/// What a command needs of the list. Reading less is faster.
#[derive(Clone, Copy, Default)]
pub struct Need {
    pub letters: Option<usize>,
    pub numbers: bool,
}

impl Need {
    pub fn words_like(word: &str) -> Self {
        Self { letters: Some(word.chars().count()), numbers: false }
    }
}

pub enum Words {
    List { dictionary: Dictionary, has_numbers: bool },
    Saved(Index),
}

impl WordArgs {
    pub fn reads_stdin(&self) -> bool {
        self.dict.as_deref().is_some_and(is_stdin)
    }

    pub fn list_path(&self) -> Option<&PathBuf> {
        self.dict.as_ref()
    }

    /// Runs `command` on the words. A saved index is read as it is used, so its faults can show at
    /// any point of the command, and get the file's name here.
    pub fn with<T>(&self, need: Need, command: impl FnOnce(&Words) -> Result<T>) -> Result<T> {
        let Some(path) = &self.index else { return command(&self.read_list(need)?) };
        let index = Index::open(path).with_context(|| path.display().to_string())?;
        command(&Words::Saved(index)).map_err(|error| {
            match error.downcast_ref().map(wordladder::Error::kind) {
                Some(ErrorKind::DamagedIndex | ErrorKind::TruncatedIndex) => {
                    error.context(path.display().to_string())
                }
                _ => error,
            }
        })
    }

    fn read_list(&self, need: Need) -> Result<Words> {
        let stream = match &self.dict {
            Some(path) => Stream::open(path)?,
            None => {
                Stream { name: "the built-in list".into(), size: None, bytes: Box::new(BUILT_IN) }
            }
        };
        let options = Options {
            encoding: self.encoding.unwrap_or(encoding_rs::UTF_8),
            first_field: self.first_field,
            skip_capitalized: self.skip_capitalized,
            letters: need.letters,
            keep_numbers: need.numbers,
        };
        progress::stage("reading", None);
        let list = list::read(stream, options)?;
        progress::stage("searching", None);
        list.notes.iter().for_each(note);
        Ok(Words::List { dictionary: list.dictionary, has_numbers: list.has_numbers })
    }
}

impl Words {
    /// For one query.
    pub fn lexicon(&self) -> &dyn Lexicon {
        match self {
            Self::List { dictionary, .. } => dictionary,
            Self::Saved(index) => index,
        }
    }

    /// For many. Only the word lengths that are used get indexed.
    pub fn index(&self) -> Index {
        match self {
            Self::List { dictionary, .. } => Index::lazy(dictionary),
            Self::Saved(index) => index.clone(),
        }
    }

    pub fn dictionary(&self) -> Result<Dictionary> {
        match self {
            Self::List { dictionary, .. } => Ok(dictionary.clone()),
            Self::Saved(index) => Ok(index.dictionary()?),
        }
    }

    pub fn contains(&self, word: &str) -> Result<bool> {
        match self {
            Self::List { dictionary, .. } => Ok(dictionary.contains(word)),
            Self::Saved(index) => Ok(index.contains(word)?),
        }
    }

    pub fn has_numbers(&self) -> bool {
        match self {
            Self::List { has_numbers, .. } => *has_numbers,
            Self::Saved(index) => index.has_numbers(),
        }
    }

    /// The number of a word whose length has been searched, and so is loaded.
    pub fn number(&self, word: &str) -> Option<f64> {
        match self {
            Self::List { dictionary, .. } => dictionary.number(word),
            Self::Saved(index) => index.number(word).ok()?,
        }
    }
}
