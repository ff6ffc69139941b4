//! Says whether an output answers an input. It solves the input itself, and accepts any right answer.

use std::cell::LazyCell;
use std::fmt;
use std::io::Read;

use hashbrown::HashSet;

use super::solver::for_each_case;
use crate::judge::formats::case::{Case, Claim, Pair, Solution, Token};
use crate::judge::formats::geeksforgeeks;
use crate::judge::formats::scanner::Scanner;
use crate::judge::{Error, Problem, Result, Text};
use crate::query::{Extent, first_fault};
use crate::util::text::{MAX_BYTES, escape, quote};
use crate::{Count, Distances, Ladders, Query, Verdict};

/// What is wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It is an answer, and not a right one.
    #[error("wrong answer {0}")]
    Wrong(String),
    /// It is not in the judge's form.
    #[error("wrong output format {0}")]
    Malformed(String),
}

/// The right answers to an input, from one search a pair. It checks any number of outputs.
pub struct Key<'a> {
    problem: &'a Problem,
    input: &'a Text,
    solutions: Vec<Solution>,
    output_limit: u64,
    ignores_spacing: bool,
}

type Note<'a> = &'a mut dyn FnMut(&Case, &Pair, &Claim);

impl Problem {
    /// Solves `input`, to check outputs against.
    ///
    /// # Errors
    /// If `input` is malformed, or its right answer is over 1 GiB.
    pub fn key<'a>(&'a self, input: &'a Text) -> Result<Key<'a>> {
        let mut solutions = Vec::new();
        let mut compact_size = 0_u64;
        for_each_case(self, input, &mut |solver, _| {
            for pair in &solver.case.pairs {
                let solution = solver.solve(pair)?;
                let others = solver.case.words.iter().filter(|_| self.steps.resizes());
                let longest_word =
                    pair.ends().chain(others).map(|word| word.text.len()).max().unwrap_or(0);
                let words = match &solution {
                    Solution::Number(_) => 0,
                    Solution::Ladder(ladder, _) | Solution::Longest(ladder, _) => {
                        ladder.len() as u64
                    }
                    Solution::Ladders(found) => found
                        .count()
                        .to_u64()
                        .unwrap_or(u64::MAX)
                        .saturating_mul(found.length() as u64),
                };
                let size = words.max(3).saturating_mul(longest_word as u64 + 3);
                compact_size = compact_size.saturating_add(size);
                if compact_size > MAX_BYTES {
                    return Err(Error::Refused(format!(
                        "{}: the right answer is over 1 GiB, too large to check",
                        input.name
                    )));
                }
                solutions.push(solution);
            }
            Ok(())
        })?;
        Ok(Key {
            problem: self,
            input,
            solutions,
            output_limit: compact_size * 8 + (4 << 20),
            ignores_spacing: false,
        })
    }
}

