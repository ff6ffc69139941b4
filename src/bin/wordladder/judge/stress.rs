//! Feeds generated inputs to a program until it gets one wrong.

use std::ffi::OsString;
use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use wordladder::judge::{Kind, Problem, Test};

use super::arguments;
use super::program::Program;
use crate::output::{note, print, progress};
use crate::seconds;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordladder judge stress leetcode-127 -- python3 solution.py")]
pub struct Args {
    /// The judge's problem
    #[arg(value_parser = arguments::problem())]
    format: &'static Problem,
    /// The first input's seed
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many inputs to try
    #[arg(short = 'n', value_name = "N", default_value_t = 200)]
    count: u64,
    /// Try only this kind of input
    #[arg(long, value_parser = arguments::kind())]
    kind: Option<Kind>,
    /// The time that the program has for each input
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds::parse)]
    time_limit: Duration,
    /// The most time to spend on shrinking a failure
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds::parse)]
    shrink_time: Duration,
    /// The program and its arguments, run with no shell. It reads stdin and writes stdout
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<Status> {
    let (format, program) = (args.format, Program::new(&args.command, args.time_limit)?);
    progress::stage("testing", Some(args.count));
    for seed in (0..args.count).map(|test| args.seed.wrapping_add(test)) {
        let kind = args.kind.unwrap_or_else(|| format.kind_for(seed));
        let case = format.generate(kind, seed)?;
        progress::advance(1);
        let Some(mut failure) = try_case(format, &program, &case)? else { continue };

        progress::stage("shrinking", None);
        let (words, stop) = (case.words(), Instant::now() + args.shrink_time);
        let small = case.shrink(|case| {
            let is_worth_trying = Instant::now() < stop;
            let found = if is_worth_trying { try_case(format, &program, case)? } else { None };
            anyhow::Ok(found.map(|found| failure = found).is_some())
        })?;
        let cut_short = if Instant::now() < stop { "" } else { " before --shrink-time ran out" };
        note(format_args!(
            "seed {seed} ({}) fails; shrunk from {words} words to {}{cut_short}",
            kind.name(),
            small.words()
        ));
        note(failure);
        print(|out| Ok(out.write_all(small.input().bytes())?))?;
        return Ok(Status::NO);
    }
    note(format_args!("the program got all {} inputs right", args.count));
    Ok(Status::DONE)
}

/// How the program fails on `case`, if it does.
fn try_case(problem: &Problem, program: &Program, case: &Test) -> Result<Option<String>> {
    let input = case.input();
    let key = problem.key(&input)?;
    Ok(match program.run(&input, &key)? {
        Ok(output) => key.check(&output)?.map(|fault| fault.to_string()),
        Err(failure) => Some(failure),
    })
}
