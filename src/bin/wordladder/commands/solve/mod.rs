//! `wordladder solve`: one query.

mod args;
mod printer;

use std::io::Write;

use anyhow::Result;
use wordladder::wordlist::Words;
use wordladder::{Obstacle, Query, Searcher};

pub use args::Args;
use args::Format;
use printer::Printer;

use super::words::{Need, avoided, need_numbers, note_unlisted};
use crate::output::{note, print};
use crate::status::Status;
use crate::watchdog::Deadline;

pub fn run(args: &Args) -> Result<Status> {
    args.check()?;
    let need = Need {
        numbers: args.ranking().is_some(),
        typed: &[&args.begin, &args.end],
        ..Need::default()
    };
    args.words.with(need, |words| {
        if let Some(option) = args.ranking() {
            need_numbers(words, option)?;
        }
        let ends = [words.typed(&args.begin)?, words.typed(&args.end)?];
        let avoid = avoided(words, &args.avoid, &ends[1])?;
        let ends = ends.each_ref().map(AsRef::as_ref);
        let avoid = Vec::from_iter(avoid.iter().map(String::as_str));
        let query = Query::new(ends[0], ends[1]).require(args.ends.require).avoid(&avoid);
        let query = query.max_length(args.max_length.unwrap_or(usize::MAX));
        let has_ladder = answer(args, words, ends, query)?;
        explain(args, words, ends, query, has_ladder)?;
        Ok(if has_ladder { Status::DONE } else { Status::NO })
    })
}

/// Prints the answer, and returns whether there is a ladder.
fn answer(args: &Args, words: &Words, ends: [&str; 2], query: Query) -> Result<bool> {
    let deadline = Deadline::start(args.timeout)?;
    let query = query.stop(deadline.stop());
    let mut searcher = Searcher::new();
    let printer = Printer { args, words, ends, deadline };
    let has_ladder = if let Some(slack) = args.slack {
        printer.within(&mut searcher, &query, slack)?
    } else if args.cheapest {
        printer.cheapest(searcher.cheapest_by_rarity(words.lexicon(), &query)?)?
    } else if args.length && args.format == Format::Text {
        let length = searcher.length(words.lexicon(), &query)?;
        print(|out| Ok(writeln!(out, "{length}")?))?;
        length > 0
    } else {
        let found = searcher.solve(words.lexicon(), &query)?;
        print(|out| printer.shortest(out, &found))?;
        !found.is_empty()
    };
    deadline.check()?;
    Ok(has_ladder)
}

/// Says which ends are not listed, and why there is no ladder.
fn explain(
    args: &Args,
    words: &Words,
    [begin, end]: [&str; 2],
    query: Query,
    has_ladder: bool,
) -> Result<()> {
    let list = words.lexicon();
    let obstacle = query.obstacle(list.steps(), [list.contains(begin)?, list.contains(end)?]);
    if !matches!(obstacle, Some(Obstacle::Lengths)) {
        note_unlisted(words, &[begin, end])?;
    }
    match obstacle {
        Some(Obstacle::Lengths) => {
            let [own, other] = [begin, end].map(|word| word.chars().count());
            note(format_args!("no ladder: {begin} has {own} letters and {end} has {other}"));
        }
        Some(Obstacle::AvoidedEnd(word)) => {
            note(format_args!("no ladder: {word} is an end, and is avoided"));
        }
        Some(Obstacle::UnlistedEnd) => {
            note("no ladder: an end that --require asks for is not listed")
        }
        None if has_ladder => {}
        None => {
            let within =
                args.max_length.map_or(String::new(), |most| format!(" of at most {most} words"));
            let avoiding = if args.avoid.is_empty() { "" } else { " that are not avoided" };
            note(format_args!(
                "no ladder{within} leads from {begin} to {end} through listed words{avoiding}"
            ));
        }
    }
    Ok(())
}
