//! `judge stress`: prints a small input that a solution gets wrong.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use wordladder::judge::{Finding, Kind, Stress, Stressed, Supervisor};

use super::arguments;
use super::running::{Program, show_advice, with_compiler_lines};
use crate::interrupt::Deferred;
use crate::output::{note, print, say};
use crate::seconds;
use crate::status::Status;

/// A case of more bytes would push the report off a terminal.
const SHOWN_BYTES: usize = 400;

const EXAMPLES: &str = "\
Examples:
  wordladder judge stress leetcode-127 --solution solution.py
  wordladder judge stress leetcode-126 --solution Solution.java --input case.txt
  wordladder judge stress uva-10150 -- ./doublets";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    format: arguments::Format,
    #[command(flatten)]
    program: Program,
    /// Start from this input, or - for stdin, instead of generating any
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "count", "kind", "words"])]
    input: Option<PathBuf>,
    /// The first input's seed
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many inputs to try
    #[arg(short = 'n', value_name = "N", default_value_t = 200)]
    count: u64,
    /// Try only this kind of input
    #[arg(long, value_parser = arguments::kind())]
    kind: Option<Kind>,
    /// The most words in a list [default: the judge's limit]
    #[arg(long, value_name = "N")]
    words: Option<usize>,
    /// Leave out what the judge's statement does not cover, such as equal ends
    #[arg(long)]
    only_stated: bool,
    /// The most time to spend on shrinking a failure
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds::parse)]
    shrink_time: Duration,
}

pub fn run(args: &Args, supervisor: Supervisor) -> Result<Status> {
    let mut stress = Stress::default();
    if let Some(path) = &args.input {
        stress.tests = Some(args.format.problem().tests(&arguments::read(path)?)?);
    }
    stress.seed = args.seed;
    stress.count = args.count;
    stress.kind = args.kind;
    stress.words = args.words;
    stress.only_stated = args.only_stated;
    stress.shrink_time = args.shrink_time;

    let interrupt = Deferred::new()?;
    let runner = args.program.limits.runner(args.format.problem(), supervisor, &interrupt);
    match with_compiler_lines(runner.stress(args.program.solution(), &stress))? {
        Stressed::Passed(inputs) => {
            note(format_args!("the program got all {inputs} inputs right"));
            Ok(Status::DONE)
        }
        Stressed::Failed(finding) => show(&finding).map(|()| Status::NO),
    }
}

fn show(Finding { summary, is_cut_short, input, report, .. }: &Finding) -> Result<()> {
    let remedy = if *is_cut_short { "; a longer --shrink-time may give fewer words" } else { "" };
    note(format_args!("{summary}{remedy}"));
    report.failure.iter().for_each(note);
    report.details.iter().for_each(say);
    show_advice(report);
    if input.bytes().len() <= SHOWN_BYTES || !io::stdout().is_terminal() {
        return print(|out| Ok(out.write_all(input.bytes())?));
    }
    let mut file = tempfile::Builder::new().prefix("failing-").suffix(".in").tempfile()?;
    file.write_all(input.bytes())?;
    note(format_args!("the input is in {}", file.keep()?.1.display()));
    Ok(())
}
