//! `judge grade`: runs a class's solutions on the same inputs, and prints a row for each.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use wordladder::judge::{Class, Exam, Mark, Problem, Supervisor};

use super::arguments;
use super::running::Limits;
use crate::commands::options::cores;
use crate::interrupt::Deferred;
use crate::output::{escape_controls, note, print, progress};

const EXAMPLES: &str = "\
Examples:
  wordladder judge grade leetcode-127 class/
  wordladder judge grade uva-10150 class/ --tests tests/ > marks.tsv

A row has the file, the inputs passed, the inputs tried and the first failure, with tabs between.
This is no sandbox: each solution can do all that you can.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge's problem
    #[arg(value_parser = arguments::problem())]
    format: &'static Problem,
    /// Solutions, and folders of them
    #[arg(value_name = "FILE_OR_FOLDER", required = true)]
    solutions: Vec<PathBuf>,
    /// How many inputs to generate
    #[arg(short = 'n', value_name = "N", default_value_t = 32)]
    count: usize,
    /// The first input's seed
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Use the .in files of this folder instead
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["count", "seed"])]
    tests: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args, supervisor: Supervisor) -> Result<()> {
    let class = Class::find(&args.solutions)?;
    for file in &class.others {
        note(format_args!("{} is in no language that is run, and has no row", file.display()));
    }
    progress::stage("preparing", None);
    let exam = match &args.tests {
        Some(folder) => Exam::in_folder(args.format, folder)?,
        None => Exam::generated(args.format, args.seed, args.count)?,
    };
    let interrupt = Deferred::new()?;
    let runner = args.limits.runner(args.format, supervisor, &interrupt);
    let marks = runner.grade(&class, &exam, cores())?;
    print(|out| {
        for (path, Mark { passed, out_of, first_failure, .. }) in class.solutions.iter().zip(&marks)
        {
            let file = escape_controls(&path.display().to_string());
            let failure = escape_controls(first_failure.as_deref().unwrap_or_default());
            writeln!(out, "{file}\t{passed}\t{out_of}\t{failure}")?;
        }
        Ok(())
    })
}
