//! Small options that several commands take.

use std::num::NonZero;

use clap::builder::RangedU64ValueParser;
use wordladder::{MAX_LETTERS, Require};

#[derive(clap::Args)]
pub struct Ends {
    /// Which ends must be in the word list
    #[arg(long, value_enum, default_value_t, value_name = "ENDS")]
    require: Rule,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Rule {
    /// Neither (LintCode's rule)
    #[default]
    None,
    /// The last word (LeetCode's rule)
    End,
    /// The first and the last
    Both,
}

impl Ends {
    pub fn require(&self) -> Require {
        match self.require {
            Rule::None => Require::None,
            Rule::End => Require::End,
            Rule::Both => Require::Both,
        }
    }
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
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get))
    }
}

pub fn letters() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_LETTERS as u64)
}
