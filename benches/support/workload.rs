//! The library's workloads, with each word's place, which the peers take in place of its text.

use std::collections::BTreeSet;
use std::path::Path;

use fastrand::Rng;

use wordladder::bench;
use wordladder::{Dictionary, Index, Steps, Stop};

pub struct Workload {
    pub name: String,
    /// Sorted, with no repeats.
    pub words: Vec<String>,
    /// Places in `words`.
    pub pairs: Vec<[usize; 2]>,
}

impl Workload {
    pub fn new(name: &str, words: Vec<String>) -> Self {
        Self::with_steps(name, words, Steps::Change)
    }

    pub fn with_steps(name: &str, words: Vec<String>, steps: Steps) -> Self {
        let index = Index::new(&Dictionary::new(words).unwrap().with_steps(steps)).unwrap();
        Self::of(
            bench::Workload::of_list(name, &index, None, None, usize::MAX, Stop::NEVER).unwrap(),
        )
    }

    pub fn named(name: &str) -> Self {
        Self::of(bench::Workload::named(name, Stop::NEVER).unwrap())
    }

    fn of(workload: bench::Workload) -> Self {
        let words = Vec::from_iter(workload.words.lines().map(String::from));
        let places =
            |pair: &bench::Pair| pair.ends.each_ref().map(|it| words.binary_search(it).unwrap());
        Self { name: workload.name, pairs: workload.pairs.iter().map(places).collect(), words }
    }

    /// The lines of `text` that are this many lower-case letters.
    pub fn from_text(name: &str, text: &str, letters: usize) -> Self {
        let is_wanted = |word: &&str| {
            word.chars().count() == letters
                && word.chars().all(|c| c.is_alphanumeric() && !c.is_uppercase())
        };
        Self::new(
            &format!("{name} {letters}"),
            text.lines().map(str::trim).filter(is_wanted).map(String::from).collect(),
        )
    }

    pub fn ends(&self, pair: usize) -> [&str; 2] {
        self.pairs[pair].map(|word| self.words[word].as_str())
    }
}

pub fn large_list(name: &str) -> Option<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../datasets/large");
    std::fs::read_to_string(folder.join(format!("{name}.txt"))).ok()
}

/// The built-in list, and whichever of the large ones `datasets/fetch-large` has fetched.
pub fn real_lists() -> impl Iterator<Item = Workload> {
    let large = [("wamerican-huge", 5), ("wamerican-insane", 6), ("wpolish", 6), ("wpolish", 8)];
    let read = |(name, letters)| Some(Workload::from_text(name, &large_list(name)?, letters));
    std::iter::once(Workload::named("english-5")).chain(large.into_iter().filter_map(read))
}

/// Inputs the size of LeetCode's: built-in words, cut down or made up to size with near misses.
pub fn judge_inputs() -> Vec<Workload> {
    let mut random = Rng::with_seed(2);
    let mut sized = |letters, size| {
        let real = Workload::named(&format!("english-{letters}")).words;
        let mut words = BTreeSet::from_iter(random.choose_multiple(real.iter().cloned(), size));
        while words.len() < size {
            let (mut word, at) =
                (real[random.usize(..real.len())].clone(), random.usize(..letters));
            word.replace_range(at..=at, &random.lowercase().to_string());
            words.insert(word);
        }
        Workload::new(&format!("{size} words"), Vec::from_iter(words))
    };
    let mut dead_ends = Workload::named("dead-ends");
    dead_ends.pairs = dead_ends.pairs.repeat(500);
    vec![sized(3, 500), sized(5, 5000), dead_ends]
}