impl Key<'_> {
    /// Takes any white space for any other, as ICPC's validators do: a blank line may be missing.
    #[must_use]
    pub fn ignoring_spacing(self) -> Self {
        Self { ignores_spacing: true, ..self }
    }

    /// The most bytes that a right output can have, however it is indented.
    pub fn output_limit(&self) -> u64 {
        self.output_limit
    }

    /// Reads as much of an output as [`check`](Self::check) needs, so that a huge one costs neither
    /// time nor memory.
    ///
    /// # Errors
    /// [`Error::Io`].
    pub fn read_output(&self, name: &str, bytes: impl Read) -> Result<Text> {
        Text::read_at_most(name, bytes, self.output_limit + 1)
    }

    /// The first thing that is wrong with `output`, if anything is.
    ///
    /// # Errors
    /// Nothing in `output` causes one.
    pub fn check(&self, output: &Text) -> Result<Option<Fault>> {
        self.check_noting(output, &mut |_, _, _| ())
    }

    /// Also tells `note` of the first pair whose answer is wrong, and what was claimed for it.
    pub(in crate::judge) fn check_noting(
        &self,
        output: &Text,
        note: Note,
    ) -> Result<Option<Fault>> {
        if output.bytes().len() as u64 > self.output_limit {
            let name = &output.name;
            let limit = self.output_limit;
            return Ok(Some(Fault::Wrong(format!(
                "{name}: the output is over {limit} bytes, far longer than any right one"
            ))));
        }
        let text = match output.decoded() {
            Ok(text) => text,
            Err(error) => return Ok(Some(Fault::Malformed(error.to_string()))),
        };
        let mut output = Scanner::new(&output.name, &text);
        let mut solutions = self.solutions.iter();
        let mut fault = None;
        output.ignores_spacing = self.ignores_spacing;
        let wants_blank_lines = self.problem.syntax.has_data_sets() && !self.ignores_spacing;
        for_each_case(self.problem, self.input, &mut |solver, _| {
            let case = solver.case;
            let listed =
                LazyCell::new(|| HashSet::<&str>::from_iter(case.words.iter().map(Token::as_ref)));
            let follows_answers = solutions.len() < self.solutions.len() && !case.pairs.is_empty();
            if fault.is_none() && wants_blank_lines && follows_answers && !output.eat_blank_line() {
                let error = output.expected("a blank line, and the next data set's answers");
                fault = Some(Fault::Malformed(error.to_string()));
            }
            for pair in &case.pairs {
                if let (None, Some(right)) = (&fault, solutions.next()) {
                    let is_listed = |word: &str| listed.contains(word);
                    let is_last = solutions.len() == 0;
                    let mut note = |claim: &Claim| note(case, pair, claim);
                    fault =
                        self.check_pair(&mut output, pair, right, is_last, &is_listed, &mut note);
                }
            }
            Ok(())
        })?;
        let extra = || {
            (!output.is_done())
                .then(|| Fault::Malformed(output.expected("the end of the output").to_string()))
        };
        Ok(fault.or_else(extra))
    }

    fn check_pair(
        &self,
        output: &mut Scanner,
        pair: &Pair,
        right: &Solution,
        is_last: bool,
        is_listed: &dyn Fn(&str) -> bool,
        note: &mut dyn FnMut(&Claim),
    ) -> Option<Fault> {
        output.skip_space();
        let start = output.offset();
        let Problem { syntax, answer, .. } = *self.problem;
        let claim = match right {
            Solution::Ladders(right)
                if syntax.has_ladder_lines() && !output.rest().starts_with('[') =>
            {
                // Nothing but their number shows where one case's lines end.
                let lines = right.count().to_u64().filter(|_| !is_last).unwrap_or(u64::MAX);
                geeksforgeeks::read_ladders(output, lines)
            }
            _ => syntax.read_claim(output, pair, answer),
        };
        let claim = match claim {
            Ok(claim) => claim,
            Err(error) => return Some(Fault::Malformed(error.to_string())),
        };
        let Mistake { at, what } = compare(self.problem, pair, &claim, right, is_listed).err()?;
        note(&claim);
        let from = pair.begin.as_ref().map_or("any word".to_owned(), |begin| quote(&begin.text));
        let message = format!("{from} to {}: {what}", quote(&pair.end.text));
        Some(Fault::Wrong(output.fault_at(at.unwrap_or(start), message).to_string()))
    }
}

impl fmt::Debug for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Key").field("problem", &self.problem).finish_non_exhaustive()
    }
}

pub(super) fn compare(
    problem: &Problem,
    pair: &Pair,
    claim: &Claim,
    right: &Solution,
    is_listed: &dyn Fn(&str) -> bool,
) -> Judged {
    let judge = |length| LadderJudge { problem, pair, length, is_listed };
    match (claim, right) {
        (Claim::Number(claimed), Solution::Number(right)) if claimed == right => Ok(()),
        (Claim::Number(claimed), Solution::Number(right)) => {
            Err(Mistake::new(format!("expected {right}, found {claimed}")))
        }
        (Claim::Ladders(claimed), Solution::Ladders(right)) => {
            judge(right.length()).all(claimed, right)
        }
        (Claim::Ladders(claimed), Solution::Ladder(first, count)) => {
            judge(first.len()).any(claimed, first, count)
        }
        (Claim::Ladders(claimed), Solution::Longest(longest, distances)) => {
            judge(longest.len()).longest(claimed, longest, distances)
        }
        _ => Err(Mistake::new("this is not the kind of answer that was asked for".to_owned())),
    }
}

