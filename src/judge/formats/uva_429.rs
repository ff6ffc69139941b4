//! UVa 429, Word Transformation.

use std::io::{self, Write};

use wordladder::Require;

use crate::judge::problem::{Answer, Case, Claim, EachCase, Format, Limits, Pair, Syntax};
use crate::judge::scanner::{Located, Scanner};
use crate::judge::solve::Solution;

pub static FORMAT: Format = Format {
    name: "uva-429",
    syntax: &Uva429,
    answer: Answer::Steps,
    require: Require::Both,
    requires_same_ends: false,
    limits: Limits { words: 0..=200, letters: 1..=10, always_solvable: true, ..Limits::NONE },
};

struct Uva429;

impl Syntax for Uva429 {
    fn read_input<'a>(
        &self,
        input: &mut Scanner<'a>,
        each: EachCase<'a, '_>,
    ) -> anyhow::Result<()> {
        let cases = input.integer("the number of cases")?;
        if cases < 1 {
            return Err(input.fault_at(0, "there must be at least one case").into());
        }
        for _ in 0..cases {
            input.skip_space();
            let mut case = Case { at: input.offset(), ..Case::default() };
            loop {
                input.skip_space();
                match input.line("one word, or *")? {
                    Some([word]) if word.text == "*" => break,
                    Some([word]) => case.words.push(word),
                    None => return Err(input.expected("a word list that ends with *").into()),
                }
            }
            while let Some(pair) = input.line("two words, or a blank line")? {
                case.pairs.push(pair);
            }
            each(&case)?;
        }
        if input.is_done() {
            Ok(())
        } else {
            Err(input.expected(&format!("the end of the file after case {cases}")).into())
        }
    }

    fn write_input(&self, case: &Case) -> String {
        format!("1\n\n{}", case.to_lines("*"))
    }

    fn write_answer(
        &self,
        out: &mut dyn Write,
        [begin, end]: &Pair,
        solution: &Solution,
    ) -> io::Result<()> {
        let Solution::Number(steps) = solution else { return Ok(()) };
        writeln!(out, "{} {} {steps}", begin.text, end.text)
    }

    fn separators(&self) -> (&'static str, &'static str) {
        ("\n", "")
    }

    fn read_claim<'a>(
        &self,
        output: &mut Scanner<'a>,
        pair: &Pair,
        _: Answer,
    ) -> Result<Claim<'a>, Located> {
        for end in pair {
            output.skip_space();
            if output.rest().split_ascii_whitespace().next() != Some(&end.text) {
                return Err(output.expected(&format!("the pair's word {:?}", end.text)));
            }
            output.word();
        }
        output.integer("the number of steps").map(Claim::Number)
    }
}
