//! `judge run`: gives a solution one input, and shows its answer beside the right one.

use std::io::Write;

use anyhow::Result;

use super::program::{self, Program};
use super::report::{Outcome, show_log};
use super::{Input, arguments};
use crate::output::{escape_controls, print};
use crate::status::Status;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  wordladder judge run leetcode-127 case.txt --solution solution.py"
)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    program: program::Args,
}

pub fn run(args: &Args) -> Result<Status> {
    let format = args.input.format;
    let tests = format.tests(&arguments::read(&args.input.input)?)?;
    let (program, mut lines, mut status) =
        (Program::build(format, &args.program)?, Vec::new(), Status::DONE);
    for tests in tests.chunks(if program.shares_process() { tests.len() } else { 1 }) {
        let mut process = program.start(tests)?;
        for test in tests {
            if status == Status::DONE {
                let outcome = Outcome::of(format, test, &mut process)?;
                lines.extend(outcome.details(format, test)?);
                status = if outcome.failure.is_some() { Status::NO } else { Status::DONE };
                lines.push(outcome.failure.unwrap_or("accepted".to_owned()));
            }
        }
        show_log(&process.log()?);
        if status != Status::DONE {
            break;
        }
    }
    print(|out| {
        Ok(lines.iter().try_for_each(|line| writeln!(out, "{}", escape_controls(line)))?)
    })?;
    Ok(status)
}
