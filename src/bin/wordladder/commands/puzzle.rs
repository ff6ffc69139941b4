//! `wordladder puzzle`: random solvable pairs.

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use wordladder::{PuzzleMaker, Stop};

use super::options::letters;
use super::words::{Need, WordArgs};
use crate::output::{print_promptly, progress, write_ladder};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  wordladder puzzle --letters 4 --length 6 --unique
  wordladder puzzle -n 1000 --seed 1 | wordladder batch";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The letters in each word [default: any]
    #[arg(long, value_name = "N", value_parser = letters())]
    letters: Option<usize>,
    /// The words in a shortest ladder [default: 2 to 8]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    length: Option<usize>,
    /// Only pairs with exactly one shortest ladder
    #[arg(long)]
    unique: bool,
    /// How many puzzles to print
    #[arg(short = 'n', value_name = "N", default_value_t = 1)]
    count: usize,
    /// Make the puzzles repeatable
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    words: WordArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut maker =
        PuzzleMaker::new(args.seed.unwrap_or_else(|| fastrand::u64(..))).unique(args.unique);
    if let Some(letters) = args.letters {
        maker = maker.letters(letters);
    }
    if let Some(length) = args.length {
        maker = maker.lengths(length..=length);
    }
    let need = Need { letters: args.letters, ..Need::default() };
    args.words.with(need, |words| {
        let index = words.index();
        let puzzles = maker.puzzles(&index, Stop::NEVER)?;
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
