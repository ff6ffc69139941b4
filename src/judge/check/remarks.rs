//! Says what a pasted case shows: whether the answers that came with it are right, and which of its
//! words look mistyped.

use hashbrown::HashSet;

use super::key::compare;
use super::solver::{Solver, for_each_case};
use crate::judge::formats::case::{Case, Claim, Pair, Token};
use crate::judge::formats::commentary;
use crate::judge::formats::syntax::Answer;
use crate::judge::{Problem, Result, Text};
use crate::util::text::quote;

/// The class of a [`Remark`], for programs to act on.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum RemarkKind {
    /// A pasted answer is right.
    Matches,
    /// A pasted answer is wrong.
    Differs,
    /// What stands under an answer's heading is no answer.
    Unreadable,
    /// A pasted answer is of the kind that this other problem of the same site asks for.
    OtherProblem(&'static Problem),
    /// A word is unlike the others, by a space, its capitals or its length.
    OddWord,
}

/// One thing that was found in a pasted case, from [`Problem::remarks`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Remark {
    /// What was found.
    pub kind: RemarkKind,
    /// All of it, in English.
    pub message: String,
}

impl Problem {
    /// The remarks on each case of `input`: one for each answer that was pasted with it, under a
    /// heading such as `Output` or `Expected`, and one for each way in which some word is odd.
    ///
    /// ```
    /// use wordladder::judge::{Problem, Text};
    ///
    /// let pasted = r#"beginWord = "hit", endWord = "hot", wordList = ["hot"] Output: 3"#;
    /// let remarks = Problem::named("leetcode-127").unwrap().remarks(&Text::new("case", pasted))?;
    /// assert_eq!(remarks[0][0].message, "the pasted Output differs: expected 2, found 3");
    /// # Ok::<(), wordladder::judge::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `input` is malformed.
    pub fn remarks(&self, input: &Text) -> Result<Vec<Vec<Remark>>> {
        // An answer may stand after a later case.
        let mut cases = Vec::new();
        let mut remarks = Vec::new();
        for_each_case(self, input, &mut |solver, _| {
            let case = solver.case;
            cases.push(Case { is_unquoted: case.is_unquoted, ..case.to_static() });
            remarks.push(self.odd_words(case));
            let begin = case.pairs.first().and_then(Pair::both).map_or("", |[begin, _]| begin);
            for answer in commentary::answers(case.commentary, begin) {
                let name = format!("the pasted {}", answer.heading);
                let first = match answer.case_number {
                    Some(number) if (1..=cases.len()).contains(&number) => Some(number - 1),
                    _ => cases.len().checked_sub(answer.claims.len()),
                };
                let answered = first.map(|first| first..first + answer.claims.len());
                match answered.filter(|them| !them.is_empty() && them.end <= cases.len()) {
                    Some(answered) => {
                        for (at, claim) in answered.zip(&answer.claims) {
                            remarks[at].push(self.remark_on(&name, claim, &cases[at])?);
                        }
                    }
                    None => {
                        let at = first.unwrap_or(usize::MAX).min(cases.len() - 1);
                        let message = format!("{name} could not be read as {}", self.asks_for());
                        remarks[at].push(Remark { kind: RemarkKind::Unreadable, message });
                    }
                }
            }
            Ok(())
        })?;
        Ok(remarks)
    }

    fn asks_for(&self) -> &'static str {
        if self.answer == Answer::AllLadders { "a list of ladders" } else { "a number" }
    }

    fn remark_on(&self, name: &str, claim: &Claim, case: &Case) -> Result<Remark> {
        let has_ladder_lines = case.is_unquoted || self.syntax.has_ladder_lines();
        let claim = match (claim, self.answer) {
            (Claim::Number(-1), Answer::AllLadders) if has_ladder_lines => {
                &Claim::Ladders(Vec::new())
            }
            _ => claim,
        };
        if let Some(other) = self.sibling_for(claim, case) {
            let (given, wanted) = (other.asks_for(), self.asks_for());
            let message = format!("{name} is {given}, but this problem asks for {wanted}");
            return Ok(Remark { kind: RemarkKind::OtherProblem(other), message });
        }
        let (kind, message) = match self.mistake_in(claim, case)? {
            None => (RemarkKind::Matches, format!("{name} matches")),
            Some(mistake) => (RemarkKind::Differs, format!("{name} differs: {mistake}")),
        };
        Ok(Remark { kind, message })
    }

    /// If `claim` is not of our kind, a problem of the same site that takes it: best, as right.
    fn sibling_for(&self, claim: &Claim, case: &Case) -> Option<&'static Self> {
        let site = |problem: &Self| problem.name.split('-').next();
        let takes = |problem: &Self| {
            matches!(claim, Claim::Ladders(_)) == (problem.answer == Answer::AllLadders)
        };
        let siblings = Self::all().iter().filter(|other| site(other) == site(self));
        siblings
            .filter(|other| takes(other) && !takes(self))
            .min_by_key(|other| !matches!(other.mistake_in(claim, case), Ok(None)))
    }

    fn mistake_in(&self, claim: &Claim, case: &Case) -> Result<Option<String>> {
        let Some(pair) = case.pairs.first() else { return Ok(None) };
        let right = Solver::new(self, case).solve(pair)?;
        let listed = HashSet::<&str>::from_iter(case.words.iter().map(Token::as_ref));
        let compared = compare(self, pair, claim, &right, &|word| listed.contains(word));
        Ok(compared.err().map(|mistake| mistake.what))
    }

    fn odd_words(&self, case: &Case) -> Vec<Remark> {
        let ends = case.pairs.iter().flat_map(Pair::ends);
        let all = ends.chain(&case.words).map(Token::as_ref);
        let (spaced, words): (Vec<&str>, Vec<&str>) =
            all.partition(|word| word.contains(char::is_whitespace));
        let (with_capitals, without): (Vec<&str>, Vec<&str>) =
            words.iter().partition(|word| word.contains(char::is_uppercase));
        let mut odd = vec![(spaced, "a space".to_owned())];
        odd.push(match with_capitals.len() <= without.len() {
            true => (with_capitals, "a capital, unlike the other words".to_owned()),
            false => (without, "no capital, unlike the other words".to_owned()),
        });
        let letters = |word: &str| word.chars().count();
        let mut lengths = Vec::from_iter(words.iter().map(|word| letters(word)));
        lengths.sort_unstable();
        let commonest = lengths.chunk_by(PartialEq::eq).max_by_key(|run| run.len());
        if let (Some(&[usual, ..]), true) = (commonest, self.limits.one_length) {
            let others = words.iter().copied().filter(|word| letters(word) != usual);
            odd.push((others.collect(), format!("another length than the usual {usual}")));
        }
        let remark = |(words, what): (Vec<&str>, String)| {
            let first = quote(words.first()?);
            let message = match words.len() - 1 {
                0 => format!("{first} has {what}"),
                more => format!("{first} and {more} more have {what}"),
            };
            Some(Remark { kind: RemarkKind::OddWord, message })
        };
        odd.into_iter().filter_map(remark).collect()
    }
}
