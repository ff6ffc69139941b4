//! `wordladder verify`: judges a ladder, or a game so far.

use std::io::Write;

use anyhow::Result;
use wordladder::wordlist::split_ladder;
use wordladder::{Game, Rules, Searcher, Stop, json};

use super::options::{Ends, TextOrJson};
use super::words::{Need, WordArgs, all_typed, avoided, note_unlisted};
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
    /// Review a game that has come this far towards END, and give a hint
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
    let (is_valid, line) = match &args.to {
        Some(end) => review(args, &typed, end)?,
        None => verify(args, &typed)?,
    };
    print(|out| Ok(writeln!(out, "{line}")?))?;
    Ok(if is_valid { Status::DONE } else { Status::NO })
}

/// Whether the words are a ladder, and what to print.
fn verify(args: &Args, typed: &[&str]) -> Result<(bool, String)> {
    args.words.with(Need { typed, ..Need::default() }, |words| {
        let ladder = all_typed(words, typed)?;
        let ladder: Vec<&str> = ladder.iter().map(String::as_str).collect();
        let verdict = Searcher::new().verify(words.lexicon(), &ladder, args.ends.require)?;
        if let (None, [first, .., last] | [first @ last]) = (verdict.fault_at(), &ladder[..]) {
            note_unlisted(words, &[first, last])?;
        }
        Ok((verdict.fault_at().is_none(), verdict.describe(&ladder, words.lexicon().steps())))
    })
}

/// Whether every move is good, and what to print.
fn review(args: &Args, typed: &[&str], end: &str) -> Result<(bool, String)> {
    args.words.with(Need { typed: &[end], numbers: true, ..Need::default() }, |words| {
        let end = words.typed(end)?;
        let rules =
            Rules::new().require(args.ends.require).avoid(avoided(words, &args.avoid, &end)?);
        let mut game = Game::towards(words.index(), &end, &rules, Stop::NEVER)?;
        let fault = typed.iter().find_map(|word| game.play_typed(word).err());
        let begin = game.begin().filter(|begin| words.lexicon().steps().can_join(begin, &end));
        note_unlisted(words, &Vec::from_iter(begin.into_iter().chain([&*end])))?;
        let line = match (args.format, &fault) {
            (TextOrJson::Json, _) => json::game(&game, fault.as_ref()),
            (TextOrJson::Text, Some(fault)) => fault.to_string(),
            (TextOrJson::Text, None) => describe(&game),
        };
        Ok((fault.is_none(), line))
    })
}

fn describe(game: &Game) -> String {
    let length = game.played().len();
    let par = game.par_words().unwrap_or(0);
    match game.moves_left() {
        None => format!("good so far, at length {length}, but no way leads on to {}", game.end()),
        Some(0) => format!("finished at length {length}; par is {par}"),
        Some(left) => {
            let next = game.hint().unwrap_or_else(|| "-".to_owned());
            format!(
                "good so far, at length {length}; par is {par}; steps left: {left}; next: {next}"
            )
        }
    }
}
