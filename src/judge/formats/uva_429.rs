//! UVa 429, Word Transformation.

use std::io::{self, Write};

use super::case::{Case, Claim, Pair, Solution};
use super::scanner::Scanner;
use super::syntax::{Answer, EachCase, Syntax};
use crate::judge::Result;
use crate::util::text::quote;

pub(super) struct Uva429;

impl Syntax for Uva429 {
    fn read_input<'a>(&self, input: &mut Scanner<'a>, each: EachCase<'a, '_>) -> Result<()> {
        let cases = input.integer("the number of cases")?;
        if cases < 1 {
            return Err(input.fault_at(0, "there must be at least one case"));
        }
        for _ in 0..cases {
            input.skip_space();
            let mut case = Case { at: input.offset(), ..Case::default() };
            loop {
                input.skip_space();
                match input.line("one word, or *")? {
                    Some([word]) if word.text == "*" => break,
                    Some([word]) => case.words.push(word),
                    None => return Err(input.expected("a word list that ends with *")),
                }
            }
            while let Some(pair) = input.line("two words, or a blank line")? {
                case.pairs.push(pair.into());
            }
            each(&case)?;
        }
        if input.is_done() {
            Ok(())
        } else {
            Err(input.expected(&format!("the end of the file after case {cases}")))
        }
    }

    fn write_case(&self, case: &Case) -> String {
        case.to_lines("*")
    }

    fn join_cases(&self, cases: &[String]) -> String {
        format!("{}\n\n{}", cases.len(), cases.join("\n"))
    }

    fn write_answer(
        &self,
        out: &mut dyn Write,
        pair: &Pair,
        solution: &Solution,
    ) -> io::Result<()> {
        let Solution::Number(steps) = solution else { return Ok(()) };
        writeln!(out, "{} {steps}", pair.text())
    }

    fn separators(&self) -> (&'static str, &'static str) {
        ("\n", "")
    }

    fn has_data_sets(&self) -> bool {
        true
    }

    fn read_claim<'a>(
        &self,
        output: &mut Scanner<'a>,
        pair: &Pair,
        _: Answer,
    ) -> Result<Claim<'a>> {
        for end in pair.ends() {
            if !output.eat_words(&end.text) {
                return Err(output.expected(&format!("the pair's word {}", quote(&end.text))));
            }
        }
        output.integer("the number of steps").map(Claim::Number)
    }
}
