//! `wordladder verify`: judges a ladder.

use std::io::Write;

use anyhow::Result;
use wordladder::{Searcher, Verdict};

use super::options::{Ends, typed_word};
use super::words::{Need, WordArgs};
use crate::output::{describe_verdict, print};
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordladder verify cold cord card ward warm")]
pub struct Args {
    /// The ladder's words, in order
    #[arg(required = true, value_name = "WORD", value_parser = typed_word)]
    ladder: Vec<String>,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    words: WordArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let ladder: Vec<&str> = args.ladder.iter().map(String::as_str).collect();
    let verdict = args.words.with(Need::words_like(ladder[0]), |words| {
        Ok(Searcher::new().verify(words.lexicon(), &ladder, args.ends.require())?)
    })?;
    print(|out| Ok(writeln!(out, "{}", describe_verdict(verdict, &ladder))?))?;
    Ok(if matches!(verdict, Verdict::Shortest | Verdict::Longer(_)) {
        Status::DONE
    } else {
        Status::NO
    })
}
