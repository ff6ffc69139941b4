//! The one loop that puts questions to a program.

use super::outcome::Outcome;
use super::process::Process;
use super::program::{Program, cannot_run};
use crate::judge::{Result, Test};

/// The tests that one process gets, where the site runs many in one.
pub const TESTS_IN_A_PROCESS: usize = 50;

/// The outcome of each question in turn. A question is the tests that get one answer together.
///
/// It ends at the first failure, because a shared process cannot be trusted after one.
pub struct Trial<'a> {
    program: &'a Program<'a>,
    questions: std::vec::IntoIter<&'a [Test]>,
    process: Option<Process<'a>>,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Program, questions: impl Iterator<Item = &'a [Test]>) -> Self {
        Self { program, questions: Vec::from_iter(questions).into_iter(), process: None }
    }

    fn ask(&mut self, question: &[Test]) -> Result<Outcome> {
        let later = if self.program.shares_process() { self.questions.as_slice() } else { &[] };
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.program.start(&[question, &later.concat()].concat())?,
        };
        let mut outcome = Outcome::of(&Test::joined(question), self.program, &mut process)?;
        if outcome.failure.is_some() || later.is_empty() {
            outcome.log = process.log().map_err(cannot_run)?;
        } else {
            self.process = Some(process);
        }
        Ok(outcome)
    }
}

impl Iterator for Trial<'_> {
    type Item = Result<Outcome>;

    fn next(&mut self) -> Option<Self::Item> {
        let question = self.questions.next()?;
        let outcome = self.ask(question);
        if !is_passed(&outcome) {
            self.questions = Default::default();
        }
        Some(outcome)
    }
}

pub fn is_passed(outcome: &Result<Outcome>) -> bool {
    outcome.as_ref().is_ok_and(|outcome| outcome.failure.is_none())
}
