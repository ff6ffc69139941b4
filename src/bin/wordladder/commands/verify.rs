//! `wordladder verify`: judges a ladder, or a game so far.

use std::io::Write;

use anyhow::Result;
use wordladder::wordlist::split_ladder;
use wordladder::{Review, Rules, Searcher, Steps, Stop, json};

use super::options::{Ends, TextOrJson};
use super::words::{Need, WordArgs, Words};
use crate::output::print;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  wordladder verify cold cord card ward warm
  wordladder verify --to warm cold cord";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The ladder's words in order, or one argument with ->, → or commas between them
    #[arg(required = true, value_name = "WORD")]
    ladder: Vec<String>,
    /// Review a game that has come this far towards END, and give hints
    #[arg(long, value_name = "END")]
    to: Option<String>,
    /// With --to, a word that may not be played (repeats)
    #[arg(long, value_name = "WORD", requires = "to")]
    avoid: Vec<String>,
    /// With --to, how to print the review
    #[arg(long, value_enum, default_value_t, requires = "to")]
    format: TextOrJson,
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
    let (is_valid, line) = args.words.with(Need { typed: &typed, ..Need::default() }, |words| {
        let ladder = words.all_typed(&typed)?;
        let ladder: Vec<&str> = ladder.iter().map(String::as_str).collect();
        if let Some(end) = &args.to {
            return review(args, words, &ladder, &words.typed(end)?);
        }
        let verdict = Searcher::new().verify(words.lexicon(), &ladder, args.ends.require)?;
        Ok((verdict.fault_at().is_none(), verdict.describe(&ladder, words.lexicon().steps())))
    })?;
    print(|out| Ok(writeln!(out, "{line}")?))?;
    Ok(if is_valid { Status::DONE } else { Status::NO })
}

/// Whether every move is good, and what to print.
fn review(args: &Args, words: &Words, played: &[&str], end: &str) -> Result<(bool, String)> {
    let rules = Rules::new().require(args.ends.require).avoid(words.all_typed(&args.avoid)?);
    let index = words.index();
    let mut review = Review::new();
    Searcher::new().distances(&index, end, &rules, Stop::NEVER)?.review(played, &mut review);
    let line = match args.format {
        TextOrJson::Json => json::review(&review, played, index.steps()),
        TextOrJson::Text => describe(&review, played, end, index.steps()),
    };
    Ok((review.fault().is_none(), line))
}

fn describe(review: &Review, played: &[&str], end: &str, steps: Steps) -> String {
    if let Some(fault) = review.fault() {
        return fault.describe(played, steps);
    }
    let length = played.len();
    let par = review.par();
    match review.steps_left() {
        None => format!("good so far, at length {length}, but no way leads on to {end}"),
        Some(0) => format!("finished at length {length}; par is {par}"),
        Some(left) => {
            let next = Vec::from_iter(review.hints()).join(" ");
            format!(
                "good so far, at length {length}; par is {par}; steps left: {left}; next: {next}"
            )
        }
    }
}
