//! The syntax of the sites that call a method: a case is three JSON values, and an answer is one.

use std::io::{self, Write};

use serde_json::json;

use super::case::{Case, Claim, Pair, Solution, Token};
use super::paste;
use super::scanner::Scanner;
use super::syntax::{Answer, EachCase, Syntax};
use crate::judge::Result;

pub(super) struct Json {
    pub has_ladder_lines: bool,
}

impl Syntax for Json {
    fn read_input<'a>(&self, input: &mut Scanner<'a>, each: EachCase<'a, '_>) -> Result<()> {
        let mut case = Case::default();
        loop {
            paste::read_case(input, &mut case)?;
            each(&case)?;
            if input.is_done() {
                return Ok(());
            }
        }
    }

    fn write_case(&self, case: &Case) -> String {
        let words: Vec<&str> = case.words.iter().map(Token::as_ref).collect();
        let values = |[begin, end]: [&str; 2]| {
            format!("{}\n{}\n{}\n", json!(begin), json!(end), json!(words))
        };
        case.pairs.iter().filter_map(Pair::both).map(values).collect()
    }

    fn write_answer(&self, out: &mut dyn Write, _: &Pair, solution: &Solution) -> io::Result<()> {
        match solution {
            Solution::Number(number) => writeln!(out, "{number}"),
            Solution::Ladders(found) => {
                out.write_all(b"[")?;
                found.write_arrays(u64::MAX, out)?;
                out.write_all(b"]\n")
            }
            Solution::Ladder(ladder, _) | Solution::Longest(ladder, _) => {
                writeln!(out, "{}", json!(ladder))
            }
        }
    }

    fn read_claim<'a>(
        &self,
        output: &mut Scanner<'a>,
        _: &Pair,
        answer: Answer,
    ) -> Result<Claim<'a>> {
        if answer != Answer::AllLadders {
            return output.integer("an integer").map(Claim::Number);
        }
        let mut ladders = Vec::new();
        array(output, |output| {
            let mut ladder = Vec::new();
            array(output, |output| output.json_string().map(|word| ladder.push(word)))?;
            ladder.shrink_to_fit();
            ladders.push(ladder);
            Ok(())
        })?;
        Ok(Claim::Ladders(ladders))
    }

    fn has_ladder_lines(&self) -> bool {
        self.has_ladder_lines
    }

    fn has_many_pairs(&self) -> bool {
        false
    }
}

fn array<'a>(
    input: &mut Scanner<'a>,
    mut item: impl FnMut(&mut Scanner<'a>) -> Result<()>,
) -> Result<()> {
    if !input.eat(b'[') {
        return Err(input.expected("["));
    }
    if input.eat(b']') {
        return Ok(());
    }
    loop {
        item(input)?;
        if !input.eat(b',') {
            return if input.eat(b']') { Ok(()) } else { Err(input.expected(", or ]")) };
        }
    }
}
