//! Tests of the public API.

#[path = "../support/cases.rs"]
mod cases;
#[path = "../support/oracle.rs"]
mod oracle;
#[path = "../support/puzzles.rs"]
mod puzzles;
#[path = "../support/seal.rs"]
mod seal;

mod analysis;
mod answers;
#[cfg(feature = "wordlist")]
mod batches;
mod distances;
mod edit_steps;
mod evidence;
mod games;
mod hard_shapes;
mod hidden;
mod keeping;
mod labels;
mod limits;
#[cfg(feature = "json")]
mod listing;
mod moves;
#[cfg(all(feature = "mmap", feature = "wordlist"))]
mod overwriting;
mod playing;
mod properties;
#[cfg(feature = "problems")]
mod remarks;
mod saved_index;
#[cfg(feature = "wordlist")]
mod saved_tables;
#[cfg(all(feature = "schedule", feature = "wordlist"))]
mod schedules;
mod tables;
mod trace;
#[cfg(feature = "wordlist")]
mod word_lists;

use wordladder::bench::shapes;
use wordladder::{Dictionary, Index, Steps};

fn index_of(words: &[impl AsRef<str>]) -> Index {
    Index::new(&Dictionary::new(words).unwrap()).unwrap()
}

/// The built-in words of one length.
fn english(letters: usize) -> Vec<String> {
    include_str!("../../datasets/english.txt")
        .lines()
        .filter(|word| word.len() == letters)
        .map(String::from)
        .collect()
}

/// Seeded cases under each rule, with the oracle's form of the rule.
fn random_cases(
    seeds: u64,
) -> impl Iterator<Item = (u64, puzzles::Random, Dictionary, oracle::Adjacent)> {
    (0..seeds).map(|seed| {
        let (case, steps, adjacent) = cases::under_a_rule(seed);
        let dictionary = Dictionary::new(&case.words).unwrap().with_steps(steps);
        (seed, case, dictionary, adjacent)
    })
}

fn bytes_of(index: &Index) -> Vec<u8> {
    let mut bytes = Vec::new();
    index.write_to(&mut bytes).unwrap();
    bytes
}
