//! SPOJ PPATH, Prime Path (also POJ 3126). The words are the four-digit primes.

use std::io::{self, Write};
use std::sync::LazyLock;

use super::case::{Case, Claim, Pair, Solution, Token};
use super::scanner::Scanner;
use super::syntax::{Answer, EachCase, Syntax};
use crate::judge::Result;

const IMPOSSIBLE: &str = "Impossible";

pub(super) struct PrimePath;

impl Syntax for PrimePath {
    fn read_input<'a>(&self, input: &mut Scanner<'a>, each: EachCase<'a, '_>) -> Result<()> {
        let pairs = input.integer("the number of cases")?;
        if pairs < 0 {
            return Err(input.fault_at(0, "the number of cases is negative"));
        }
        let words = self.fixed_words().iter().map(|prime| Token { text: prime.into(), at: 0 });
        let mut case = Case { words: words.collect(), ..Case::default() };
        for _ in 0..pairs {
            input.skip_space();
            let pair = input.line("two primes")?;
            case.pairs.push(pair.ok_or_else(|| input.expected("two primes"))?.into());
        }
        each(&case)?;
        if input.is_done() {
            Ok(())
        } else {
            Err(input.expected(&format!("the end of the file after case {pairs}")))
        }
    }

    fn write_case(&self, case: &Case) -> String {
        let pairs = case.pairs.iter().map(|pair| pair.text() + "\n");
        format!("{}\n{}", case.pairs.len(), pairs.collect::<String>())
    }

    fn write_answer(&self, out: &mut dyn Write, _: &Pair, solution: &Solution) -> io::Result<()> {
        match solution {
            Solution::Number(steps @ 0..) => writeln!(out, "{steps}"),
            _ => writeln!(out, "{IMPOSSIBLE}"),
        }
    }

    fn read_claim<'a>(&self, output: &mut Scanner<'a>, _: &Pair, _: Answer) -> Result<Claim<'a>> {
        const WHAT: &str = "the number of steps, or Impossible";
        match output.eat_words(IMPOSSIBLE) {
            true => Ok(Claim::Number(-1)),
            false if output.rest().starts_with('-') => Err(output.expected(WHAT)),
            false => output.integer(WHAT).map(Claim::Number),
        }
    }

    fn fixed_words(&self) -> &'static [String] {
        static PRIMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let is_prime = |number: &u32| (2..100).all(|factor| !number.is_multiple_of(factor));
            (1000..10_000).filter(is_prime).map(|prime| prime.to_string()).collect()
        });
        &PRIMES
    }
}
