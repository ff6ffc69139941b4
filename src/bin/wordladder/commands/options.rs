//! Small options that several commands take.

use std::num::NonZero;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use wordladder::{MAX_LETTERS, Require};

/// The ladders in a JSON answer, unless `--limit` says otherwise.
pub const JSON_LIMIT: u64 = 1000;

#[derive(clap::Args)]
pub struct Ends {
    /// Which ends must be in the word list: none (LintCode's rule), end (LeetCode's) or both
    #[arg(long, default_value_t, value_name = "ENDS", hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(["none", "end", "both"]).try_map(|name| name.parse::<Require>()))]
    pub require: Require,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct Threads {
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    threads: Option<usize>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.unwrap_or_else(cores)
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

pub fn letters() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_LETTERS as u64)
}
