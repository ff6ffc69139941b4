//! Finds the first test that a program fails, and makes it small.

use std::time::{Duration, Instant};

use anyhow::Result;
use wordladder::judge::{Problem, Test};

use super::program::Program;
use super::report::Outcome;

/// Shrinking stops when it has gained nothing for this share of its time.
const PATIENCE: f64 = 0.2;

pub struct Trial<'a> {
    pub problem: &'static Problem,
    pub program: Program<'a>,
}

/// Tests that one process is given in turn, of which it fails the last.
pub struct Failure {
    pub tests: Vec<Test>,
    pub outcome: Outcome,
}

impl Trial<'_> {
    /// Gives `tests` to one process.
    pub fn first_failure(&self, tests: &[Test]) -> Result<Option<Failure>> {
        let mut process = self.program.start(tests)?;
        for (at, test) in tests.iter().enumerate() {
            let outcome = Outcome::of(self.problem, test, &mut process)?;
            if outcome.failure.is_some() {
                return Ok(Some(Failure { tests: tests[..=at].to_vec(), outcome }));
            }
        }
        Ok(None)
    }

    /// Returns whether it went on until nothing smaller failed.
    pub fn shrink(&self, failure: &mut Failure, time: Duration) -> Result<bool> {
        let stop = Instant::now() + time;
        // A test may fail alone, or only after another has left something behind.
        if let Some((last, before @ [_, ..])) = failure.tests.clone().split_last() {
            let tries = [None].into_iter().chain(before.iter().rev().map(Some));
            for first in tries.take_while(|first| first.is_none() || Instant::now() < stop) {
                if let Some(found) =
                    self.first_failure(&Vec::from_iter(first.into_iter().chain([last]).cloned()))?
                {
                    *failure = found;
                    break;
                }
            }
        }
        if failure.tests.len() > 2 {
            return Ok(false);
        }
        let mut is_finished = true;
        for at in (0..failure.tests.len()).rev() {
            is_finished &= self.shrink_one(failure, at, stop, time.mul_f64(PATIENCE))?;
        }
        Ok(is_finished)
    }

    fn shrink_one(
        &self,
        failure: &mut Failure,
        at: usize,
        stop: Instant,
        patience: Duration,
    ) -> Result<bool> {
        let (mut gained, mut words, mut ended) =
            (Instant::now(), failure.tests[at].words(), Ok(true));
        let _ = failure.tests[at].clone().shrink(|smaller| {
            if Instant::now() >= stop.min(gained + patience) {
                ended = Ok(false);
                return None;
            }
            let mut tests = failure.tests.clone();
            tests[at] = smaller.clone();
            let found = self.first_failure(&tests).map_err(|error| ended = Err(error)).ok()?;
            let Some(found) = found.filter(|found| found.tests.len() == tests.len()) else {
                return Some(false);
            };
            // Each time-out costs the whole limit, so only a large gain is worth going on for.
            if !found.outcome.is_too_slow || smaller.words() <= words / 4 {
                (gained, words) = (Instant::now(), smaller.words());
            }
            *failure = found;
            Some(true)
        });
        ended
    }
}
