//! `wordladder export`: the graph, for other tools.

use anyhow::Result;
use wordladder::{Export, Stop};

use super::options::{Threads, letters};
use super::words::{Need, WordArgs, check_letters};
use crate::output::{note, print};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  wordladder export --letters 5 > edges.tsv
  wordladder export --letters 5 --format mtx > graph.mtx";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print only the words of this length
    #[arg(long, value_name = "N", value_parser = letters())]
    letters: Option<usize>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    words: WordArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// The two words of each step
    #[default]
    Edges,
    /// Each word, its degree, its component and any number
    Words,
    /// Matrix Market, with the words numbered from 1 in sorted order
    Mtx,
    /// Each word, the words that it reaches, the most steps to one, and the sum of the steps
    Centrality,
}

pub fn run(args: &Args) -> Result<Status> {
    let what = match args.format {
        Format::Edges => Export::Edges,
        Format::Words => Export::Words,
        Format::Mtx => Export::MatrixMarket,
        Format::Centrality => Export::Centrality,
    };
    let need = Need { letters: args.letters, numbers: what == Export::Words, ..Need::default() };
    args.words.with(need, |words| {
        check_letters(words, args.letters)?;
        let index = words.index();
        if let Some(letters) =
            args.letters.filter(|&wanted| index.word_lengths().all(|own| own != wanted))
        {
            note(format_args!("the list has no words of {letters} letters"));
        }
        print(|out| {
            Ok(index.export_on(args.threads.count(), args.letters, what, out, Stop::NEVER)?)
        })
    })?;
    Ok(Status::DONE)
}
