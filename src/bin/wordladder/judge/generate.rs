//! `judge generate`: prints or saves test inputs.

use std::io::Write;

use anyhow::Result;
use wordladder::Guard;
use wordladder::judge::{Kind, Text};

use super::arguments;
use crate::interrupt::Deferred;
use crate::output::guard::{self, Output};
use crate::output::{print, progress};

const EXAMPLES: &str = "\
Examples:
  wordladder judge generate leetcode-126 --seed 1 --kind dead-ends
  wordladder judge generate uva-10150 --seed 1 --out tests -n 32";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    format: arguments::Format,
    /// The same seed gives the same input
    #[arg(long, value_name = "S")]
    seed: u64,
    /// The kind of test [default: each in turn, by seed]
    #[arg(long, value_parser = arguments::kind())]
    kind: Option<Kind>,
    /// The most words in a list, which the large kinds fill [default: the judge's limit]
    #[arg(long, value_name = "N")]
    words: Option<usize>,
    /// Write SEED-KIND.in and SEED-KIND.ans to this folder, instead of printing
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<Output>,
    /// Write this many tests, with seeds from S up
    #[arg(short = 'n', value_name = "N", default_value_t = 1, requires = "out")]
    count: u64,
    /// Replace files that are there with other contents
    #[arg(long, requires = "out")]
    force: bool,
}

pub fn run(args: &Args, guard: &Guard) -> Result<()> {
    let kind = |seed| args.kind.unwrap_or_else(|| args.format.problem().kind_for(seed));
    let Some(Output(folder)) = &args.out else {
        let input = args.format.problem().generate(kind(args.seed), args.seed, args.words)?.input();
        return print(|out| Ok(out.write_all(input.bytes())?));
    };
    progress::stage("generating", Some(args.count));
    // An interrupt waits for the end of a test, or it would leave temporary files behind.
    let interrupt = Deferred::new()?;
    for number in 0..args.count {
        if interrupt.has_arrived() {
            break;
        }
        let seed = args.seed.wrapping_add(number);
        let input = args.format.problem().generate(kind(seed), seed, args.words)?.input();
        let mut answer = Vec::new();
        args.format.problem().solve(&input, &mut answer)?;
        let stem = format!("{seed:03}-{}", kind(seed).name());
        let files = [
            Text::new(&format!("{stem}.in"), input.bytes()),
            Text::new(&format!("{stem}.ans"), answer),
        ];
        guard::save_all(guard, &files, folder, args.force)?;
        progress::advance(1);
    }
    Ok(())
}
