//! Says whether an input is within a judge's limits.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::solver::{Solver, for_each_case};
use crate::judge::formats::case::{Pair, Token};
use crate::judge::formats::problem::Limits;
use crate::judge::formats::scanner::Scanner;
use crate::judge::{Problem, Result, Text};
use crate::util::text::{escape, quote};

impl Problem {
    /// Checks that `input` is well formed, and keeps to what the judge promises.
    ///
    /// # Errors
    /// [`Invalid`](crate::judge::Error::Invalid), at the first place where it does not.
    pub fn validate(&self, input: &Text) -> Result<()> {
        self.validate_within(&self.limits, input)
    }

    /// As [`validate`](Self::validate), but takes only the exact form, with no other white space.
    ///
    /// # Errors
    /// As [`validate`](Self::validate).
    pub fn validate_strictly(&self, input: &Text) -> Result<()> {
        self.validate(input)?;
        let mut cases = Vec::new();
        for_each_case(self, input, &mut |solver, _| {
            cases.push(self.syntax.write_case(solver.case));
            Ok(())
        })?;
        let exact = self.syntax.join_cases(&cases);
        let given = String::from_utf8_lossy(input.bytes());
        let same: usize = exact
            .chars()
            .zip(given.chars())
            .take_while(|(a, b)| a == b)
            .map(|(a, _)| a.len_utf8())
            .sum();
        let show = |text: &str| {
            text[same..].chars().next().map_or("the end of the file".to_owned(), |c| {
                format!("'{}'", escape(&c.to_string()))
            })
        };
        let differs =
            || format!("the exact form has {} here, and not {}", show(&exact), show(&given));
        if exact == given {
            Ok(())
        } else {
            Err(Scanner::new(&input.name, &given).fault_at(same, differs()))
        }
    }

    pub(in crate::judge) fn validate_within(&self, limits: &Limits, input: &Text) -> Result<()> {
        let mut has_pair = false;
        for_each_case(self, input, &mut |solver, places| {
            has_pair |= !solver.case.pairs.is_empty();
            validate_case(limits, solver, places)
        })?;
        let asks_nothing =
            || Scanner::new(&input.name, "").fault_at(0, "the input asks about no pair");
        has_pair.then_some(()).ok_or_else(asks_nothing)
    }
}

fn limits_of(range: &RangeInclusive<usize>) -> String {
    format!("the limits are {} to {}", range.start(), range.end())
}

fn validate_case(limits: &Limits, solver: &mut Solver, input: &Scanner) -> Result<()> {
    let case = solver.case;
    let broken = |word: &Token, what: String| {
        Err(input.fault_at(word.at, format!("{} {what}", quote(&word.text))))
    };
    let mut words: Vec<&Token> =
        case.words.iter().chain(case.pairs.iter().flat_map(Pair::ends)).collect();
    words.sort_by_key(|word| word.at);
    for word in &words {
        let letters = word.text.chars().count();
        let first = words[0].text.chars().count();
        if !limits.letters.contains(&letters) {
            return broken(word, format!("has {letters} letters; {}", limits_of(&limits.letters)));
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
        let message =
            format!("the list has {} words; {}", case.words.len(), limits_of(&limits.words));
        return Err(input.fault_at(case.at, message));
    }
    let mut listed = HashSet::new();
    for word in &case.words {
        if !listed.insert(&word.text) && limits.distinct_words {
            return broken(word, "is listed twice".into());
        }
    }
    if let Some(extra) = case.pairs.iter().skip(limits.most_pairs).flat_map(Pair::ends).next() {
        return broken(extra, format!("is past the limit of {} pairs", limits.most_pairs));
    }
    for pair in &case.pairs {
        let end = &pair.end;
        if limits.distinct_ends && pair.has_same_ends() {
            return broken(end, "is both ends; they must differ".into());
        }
        let unlisted = pair.ends().find(|end| !listed.contains(&end.text));
        if let Some(unlisted) = unlisted.filter(|_| limits.listed_ends) {
            return broken(unlisted, "is not listed, which the judge promises of both ends".into());
        }
        let listed_end = pair.ends().find(|end| listed.contains(&end.text));
        if let Some(listed_end) = listed_end.filter(|_| limits.unlisted_ends) {
            return broken(
                listed_end,
                "is listed, and the judge promises that neither end is".into(),
            );
        }
        let Some(begin) = &pair.begin else { continue };
        if limits.always_solvable && solver.length(pair)? == 0 {
            return broken(
                begin,
                format!("has no ladder to {}, and the judge promises one", quote(&end.text)),
            );
        }
        if let Some(most) = limits.answer_words {
            let found = solver.ladders(pair)?;
            let (count, length) = (found.count(), found.length());
            if *count > (most / length.max(1) as u64).into() {
                let size = format!("has {count} ladders of {length} words");
                return broken(begin, format!("{size}; the limit is {most} words in all"));
            }
        }
    }
    Ok(())
}
