//! Explains a failure to the solution's author.

use hashbrown::HashMap;
use num_bigint::BigUint;

use crate::judge::formats::case::{Case, Claim, Pair, Token};
use crate::judge::formats::syntax::Answer;
use crate::judge::{Result, Test, Text};
use crate::util::text::quote;
use crate::{Index, Ladders, Require, Rules, Searcher, Stop};

const SHOWN_WORDS: usize = 20;
/// Fewer partial ladders than this, or than this many for each word of the answer, slow nobody.
const MANY_PARTIAL_LADDERS: u32 = 100_000;
const MANY_FOR_A_WORD: u32 = 100;

const SMALL_DEAD_ENDS: [&str; 3] = [
    "  head ─ bead ─ beak ─ leak ─ leaf",
    "   ├── heal ─┬─ hell ─┬─ bell ─┬─ ball",
    "   └── held ─┘        └─ hall ─┘",
];

/// What an author can learn from a wrong answer.
#[derive(Default)]
pub(super) struct Lesson {
    /// A shortest ladder, as a line of text, where the right answer is only a number.
    pub ladder: Option<String>,
    /// The likely cause, where the answer itself points to one.
    pub hint: Option<Hint>,
}

/// A guess at the cause, and an experiment that tells whether it is right.
pub(super) struct Hint {
    pub text: &'static str,
    pub control: Test,
    /// What the solution does with the control, if the guess is right.
    pub passes_control: bool,
}

impl Test {
    /// Studies the first wrong answer in `output`. The lesson is empty if there is none.
    pub(super) fn lesson(&self, output: &Text) -> Result<Lesson> {
        let mut lesson = Lesson::default();
        let input = self.input();
        let mut study = |case: &Case, pair: &Pair, claim: &Claim| {
            lesson = self.with_case(case.to_static()).study(pair, claim);
        };
        self.problem.key(&input)?.check_noting(output, &mut study)?;
        Ok(lesson)
    }

    fn study(&self, pair: &Pair, claim: &Claim) -> Lesson {
        let found = self.ladders(pair, self.problem.require_for(pair));
        let first = found.cursor().next().unwrap_or_default();
        let claimed_length = match (claim, self.problem.answer) {
            (Claim::Ladders(ladders), _) => ladders.first().map_or(0, |it| it.len() as i64),
            (&Claim::Number(number), Answer::Words(none) | Answer::Steps(none))
                if number == none =>
            {
                0
            }
            (&Claim::Number(steps), Answer::Steps(_)) => steps.saturating_add(1),
            (&Claim::Number(words), _) => words,
        };
        let mut shown = first.clone();
        if shown.len() > SHOWN_WORDS {
            shown.splice(SHOWN_WORDS / 2..shown.len() - SHOWN_WORDS / 2, ["…"]);
        }
        let is_number = matches!(claim, Claim::Number(_));
        Lesson {
            ladder: (is_number && !first.is_empty()).then(|| shown.join(" ")),
            hint: self.hint(pair, &found, claim, claimed_length),
        }
    }

