//! `wordladder index`: builds and saves an index.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use wordladder::{ErrorKind, Index, IndexBuilder, MAX_LETTERS};

use super::options::{Threads, letters};
use super::words::{Need, WordArgs};
use crate::interrupt::Deferred;
use crate::output::progress;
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
    /// Replace the file even if it is not an index
    #[arg(long)]
    force: bool,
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
    ensure!(
        args.force || !holds_something_else(&args.output),
        "{name} is not an index, and saving would replace it; to read it as the word list, pass it to --dict, and to replace it, pass --force"
    );
    let index = args.words.with(Need { numbers: true, ..Need::default() }, |words| {
        let dictionary = words.dictionary()?;
        progress::stage("indexing", Some(dictionary.len() as u64));
        let report = |words| progress::advance(words as u64);
        let is_labelled = |letters: &usize| args.labels && (args.letters.is_empty() || args.letters.contains(letters));
        let builder = IndexBuilder::new().threads(args.threads.count()).progress(&report);
        let builder = builder.labels((1..=MAX_LETTERS).filter(is_labelled)).label_budget(args.label_budget.saturating_mul(1 << 20));
        builder.build(&dictionary).map_err(|error| match args.labels {
            true => anyhow!("{error}; choose other lengths with --letters, raise --label-budget, or leave out --labels"),
            false => error.into(),
        })
    })?;
    progress::stage("saving", None);
    // An interrupt would be harmless to the old file, but would leave the temporary one behind.
    let _interrupt = Deferred::new()?;
    index.save(&args.output).with_context(|| format!("cannot save {name}"))?;
    Ok(Status::DONE)
}

/// A damaged or newer index may be replaced, but not a file that cannot be read to find out.
fn holds_something_else(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
        && Index::open(path)
            .is_err_and(|error| matches!(error.kind(), ErrorKind::NotAnIndex | ErrorKind::Io))
}
