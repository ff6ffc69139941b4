//! A word list, pairs of words, and their answers.

use std::fmt::Write;

use crate::error::{Error, ErrorKind, Result};
use crate::util::text::quote;
use crate::{Count, Dictionary, Index, Query, Searcher, Steps, Stop};

/// The pairs that are drawn for a list: too many for a processor to learn their branches.
pub const PAIRS: usize = 10_000;

#[derive(Debug)]
pub struct Workload {
    pub name: String,
    /// One a line, sorted.
    pub words: String,
    pub size: usize,
    pub steps: Steps,
    pub pairs: Vec<Pair>,
    /// Whether the answers are known to be right, and are not merely those of our search.
    pub is_checked: bool,
}

#[derive(Clone, Debug)]
pub struct Pair {
    pub ends: [String; 2],
    pub length: usize,
    pub count: Count,
}

impl Workload {
    /// The words of `index`, or those that have this many `letters`. Unless `ends` are given, it has
    /// uniformly random pairs that have a ladder. It keeps the first `most_pairs`.
    pub fn of_list(
        name: &str,
        index: &Index,
        letters: Option<usize>,
        ends: Option<Vec<[String; 2]>>,
        most_pairs: usize,
        stop: Stop,
    ) -> Result<Self> {
        let is_wanted = |word: &String| letters.is_none_or(|it| word.chars().count() == it);
        let ends = match ends {
            Some(ends) => ends,
            None => index.uniform_pairs(letters, 0, stop)?.take(PAIRS).collect(),
        };
        if ends.is_empty() {
            return Err(Error::new(ErrorKind::BadList, "there are no pairs"));
        }
        if let Some(end) = ends.iter().flatten().find(|end| !is_wanted(end)) {
            let message =
                format!("{} is in a pair, but is not of the length asked for", quote(end));
            return Err(Error::new(ErrorKind::InvalidOption, message));
        }
        let mut searcher = Searcher::new();
        let pairs = ends.into_iter().map(|ends| Pair::solved(ends, index, &mut searcher, stop));
        let pairs = pairs.take(most_pairs).collect::<Result<_>>()?;
        let words = sorted_lines(index.dictionary()?.words().filter(is_wanted).collect());
        Ok(Self { steps: index.steps(), ..Self::new(name, words, pairs) })
    }

    pub(super) fn new(name: &str, words: String, pairs: Vec<Pair>) -> Self {
        let size = words.lines().count();
        Self { name: name.to_owned(), words, size, steps: Steps::Change, pairs, is_checked: false }
    }

    pub fn dictionary(&self) -> Result<Dictionary> {
        Ok(Dictionary::new(self.words.lines())?.with_steps(self.steps))
    }

    /// The name and the text of each file that holds it.
    pub fn files(&self) -> [(&'static str, String); 3] {
        let mut answers = String::new();
        for Pair { ends: [begin, end], length, count } in &self.pairs {
            // Writing to a string cannot fail.
            let _ = writeln!(answers, "{begin}\t{end}\t{length}\t{count}");
        }
        let pairs = Pair::lines(&self.pairs);
        [("words.txt", self.words.clone()), ("pairs.txt", pairs), ("answers.tsv", answers)]
    }
}

impl Pair {
    pub(super) fn solved(
        ends: [String; 2],
        index: &Index,
        searcher: &mut Searcher,
        stop: Stop,
    ) -> Result<Self> {
        let found = searcher.solve(index, &Query::new(&ends[0], &ends[1]).stop(stop))?;
        Ok(Self { ends, length: found.length(), count: found.count().clone() })
    }

    /// `place` is from 0.
    #[cfg(feature = "bench")]
    pub(super) fn named(&self, place: usize) -> String {
        format!("pair {}, {} to {}", place + 1, quote(&self.ends[0]), quote(&self.ends[1]))
    }

    pub(super) fn lines<'a>(pairs: impl IntoIterator<Item = &'a Self>) -> String {
        pairs.into_iter().map(|pair| pair.ends.join(" ") + "\n").collect()
    }
}

pub(super) fn sorted_lines(mut words: Vec<String>) -> String {
    words.sort_unstable();
    words.dedup();
    words.iter().flat_map(|word| [word, "\n"]).collect()
}
