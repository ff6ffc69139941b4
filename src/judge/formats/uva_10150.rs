//! UVa 10150, Doublets (also Kattis `doublets` and POJ 2647).

use std::io::{self, Write};

use super::case::{Case, Claim, Pair, Solution, Token};
use super::scanner::Scanner;
use super::syntax::{Answer, EachCase, Syntax};
use crate::judge::Result;
use crate::steps::StepKind;

const NO_SOLUTION: &str = "No solution.";

pub(super) struct Doublets;

impl Syntax for Doublets {
    fn read_input<'a>(&self, input: &mut Scanner<'a>, each: EachCase<'a, '_>) -> Result<()> {
        if input.rest().is_empty() {
            return Err(input.expected("a word list"));
        }
        let mut case = Case::default();
        while let Some([word]) = input.line("one word, or a blank line before the pairs")? {
            case.words.push(word);
        }
        while !input.is_done() {
            let ends = input.line("two words (the word list ends at the first blank line)")?;
            case.pairs.extend(ends.map(Pair::from));
        }
        each(&case)
    }

    fn write_case(&self, case: &Case) -> String {
        case.to_lines("")
    }

    fn write_answer(&self, out: &mut dyn Write, _: &Pair, solution: &Solution) -> io::Result<()> {
        match solution {
            Solution::Ladder(ladder, _) if !ladder.is_empty() => {
                writeln!(out, "{}", ladder.join("\n"))
            }
            _ => writeln!(out, "{NO_SOLUTION}"),
        }
    }

    fn separators(&self) -> (&'static str, &'static str) {
        ("", "\n")
    }

    fn read_claim<'a>(
        &self,
        output: &mut Scanner<'a>,
        Pair { end, .. }: &Pair,
        _: Answer,
    ) -> Result<Claim<'a>> {
        const WHAT: &str = "one word a line, or \"No solution.\"";
        if output.is_done() {
            return Err(output.expected(WHAT));
        }
        if output.eat_words(NO_SOLUTION) {
            if !output.ignores_spacing {
                output.line::<0>("the end of the line")?;
            }
            return Ok(Claim::Ladders(Vec::new()));
        }
        let mut ladder: Vec<Token> = Vec::new();
        let is_whole = |ladder: &[Token]| ladder.last().is_some_and(|last| last.text == end.text);
        while output.ignores_spacing && !is_whole(&ladder) && !output.is_done() {
            ladder.extend(output.word());
        }
        while !output.ignores_spacing {
            let next = output.clone().word();
            if is_whole(&ladder)
                && next.is_some_and(|next| StepKind::between(&end.text, &next.text).is_none())
            {
                return Err(output.expected("a blank line after the ladder"));
            }
            let Some([word]) =
                output.line("the ladder's next word alone on its line, or a blank line")?
            else {
                break;
            };
            ladder.push(word);
        }
        Ok(Claim::Ladders(vec![ladder]))
    }
}
