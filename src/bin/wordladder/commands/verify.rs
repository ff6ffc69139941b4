//! `wordladder verify`: judges a ladder.

use std::io::Write;

use anyhow::Result;
use wordladder::wordlist::split_ladder;
use wordladder::{Searcher, Verdict};

use super::options::Ends;
use super::words::{Need, WordArgs};
use crate::output::print;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordladder verify cold cord card ward warm")]
pub struct Args {
    /// The ladder's words in order, or one argument with ->, → or commas between them
    #[arg(required = true, value_name = "WORD")]
    ladder: Vec<String>,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    words: WordArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut typed: Vec<&str> = args.ladder.iter().map(String::as_str).collect();
    if let [pasted] = typed[..]
        && split_ladder(pasted).count() > 1
    {
        typed = split_ladder(pasted).collect();
    }
    let (verdict, description) =
        args.words.with(Need { typed: &typed, ..Need::default() }, |words| {
            let ladder = words.all_typed(&typed)?;
            let ladder: Vec<&str> = ladder.iter().map(String::as_str).collect();
            let verdict = Searcher::new().verify(words.lexicon(), &ladder, args.ends.require())?;
            Ok((verdict, verdict.describe(&ladder, words.lexicon().steps())))
        })?;
    print(|out| Ok(writeln!(out, "{description}")?))?;
    Ok(if matches!(verdict, Verdict::Shortest | Verdict::Longer(_)) {
        Status::DONE
    } else {
        Status::NO
    })
}
