//! Answers a judge's input.

use std::io::Write;

use anyhow::Result;
use wordladder::{
    Dictionary, Index, Ladders, MAX_LETTERS, Query, Searcher, ladder_length, shortest_ladders,
};

use super::problem::{Answer, Case, Format, Pair, Word};
use super::scanner::{Scanner, Source};

pub enum Solution {
    Number(i64),
    Ladders(Ladders),
}

pub fn write_answers(format: &Format, input: &Source, out: &mut dyn Write) -> Result<()> {
    let (between_cases, between_pairs) = format.syntax.separators();
    let mut before_case = "";
    for_each_case(format, input, &mut |solver, _| {
        out.write_all(std::mem::replace(&mut before_case, between_cases).as_bytes())?;
        for (at, pair) in solver.case.pairs.iter().enumerate() {
            out.write_all(if at > 0 { between_pairs } else { "" }.as_bytes())?;
            format.syntax.write_answer(out, pair, &solver.solve(pair)?)?;
        }
        Ok(())
    })
}

/// Shows `each` a solver for every case, and a scanner that can place faults in the input.
pub fn for_each_case(
    format: &Format,
    input: &Source,
    each: &mut dyn FnMut(&mut Solver, &Scanner) -> Result<()>,
) -> Result<()> {
    let text = input.text()?;
    let places = Scanner::new(&input.name, &text);
    format.syntax.read_input(&mut Scanner::new(&input.name, &text), &mut |case| {
        if let Some(end) = case.pairs.iter().flatten().find(|end| !is_searchable(end)) {
            return Err(places
                .fault_at(end.at, format!("an end must have 1 to {MAX_LETTERS} letters"))
                .into());
        }
        each(&mut Solver { format, case, index: None, searcher: Searcher::new() }, &places)
    })
}

fn is_searchable(word: &Word) -> bool {
    (1..=MAX_LETTERS).contains(&word.text.chars().count())
}

/// Answers the pairs of one case.
pub struct Solver<'a> {
    pub format: &'a Format,
    pub case: &'a Case<'a>,
    index: Option<Index>,
    searcher: Searcher,
}

impl Solver<'_> {
    pub fn solve(&mut self, pair: &Pair) -> Result<Solution> {
        Ok(match self.format.answer {
            Answer::Length => Solution::Number(self.length(pair)? as i64),
            Answer::Steps => Solution::Number(self.length(pair)? as i64 - 1),
            Answer::AllLadders | Answer::AnyLadder => Solution::Ladders(self.ladders(pair)?),
        })
    }

    pub fn length(&mut self, pair: &Pair) -> Result<usize> {
        let ([begin, end], require) =
            (pair.each_ref().map(Word::as_ref), self.format.require_for(pair));
        Ok(match self.case.pairs.len() {
            1 => ladder_length(begin, end, &self.case.words, require)?,
            _ => {
                let (searcher, index) = self.indexed()?;
                searcher.length(index, &Query::new(begin, end).require(require))?
            }
        })
    }

    pub fn ladders(&mut self, pair: &Pair) -> Result<Ladders> {
        let ([begin, end], require) =
            (pair.each_ref().map(Word::as_ref), self.format.require_for(pair));
        Ok(match self.case.pairs.len() {
            1 => shortest_ladders(begin, end, &self.case.words, require)?,
            _ => {
                let (searcher, index) = self.indexed()?;
                searcher.solve(index, &Query::new(begin, end).require(require))?
            }
        })
    }

    pub fn verify(&mut self, pair: &Pair, ladder: &[&str]) -> Result<wordladder::Verdict> {
        let require = self.format.require_for(pair);
        let (searcher, index) = self.indexed()?;
        Ok(searcher.verify(index, ladder, require)?)
    }

    fn indexed(&mut self) -> Result<(&mut Searcher, &Index)> {
        if let Some(ref index) = self.index {
            return Ok((&mut self.searcher, index));
        }
        // The other words are on no ladder, since the ends are searchable.
        let dictionary =
            Dictionary::new(self.case.words.iter().filter(|word| is_searchable(word)))?;
        Ok((&mut self.searcher, self.index.insert(Index::lazy(&dictionary))))
    }
}
