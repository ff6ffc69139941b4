//! Runs one solution on every input, and goes on past its failures.

use std::path::Path;

use anyhow::Result;
use wordladder::judge::{Problem, Test};

use super::limits::Limits;
use super::program::{Program, Unfit};
use super::report::Outcome;
use super::trial::TESTS_IN_A_PROCESS;
use crate::interrupt::Deferred;
use crate::output::progress;

/// After this many time-outs in a row, a solution is taken to hang on the rest too.
const MOST_TIME_OUTS: usize = 5;

/// It is passed if all its tests are.
pub struct Input {
    pub name: String,
    pub tests: Vec<Test>,
}

#[derive(Default)]
pub struct Mark {
    pub passed: usize,
    pub first_failure: Option<String>,
}

/// An error is ours or the machine's.
pub fn mark(
    problem: &'static Problem,
    path: &Path,
    inputs: &[Input],
    limits: Limits,
    interrupt: &Deferred,
) -> Result<Mark> {
    let mut marker = Marker { problem, mark: Mark::default(), done: 0, time_outs: 0 };
    let marked = Program::build(problem, path, limits, interrupt)
        .and_then(|program| marker.run(&program, inputs));
    progress::advance((inputs.len() - marker.done) as u64);
    let Err(error) = marked else { return Ok(marker.mark) };
    let unfit: Unfit = error.downcast()?;
    let is_reason = |line: &&String| line.to_lowercase().contains("error");
    let first_failure = match unfit.lines.iter().find(is_reason) {
        Some(line) => format!("{unfit}: {}", line.trim()),
        None => unfit.to_string(),
    };
    Ok(Mark { passed: 0, first_failure: Some(first_failure) })
}

struct Marker {
    problem: &'static Problem,
    mark: Mark,
    /// The inputs that have a verdict.
    done: usize,
    time_outs: usize,
}

impl Marker {
    fn run(&mut self, program: &Program, inputs: &[Input]) -> Result<()> {
        while self.done < inputs.len() && self.time_outs < MOST_TIME_OUTS {
            let rest = &inputs[self.done..];
            self.run_to_a_failure(program, &rest[..rest.len().min(TESTS_IN_A_PROCESS)])?;
        }
        if let Some(failure) = self.mark.first_failure.as_mut().filter(|_| self.done < inputs.len())
        {
            *failure += &format!("; stopped after {MOST_TIME_OUTS} time-outs in a row");
        }
        Ok(())
    }

    /// It stops there because a shared process cannot be trusted after a failure.
    fn run_to_a_failure(&mut self, program: &Program, inputs: &[Input]) -> Result<()> {
        let mut shared = None;
        if program.shares_process() {
            let tests = Vec::from_iter(inputs.iter().flat_map(|input| input.tests.clone()));
            shared = Some(program.start(&tests)?);
        }
        for input in inputs {
            let at_once = if program.is_called() { 1 } else { input.tests.len().max(1) };
            for tests in input.tests.chunks(at_once) {
                let process = match &mut shared {
                    Some(process) => process,
                    None => &mut program.start(tests)?,
                };
                let outcome = Outcome::of(self.problem, &Test::joined(tests), program, process)?;
                if outcome.failure.is_some() {
                    self.record(input, Some(outcome));
                    return Ok(());
                }
            }
            self.record(input, None);
        }
        Ok(())
    }

    fn record(&mut self, input: &Input, failed: Option<Outcome>) {
        let is_too_slow = failed.as_ref().is_some_and(Outcome::is_too_slow);
        self.time_outs = if is_too_slow { self.time_outs + 1 } else { 0 };
        match failed.and_then(|outcome| outcome.failure) {
            Some(failure) => {
                self.mark.first_failure.get_or_insert_with(|| format!("{}: {failure}", input.name));
            }
            None => self.mark.passed += 1,
        }
        self.done += 1;
        progress::advance(1);
    }
}
