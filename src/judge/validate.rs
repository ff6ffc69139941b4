//! Says whether an input is within a judge's limits.

use std::collections::HashSet;

use super::case::Token;
use super::scanner::Scanner;
use super::solver::{Solver, for_each_case};
use super::{Problem, Result, Text};
use crate::util::text::quote;

impl Problem {
    /// Checks that `input` is well formed, and keeps to what the judge promises.
    ///
    /// # Errors
    /// [`Invalid`](super::Error::Invalid), at the first place where it does not.
    pub fn validate(&self, input: &Text) -> Result<()> {
        for_each_case(self, input, &mut validate_case)
    }
}

fn validate_case(solver: &mut Solver, input: &Scanner) -> Result<()> {
    let (limits, case) = (&solver.problem.limits, solver.case);
    let broken = |word: &Token, what: String| {
        Err(input.fault_at(word.at, format!("{} {what}", quote(&word.text))))
    };
    let mut words: Vec<&Token> = case.words.iter().chain(case.pairs.iter().flatten()).collect();
    words.sort_by_key(|word| word.at);
    for word in &words {
        let (letters, first) = (word.text.chars().count(), words[0].text.chars().count());
        if !limits.letters.contains(&letters) {
            return broken(
                word,
                format!(
                    "has {letters} letters; the limits are {} to {}",
                    limits.letters.start(),
                    limits.letters.end()
                ),
            );
        }
        if limits.one_length && letters != first {
            return broken(word, format!("has {letters} letters, and the first word has {first}"));
        }
        if let Some(alphabet) = limits
            .alphabet
            .filter(|alphabet| !word.text.chars().all(|letter| alphabet.contains(letter)))
        {
            return broken(word, format!("has a letter that is not one of {alphabet}"));
        }
    }
    if !limits.words.contains(&case.words.len()) {
        let message = format!(
            "the list has {} words; the limits are {} to {}",
            case.words.len(),
            limits.words.start(),
            limits.words.end()
        );
        return Err(input.fault_at(case.at, message));
    }
    let mut listed = HashSet::new();
    for word in &case.words {
        if !listed.insert(&word.text) && limits.distinct_words {
            return broken(word, "is listed twice".into());
        }
    }
    for pair @ [begin, end] in &case.pairs {
        if limits.distinct_ends && begin.text == end.text {
            return broken(end, "is both ends; they must differ".into());
        }
        if limits.always_solvable {
            if let Some(unlisted) = pair.iter().find(|end| !listed.contains(&end.text)) {
                return broken(
                    unlisted,
                    "is not listed, which the judge promises of both ends".into(),
                );
            }
            if solver.length(pair)? == 0 {
                return broken(
                    begin,
                    format!("has no ladder to {}, and the judge promises one", quote(&end.text)),
                );
            }
        }
        if let Some(most) = limits.answer_words {
            let found = solver.ladders(pair)?;
            if *found.count() > (most / found.length().max(1) as u64).into() {
                return broken(
                    begin,
                    format!(
                        "has {} ladders of {} words; the limit is {most} words in all",
                        found.count(),
                        found.length()
                    ),
                );
            }
        }
    }
    Ok(())
}
