//! Finds the first test that a program fails, and makes it small.

use std::time::{Duration, Instant};

use super::hints::dead_ends;
use super::outcome::Outcome;
use super::program::Program;
use super::trial::{Trial, is_passed};
use crate::judge::{Result, Test};

/// Shrinking stops when it has gained nothing for this share of its time.
const PATIENCE: f64 = 0.2;

/// How often a case must pass alone, and fail in company, before the company is blamed.
const TRIES: usize = 3;

/// What makes a solution fail a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Case,
    /// What earlier cases left in the process.
    State,
    /// It does not fail each time.
    Chance,
}

/// Tests that one process is given in turn, of which it fails the last.
pub struct Failure {
    pub tests: Vec<Test>,
    pub outcome: Outcome,
}

impl Program<'_> {
    pub fn first_failure(&self, tests: &[Test]) -> Result<Option<Failure>> {
        let mut outcomes = Trial::new(self, tests).enumerate();
        let Some((at, outcome)) = outcomes.find(|(_, outcome)| !is_passed(outcome)) else {
            return Ok(None);
        };
        Ok(Some(Failure { tests: tests[..=at].to_vec(), outcome: outcome? }))
    }

    /// Leaves only the last test, unless the earlier ones are the cause.
    pub fn find_cause(&mut self, failure: &mut Failure) -> Result<Cause> {
        let all = failure.tests.clone();
        let alone = &all[all.len() - 1..];
        if all.len() == 1 {
            return Ok(Cause::Case);
        }
        failure.tests = alone.to_vec();
        for attempt in 0..TRIES {
            if let Some(found) = self.first_failure(alone)? {
                *failure = found;
                return Ok(if attempt == 0 { Cause::Case } else { Cause::Chance });
            }
        }
        // A time that wavers around the limit could pass it three times running, but not by this much.
        self.limits = self.limits.with_margin();
        for _ in 0..TRIES {
            if self.failure_like(failure, &all)?.is_none() {
                return Ok(Cause::Chance);
            }
        }
        failure.tests = all;
        Ok(Cause::State)
    }

    /// Returns whether it went on until nothing smaller failed.
    pub fn shrink(&self, failure: &mut Failure, time: Duration) -> Result<bool> {
        // Adding any longer time to the clock could overflow.
        let time = time.min(Duration::from_secs(u32::MAX.into()));
        let stop = Instant::now() + time;
        // Dead ends are best shown at full size: a smaller case would only just run out of time.
        if matches!(&failure.tests[..], [only] if dead_ends(only, failure.outcome.failure_kind()).is_some())
        {
            return Ok(true);
        }
        self.isolate(failure, stop)?;
        if failure.tests.len() > 2 {
            return Ok(false);
        }
        let mut is_finished = true;
        for at in (0..failure.tests.len()).rev() {
            let clock = Clock::new(stop, time.mul_f64(PATIENCE), &failure.tests[at]);
            is_finished &= self.shrink_one(failure, at, clock)?;
        }
        Ok(is_finished)
    }

    /// Finds the one earlier test that leaves behind what makes the last fail, if one is enough.
    fn isolate(&self, failure: &mut Failure, stop: Instant) -> Result<()> {
        let tests = failure.tests.clone();
        let Some((last, before @ [_, ..])) = tests.split_last() else { return Ok(()) };
        let mut found = None;
        for first in before.iter().rev() {
            if found.is_some() || Instant::now() >= stop {
                break;
            }
            found = self.failure_like(failure, &[first.clone(), last.clone()])?;
        }
        if let Some(found) = found {
            *failure = found;
        }
        Ok(())
    }

    /// Shrinks the test at this place, and returns whether it had the time to finish.
    fn shrink_one(&self, failure: &mut Failure, at: usize, mut clock: Clock) -> Result<bool> {
        let mut is_finished = Ok(true);
        let _ = failure.tests[at].clone().shrink(|smaller| {
            if clock.is_up() {
                is_finished = Ok(false);
                return None;
            }
            match self.failure_with(failure, at, smaller) {
                Ok(Some(found)) => {
                    clock.credit(smaller, &found.outcome);
                    *failure = found;
                    Some(true)
                }
                Ok(None) => Some(false),
                Err(error) => {
                    is_finished = Err(error);
                    None
                }
            }
        });
        is_finished
    }

    /// The failure of the last test, if it still fails with `smaller` at this place.
    fn failure_with(
        &self,
        failure: &Failure,
        at: usize,
        smaller: &Test,
    ) -> Result<Option<Failure>> {
        let mut tests = failure.tests.clone();
        tests[at] = smaller.clone();
        self.failure_like(failure, &tests)
    }

    /// The failure of the last of `tests`, if it is of the same class. Another would be another fault.
    fn failure_like(&self, failure: &Failure, tests: &[Test]) -> Result<Option<Failure>> {
        let is_alike = |found: &Failure| {
            found.tests.len() == tests.len()
                && found.outcome.failure_kind() == failure.outcome.failure_kind()
        };
        Ok(self.first_failure(tests)?.filter(is_alike))
    }
}

/// Says when shrinking one test should stop.
struct Clock {
    stop: Instant,
    patience: Duration,
    last_gain: Instant,
    words_then: usize,
}

impl Clock {
    fn new(stop: Instant, patience: Duration, test: &Test) -> Self {
        Self { stop, patience, last_gain: Instant::now(), words_then: test.words() }
    }

    fn is_up(&self) -> bool {
        Instant::now() >= self.stop.min(self.last_gain + self.patience)
    }

    /// Each time-out costs the whole limit, so among those only a large gain is worth going on for.
    fn credit(&mut self, smaller: &Test, outcome: &Outcome) {
        if !outcome.is_too_slow() || smaller.words() <= self.words_then / 4 {
            self.last_gain = Instant::now();
            self.words_then = smaller.words();
        }
    }
}
