//! `judge check`: the arguments, messages and exit codes that contest systems expect of a checker.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use wordladder::judge::{Fault, Problem, Text};

use super::arguments;
use crate::input;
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
    #[arg(value_parser = arguments::problem())]
    format: &'static Problem,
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

fn testlib(format: &Problem, input: &Path, output: &Path, answer: &Path) -> Result<Status> {
    let fault = judge(format, input, Some(&arguments::read(answer)?), output)?;
    say(describe(fault.as_ref()));
    Ok(match fault {
        None => Status(0),
        Some(Fault::Malformed(_)) => Status(2),
        Some(_) => Status(1),
    })
}

fn icpc(format: &Problem, input: &Path, answer: &Path, feedback: &Path) -> Result<Status> {
    let judged = arguments::read(answer).and_then(|answer| {
        judge(format, input, Some(&answer).filter(|answer| !answer.is_blank()), Path::new("-"))
    });
    let message = judged
        .as_ref()
        .map_or_else(|error| format!("FAIL {error:#}"), |fault| describe(fault.as_ref()));
    Text::save_all(&[Text::new("judgemessage.txt", message + "\n")], feedback)?;
    Ok(if judged?.is_none() { ICPC_ACCEPTED } else { ICPC_REJECTED })
}

fn describe(fault: Option<&Fault>) -> String {
    fault.map_or("ok every answer is right".to_owned(), Fault::to_string)
}

/// The jury's files are checked first, so that a fault in them is never taken for the contestant's.
fn judge(
    format: &Problem,
    input: &Path,
    answer: Option<&Text>,
    output: &Path,
) -> Result<Option<Fault>> {
    let input = arguments::read(input)?;
    let key = format.key(&input)?;
    if let Some(fault) = answer.map(|answer| key.check(answer)).transpose()?.flatten() {
        bail!("the jury's answer is not right: {fault}");
    }
    let (name, bytes) = input::open(output)?;
    Ok(key.check(&key.read_output(&name, bytes)?)?)
}
