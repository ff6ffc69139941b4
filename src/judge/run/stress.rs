//! Feeds inputs to a program until it gets one wrong.

use std::fmt;
use std::time::Duration;

use super::program::Program;
use super::reduce::{Cause, Failure};
use super::trial::TESTS_IN_A_PROCESS;
use super::{Event, Report, Runner, Solution};
use crate::judge::{Kind, Problem, Result, Test, Text};

const LEFTOVER_STATE: &str = "the last case fails only after another in the same process, as on the site; look for static or global state that is not reset";

const NEAR_THE_LIMIT: &str =
    "it passed this case on another try, so its time or memory is close to the limit";
const UNSTEADY: &str = "it passed this case on another try, so its answer depends on chance, such as a value that was never set";

/// What [`Runner::stress`] tries. Start from the default, and change its fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stress {
    /// Tests to try, instead of generating any.
    pub tests: Option<Vec<Test>>,
    /// The first input's seed.
    pub seed: u64,
    /// How many inputs to generate: 200 by default.
    pub count: u64,
    /// The one kind of input to try, instead of each in turn.
    pub kind: Option<Kind>,
    /// The most words in a list, instead of the judge's limit.
    pub words: Option<usize>,
    /// Whether to leave out what the judge's statement does not cover.
    pub only_stated: bool,
    /// The most time to spend on shrinking a failure: 20 seconds by default.
    pub shrink_time: Duration,
}

impl Default for Stress {
    fn default() -> Self {
        Self {
            tests: None,
            seed: 0,
            count: 200,
            kind: None,
            words: None,
            only_stated: false,
            shrink_time: Duration::from_secs(20),
        }
    }
}

/// How [`Runner::stress`] ended.
#[derive(Clone, Debug)]
pub enum Stressed {
    /// The solution got all of this many inputs right.
    Passed(usize),
    /// It got one wrong.
    Failed(Finding),
}

/// A small input that a solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Where the input came from, and how far it shrank.
    pub summary: String,
    /// Whether shrinking ran out of time.
    pub is_cut_short: bool,
    /// The input. It has several cases if the last fails only after the others.
    pub input: Text,
    /// What the solution did with the last case.
    pub report: Report,
}

/// A test, and where it came from unless it was given.
type Case = (Test, Option<Origin>);

#[derive(Clone, Copy, Debug)]
pub(super) struct Origin {
    seed: u64,
    kind: Kind,
    is_sequel: bool,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sequel = if self.is_sequel { "a sequel to " } else { "" };
        write!(f, "{sequel}seed {} ({})", self.seed, self.kind.name())
    }
}

impl Runner<'_> {
    /// Tries `solution` on many inputs, and shrinks the first that it fails.
    ///
    /// # Errors
    /// As [`run`](Self::run) and [`Problem::generate`].
    pub fn stress(&self, solution: Solution, stress: &Stress) -> Result<Stressed> {
        let mut program = Program::of(self, solution)?;
        let mut cases =
            stress.cases(if stress.words.is_some() { self.problem } else { program.problem });
        self.tell(Event::Stage("testing", stress.tests.is_none().then_some(stress.count)));
        let size = if program.shares_process() { TESTS_IN_A_PROCESS } else { 1 };
        let mut passed = 0;
        loop {
            let mut batch: Vec<Case> = cases.by_ref().take(size).collect::<Result<_>>()?;
            let inputs = batch.len();
            if inputs == 0 {
                return Ok(Stressed::Passed(passed));
            }
            if program.shares_process() {
                batch.extend(Vec::from_iter(batch.iter().flat_map(sequels)));
            }
            let (tests, origins): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
            if let Some(failure) = program.first_failure(&tests)? {
                self.tell(Event::Stage("shrinking", None));
                let origin = origins[failure.tests.len() - 1];
                return shrunk(&mut program, failure, origin, stress.shrink_time)
                    .map(Stressed::Failed);
            }
            passed += inputs;
            self.tell(Event::Advance(inputs as u64));
        }
    }
}

impl Stress {
    fn cases(&self, problem: &'static Problem) -> impl Iterator<Item = Result<Case>> {
        let given = self.tests.iter().flatten().map(|test| Ok((test.clone(), None)));
        let seeds = 0..if self.tests.is_some() { 0 } else { self.count };
        let generated = seeds.filter_map(move |number| {
            let case = generated(problem, self.seed.wrapping_add(number), self.kind, self.words)?;
            Some(case.map(|(test, origin)| (test, Some(origin))))
        });
        let wanted = |(test, origin): Case| {
            Some((if self.only_stated { test.stated()? } else { test }, origin))
        };
        given.chain(generated).filter_map(move |case| case.map(wanted).transpose())
    }
}

/// Passes over the kinds that `words` is too small for, unless that is every seed's.
pub(super) fn generated(
    problem: &'static Problem,
    seed: u64,
    only_kind: Option<Kind>,
    words: Option<usize>,
) -> Option<Result<(Test, Origin)>> {
    let kind = only_kind.unwrap_or_else(|| problem.kind_for(seed));
    match problem.generate(kind, seed, words) {
        Err(_) if only_kind.is_none() && words.is_some() && kind != Kind::Adjacent => None,
        test => Some(test.map(|test| (test, Origin { seed, kind, is_sequel: false }))),
    }
}

fn sequels((test, origin): &Case) -> Vec<Case> {
    let Some(origin) = origin.map(|origin| Origin { is_sequel: true, ..origin }) else {
        return Vec::new();
    };
    test.sequels().into_iter().map(|sequel| (sequel, Some(origin))).collect()
}

pub(super) fn shrunk(
    program: &mut Program,
    mut failure: Failure,
    origin: Option<Origin>,
    time: Duration,
) -> Result<Finding> {
    let words = failure.tests.last().map_or(0, Test::words);
    let cause = program.find_cause(&mut failure)?;
    program.limits = program.limits.with_margin();
    let is_finished = cause == Cause::Chance || program.shrink(&mut failure, time)?;
    let Failure { tests, outcome } = &failure;
    let last = &tests[tests.len() - 1];
    let mut summary = origin.map_or("the input".to_owned(), |origin| origin.to_string());
    summary += " fails";
    if last.words() < words {
        summary += &format!("; shrunk from {words} words to {}", last.words());
    }
    let mut report = outcome.report(program, last, origin.map(|origin| origin.kind))?;
    match cause {
        Cause::Case => {}
        Cause::State => report.advice = vec![LEFTOVER_STATE.to_owned()],
        Cause::Chance if outcome.is_too_slow() => report.advice = vec![NEAR_THE_LIMIT.to_owned()],
        Cause::Chance => report.advice = vec![UNSTEADY.to_owned()],
    }
    Ok(Finding { summary, is_cut_short: !is_finished, input: Test::joined(tests), report })
}
