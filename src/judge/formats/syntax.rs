//! How a judge spells its inputs and outputs.

use std::io::{self, Write};

use super::case::{Case, Claim, Pair, Solution};
use super::scanner::Scanner;
use crate::judge::Result;

/// What a judge asks about a pair.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::judge) enum Answer {
    /// The words in a shortest ladder, or this if there is none.
    Words(i64),
    /// The steps in a shortest ladder, or this if there is none.
    Steps(i64),
    AllLadders,
    AnyLadder,
}

pub(in crate::judge) type EachCase<'a, 'f> = &'f mut dyn FnMut(&Case<'a>) -> Result<()>;

pub(in crate::judge) trait Syntax {
    /// Shows `each` one case at a time, so that a large file needs memory for only one.
    fn read_input<'a>(&self, input: &mut Scanner<'a>, each: EachCase<'a, '_>) -> Result<()>;

    fn write_case(&self, case: &Case) -> String;

    /// The input that holds these written cases.
    fn join_cases(&self, cases: &[String]) -> String {
        cases.concat()
    }

    fn write_answer(&self, out: &mut dyn Write, pair: &Pair, solution: &Solution)
    -> io::Result<()>;

    /// What goes between the answers to two cases, and between those to two pairs of a case.
    fn separators(&self) -> (&'static str, &'static str) {
        ("", "")
    }

    fn read_claim<'a>(
        &self,
        output: &mut Scanner<'a>,
        pair: &Pair,
        answer: Answer,
    ) -> Result<Claim<'a>>;

    /// The word list, where the problem fixes it and no input has one.
    fn fixed_words(&self) -> &'static [String] {
        &[]
    }

    /// Whether a word alone asks for a longest of the shortest ladders that end at it.
    fn takes_lone_ends(&self) -> bool {
        false
    }

    /// Whether all the ladders may also be given a line each, as GeeksforGeeks prints them.
    fn has_ladder_lines(&self) -> bool {
        false
    }

    /// Whether one run of a program reads several cases.
    fn has_data_sets(&self) -> bool {
        false
    }

    /// Whether a case can have more than one pair.
    fn has_many_pairs(&self) -> bool {
        true
    }
}
