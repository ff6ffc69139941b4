//! Makes valid inputs from a seed.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::other_steps;
use super::sketch::{Letters, Sketch};
use super::test::USUAL_LADDERS;
use crate::judge::formats::case::{Case, Pair, Token};
use crate::judge::formats::problem::{A_TO_Z, Limits};
use crate::judge::formats::syntax::Answer;
use crate::judge::{Error, Kind, Problem, Result, Test};
use crate::{Dictionary, Index, MAX_LETTERS, MAX_WORDS, Require, Rules, Searcher, Steps, Stop};

/// The sizes for a judge that states no limit.
const USUAL_WORDS: usize = 5000;
const USUAL_LETTERS: usize = 10;
/// Where lengths are mixed, as in a real dictionary, this many words at most have the ends' length.
const MOST_OF_A_LENGTH: usize = 3000;
/// The look-ups that a plain search may need for one input. Python does them in about a second.
const PLAIN_WORK: usize = 2_500_000;
const MOST_PAIRS: usize = 50;
/// The most that a setter may ask for.
const MOST_WORDS: usize = 100_000;

impl Problem {
    /// The kind that a seed stands for. Consecutive seeds go through all that the limits allow.
    pub fn kind_for(&self, seed: u64) -> Kind {
        let kinds: Vec<Kind> =
            Kind::all().filter(|kind| kind.fits(self, self.usual_limits())).collect();
        kinds[(seed % kinds.len() as u64) as usize]
    }

    /// A valid input, of at most `words` words if that is given. The large kinds fill it. In one
    /// release, a seed gives the same input on every machine.
    ///
    /// # Errors
    /// If the judge's limits, or `words`, allow no test of this kind.
    pub fn generate(&'static self, kind: Kind, seed: u64, words: Option<usize>) -> Result<Test> {
        let refusal = || {
            let size = words.map_or(String::new(), |words| format!(" for a size of {words} words"));
            Error::Refused(format!(
                "the limits of {} allow no test of the kind {}{size}",
                self.name,
                kind.name()
            ))
        };
        let allows = |limits: &&Limits| {
            kind.fits(self, limits)
                && words.is_none_or(|words| limits.words.contains(&words) && words <= MOST_WORDS)
        };
        let limits =
            [self.usual_limits(), &self.limits].into_iter().find(allows).ok_or_else(refusal)?;
        let mut random = Rng::with_seed(seed);
        let cases = (0..1000).filter_map(|_| match self.syntax.fixed_words() {
            [] => draw(self, limits, words, kind, &mut random),
            _ => draw_pairs(self, limits, kind, &mut random),
        });
        let mut tests =
            cases.map(|case| Test { problem: self, limits: limits.clone(), cases: vec![case] });
        let test = tests.find(Test::is_usable).ok_or_else(refusal)?;
        // The smallest input has one data set.
        let has_more = self.syntax.has_data_sets() && kind != Kind::Adjacent;
        Ok(if has_more { between_short_cuts(test) } else { test })
    }
}

/// Puts a data set before and after the test's own, in which the same pair has the most direct ladder.
/// A program that keeps anything of one set then gets the next wrong.
fn between_short_cuts(mut test: Test) -> Test {
    let pair = test.case().pairs[0].clone();
    let [begin, end] = [&pair.begin.as_ref().unwrap_or(&pair.end).text, &pair.end.text];
    let mixed =
        |changed| String::from_iter(end.chars().take(changed).chain(begin.chars().skip(changed)));
    let words = BTreeSet::from_iter((0..=end.chars().count()).map(mixed));
    let words = words.into_iter().map(Token::new).collect();
    let direct = Some(test.with_case(Case { words, pairs: vec![pair], ..Case::default() }));
    // Under other kinds of step, changing letters may make no ladder.
    let other = direct.filter(Test::is_usable).unwrap_or_else(|| test.clone()).cases;
    test.cases = [&other[..], &test.cases, &other].concat();
    test
}

