//! Makes valid inputs from a seed.

use fastrand::Rng;

use super::case::{Case, Token};
use super::problem::A_TO_Z;
use super::sketch::{Letters, Sketch};
use super::solver::for_each_case;
use super::syntax::Answer;
use super::{Error, Kind, Problem, Result, Text};
use crate::Require;

/// The sizes for a judge that states no limit.
const USUAL_WORDS: usize = 5000;
const USUAL_LETTERS: usize = 10;
const USUAL_LADDERS: u64 = 10_000;

/// An input of one case, which can be made smaller.
#[derive(Clone, Debug)]
pub struct Test {
    pub(super) problem: &'static Problem,
    pub(super) case: Case<'static>,
}

impl Test {
    /// The input, as the judge would give it.
    pub fn input(&self) -> Text {
        Text::new("input", self.problem.syntax.write_input(&self.case))
    }

    /// The words in its list.
    pub fn words(&self) -> usize {
        self.case.words.len()
    }

    /// Whether the judge allows it, and its answer is of a size that a solution can print.
    pub(super) fn is_usable(&self) -> bool {
        let (input, mut is_printable) = (self.input(), true);
        let mut count_ladders = || {
            for_each_case(self.problem, &input, &mut |solver, _| {
                for pair in &solver.case.pairs {
                    is_printable &= *solver.ladders(pair)?.count() <= USUAL_LADDERS.into();
                }
                Ok(())
            })
        };
        self.problem.validate(&input).is_ok()
            && (self.problem.answer != Answer::AllLadders
                || count_ladders().is_ok() && is_printable)
    }
}

impl Problem {
    /// The kind that a seed stands for. Consecutive seeds go through all that the limits allow.
    pub fn kind_for(&self, seed: u64) -> Kind {
        let kinds: Vec<Kind> = Kind::all().filter(|kind| kind.fits(&self.limits)).collect();
        kinds[(seed % kinds.len() as u64) as usize]
    }

    /// A valid input. In one release, a seed gives the same one on every machine.
    ///
    /// # Errors
    /// If the judge's limits allow no test of this kind.
    pub fn generate(&'static self, kind: Kind, seed: u64) -> Result<Test> {
        let refusal = || {
            Error::Refused(format!(
                "the limits of {} allow no test of the kind {}",
                self.name,
                kind.name()
            ))
        };
        let mut random = Rng::with_seed(seed);
        let tries = if kind.fits(&self.limits) { 1000 } else { 0 };
        let cases = (0..tries).filter_map(|_| draw(self, kind, &mut random));
        cases.map(|case| Test { problem: self, case }).find(Test::is_usable).ok_or_else(refusal)
    }
}

fn draw(problem: &Problem, kind: Kind, random: &mut Rng) -> Option<Case<'static>> {
    let limits = &problem.limits;
    let stated =
        |limit: usize, none: usize, usual: usize| if limit == none { usual } else { limit };
    let room = stated(*limits.words.end(), crate::MAX_WORDS, USUAL_WORDS);
    let longest = stated(*limits.letters.end(), crate::MAX_LETTERS, USUAL_LETTERS);
    let (fewest, most) = match kind {
        Kind::Largest | Kind::DeadEnds => (5, longest),
        Kind::Adjacent | Kind::EndOnly => (1, 5),
        _ => (3, 6),
    };
    let letters =
        (random.u32(fewest..=most as u32) as usize).clamp(*limits.letters.start(), longest);
    let alphabet = limits.alphabet.unwrap_or(A_TO_Z).as_bytes();
    let mut sketch = Sketch { random, alphabet, letters, room, words: Default::default() };
    let [begin, end] = kind.draw(&mut sketch)?;
    if problem.require != Require::Both
        && !matches!(kind, Kind::Largest | Kind::SameEnds)
        && sketch.random.bool()
    {
        sketch.words.remove(&begin);
    }
    let mut words: Vec<Letters> = sketch.words.iter().cloned().collect();
    let mut pairs = vec![[begin, end]];
    if problem.syntax.has_many_pairs() && kind != Kind::EndOnly {
        add_pairs(&mut sketch, kind, &mut words, &mut pairs);
    }
    for at in 1..words.len() {
        words.swap(at, sketch.below(at + 1));
    }
    let word =
        |letters: Letters| Token { text: letters.into_iter().map(char::from).collect(), at: 0 };
    Some(Case {
        at: 0,
        words: words.into_iter().map(word).collect(),
        pairs: pairs.into_iter().map(|pair| pair.map(word)).collect(),
    })
}

/// Adds the pair reversed, random pairs, and words that are other words with the last letter dropped.
fn add_pairs(
    sketch: &mut Sketch,
    kind: Kind,
    words: &mut Vec<Letters>,
    pairs: &mut Vec<[Letters; 2]>,
) {
    let [begin, end] = pairs[0].clone();
    pairs.push([end.clone(), begin.clone()]);
    for _ in 0..if kind == Kind::Largest { 50 } else { 2 } {
        pairs.push([(); 2].map(|()| words[sketch.below(words.len())].clone()));
    }
    for word in [begin, end].into_iter().filter(|word| word.len() > 1).take(sketch.room_left()) {
        let shorter = word[..word.len() - 1].to_vec();
        if !words.contains(&shorter) {
            words.push(shorter.clone());
        }
        if kind == Kind::Disconnected {
            pairs.push([word, shorter]);
        }
    }
}
