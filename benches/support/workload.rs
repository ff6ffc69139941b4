//! Word lists of one word length, each with seeded random pairs that have a ladder.

use std::collections::BTreeSet;
use std::path::Path;

use fastrand::Rng;
use wordladder::{Dictionary, Index, Query, Searcher, Steps};

use wordladder::bench::shapes;

const PAIRS: usize = 20_000;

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

    pub fn with_steps(name: &str, mut words: Vec<String>, steps: Steps) -> Self {
        words.sort_unstable();
        words.dedup();
        let index = Index::new(&Dictionary::new(&words).unwrap().with_steps(steps)).unwrap();
        let (mut random, mut searcher) = (Rng::with_seed(1), Searcher::new());
        let draws = (0..if words.is_empty() { 0 } else { 50_000_000 })
            .map(|_| [(); 2].map(|()| random.usize(..words.len())));
        let has_ladder = |&[begin, end]: &[usize; 2]| {
            searcher.length(&index, &Query::new(&words[begin], &words[end])).unwrap() > 1
        };
        let pairs: Vec<_> = draws
            .filter(has_ladder)
            .take(if words.len() < 1_000_000 { PAIRS } else { PAIRS / 10 })
            .collect();
        assert!(!pairs.is_empty(), "{name}: no two of its {} words have a ladder", words.len());
        Self { name: name.to_owned(), words, pairs }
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

fn built_in(letters: usize) -> Workload {
    Workload::from_text("built-in", include_str!("../../datasets/english.txt"), letters)
}

pub fn large_list(name: &str) -> Option<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../datasets/large");
    std::fs::read_to_string(folder.join(format!("{name}.txt"))).ok()
}

/// The built-in list, and whichever of the large ones `datasets/fetch-large` has fetched.
pub fn real_lists() -> impl Iterator<Item = Workload> {
    let large = [("wamerican-huge", 5), ("wamerican-insane", 6), ("wpolish", 6), ("wpolish", 8)];
    let read = |(name, letters)| Some(Workload::from_text(name, &large_list(name)?, letters));
    std::iter::once(built_in(5)).chain(large.into_iter().filter_map(read))
}

/// Inputs the size of LeetCode's: built-in words, cut down or made up to size with near misses.
pub fn judge_inputs() -> Vec<Workload> {
    let mut random = Rng::with_seed(2);
    let mut sized = |letters, size| {
        let real = built_in(letters).words;
        let mut words = BTreeSet::from_iter(random.choose_multiple(real.iter().cloned(), size));
        while words.len() < size {
            let (mut word, at) =
                (real[random.usize(..real.len())].clone(), random.usize(..letters));
            word.replace_range(at..=at, &random.lowercase().to_string());
            words.insert(word);
        }
        Workload::new(&format!("{size} words"), Vec::from_iter(words))
    };
    let maze = shapes::dead_ends(100);
    let mut dead_ends = Workload::new("dead ends", maze.words);
    dead_ends.pairs =
        vec![[&maze.begin, &maze.end].map(|end| dead_ends.words.binary_search(end).unwrap()); 1000];
    vec![sized(3, 500), sized(5, 5000), dead_ends]
}
