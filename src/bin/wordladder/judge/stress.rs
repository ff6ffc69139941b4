//! Feeds generated inputs to a program until it gets one wrong.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use wordladder::judge::{Kind, Problem, Test};

use super::program::{self, Program};
use super::trial::{Failure, TESTS_IN_A_PROCESS, Trial};
use super::{arguments, hints};
use crate::interrupt::Deferred;
use crate::output::guard::keep_in_new_file;
use crate::output::{note, print, progress, say};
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
    /// The judge's problem
    #[arg(value_parser = arguments::problem())]
    format: &'static Problem,
    #[command(flatten)]
    program: program::Args,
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

/// A test, and where it came from unless it was given.
type Case = (Test, Option<Origin>);

#[derive(Clone, Copy)]
struct Origin {
    seed: u64,
    kind: Kind,
    is_sequel: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let given = args
        .input
        .as_ref()
        .map(|path| anyhow::Ok(args.format.tests(&arguments::read(path)?)?))
        .transpose()?;
    let interrupt = Deferred::new()?;
    let program = Program::of(args.format, &args.program, &interrupt)?;
    let mut trial = Trial { problem: args.format, program };
    let mut cases: Box<dyn Iterator<Item = Result<Case>>> = match given {
        Some(tests) => Box::new(tests.into_iter().map(|test| Ok((test, None)))),
        None => Box::new(generated(args)),
    };
    if args.only_stated {
        let stated = |(test, origin): Case| Some((test.stated()?, origin));
        cases = Box::new(cases.filter_map(move |case| case.map(stated).transpose()));
    }
    progress::stage("testing", args.input.is_none().then_some(args.count));
    let size = if trial.program.shares_process() { TESTS_IN_A_PROCESS } else { 1 };
    let mut passed = 0;
    loop {
        let mut batch: Vec<Case> = cases.by_ref().take(size).collect::<Result<_>>()?;
        let inputs = batch.len();
        if inputs == 0 {
            note(format_args!("the program got all {passed} inputs right"));
            return Ok(Status::DONE);
        }
        if trial.program.shares_process() {
            batch.extend(Vec::from_iter(batch.iter().flat_map(sequels)));
        }
        let (tests, origins): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
        if let Some(failure) = trial.first_failure(&tests)? {
            let origin = origins[failure.tests.len() - 1];
            trial.program.limits = trial.program.limits.with_margin();
            return report(args, &trial, failure, origin).map(|()| Status::NO);
        }
        passed += inputs;
        progress::advance(inputs as u64);
    }
}

fn sequels((test, origin): &Case) -> Vec<Case> {
    let Some(origin) = origin.map(|origin| Origin { is_sequel: true, ..origin }) else {
        return Vec::new();
    };
    test.sequels().into_iter().map(|sequel| (sequel, Some(origin))).collect()
}

/// Passes over the kinds that `--words` is too small for, unless that is every seed's.
fn generated(args: &Args) -> impl Iterator<Item = Result<Case>> {
    (0..args.count).filter_map(|number| {
        let seed = args.seed.wrapping_add(number);
        let kind = args.kind.unwrap_or_else(|| args.format.kind_for(seed));
        let origin = Origin { seed, kind, is_sequel: false };
        match args.format.generate(kind, seed, args.words) {
            Err(_) if args.kind.is_none() && args.words.is_some() && kind != Kind::Adjacent => None,
            test => Some(test.map(|test| (test, Some(origin))).map_err(Into::into)),
        }
    })
}

fn report(args: &Args, trial: &Trial, mut failure: Failure, origin: Option<Origin>) -> Result<()> {
    progress::stage("shrinking", None);
    let words = failure.tests.last().map_or(0, Test::words);
    let is_finished = trial.shrink(&mut failure, args.shrink_time)?;
    progress::end();
    let Failure { tests, outcome } = &failure;
    let name = origin.map_or("the input".to_owned(), |Origin { seed, kind, is_sequel }| {
        format!("{}seed {seed} ({})", if is_sequel { "a sequel to " } else { "" }, kind.name())
    });
    let cut_short = if is_finished { "" } else { "; a longer --shrink-time may give fewer" };
    let last = &tests[tests.len() - 1];
    if last.words() < words {
        note(format_args!(
            "{name} fails; shrunk from {words} words to {}{cut_short}",
            last.words()
        ));
    } else {
        note(format_args!("{name} fails"));
    }
    if let Some(failure) = &outcome.failure {
        note(failure);
    }
    outcome.details(args.format, last)?.iter().for_each(say);
    if tests.len() > 1 {
        note(
            "the last case fails only after another in the same process, as on the site; look for static or global state that is not reset",
        );
    } else {
        hints::explain(last, outcome, origin.map(|origin| origin.kind))?;
    }
    let input = Test::joined(tests);
    if input.bytes().len() > SHOWN_BYTES && io::stdout().is_terminal() {
        note(format_args!("the input is in {}", keep_in_new_file(input.bytes())?.display()));
        return Ok(());
    }
    print(|out| Ok(out.write_all(input.bytes())?))
}
