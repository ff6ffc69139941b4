//! `wordladder judge`: the public word-ladder problems, for contestants and setters.

mod arguments;
mod conventions;
mod generate;
mod program;
mod reaper;
mod stress;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

pub use conventions::fail;
use conventions::{ICPC_ACCEPTED, ICPC_REJECTED};
use wordladder::judge::{Error, Problem};

use crate::output::print;
use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the judge's exact output for an input
    #[command(
        after_help = "Example:\n  echo '\"hit\" \"cog\" [\"hot\",\"cot\",\"cog\"]' | wordladder judge solve leetcode-126"
    )]
    Solve(Input),
    /// Check a contestant's output, accepting any right answer
    Check(conventions::Args),
    /// Check that an input is within the judge's limits: exit 0 if so and 3 if not
    Validate {
        #[command(flatten)]
        input: Input,
        /// Exit 42 and 43 instead
        #[arg(long)]
        icpc: bool,
    },
    /// Make test inputs that break wrong solutions
    Generate(generate::Args),
    /// Run a program on generated inputs, and print a small one that it gets wrong
    Stress(stress::Args),
}

#[derive(clap::Args)]
pub struct Input {
    /// The judge's problem
    #[arg(value_parser = arguments::problem())]
    format: &'static Problem,
    /// The input file, or - for stdin
    #[arg(default_value = "-")]
    input: PathBuf,
}

pub fn run(command: &Command) -> Result<Status> {
    match command {
        Command::Solve(Input { format, input }) => {
            print(|out| Ok(format.solve(&arguments::read(input)?, out)?))?
        }
        Command::Check(args) => return Ok(conventions::run(args)),
        Command::Validate { input, icpc } => return Ok(run_validate(input, *icpc)),
        Command::Generate(args) => generate::run(args)?,
        Command::Stress(args) => return stress::run(args),
    }
    Ok(Status::DONE)
}

fn run_validate(Input { format, input }: &Input, icpc: bool) -> Status {
    match arguments::read(input).and_then(|input| Ok(format.validate(&input)?)) {
        Ok(()) if icpc => ICPC_ACCEPTED,
        Ok(()) => Status::DONE,
        Err(error) => {
            let status = fail(&error);
            if icpc && matches!(error.downcast_ref(), Some(Error::Invalid { .. })) {
                ICPC_REJECTED
            } else {
                status
            }
        }
    }
}

/// Whether these are the arguments of a command for which status 2 would blame the contestant.
pub fn has_own_exit_codes(args: impl Iterator<Item = OsString>) -> bool {
    let args: Vec<OsString> = args.skip(1).take(2).collect();
    args == ["judge", "check"] || args == ["judge", "validate"]
}
