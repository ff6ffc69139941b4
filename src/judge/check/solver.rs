//! Answers a judge's input.

use std::io::Write;

use crate::judge::formats::case::{Case, Pair, Solution, Token};
use crate::judge::formats::geeksforgeeks;
use crate::judge::formats::scanner::Scanner;
use crate::judge::formats::syntax::Answer;
use crate::judge::{Error, Problem, Result, Text};
use crate::{
    Dictionary, Index, Ladders, MAX_LETTERS, Query, Rules, Searcher, Steps, Stop, ladder_length,
    shortest_ladders,
};

impl Problem {
    /// Writes the judge's exact output for `input`, which need not keep to the judge's limits.
    ///
    /// # Errors
    /// If `input` is malformed, or writing fails. The cases before that have been answered.
    pub fn solve(&self, input: &Text, out: &mut dyn Write) -> Result<()> {
        let (between_cases, between_pairs) = self.syntax.separators();
        let mut before_case = "";
        for_each_case(self, input, &mut |solver, _| {
            out.write_all(before_case.as_bytes()).map_err(Error::writing)?;
            before_case = between_cases;
            let as_lines = solver.case.is_unquoted && self.syntax.has_ladder_lines();
            for (at, pair) in solver.case.pairs.iter().enumerate() {
                let solution = solver.solve(pair)?;
                out.write_all(if at > 0 { between_pairs } else { "" }.as_bytes())
                    .and_then(|()| match &solution {
                        Solution::Ladders(found) if as_lines => {
                            geeksforgeeks::write_ladders(out, found)
                        }
                        _ => self.syntax.write_answer(out, pair, &solution),
                    })
                    .map_err(Error::writing)?;
            }
            Ok(())
        })
    }

    /// Every shortest ladder of the first pair of `input`, by the judge's rules. There are none if
    /// it has no pair.
    ///
    /// # Errors
    /// If `input` is malformed.
    pub fn ladders(&self, input: &Text) -> Result<Ladders> {
        let mut found = None;
        for_each_case(self, input, &mut |solver, _| {
            let pair = solver.case.pairs.iter().find(|pair| pair.begin.is_some());
            if let (None, Some(pair)) = (&found, pair) {
                found = Some(solver.ladders(pair)?);
            }
            Ok(())
        })?;
        Ok(found.unwrap_or_default())
    }
}

/// Shows `each` a solver for every case, and a scanner that can place faults in the input.
pub(in crate::judge) fn for_each_case(
    problem: &Problem,
    input: &Text,
    each: &mut dyn FnMut(&mut Solver, &Scanner) -> Result<()>,
) -> Result<()> {
    let text = input.decoded()?;
    let places = Scanner::new(&input.name, &text);
    problem.syntax.read_input(&mut Scanner::new(&input.name, &text), &mut |case| {
        if let Some(end) = case.pairs.iter().flat_map(Pair::ends).find(|end| !is_searchable(end)) {
            return Err(
                places.fault_at(end.at, format!("an end must have 1 to {MAX_LETTERS} letters"))
            );
        }
        each(&mut Solver::new(problem, case), &places)
    })
}

fn is_searchable(word: &Token) -> bool {
    (1..=MAX_LETTERS).contains(&word.text.chars().count())
}

/// Answers the pairs of one case.
pub(in crate::judge) struct Solver<'a> {
    pub problem: &'a Problem,
    pub case: &'a Case<'a>,
    index: Option<Index>,
    searcher: Searcher,
}

impl<'a> Solver<'a> {
    pub fn new(problem: &'a Problem, case: &'a Case<'a>) -> Self {
        Self { problem, case, index: None, searcher: Searcher::new() }
    }

    pub fn solve(&mut self, pair: &Pair) -> Result<Solution> {
        Ok(match self.problem.answer {
            _ if pair.begin.is_none() => {
                let (searcher, index) = self.indexed()?;
                let rules = Rules::new().require(crate::Require::End);
                let found = searcher.distances(index, &pair.end.text, &rules, Stop::NEVER)?;
                let longest = found.histogram().count();
                let farthest = found.iter().find(|&(_, length)| length == longest);
                let ladders = farthest.map(|(word, _)| found.ladders(&word)).transpose()?;
                Solution::Longest(
                    ladders.into_iter().flatten().next().unwrap_or_default(),
                    Box::new(found),
                )
            }
            Answer::Words(none) | Answer::Steps(none) => {
                Solution::Number(match self.length(pair)? {
                    0 => none,
                    words => {
                        words as i64 - i64::from(matches!(self.problem.answer, Answer::Steps(_)))
                    }
                })
            }
            Answer::AllLadders => Solution::Ladders(self.ladders(pair)?),
            Answer::AnyLadder => {
                let found = self.ladders(pair)?;
                let count = found.count().clone();
                Solution::Ladder(found.into_iter().next().unwrap_or_default(), count)
            }
        })
    }

    pub fn length(&mut self, pair: &Pair) -> Result<usize> {
        let Some([begin, end]) = pair.both() else { return Ok(0) };
        let require = self.problem.require_for(pair);
        Ok(match self.is_one_plain_query() {
            true => ladder_length(begin, end, &self.case.words, require)?,
            false => {
                let (searcher, index) = self.indexed()?;
                searcher.length(index, &Query::new(begin, end).require(require))?
            }
        })
    }

    pub fn ladders(&mut self, pair: &Pair) -> Result<Ladders> {
        let Some([begin, end]) = pair.both() else { return Ok(Ladders::new()) };
        let require = self.problem.require_for(pair);
        Ok(match self.is_one_plain_query() {
            true => shortest_ladders(begin, end, &self.case.words, require)?,
            false => {
                let (searcher, index) = self.indexed()?;
                searcher.solve(index, &Query::new(begin, end).require(require))?
            }
        })
    }

    fn is_one_plain_query(&self) -> bool {
        self.case.pairs.len() == 1 && self.problem.steps == Steps::Change
    }

    fn indexed(&mut self) -> Result<(&mut Searcher, &Index)> {
        if let Some(ref index) = self.index {
            return Ok((&mut self.searcher, index));
        }
        // The other words are on no ladder, since the ends are searchable.
        let dictionary =
            Dictionary::new(self.case.words.iter().filter(|word| is_searchable(word)))?
                .with_steps(self.problem.steps);
        Ok((&mut self.searcher, self.index.insert(Index::lazy(&dictionary))))
    }
}