pub(super) struct Mistake {
    /// Where it is in the output, if at one word.
    at: Option<usize>,
    pub what: String,
}

impl Mistake {
    fn new(what: String) -> Self {
        Self { at: None, what }
    }
}

fn missing(ladder: &[impl AsRef<str>], given: usize, count: &Count) -> Mistake {
    let mut shown: Vec<&str> = ladder.iter().take(20).map(AsRef::as_ref).collect();
    shown.extend((ladder.len() > 20).then_some("…"));
    Mistake::new(format!(
        "the ladder \"{}\" is missing ({given} given, of {count} shortest)",
        escape(&shown.join(" "))
    ))
}

/// Judges a pair's ladders with no search, since it knows the shortest length.
struct LadderJudge<'a> {
    problem: &'a Problem,
    pair: &'a Pair<'a>,
    length: usize,
    is_listed: &'a dyn Fn(&str) -> bool,
}

type Judged<T = ()> = std::result::Result<T, Mistake>;

impl LadderJudge<'_> {
    /// Where every shortest ladder is asked for.
    fn all(&self, claimed: &[Vec<Token>], right: &Ladders) -> Judged {
        let seen = self.distinct(claimed)?;
        match right.cursor().find(|ladder| !seen.contains(ladder)) {
            Some(ladder) => Err(missing(&ladder, seen.len(), right.count())),
            None => Ok(()),
        }
    }

    /// Where any one will do.
    fn any(&self, claimed: &[Vec<Token>], first: &[String], count: &Count) -> Judged {
        if self.distinct(claimed)?.is_empty() && !first.is_empty() {
            return Err(missing(first, 0, count));
        }
        Ok(())
    }

    /// Where it may begin at any word that is as far from the end as a word can be.
    fn longest(&self, claimed: &[Vec<Token>], longest: &[String], distances: &Distances) -> Judged {
        let Some(ladder) = claimed.first() else { return self.any(claimed, longest, &1.into()) };
        let pair = &[ladder[0].clone(), self.pair.end.clone()].into();
        let length = distances.length(&ladder[0].text);
        LadderJudge { pair, length, ..*self }.distinct(claimed)?;
        if length != longest.len() {
            let most = longest.len();
            return Err(Mistake::new(format!(
                "the longest has {most} words, and this has {length}"
            )));
        }
        Ok(())
    }

    /// The claimed ladders, if they are distinct shortest ones.
    fn distinct<'c>(&self, claimed: &'c [Vec<Token>]) -> Judged<HashSet<Vec<&'c str>>> {
        let mut seen = HashSet::new();
        for (words, number) in claimed.iter().zip(1..) {
            let ladder: Vec<&str> = words.iter().map(Token::as_ref).collect();
            let fault = self
                .fault(&ladder)
                .or_else(|| (!seen.insert(ladder)).then(|| (0, "is repeated".to_owned())));
            if let Some((place, what)) = fault {
                return Err(Mistake {
                    at: words.get(place).map(|word| word.at),
                    what: format!("ladder {number} {what}"),
                });
            }
        }
        Ok(seen)
    }

    /// The place of the word at fault, and what is wrong.
    fn fault(&self, ladder: &[&str]) -> Option<(usize, String)> {
        if ladder.is_empty() {
            return Some((0, "is empty".to_owned()));
        }
        let Some([begin, end]) =
            self.pair.both().filter(|[begin, _]| ladder.first() == Some(begin))
        else {
            return Some((0, "does not start with the first word".to_owned()));
        };
        if ladder.last() != Some(&end) {
            return Some((ladder.len() - 1, "does not finish with the last word".to_owned()));
        }
        let too_long = (ladder.len() != self.length).then_some(Verdict::Longer(self.length));
        let query = Query::new(begin, end).require(self.problem.require_for(self.pair));
        let fault = first_fault(ladder, Extent::Whole, &query, self.problem.steps, self.is_listed);
        let verdict = fault.or(too_long)?;
        Some((
            verdict.fault_at().unwrap_or(0),
            format!("is {}", verdict.describe(ladder, self.problem.steps)),
        ))
    }
}