/// Where the list is fixed, there are only pairs to choose.
fn draw_pairs(
    problem: &Problem,
    limits: &Limits,
    kind: Kind,
    random: &mut Rng,
) -> Option<Case<'static>> {
    let words = problem.syntax.fixed_words();
    let index = Index::new(&Dictionary::new(words).ok()?.with_steps(problem.steps)).ok()?;
    let mut below = |limit: usize| random.u32(..limit as u32) as usize;
    let pair = |_| {
        let end = &words[below(words.len())];
        let found = Searcher::new().distances(&index, end, &Rules::new(), Stop::NEVER).ok()?;
        let place = match kind {
            Kind::SameEnds => 0,
            Kind::Adjacent => 1,
            Kind::Long => found.len() - 1,
            _ => below(found.len()),
        };
        Some([Token::new(found.iter().nth(place)?.0), Token::new(end)].into())
    };
    let pairs = (0..if kind == Kind::Largest { limits.most_pairs } else { 3 }).map(pair);
    Some(Case { pairs: pairs.collect::<Option<_>>()?, ..Case::default() })
}

fn draw(
    problem: &Problem,
    limits: &Limits,
    size: Option<usize>,
    kind: Kind,
    random: &mut Rng,
) -> Option<Case<'static>> {
    let may_omit_begin = problem.require != Require::Both;
    // The longest ladder has one word more than the list, if its first need not be listed.
    let omits_begin = may_omit_begin && kind == Kind::Long;
    let most_words = size.unwrap_or(stated_or(*limits.words.end(), MAX_WORDS, USUAL_WORDS));
    let mixes_lengths = !limits.one_length && limits.letters.start() < limits.letters.end();
    let most_alike = match size {
        None if mixes_lengths => most_words.min(MOST_OF_A_LENGTH),
        _ => most_words,
    };
    let mut sketch = Sketch {
        letters: draw_letters(limits, kind, random),
        steps: problem.steps,
        lengths: *limits.letters.start()
            ..=stated_or(*limits.letters.end(), MAX_LETTERS, USUAL_LETTERS),
        random,
        alphabet: &Vec::from_iter(limits.alphabet.unwrap_or(A_TO_Z).chars()),
        room: most_alike + usize::from(omits_begin),
        answer_room: answer_room(problem, limits),
        words: Default::default(),
    };
    let ends = match problem.steps {
        Steps::Change => kind.draw(&mut sketch),
        _ => other_steps::draw(kind, &mut sketch),
    }?;
    if limits.unlisted_ends {
        sketch.words.retain(|word| !ends.contains(word));
    }
    let needs_begin = !may_omit_begin || matches!(kind, Kind::Largest | Kind::SameEnds);
    if !needs_begin && (omits_begin || sketch.random.bool()) {
        sketch.words.remove(&ends[0]);
    }
    pad(&mut sketch, *limits.words.start(), &ends)?;

    let mut words: Vec<Letters> = sketch.words.iter().cloned().collect();
    let mut pairs = vec![ends];
    let mut lone_ends = Vec::new();
    if problem.syntax.has_many_pairs() && kind != Kind::EndOnly {
        add_pairs(&mut sketch, kind, &words, &mut pairs);
        if problem.syntax.takes_lone_ends() {
            lone_ends.extend(pairs[0].clone());
        }
        if mixes_lengths {
            add_shorter_words(&mut sketch, kind, &mut words, &mut pairs);
        }
        if kind == Kind::Largest {
            fill_with_other_lengths(&mut sketch, limits, most_words, &mut words);
        }
    }
    // A sorted list, as real ones are, puts a word's neighbours side by side.
    for at in (1..words.len()).filter(|_| kind != Kind::Hubs) {
        words.swap(at, sketch.below(at + 1));
    }
    let token = |letters: Letters| Token::new(String::from_iter(letters));
    let pairs = pairs.into_iter().map(|pair| pair.map(token).into());
    let lone_ends = lone_ends.into_iter().map(|end| Pair { begin: None, end: token(end) });
    Some(Case {
        words: words.into_iter().map(token).collect(),
        pairs: pairs.chain(lone_ends).collect(),
        ..Case::default()
    })
}

/// A judge that states no limit has the library's own.
fn stated_or(limit: usize, unstated: usize, usual: usize) -> usize {
    if limit == unstated { usual } else { limit }
}

