//! `wordladder puzzle`: random solvable pairs.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use wordladder::PuzzleMaker;

use super::options::letters;
use super::words::{Need, WordArgs};
use crate::output::{print, print_promptly, progress, write_ladder};
use crate::seconds;
use crate::status::Status;
use crate::watchdog::Deadline;

const EXAMPLES: &str = "\
Examples:
  wordladder puzzle --letters 4 --length 6 --unique
  wordladder puzzle --letters 4 --length 5 --min-number 4 --no-repeats -n 365
  wordladder puzzle --uniform -n 1000 --seed 1 | wordladder batch";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The letters in each end [default: any]
    #[arg(long, value_name = "N", value_parser = letters())]
    letters: Option<usize>,
    /// The words in a shortest ladder [default: 2 to 8]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    length: Option<usize>,
    /// Only pairs with exactly one shortest ladder
    #[arg(long)]
    unique: bool,
    /// Only pairs with a shortest ladder whose words all have at least this number
    #[arg(long, value_name = "N", value_parser = number)]
    min_number: Option<f64>,
    /// End every puzzle at this word
    #[arg(long, value_name = "WORD")]
    end: Option<String>,
    /// Make no word an end twice, bar that of --end
    #[arg(long)]
    no_repeats: bool,
    /// Draw from all pairs that have a ladder, each as likely as any other; they may repeat
    #[arg(long, conflicts_with_all = ["length", "unique", "min_number", "end", "no_repeats"])]
    uniform: bool,
    /// How many puzzles to print
    #[arg(short = 'n', value_name = "N", default_value_t = 1)]
    count: usize,
    /// Make the puzzles repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Stop with status 3 if the hunt takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parse)]
    timeout: Option<Duration>,
    #[command(flatten)]
    words: WordArgs,
}

fn number(text: &str) -> Result<f64> {
    text.parse().ok().filter(|number: &f64| !number.is_nan()).context("give a number, such as 1000")
}

pub fn run(args: &Args) -> Result<Status> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    if args.uniform {
        print_uniform(args, seed)?;
        return Ok(Status::DONE);
    }
    let mut maker = PuzzleMaker::new(seed);
    maker = maker.unique(args.unique).no_repeats(args.no_repeats);
    if let Some(letters) = args.letters {
        maker = maker.letters(letters);
    }
    if let Some(number) = args.min_number {
        maker = maker.min_number(number);
    }
    if let Some(length) = args.length {
        maker = maker.lengths(length..=length);
    }
    let typed = args.end.as_deref();
    let letters = args.letters.filter(|_| typed.is_none());
    let need = Need { letters, typed: typed.as_slice(), numbers: args.min_number.is_some() };
    args.words.with(need, |words| {
        if need.numbers {
            words.need_numbers("--min-number")?;
        }
        if let Some(end) = typed {
            maker = maker.end(words.typed(end)?);
        }
        let index = words.index();
        let deadline = Deadline::start(args.timeout)?;
        let puzzles = maker.puzzles(&index, deadline.stop())?;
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

fn print_uniform(args: &Args, seed: u64) -> Result<()> {
    args.words.with(Need { letters: args.letters, ..Need::default() }, |words| {
        words.check_letters(args.letters.is_some())?;
        let index = words.index();
        let deadline = Deadline::start(args.timeout)?;
        let pairs = index.uniform_pairs(args.letters, seed, deadline.stop())?;
        print(|out| {
            for [begin, end] in pairs.take(args.count) {
                deadline.check()?;
                write_ladder(out, &[&begin, &end])?;
            }
            Ok(())
        })
    })
}
