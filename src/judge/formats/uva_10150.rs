//! UVa 10150, Doublets (also Kattis `doublets` and POJ 2647).

use std::io::{self, Write};

use wordladder::Require;

use crate::judge::problem::{Answer, Case, Claim, EachCase, Format, Limits, Pair, Syntax};
use crate::judge::scanner::{Located, Scanner};
use crate::judge::solve::Solution;

pub static FORMAT: Format = Format {
    name: "uva-10150",
    syntax: &Doublets,
    answer: Answer::AnyLadder,
    require: Require::Both,
    requires_same_ends: false,
    limits: Limits { words: 0..=25_143, letters: 1..=16, ..Limits::NONE },
};

const NO_SOLUTION: &str = "No solution.";

struct Doublets;

impl Syntax for Doublets {
    fn read_input<'a>(
        &self,
        input: &mut Scanner<'a>,
        each: EachCase<'a, '_>,
    ) -> anyhow::Result<()> {
        if input.rest().is_empty() {
            return Err(input.expected("a word list").into());
        }
        let mut case = Case::default();
        while let Some([word]) = input.line("one word, or a blank line before the pairs")? {
            case.words.push(word);
        }
        while !input.is_done() {
            case.pairs
                .extend(input.line("two words (the word list ends at the first blank line)")?);
        }
        each(&case)
    }

    fn write_input(&self, case: &Case) -> String {
        case.to_lines("")
    }

    fn write_answer(&self, out: &mut dyn Write, _: &Pair, solution: &Solution) -> io::Result<()> {
        let Solution::Ladders(found) = solution else { return Ok(()) };
        let ladder = found.cursor().next().unwrap_or_else(|| vec![NO_SOLUTION]);
        writeln!(out, "{}", ladder.join("\n"))
    }

    fn separators(&self) -> (&'static str, &'static str) {
        ("", "\n")
    }

    fn read_claim<'a>(
        &self,
        output: &mut Scanner<'a>,
        _: &Pair,
        _: Answer,
    ) -> Result<Claim<'a>, Located> {
        const WHAT: &str = "one word a line, or \"No solution.\"";
        if output.is_done() {
            return Err(output.expected(WHAT));
        }
        if output.rest().starts_with(NO_SOLUTION) {
            output.advance(NO_SOLUTION.len());
            output.line::<0>("the end of the line")?;
            return Ok(Claim::Ladders(Vec::new()));
        }
        let mut ladder = Vec::new();
        while let Some([word]) = output.line(WHAT)? {
            ladder.push(word);
        }
        Ok(Claim::Ladders(vec![ladder]))
    }
}