/// A word length that suits `kind`, within the limits.
fn draw_letters(limits: &Limits, kind: Kind, random: &mut Rng) -> usize {
    let longest = stated_or(*limits.letters.end(), MAX_LETTERS, USUAL_LETTERS);
    let suitable = match kind {
        Kind::Largest | Kind::DeadEnds => 5.min(longest as u32)..=longest as u32,
        Kind::Long | Kind::Many => 5..=7,
        Kind::Adjacent | Kind::EndOnly => 1..=5,
        Kind::ShortWords => 1..=1,
        Kind::Heuristic => 4..=6,
        Kind::LongWords | Kind::Hubs | Kind::Wide => longest as u32..=longest as u32,
        _ => 3..=6,
    };
    (random.u32(suitable) as usize).clamp(*limits.letters.start(), longest)
}

fn answer_room(problem: &Problem, limits: &Limits) -> Option<(u64, u64)> {
    let words = limits.answer_words.unwrap_or(20 * USUAL_LADDERS);
    (problem.answer == Answer::AllLadders).then_some((words, USUAL_LADDERS))
}

/// Brings the list up to its fewest words, with words that change no answer.
fn pad(sketch: &mut Sketch, fewest: usize, ends: &[Letters; 2]) -> Option<()> {
    while sketch.words.len() < fewest {
        let word = sketch.any_word();
        if ends.iter().any(|end| word == *end || sketch.is_step(&word, end)) {
            return None;
        }
        sketch.add(word, &[])?;
    }
    Some(())
}

/// Adds the pair reversed and random pairs, as many as leave a plain search time to spare.
fn add_pairs(sketch: &mut Sketch, kind: Kind, words: &[Letters], pairs: &mut Vec<[Letters; 2]>) {
    let [begin, end] = pairs[0].clone();
    pairs.push([end, begin]);
    let wanted = if kind == Kind::Largest { MOST_PAIRS } else { 2 };
    let work = words.len().max(1) * sketch.letters * sketch.alphabet.len();
    for _ in 0..wanted.min((PLAIN_WORK / work).saturating_sub(pairs.len())) {
        pairs.push([(); 2].map(|()| words[sketch.below(words.len())].clone()));
    }
}

/// Brings the list up to `size` with random words that are of no pair's length.
fn fill_with_other_lengths(
    sketch: &mut Sketch,
    limits: &Limits,
    size: usize,
    words: &mut Vec<Letters>,
) {
    // Short words are too few to be drawn at random without repeats.
    let others = limits.letters.clone().filter(|&letters| letters > 4 && letters != sketch.letters);
    let mut added = BTreeSet::new();
    for letters in Vec::from_iter(others).into_iter().cycle() {
        if words.len() + added.len() >= size {
            break;
        }
        added.insert(Letters::from_iter((0..letters).map(|_| sketch.any_letter())));
    }
    words.extend(added);
}

/// Adds the ends less their last letters, which are no step away unless a step can drop a letter, and
/// a word of one letter, which is a step from nearly all to a solution that ignores the lengths.
fn add_shorter_words(
    sketch: &mut Sketch,
    kind: Kind,
    words: &mut Vec<Letters>,
    pairs: &mut Vec<[Letters; 2]>,
) {
    for word in pairs[0].clone().into_iter().filter(|word| word.len() > 1).take(sketch.room_left())
    {
        let shorter = word[..word.len() - 1].to_vec();
        if !words.contains(&shorter) {
            words.push(shorter.clone());
        }
        if kind == Kind::Disconnected {
            pairs.push([word, shorter]);
        }
    }
    let letter = vec![sketch.any_letter()];
    if words.len() < sketch.room && sketch.lengths.contains(&1) && !words.contains(&letter) {
        words.push(letter);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alphabet_beyond_latin_1_gives_words_of_its_own_letters() {
        let alphabet = "абвгдежзиклмнопрстуфхцчш";
        let problem = Problem::named("leetcode-127").unwrap();
        let limits = Limits { alphabet: Some(alphabet), ..problem.limits.clone() };
        let random = &mut Rng::with_seed(1);
        let case = draw(problem, &limits, Some(50), Kind::Largest, random).unwrap();
        assert_eq!(case.words.len(), 50);
        assert!(case.words.iter().flat_map(|word| word.text.chars()).all(|c| alphabet.contains(c)));
    }
}
