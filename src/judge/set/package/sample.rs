//! A sample of real words, which is easier on a contestant than made-up ones.

use std::collections::BTreeSet;

use crate::dictionary::Hidden;
use crate::judge::formats::case::{Case, Token};
use crate::judge::{Error, Problem, Result, Test};
use crate::{Dictionary, DictionaryBuilder, Index, PuzzleMaker, Query, Searcher};

const PAIRS: usize = 2;

/// Two pairs and the words of a ladder for each. It shows only words that a game would.
pub(super) fn from(problem: &'static Problem, list: &Dictionary, seed: u64) -> Result<Test> {
    if !problem.syntax.fixed_words().is_empty() {
        return Err(Error::Refused(format!("{} has a word list of its own", problem.name)));
    }
    let limits = problem.usual_limits();
    let mut fitting = DictionaryBuilder::new();
    list.provenance.check_doubt()?;
    let hidden = Hidden::new(list.has_numbers(), list.spelling);
    for word in list.words().filter(|word| !hidden.has(word, list.number(word))) {
        let letters = word.chars().count();
        let is_spelled = |alphabet: &str| word.chars().all(|letter| alphabet.contains(letter));
        if letters > 2
            && limits.letters.contains(&letters)
            && limits.alphabet.is_none_or(is_spelled)
        {
            fitting.add(&word)?;
        }
    }
    let index = Index::lazy(&fitting.build().allow_coarse(true));
    let puzzles = |lengths| PuzzleMaker::new(seed).lengths(lengths).make(&index, PAIRS);
    let puzzles = puzzles(4..=5).or_else(|_| puzzles(2..=3)).map_err(|_| {
        let name = problem.name;
        Error::Refused(format!("the list has too few ladders of the words that {name} allows"))
    })?;

    let mut case = Case::default();
    let mut words = BTreeSet::new();
    for puzzle in &puzzles {
        let found = Searcher::new().solve(&index, &Query::new(&puzzle.begin, &puzzle.end))?;
        words.extend(found.into_iter().next().unwrap_or_default());
        case.pairs.push([Token::new(&puzzle.begin), Token::new(&puzzle.end)].into());
    }
    case.words.extend(words.into_iter().map(Token::new));
    Ok(Test { problem, limits: limits.clone(), cases: vec![case] })
}
