//! The one loop that gives tests to a program.

use super::errors::cannot_run;
use super::hints::FailureKind;
use super::outcome::Outcome;
use super::process::Process;
use super::program::Program;
use super::sanitizer::Build;
use crate::judge::{Result, Test};

/// The tests that one process gets, where the site runs many in one.
pub const TESTS_IN_A_PROCESS: usize = 50;

const SANITIZER_ALONE: &str = "a memory error that only AddressSanitizer sees: built without it, the solution happens to answer this rightly";

/// The outcome of each test in turn.
///
/// It ends at the first failure, because a shared process cannot be trusted after one.
pub struct Trial<'a> {
    program: &'a Program<'a>,
    build: Build,
    tests: Vec<&'a Test>,
    /// The place of the next test.
    next: usize,
    process: Option<Process<'a>>,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Program, tests: impl IntoIterator<Item = &'a Test>) -> Self {
        let build = program.usual_build();
        Self { program, build, tests: Vec::from_iter(tests), next: 0, process: None }
    }

    fn ask(&mut self, at: usize) -> Result<Outcome> {
        let last = if self.program.shares_process() { self.tests.len() - 1 } else { at };
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.program.start(
                self.build,
                &Vec::from_iter(self.tests[at..=last].iter().copied().cloned()),
            )?,
        };
        let mut outcome = Outcome::of(&self.tests[at].input(), self.program, &mut process)?;
        if outcome.failure.is_some() || at == last {
            (outcome.log, outcome.cost) = process.finish().map_err(cannot_run)?;
        } else {
            self.process = Some(process);
        }
        Ok(outcome)
    }

    /// Asks again of the build that the judge would make, if the sanitizer could be why it failed.
    fn reviewed(&mut self, at: usize, mut outcome: Outcome) -> Result<Outcome> {
        let is_in_doubt =
            matches!(outcome.failure_kind(), Some(FailureKind::Crash | FailureKind::TooCostly));
        if !is_in_doubt || self.build == Build::Plain || !self.program.has_plain_build()? {
            return Ok(outcome);
        }
        self.build = Build::Plain;
        let mut again = Outcome::default();
        for earlier in if self.program.shares_process() { 0..=at } else { at..=at } {
            again = self.ask(earlier)?;
            if again.failure.is_some() && earlier < at {
                return Ok(outcome);
            }
        }
        if outcome.may_be_overhead() && again.failure_kind() != Some(FailureKind::Crash) {
            self.program.prefer_plain_build();
            return Ok(again);
        }
        if again.failure.is_none() {
            outcome.failure = Some((FailureKind::Crash, SANITIZER_ALONE.to_owned()));
        }
        Ok(if outcome.is_too_slow() { again } else { outcome })
    }
}

impl Iterator for Trial<'_> {
    type Item = Result<Outcome>;

    fn next(&mut self) -> Option<Self::Item> {
        let at = Some(self.next).filter(|&at| at < self.tests.len())?;
        let outcome = self.ask(at).and_then(|outcome| self.reviewed(at, outcome));
        self.next = if is_passed(&outcome) { at + 1 } else { usize::MAX };
        Some(outcome)
    }
}

pub fn is_passed(outcome: &Result<Outcome>) -> bool {
    outcome.as_ref().is_ok_and(|outcome| outcome.failure.is_none())
}
