//! The options that say which puzzles to set.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use wordladder::PuzzleMaker;
use wordladder::wordlist::Words;

use super::options::letters;
use super::words::{Need, WordArgs, need_numbers, read_other};
use crate::seconds;

#[derive(clap::Args)]
pub struct Wanted {
    /// The letters in each end [default: any]
    #[arg(long, value_name = "N", value_parser = letters())]
    pub letters: Option<usize>,
    /// Only pairs with exactly one shortest ladder
    #[arg(long)]
    unique: bool,
    /// Only pairs with a shortest ladder whose words all have at least this number
    #[arg(long, value_name = "N", value_parser = number)]
    min_number: Option<f64>,
    /// Only pairs that take at least N more moves than the letters in which their ends differ
    #[arg(long, value_name = "N")]
    detour: Option<usize>,
    /// No end that is another word of the list and an s
    #[arg(long)]
    no_plurals: bool,
    /// Take both ends from this word list; any words may stand between them
    #[arg(long, value_name = "LIST")]
    ends: Option<PathBuf>,
    /// End every puzzle at this word, whatever else is asked of an end
    #[arg(long, value_name = "WORD")]
    end: Option<String>,
    /// Make the puzzles repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Stop with status 3 if the hunt takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parse)]
    pub timeout: Option<Duration>,
}

impl Wanted {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }

    /// Runs `command` on the words, with a maker of these puzzles.
    pub fn with<T>(
        &self,
        words: &WordArgs,
        is_clean: bool,
        command: impl FnOnce(&Words, PuzzleMaker) -> Result<T>,
    ) -> Result<T> {
        let end = self.end.as_deref();
        // A plural is known by a shorter word, so every length is read.
        let one_length = !self.no_plurals;
        let need = Need {
            letters: self.letters.filter(|_| one_length && end.is_none()),
            typed: if one_length { end.as_slice() } else { &[] },
            numbers: true,
            ..Need::default()
        };
        words.with(need, |words| {
            let mut maker = PuzzleMaker::new(self.seed())
                .unique(self.unique)
                .clean(is_clean)
                .no_plurals(self.no_plurals);
            if let Some(moves) = self.detour {
                maker = maker.detour(moves);
            }
            if let Some(path) = &self.ends {
                maker = maker.ends(read_other(words, path)?);
            }
            if let Some(letters) = self.letters {
                maker = maker.letters(letters);
            }
            if let Some(number) = self.min_number {
                need_numbers(words, "--min-number")?;
                maker = maker.min_number(number);
            }
            if let Some(end) = end {
                maker = maker.end(words.typed(end)?);
            }
            command(words, maker)
        })
    }
}

fn number(text: &str) -> Result<f64> {
    text.parse().ok().filter(|number: &f64| !number.is_nan()).context("give a number, such as 1000")
}

/// `5`, or `4..6` with both ends in it.
pub fn lengths(text: &str) -> Result<RangeInclusive<usize>> {
    let length = |text: &str| {
        let length = text.trim().parse().ok().filter(|&length| length > 0);
        length.context("give a length from 1, such as 5, or a range such as 4..6")
    };
    let (shortest, longest) = text.split_once("..").unwrap_or((text, text));
    let lengths = length(shortest)?..=length(longest)?;
    ensure!(!lengths.is_empty(), "put the shorter length first");
    Ok(lengths)
}
