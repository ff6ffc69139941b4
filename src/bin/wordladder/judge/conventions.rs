//! `judge check`: the arguments, messages and exit codes that contest systems expect of a checker.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::check::{Fault, check, output_limit};
use super::formats;
use super::problem::Format;
use super::scanner::Source;
use crate::input::text::Stream;
use crate::output::say;
use crate::status::Status;

/// testlib's code for the jury's or the checker's fault. To ICPC, any code but these two is that.
pub const FAIL: Status = Status(3);
pub const ICPC_ACCEPTED: Status = Status(42);
pub const ICPC_REJECTED: Status = Status(43);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("convention").required(true))]
#[command(
    after_help = "Example:\n  wordladder judge check leetcode-126 --testlib 1.in 1.out 1.ans"
)]
pub struct Args {
    /// The judge's problem
    #[arg(value_parser = formats::parser())]
    format: &'static Format,
    /// Exit 0 accepted, 1 wrong answer, 2 presentation error, 3 the jury's fault
    #[arg(long, group = "convention", num_args = 3, value_names = ["INPUT", "OUTPUT", "ANSWER"], action = clap::ArgAction::Set)]
    testlib: Vec<PathBuf>,
    /// Read the output from stdin, and exit 42 accepted or 43 wrong
    #[arg(long, group = "convention", num_args = 3, value_names = ["INPUT", "ANSWER", "FEEDBACK_DIR"], action = clap::ArgAction::Set)]
    icpc: Vec<PathBuf>,
}

/// Reports, on one line, a fault that is not the contestant's.
pub fn fail(error: impl Display) -> Status {
    say(format_args!(
        "FAIL {}",
        format!("{error:#}").split_whitespace().collect::<Vec<_>>().join(" ")
    ));
    FAIL
}

pub fn run(args: &Args) -> Status {
    match (&args.testlib[..], &args.icpc[..]) {
        ([input, output, answer], _) => testlib(args.format, input, output, answer),
        (_, [input, answer, feedback]) => icpc(args.format, input, answer, feedback),
        _ => Err(anyhow::anyhow!("pass --testlib or --icpc")),
    }
    .unwrap_or_else(fail)
}

fn testlib(format: &Format, input: &Path, output: &Path, answer: &Path) -> Result<Status> {
    let fault = judge(format, input, Some(&Source::open(answer)?), output)?;
    say(describe(fault.as_ref()));
    Ok(match fault {
        None => Status(0),
        Some(Fault::Wrong(_)) => Status(1),
        Some(Fault::Malformed(_)) => Status(2),
    })
}

fn icpc(format: &Format, input: &Path, answer: &Path, feedback: &Path) -> Result<Status> {
    let judged = Source::open(answer).and_then(|answer| {
        let is_empty = answer.text().is_ok_and(|text| text.trim().is_empty());
        judge(format, input, Some(&answer).filter(|_| !is_empty), Path::new("-"))
    });
    let message = judged
        .as_ref()
        .map_or_else(|error| format!("FAIL {error:#}"), |fault| describe(fault.as_ref()));
    let path = feedback.join("judgemessage.txt");
    fs::write(&path, message + "\n").with_context(|| path.display().to_string())?;
    Ok(if judged?.is_none() { ICPC_ACCEPTED } else { ICPC_REJECTED })
}

fn describe(fault: Option<&Fault>) -> String {
    fault.map_or("ok every answer is right".to_owned(), Fault::to_string)
}

/// The jury's files are checked first, so that a fault in them is never taken for the contestant's.
fn judge(
    format: &Format,
    input: &Path,
    answer: Option<&Source>,
    output: &Path,
) -> Result<Option<Fault>> {
    let input = Source::open(input)?;
    let limit = output_limit(format, &input)?;
    if let Some(fault) =
        answer.map(|answer| check(format, &input, answer, limit)).transpose()?.flatten()
    {
        bail!("the jury's answer is not right: {fault}");
    }
    check(format, &input, &Source::read(&mut Stream::open(output)?, limit + 1)?, limit)
}
