//! What GeeksforGeeks' own driver reads and prints, which is what the site shows of a test.

use std::io::{self, Write};

use super::case::{Case, Claim, Token};
use super::scanner::Scanner;
use crate::Ladders;
use crate::judge::Result;

const NO_LADDER: &str = "-1";

/// Whether a number stands alone on the next line, and no JSON follows it.
pub(super) fn starts_case(input: &Scanner) -> bool {
    let mut ahead = input.clone();
    let is_number = |word: Token| word.text.bytes().all(|byte| byte.is_ascii_digit());
    let has_size = ahead.word().is_some_and(is_number) && ahead.word().is_none();
    let is_bare = |word: Token| word.text.chars().all(char::is_alphanumeric);
    has_size && !ahead.is_done() && ahead.word().is_some_and(is_bare)
}

/// The size of the list, its words, and the two ends. The number of tests may come first.
pub(super) fn read_case<'a>(input: &mut Scanner<'a>, case: &mut Case<'a>) -> Result<()> {
    const SIZE: &str = "the number of words";
    let mut size = input.integer(SIZE)?;
    if input.clone().integer(SIZE).is_ok() {
        size = input.integer(SIZE)?;
    }
    case.at = input.offset();
    let mut word = |what: &str| {
        input.skip_space();
        input.word().ok_or_else(|| input.expected(what))
    };
    case.words =
        (1..=size).map(|at| word(&format!("word {at} of {size}"))).collect::<Result<_>>()?;
    case.pairs = vec![[word("the beginning")?, word("the end")?].into()];
    input.line::<0>(&format!("nothing more after {size} words and the two ends")).map(drop)
}

/// A ladder a line.
pub(in crate::judge) fn write_ladders(out: &mut dyn Write, found: &Ladders) -> io::Result<()> {
    if found.is_empty() {
        return writeln!(out, "{NO_LADDER}");
    }
    found.write_lines(out, u64::MAX)
}

/// Reads one line, and more up to `most`.
pub(in crate::judge) fn read_ladders<'a>(output: &mut Scanner<'a>, most: u64) -> Result<Claim<'a>> {
    let mut ladders = Vec::new();
    if output.eat_words(NO_LADDER) {
        return Ok(Claim::Ladders(ladders));
    }
    while (ladders.len() as u64) < most.max(1) && !output.is_done() {
        ladders.push(Vec::from_iter(std::iter::from_fn(|| output.word())));
    }
    if ladders.is_empty() {
        return Err(output.expected("a ladder a line, or -1"));
    }
    Ok(Claim::Ladders(ladders))
}
