//! `wordladder index`: builds and saves an index.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use wordladder::{IndexBuilder, MAX_LETTERS};

use super::options::{Threads, letters};
use super::words::{Need, WordArgs};
use crate::interrupt::Deferred;
use crate::output::progress_bar;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  wordladder index -d polish.txt -o polish.index
  wordladder index -d polish.txt -o polish.index --labels --letters 8
  wordladder solve kotek płyta --index polish.index";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where to save the index
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Add distance labels, which answer --length with no search
    #[arg(long)]
    labels: bool,
    /// Label only the words of this length (repeats)
    #[arg(long, value_name = "N", requires = "labels", value_parser = letters())]
    letters: Vec<usize>,
    /// The most memory that the labels may take
    #[arg(long, value_name = "MIB", default_value_t = 256)]
    label_budget: usize,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    words: WordArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let name = args.output.display();
    let [list, output] =
        [args.words.list_path(), Some(&args.output)].map(|path| path?.canonicalize().ok());
    ensure!(
        list.is_none() || list != output,
        "{name} is the word list; save the index under another name"
    );
    let index = args.words.with(Need { letters: None, numbers: true }, |words| {
        let dictionary = words.dictionary()?;
        let bar = progress_bar(Some(dictionary.len() as u64), "indexing")?;
        let report = |words| bar.inc(words as u64);
        let is_labelled = |letters: &usize| args.labels && (args.letters.is_empty() || args.letters.contains(letters));
        let builder = IndexBuilder::new().threads(args.threads.count()).progress(&report);
        let builder = builder.labels((1..=MAX_LETTERS).filter(is_labelled)).label_budget(args.label_budget.saturating_mul(1 << 20));
        builder.build(&dictionary).map_err(|error| match args.labels {
            true => anyhow!("{error}; choose other lengths with --letters, raise --label-budget, or leave out --labels"),
            false => error.into(),
        })
    })?;
    // An interrupt would be harmless to the old file, but would leave the temporary one behind.
    let _interrupt = Deferred::new()?;
    index.save(&args.output).with_context(|| format!("cannot save {name}"))?;
    Ok(Status::DONE)
}
