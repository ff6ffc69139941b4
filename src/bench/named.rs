//! The named workloads. A name gives the same bytes for good, so add names, and never change one.

use sha2::{Digest, Sha256};

use super::random::Random;
use super::shapes::{STANDARD, Shape};
use super::workload::{PAIRS, Pair, Workload, sorted_lines};
use crate::error::{Error, ErrorKind, Result};
use crate::util::text::quote;
use crate::{Dictionary, IndexBuilder, Searcher, Stop};

const ENGLISH: &str = include_str!("../../datasets/english.txt");
const CHECKSUMS: &str = include_str!("../../datasets/workloads.sha256");
const RANDOM_LETTERS: u32 = 7;
/// A random list leaves at least this many possible words for each that it has.
const SPARSITY: usize = 7;

/// Those that are run if none is named.
pub const QUICK_SET: [&str; 5] = ["english-4", "english-5", "random-1e4", "diamonds", "dead-ends"];

enum Recipe {
    English { letters: usize },
    Random { power: u32 },
    Shape(fn() -> Shape),
}

/// Each name, with what it holds.
pub fn catalogue() -> impl Iterator<Item = (String, String)> {
    recipes().map(|(name, about, _)| (name, about))
}

fn recipes() -> impl Iterator<Item = (String, String, Recipe)> {
    let english = (3..=6).map(|letters| {
        let about = format!("the built-in list's words of {letters} letters");
        (format!("english-{letters}"), about, Recipe::English { letters })
    });
    let random = (4..=7).map(|power| {
        let alphabet = alphabet_for(10_usize.pow(power));
        let about = format!(
            "10^{power} random words of {RANDOM_LETTERS} letters, from an alphabet of {alphabet}"
        );
        (format!("random-1e{power}"), about, Recipe::Random { power })
    });
    let shapes =
        STANDARD.map(|(name, about, make)| (name.into(), about.into(), Recipe::Shape(make)));
    english.chain(random).chain(shapes)
}

impl Workload {
    /// A workload of the [`catalogue`], checked against its checksums.
    pub fn named(name: &str, stop: Stop) -> Result<Self> {
        let Some((.., recipe)) = recipes().find(|(known, ..)| known == name) else {
            let names = Vec::from_iter(catalogue().map(|(name, _)| name)).join(", ");
            let message = format!("{} is not a workload; there are {names}", quote(name));
            return Err(Error::new(ErrorKind::InvalidOption, message));
        };
        let workload = match recipe {
            Recipe::English { letters } => {
                let words = ENGLISH.lines().filter(|word| word.len() == letters);
                with_random_pairs(name, sorted_lines(words.map(String::from).collect()), stop)?
            }
            Recipe::Random { power } => with_random_pairs(name, random_words(power), stop)?,
            Recipe::Shape(make) => of_shape(make())?,
        };
        for (file, text) in workload.files() {
            let sum = String::from_iter(Sha256::digest(text).iter().map(|it| format!("{it:02x}")));
            if !CHECKSUMS.contains(&format!("{sum}  {name}/{file}")) {
                let message = format!("{name}/{file} came out wrong, which is a fault of ours");
                return Err(Error::new(ErrorKind::BadList, message));
            }
        }
        Ok(Self { is_checked: true, ..workload })
    }
}

fn alphabet_for(size: usize) -> usize {
    (2..26_usize).find(|it| it.pow(RANDOM_LETTERS) >= SPARSITY * size).unwrap_or(26)
}

/// By selection sampling (Knuth's Algorithm S), which gives them in order.
fn random_words(power: u32) -> String {
    let mut wanted = 10_usize.pow(power);
    let alphabet = alphabet_for(wanted);
    let possible = alphabet.pow(RANDOM_LETTERS);
    let mut random = Random(power.into());
    let mut words = String::new();
    for number in 0..possible {
        if random.below(possible - number) < wanted {
            wanted -= 1;
            let digits = (0..RANDOM_LETTERS).rev().map(|it| number / alphabet.pow(it) % alphabet);
            words.extend(digits.map(|digit| char::from(b'a' + digit as u8)));
            words.push('\n');
        }
    }
    words
}

/// Draws two places in the list at a time, and keeps the pairs of different words that have a ladder.
/// An index would draw them sooner, but in its own order.
fn with_random_pairs(name: &str, words: String, stop: Stop) -> Result<Workload> {
    let index = IndexBuilder::new().stop(stop).build(&Dictionary::new(words.lines())?)?;
    let line_bytes = words.len() / index.len();
    let word = |place: usize| words[place * line_bytes..][..line_bytes - 1].to_owned();
    let mut random = Random(0);
    let mut searcher = Searcher::new();
    let mut pairs = Vec::new();
    while pairs.len() < PAIRS {
        let ends = [(); 2].map(|()| word(random.below(index.len())));
        let pair = Pair::solved(ends, &index, &mut searcher, stop)?;
        if pair.length > 1 {
            pairs.push(pair);
        }
    }
    Ok(Workload::new(name, words, pairs))
}

/// Its pair is asked both ways.
fn of_shape(Shape { name, words, begin, end, length, count }: Shape) -> Result<Workload> {
    let count = count.parse()?;
    let back = Pair { ends: [end.clone(), begin.clone()], length, count };
    let forth = Pair { ends: [begin, end], ..back.clone() };
    Ok(Workload::new(name, sorted_lines(words), vec![forth, back]))
}