    fn hint(
        &self,
        pair: &Pair,
        found: &Ladders,
        claim: &Claim,
        claimed_length: i64,
    ) -> Option<Hint> {
        let hint = |text, passes_control, words: Vec<&str>, ends: [&str; 2]| {
            let words = words.into_iter().map(Token::new).collect();
            let case = Case { words, pairs: vec![ends.map(Token::new).into()], ..Case::default() };
            Some(Hint { text, control: self.with_case(case), passes_control })
        };
        let ends @ [_, end] = pair.both()?;
        let listed = Vec::from_iter(self.case().words.iter().map(Token::as_ref));
        let with_end = [&listed[..], &[end]].concat();
        let is_end_listed = self.dictionary().contains(end);
        let Some(ladder) = found.cursor().next() else {
            let needs_only_listing =
                !is_end_listed && !self.ladders(pair, Require::None).is_empty();
            return hint("here, a ladder's last word must be in the list", true, with_end, ends)
                .filter(|_| needs_only_listing);
        };
        let excess = claimed_length.saturating_sub(ladder.len() as i64);
        if excess < 0 && !is_end_listed {
            return hint(
                "here, a ladder's last word need not be in the list",
                true,
                with_end,
                ends,
            );
        }
        if claimed_length <= 0 {
            let has_z = |word: &&str| word.contains('z');
            let spare = ('b'..'z').find(|&letter| !ladder.concat().contains(letter))?.to_string();
            let renamed = Vec::from_iter(ladder.iter().map(|word| word.replace('z', &spare)));
            let renamed = Vec::from_iter(renamed.iter().map(String::as_str));
            let ends = [renamed[0], renamed[renamed.len() - 1]];
            let text = "a step here changes a letter to or from z; does your alphabet stop short?";
            let needs_z = ladder
                .windows(2)
                .any(|step| step.iter().any(has_z) && step[0].find('z') != step[1].find('z'));
            return hint(text, true, renamed, ends).filter(|_| needs_z);
        }
        // With one ladder and no other word, only a wrong way of counting can give a wrong length.
        let only_way = if listed.is_empty() { [end; 2] } else { ends };
        match (claim, self.problem.answer, excess) {
            (_, Answer::Words(_), -1) => {
                hint("that is one too few; this judge counts words, not steps", false, ladder, ends)
            }
            (_, Answer::Steps(_), 1) => hint(
                "that is one too many; this judge counts steps, not words",
                false,
                ladder,
                only_way,
            ),
            (Claim::Ladders(given), Answer::AllLadders, 0)
                if *found.count() > (given.len() as u64).into() =>
            {
                let text = "ladders are missing; a word must stay open to all of its level, and the search must finish the level in which it finds the end";
                hint(text, true, ladder, ends)
            }
            _ => None,
        }
    }

    /// Lines that explain why listing its ladders is slow, if it is full of dead ends.
    pub(super) fn dead_ends(&self) -> Option<Vec<String>> {
        let pair =
            self.case().pairs.first().filter(|_| self.problem.answer == Answer::AllLadders)?;
        let found = self.ladders(pair, self.problem.require_for(pair));
        let [begin, _] = pair.both()?;
        let partial = self.partial_ladders(begin, found.length()).ok()?;
        let answer_words = BigUint::from_bytes_le(&found.count().to_le_bytes()) * found.length();
        if partial < MANY_PARTIAL_LADDERS.into() || partial < answer_words * MANY_FOR_A_WORD {
            return None;
        }
        let mut lines = vec![
            format!(
                "this list is full of dead ends: {partial} partial ladders start from {}, and only {} reach the end",
                quote(begin),
                found.count()
            ),
            "the same shape, from head to leaf; each fork doubles the ladders that lead nowhere:"
                .to_owned(),
        ];
        lines.extend(SMALL_DEAD_ENDS.map(String::from));
        lines.push(
            "so do not carry ladders along as you search. First find each word's distance from the beginning. Then walk back from the end, only to words one step nearer: every such walk is an answer"
                .to_owned(),
        );
        Some(lines)
    }

    /// The shortest ladders from `begin` to every word, of up to `length` words.
    fn partial_ladders(&self, begin: &str, length: usize) -> crate::Result<BigUint> {
        let index = Index::new(&self.dictionary())?;
        let rules = Rules::new().max_length(length);
        let distances = Searcher::new().distances(&index, begin, &rules, Stop::NEVER)?;
        let mut ways = HashMap::<_, _>::from([(begin.to_owned(), BigUint::from(1_u8))]);
        for (word, _) in distances.iter().filter(|(word, _)| word != begin) {
            let sum = distances.hints(&word).iter().filter_map(|nearer| ways.get(nearer)).sum();
            ways.insert(word, sum);
        }
        Ok(ways.values().sum())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Problem;

    #[test]
    fn the_small_picture_has_one_ladder_and_two_forks() {
        let picture = SMALL_DEAD_ENDS.concat();
        let words = Vec::from_iter(picture.split(' ').filter(|it| it.len() == 4 && it.is_ascii()));
        let input = Text::new("input", format!("\"head\" \"leaf\" {words:?}"));
        let test = &Problem::named("leetcode-126").unwrap().tests(&input).unwrap()[0];
        let found = test.ladders(&test.case().pairs[0], Require::Both);
        assert_eq!((words.len(), found.length(), found.count().to_u64()), (11, 5, Some(1)));
        // The road's five, and then 1 + 1 + 2 and 2 + 2 + 4 through the forks.
        assert_eq!(test.partial_ladders("head", 5).unwrap(), 17_u8.into());
    }
}
