//! KTH's Ordkedjor: shortest chains between two words, and longest shortest chains to one.

use std::io::{self, Write};

use super::case::{Case, Claim, Pair, Solution};
use super::scanner::Scanner;
use super::syntax::{Answer, EachCase, Syntax};
use crate::judge::Result;
use crate::util::text::quote;

const NO_SOLUTION: &str = "ingen lösning";

pub(super) struct Ordkedjor;

impl Syntax for Ordkedjor {
    fn read_input<'a>(&self, input: &mut Scanner<'a>, each: EachCase<'a, '_>) -> Result<()> {
        let mut case = Case::default();
        while !input.eat_words("#") {
            let word = input.line::<1>("one word, or #")?;
            case.words.extend(word.ok_or_else(|| input.expected("a word list that ends with #"))?);
        }
        while !input.is_done() {
            if let Ok(Some([end])) = input.line("") {
                case.pairs.push(Pair { begin: None, end });
            } else {
                case.pairs.extend(input.line("one or two words")?.map(Pair::from));
            }
        }
        each(&case)
    }

    fn write_case(&self, case: &Case) -> String {
        case.to_lines("#")
    }

    fn write_answer(
        &self,
        out: &mut dyn Write,
        pair: &Pair,
        solution: &Solution,
    ) -> io::Result<()> {
        match solution {
            Solution::Ladder(ladder, _) | Solution::Longest(ladder, _) if !ladder.is_empty() => {
                writeln!(out, "{}: {} ord\n{}", pair.text(), ladder.len(), ladder.join(" -> "))
            }
            _ => writeln!(out, "{}: {NO_SOLUTION}", pair.text()),
        }
    }

    fn read_claim<'a>(
        &self,
        output: &mut Scanner<'a>,
        pair: &Pair,
        _: Answer,
    ) -> Result<Claim<'a>> {
        let question = pair.text() + ":";
        if !output.eat_words(&question) {
            return Err(output.expected(&quote(&question)));
        }
        if output.eat_words(NO_SOLUTION) {
            return Ok(Claim::Ladders(Vec::new()));
        }
        let at = output.offset();
        let length = output.integer("the number of words, or \"ingen lösning\"")?;
        if !output.eat_words("ord") {
            return Err(output.expected("\"ord\""));
        }
        let mut ladder = Vec::new();
        while ladder.is_empty() || output.eat_words("->") {
            output.skip_space();
            ladder.push(output.word().ok_or_else(|| output.expected("a word of the chain"))?);
        }
        if length != ladder.len() as i64 {
            return Err(output.fault_at(
                at,
                format!("this says {length} words, and the chain has {}", ladder.len()),
            ));
        }
        Ok(Claim::Ladders(vec![ladder]))
    }

    fn takes_lone_ends(&self) -> bool {
        true
    }
}
