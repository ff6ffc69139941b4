//! Runs each solution of a class on every input, and goes on past its failures.

use std::path::Path;

use super::class::Input;
use super::outcome::Outcome;
use super::program::Program;
use super::trial::{TESTS_IN_A_PROCESS, Trial, is_passed};
use super::{Class, Event, Exam, Runner};
use crate::judge::{Error, Result, Test};
use crate::util::parallel;
use crate::util::watch::Watch;

/// After this many time-outs in a row, a solution is taken to hang on the rest too.
const MOST_TIME_OUTS: usize = 5;

/// How one solution did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// The inputs that it got right.
    pub passed: usize,
    /// The inputs in all.
    pub out_of: usize,
    /// The first input that it failed and how, or why it could not be run.
    pub first_failure: Option<String>,
}

impl Runner<'_> {
    /// A mark for each of the class's solutions, of which this many `threads` run at once.
    ///
    /// # Errors
    /// If there is no solution, or the machine fails. What a solution does is never an error.
    pub fn grade(&self, class: &Class, Exam(inputs): &Exam, threads: usize) -> Result<Vec<Mark>> {
        let paths = &class.solutions;
        if paths.is_empty() {
            return Err(Error::Refused("there is no solution to grade".to_owned()));
        }
        self.tell(Event::Stage("grading", Some(paths.len() as u64 * inputs.len() as u64)));
        parallel::try_map(paths.len(), threads, &mut Watch::default(), |at, _| {
            self.mark(&paths[at], inputs).map_err(|error| match error {
                Error::Io(what, cause) => {
                    Error::Io(format!("{}: {what}", paths[at].display()), cause)
                }
                error => Error::Refused(format!("{}: {error}", paths[at].display())),
            })
        })
    }

    fn mark(&self, path: &Path, inputs: &[Input]) -> Result<Mark> {
        let mark = Mark { passed: 0, out_of: inputs.len(), first_failure: None };
        let mut marker = Marker { mark, done: 0, time_outs: 0 };
        let marked = Program::build(self, path).and_then(|program| marker.run(&program, inputs));
        self.tell(Event::Advance((inputs.len() - marker.done) as u64));
        let Err(Error::Unfit { mut reason, lines }) = marked else {
            return marked.map(|()| marker.mark);
        };
        if let Some(line) = lines.iter().find(|line| line.to_lowercase().contains("error")) {
            reason += &format!(": {}", line.trim());
        }
        Ok(Mark { passed: 0, first_failure: Some(reason), ..marker.mark })
    }
}

struct Marker {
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

    fn run_to_a_failure(&mut self, program: &Program, inputs: &[Input]) -> Result<()> {
        let mut trial = Trial::new(program, inputs.iter().flat_map(|it| questions(program, it)));
        for input in inputs {
            let mut outcomes = trial.by_ref().take(questions(program, input).count());
            let failed = outcomes.find(|outcome| !is_passed(outcome)).transpose()?;
            self.record(input, failed.as_ref());
            program.runner.tell(Event::Advance(1));
            if failed.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn record(&mut self, input: &Input, failed: Option<&Outcome>) {
        self.time_outs =
            if failed.is_some_and(Outcome::is_too_slow) { self.time_outs + 1 } else { 0 };
        match failed.and_then(|outcome| outcome.failure.as_ref()) {
            Some((_, failure)) => {
                self.mark.first_failure.get_or_insert_with(|| format!("{}: {failure}", input.name));
            }
            None => self.mark.passed += 1,
        }
        self.done += 1;
    }
}

/// A method is called for each case, and a whole program reads the input at once.
fn questions<'a>(program: &Program, input: &'a Input) -> std::slice::Chunks<'a, Test> {
    input.tests.chunks(if program.is_called() { 1 } else { input.tests.len().max(1) })
}
