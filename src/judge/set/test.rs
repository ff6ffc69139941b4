//! An input that a solution can be tried on.

use crate::judge::check::solver::for_each_case;
use crate::judge::formats::case::{Case, Pair, Token};
use crate::judge::formats::problem::Limits;
use crate::judge::formats::syntax::Answer;
use crate::judge::{Problem, Result, Text};
use crate::{Dictionary, Ladders, MAX_LETTERS, Query, Require, Searcher};

/// The most ladders in an answer, for a judge that states no limit.
pub(super) const USUAL_LADDERS: u64 = 10_000;
/// Repeating a test of more words would slow the run, and show no more.
const MOST_REPEATED: usize = 100;

/// What a site sends a solution at once: one case, or all the data sets of an input for UVa 429. It
/// can be made smaller.
#[derive(Clone, Debug)]
pub struct Test {
    pub(in crate::judge) problem: &'static Problem,
    /// What it keeps to as it shrinks.
    pub(in crate::judge) limits: Limits,
    /// There is at least one.
    pub(in crate::judge) cases: Vec<Case<'static>>,
}

impl Test {
    /// The input, as the judge would give it.
    pub fn input(&self) -> Text {
        Self::joined(std::slice::from_ref(self))
    }

    /// One input of all these tests, for a problem whose inputs can hold several.
    pub fn joined(tests: &[Self]) -> Text {
        let cases =
            Vec::from_iter(tests.iter().flat_map(|test| {
                test.cases.iter().map(|case| test.problem.syntax.write_case(case))
            }));
        Text::new(
            "input",
            tests.first().map(|test| test.problem.syntax.join_cases(&cases)).unwrap_or_default(),
        )
    }

    /// The words in its input, bar the ends; or the ends alone, where the problem fixes the list.
    pub fn words(&self) -> usize {
        let is_fixed = !self.problem.syntax.fixed_words().is_empty();
        let words = |case: &Case| if is_fixed { 2 * case.pairs.len() } else { case.words.len() };
        self.cases.iter().map(words).sum()
    }

    /// The one that its [`ladders`](Self::ladders) are of.
    pub(in crate::judge) fn case(&self) -> &Case<'static> {
        &self.cases[0]
    }

    /// A test of this case alone.
    pub(in crate::judge) fn with_case(&self, mut case: Case<'static>) -> Self {
        if !self.problem.syntax.fixed_words().is_empty() {
            case.words.clear();
        }
        Self { problem: self.problem, limits: self.limits.clone(), cases: vec![case] }
    }

    /// Tests with the same words, to run after this one in the same process. Random tests share no
    /// words, so only these show a solution that remembers some. A large test has none.
    pub fn sequels(&self) -> Vec<Self> {
        let Some(pair) = self.case().pairs.first().filter(|_| self.words() <= MOST_REPEATED) else {
            return Vec::new();
        };
        let found = self.ladders(pair, Require::None);
        let mut cut = self.clone();
        let is_first_step = |text: &str| found.words().any(|word| word == (1, text));
        cut.cases[0].words.retain(|word| !is_first_step(&word.text));
        let mut end_alone = self.clone();
        end_alone.cases[0].words = vec![pair.end.clone()];
        let is_new = |test: &Self| test.words() < self.words() && test.is_usable();
        [self.clone()].into_iter().chain([cut, end_alone].into_iter().filter(is_new)).collect()
    }

    /// Its list, with the words that the problem fixes.
    pub(in crate::judge) fn dictionary(&self) -> Dictionary {
        let fixed = self.problem.syntax.fixed_words().iter().map(String::as_str);
        let words = self.case().words.iter().map(Token::as_ref).chain(fixed);
        let words = words.filter(|word| (1..=MAX_LETTERS).contains(&word.chars().count()));
        Dictionary::new(words).unwrap_or_default().with_steps(self.problem.steps)
    }

    /// There are none for a lone end.
    pub(in crate::judge) fn ladders(&self, pair: &Pair, require: Require) -> Ladders {
        let solve = |[begin, end]: [&str; 2]| {
            Searcher::new().solve(&self.dictionary(), &Query::new(begin, end).require(require)).ok()
        };
        pair.both().and_then(solve).unwrap_or_default()
    }

    /// Whether the judge allows it, and its answer is of a size that a solution can print.
    pub(in crate::judge) fn is_usable(&self) -> bool {
        let input = self.input();
        self.problem.validate_within(&self.limits, &input).is_ok() && self.is_printable(&input)
    }

    fn is_printable(&self, input: &Text) -> bool {
        if self.problem.answer != Answer::AllLadders {
            return true;
        }
        let mut has_few_ladders = true;
        let solved = for_each_case(self.problem, input, &mut |solver, _| {
            for pair in &solver.case.pairs {
                has_few_ladders &= *solver.ladders(pair)?.count() <= USUAL_LADDERS.into();
            }
            Ok(())
        });
        solved.is_ok() && has_few_ladders
    }
}

impl Problem {
    /// The tests in a given `input`. Each will shrink within the judge's limits, if it is within them.
    ///
    /// # Errors
    /// If `input` is malformed.
    pub fn tests(&'static self, input: &Text) -> Result<Vec<Test>> {
        let empty = Test { problem: self, limits: Limits::NONE, cases: Vec::new() };
        let mut tests: Vec<Test> = Vec::new();
        for_each_case(self, input, &mut |solver, _| {
            let test = empty.with_case(solver.case.to_static());
            match tests.last_mut().filter(|_| self.syntax.has_data_sets()) {
                Some(whole) => whole.cases.extend(test.cases),
                None => tests.push(test),
            }
            Ok(())
        })?;
        for test in &mut tests {
            test.limits = self.tightest_limits(&test.input());
        }
        Ok(tests)
    }

    fn tightest_limits(&self, input: &Text) -> Limits {
        // Even a case that breaks the limits must not shrink to one that asks something else.
        let loose = Limits {
            distinct_ends: self.limits.distinct_ends,
            one_length: self.limits.one_length,
            ..Limits::NONE
        };
        let loosest = Limits { one_length: false, ..loose.clone() };
        let all = [self.usual_limits().clone(), self.limits.clone(), loose, loosest];
        let holds = |limits: &Limits| self.validate_within(limits, input).is_ok();
        all.into_iter().find(holds).unwrap_or(Limits::NONE)
    }
}
