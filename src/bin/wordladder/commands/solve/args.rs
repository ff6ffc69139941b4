//! The options of `wordladder solve`.

use std::time::Duration;

use anyhow::{Context, Result};
use wordladder::Count;

use crate::commands::options::Ends;
use crate::commands::words::WordArgs;
use crate::seconds;

const EXAMPLES: &str = "\
Examples:
  wordladder solve cold warm
  wordladder solve black white --count
  wordladder solve black white --avoid brink --sample 3
  wordladder solve stone money -d words.txt --require both --format json
  wordladder solve black white --format svg > ladders.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The first word
    pub begin: String,
    /// The last word
    pub end: String,

    /// Print only the number of words in a shortest ladder
    #[arg(long, group = "answer")]
    pub length: bool,
    /// Print only the exact number of shortest ladders
    #[arg(long, group = "answer")]
    pub count: bool,
    /// Print the first N ladders
    #[arg(long, value_name = "N", conflicts_with = "answer")]
    pub limit: Option<u64>,
    /// Print the K-th ladder, from 1
    #[arg(long, value_name = "K", group = "answer", value_parser = place)]
    pub nth: Option<Count>,
    /// Print N independent, uniformly random shortest ladders
    #[arg(long, value_name = "N", group = "answer")]
    pub sample: Option<u64>,
    /// Make --sample repeatable
    #[arg(long, value_name = "S", requires = "sample")]
    pub seed: Option<u64>,
    /// Print the shortest ladder of the most familiar words, by the list's numbers
    #[arg(long, group = "answer")]
    pub common: bool,
    /// Also print ladders up to K words longer than the shortest
    #[arg(long, value_name = "K", conflicts_with = "answer")]
    pub slack: Option<usize>,
    /// How to print the answer; dot and svg draw all the shortest ladders
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,

    #[command(flatten)]
    pub ends: Ends,
    /// Keep this word out of the ladders (repeats)
    #[arg(long, value_name = "WORD")]
    pub avoid: Vec<String>,
    /// Find no ladder of more than N words
    #[arg(long, value_name = "N")]
    pub max_length: Option<usize>,
    /// Stop with status 3 if searching and printing take longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parse)]
    pub timeout: Option<Duration>,

    #[command(flatten)]
    pub words: WordArgs,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Dot,
    Svg,
}

/// Turns a place from 1 into one from 0.
fn place(text: &str) -> Result<Count> {
    text.parse::<Count>()?.checked_sub(&1.into()).context("ladders are numbered from 1")
}

impl Args {
    /// Refuses the flags that the format cannot show.
    pub fn check(&self) -> Result<()> {
        let picks =
            self.length || self.count || self.common || self.nth.is_some() || self.sample.is_some();
        let is_drawing = matches!(self.format, Format::Dot | Format::Svg);
        anyhow::ensure!(
            self.slack.is_none() || self.format == Format::Text,
            "--slack prints only text; leave out --format"
        );
        anyhow::ensure!(
            !is_drawing || !(picks || self.limit.is_some()),
            "a drawing shows all the shortest ladders; leave out --length, --count, --limit, --nth, --sample and --common"
        );
        Ok(())
    }
}
