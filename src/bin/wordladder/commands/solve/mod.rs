//! `wordladder solve`: one query.

mod args;
mod printer;

use std::io::Write;

use anyhow::Result;
use wordladder::wordlist::Words;
use wordladder::{Query, Searcher};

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
        let has_ladder = answer(args, words, ends, &avoid)?;
        explain(args, words, ends, &avoid, has_ladder)?;
        Ok(if has_ladder { Status::DONE } else { Status::NO })
    })
}

/// Prints the answer, and returns whether there is a ladder.
fn answer(args: &Args, words: &Words, ends: [&str; 2], avoid: &[&str]) -> Result<bool> {
    let deadline = Deadline::start(args.timeout)?;
    let query = Query::new(ends[0], ends[1]).require(args.ends.require).avoid(avoid);
    let query = query.max_length(args.max_length.unwrap_or(usize::MAX));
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
    avoid: &[&str],
    has_ladder: bool,
) -> Result<()> {
    let list = words.lexicon();
    if !list.steps().can_join(begin, end) {
        let letters = [begin, end].map(|word| word.chars().count());
        note(format_args!(
            "no ladder: {begin} has {} letters and {end} has {}",
            letters[0], letters[1]
        ));
        return Ok(());
    }
    note_unlisted(words, &[begin, end])?;
    if has_ladder {
        return Ok(());
    }
    if let Some(avoided) = avoid.iter().find(|&&word| word == begin || word == end) {
        note(format_args!("no ladder: {avoided} is an end, and is avoided"));
    } else if !args.ends.require.allows(list.contains(begin)?, list.contains(end)?) {
        note("no ladder: an end that --require asks for is not listed");
    } else {
        let within =
            args.max_length.map_or(String::new(), |most| format!(" of at most {most} words"));
        let avoiding = if args.avoid.is_empty() { "" } else { " that are not avoided" };
        note(format_args!(
            "no ladder{within} leads from {begin} to {end} through listed words{avoiding}"
        ));
    }
    Ok(())
}
