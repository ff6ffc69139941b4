//! `judge run`: gives a solution one input, and shows its answer beside the right one.

use std::io::Write;

use anyhow::Result;

use super::program::{self, Program};
use super::report::{Outcome, show_log};
use super::{Input, arguments, hints};
use crate::interrupt::Deferred;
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
    let interrupt = Deferred::new()?;
    let program = Program::of(format, &args.program, &interrupt)?;
    let mut lines = Vec::new();
    let mut failed = None;
    for tests in tests.chunks(if program.shares_process() { tests.len() } else { 1 }) {
        let mut process = program.start(tests)?;
        for test in tests {
            let outcome = Outcome::of(format, &test.input(), &program, &mut process)?;
            lines.extend(outcome.details(format, test)?);
            if let Some(failure) = &outcome.failure {
                lines.push(failure.to_string());
                failed = Some((test, outcome));
                break;
            }
            lines.push("accepted".to_owned());
        }
        show_log(&process.log()?);
        if failed.is_some() {
            break;
        }
    }
    print(|out| {
        Ok(lines.iter().try_for_each(|line| writeln!(out, "{}", escape_controls(line)))?)
    })?;
    let Some((test, outcome)) = failed else { return Ok(Status::DONE) };
    hints::explain(test, &outcome, None)?;
    Ok(Status::NO)
}
