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
  wordladder solve stone money --count
  wordladder solve sleep dream --familiar
  wordladder solve cold warmer --steps edit
  wordladder solve stone money -d words.txt --require both --format json
  wordladder solve cold warm --format svg > ladders.svg";

const OTHER: &str = "Other answers";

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
    /// Print the shortest ladder whose rarest word is least rare, by the list's numbers
    #[arg(long, group = "answer")]
    pub familiar: bool,
    /// How to print the answer; dot and svg draw all the shortest ladders
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,

    /// Print the shortest ladder whose words are most familiar in sum
    #[arg(long, group = "answer", help_heading = OTHER)]
    pub common: bool,
    /// Print the ladder, of any length, whose words are least rare in sum
    #[arg(long, group = "answer", conflicts_with = "max_length", help_heading = OTHER)]
    pub cheapest: bool,
    /// Print the K-th ladder, from 1
    #[arg(long, value_name = "K", group = "answer", value_parser = place, help_heading = OTHER)]
    pub nth: Option<Count>,
    /// Print N independent, uniformly random shortest ladders
    #[arg(long, value_name = "N", group = "answer", help_heading = OTHER)]
    pub sample: Option<u64>,
    /// Make --sample repeatable
    #[arg(long, value_name = "S", requires = "sample", help_heading = OTHER)]
    pub seed: Option<u64>,
    /// Also print ladders up to K words longer than the shortest
    #[arg(long, value_name = "K", conflicts_with = "answer", help_heading = OTHER)]
    pub slack: Option<usize>,

    #[command(flatten, next_help_heading = "Restrictions")]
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
    /// The option that goes by the words' numbers, if one is given.
    pub fn ranking(&self) -> Option<&'static str> {
        let options = [
            (self.common, "--common"),
            (self.familiar, "--familiar"),
            (self.cheapest, "--cheapest"),
        ];
        options.into_iter().find_map(|(is_given, name)| is_given.then_some(name))
    }

    /// Refuses the flags that the format cannot show.
    pub fn check(&self) -> Result<()> {
        let picks = self.length
            || self.count
            || self.ranking().is_some()
            || self.nth.is_some()
            || self.sample.is_some();
        let is_drawing = matches!(self.format, Format::Dot | Format::Svg);
        anyhow::ensure!(
            self.slack.is_none() || self.format == Format::Text,
            "--slack prints only text; leave out --format"
        );
        anyhow::ensure!(
            !is_drawing || !(picks || self.limit.is_some()),
            "a drawing shows all the shortest ladders; leave out --length, --count, --limit, --nth, --sample, --familiar, --common and --cheapest"
        );
        Ok(())
    }
}
