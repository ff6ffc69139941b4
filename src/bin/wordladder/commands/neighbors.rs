//! `wordladder neighbors`: the words one step away.

use std::io::Write;

use anyhow::Result;
use wordladder::Searcher;

use super::words::{Need, WordArgs};
use crate::output::print;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordladder neighbors cold")]
pub struct Args {
    /// A word, which need not be listed
    word: String,
    #[command(flatten)]
    words: WordArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let near = args.words.with(Need { typed: &[&args.word], ..Need::default() }, |words| {
        Ok(Searcher::new().neighbors(words.lexicon(), &words.typed(&args.word)?)?)
    })?;
    print(|out| Ok(near.iter().try_for_each(|word| writeln!(out, "{word}"))?))?;
    Ok(Status::DONE)
}
