//! `wordladder puzzle`: random solvable pairs.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::wanted::{Wanted, lengths};
use super::words::{Need, WordArgs, check_letters};
use crate::output::{print, print_promptly, progress, write_ladder};
use crate::status::Status;
use crate::watchdog::Deadline;

const EXAMPLES: &str = "\
Examples:
  wordladder puzzle --letters 4 --length 6 --unique
  wordladder puzzle --letters 4 --length 4..6 --min-number 4 --detour 1 --no-plurals --clean -n 20
  wordladder puzzle --uniform -n 1000 --seed 1 | wordladder batch";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    wanted: Wanted,
    /// The words in a shortest ladder: one length, or a range such as 4..6 [default: 2..8]
    #[arg(long, value_name = "N|A..B", value_parser = lengths)]
    length: Option<RangeInclusive<usize>>,
    /// Only pairs none of whose shortest ladders has a hidden word: a coarse one, or one with no number above 0
    #[arg(long)]
    clean: bool,
    /// Make no word an end twice, bar that of --end
    #[arg(long)]
    no_repeats: bool,
    /// Draw from all pairs that have a ladder, each as likely as any other; they may repeat
    #[arg(long, conflicts_with_all = ["length", "unique", "min_number", "detour", "no_plurals", "ends", "clean", "end", "no_repeats"])]
    uniform: bool,
    /// How many puzzles to print
    #[arg(short = 'n', value_name = "N", default_value_t = 1)]
    count: usize,
    #[command(flatten)]
    words: WordArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    if args.uniform {
        print_uniform(args)?;
        return Ok(Status::DONE);
    }
    args.wanted.with(&args.words, args.clean, |words, maker| {
        let mut maker = maker.no_repeats(args.no_repeats);
        if let Some(lengths) = args.length.clone() {
            maker = maker.lengths(lengths);
        }
        let index = words.index();
        let deadline = Deadline::start(args.wanted.timeout)?;
        let puzzles = maker.puzzles(index, deadline.stop())?;
        progress::stage("setting puzzles", Some(args.count as u64));
        print_promptly(|out| {
            for puzzle in puzzles.take(args.count) {
                let puzzle = puzzle?;
                write_ladder(&mut *out.lock()?, &[&puzzle.begin, &puzzle.end])?;
                progress::advance(1);
            }
            Ok(())
        })
    })?;
    Ok(Status::DONE)
}

fn print_uniform(args: &Args) -> Result<()> {
    args.words.with(Need { letters: args.wanted.letters, ..Need::default() }, |words| {
        check_letters(words, args.wanted.letters)?;
        let index = words.index();
        let deadline = Deadline::start(args.wanted.timeout)?;
        let pairs =
            index.uniform_pairs(args.wanted.letters, args.wanted.seed(), deadline.stop())?;
        print(|out| {
            for [begin, end] in pairs.take(args.count) {
                deadline.check()?;
                write_ladder(out, &[&begin, &end])?;
            }
            Ok(())
        })
    })
}
