//! The state of a game in which a player builds a ladder towards one word.

use super::fault::{Extent, fault_at};
use super::{Distances, Verdict};
use crate::dictionary::{WordId, Words};
use crate::search::End;

/// What [`Distances::review`] finds. Reuse one, and a review allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Review {
    fault: Option<Verdict>,
    par: usize,
    /// The words in a shortest ladder from the newest one, or 0.
    length_left: usize,
    /// The hints, end to end.
    text: String,
    text_ends: Vec<usize>,
    ids: Vec<WordId>,
}

impl Review {
    /// A review of nothing, to be filled.
    pub fn new() -> Self {
        Self::default()
    }

    /// The first bad move, if there is one. There are then no steps left and no hints.
    pub fn fault(&self) -> Option<Verdict> {
        self.fault
    }

    /// Whether the player has come to the end by good moves.
    pub fn is_finished(&self) -> bool {
        self.length_left == 1
    }

    /// The words in a shortest ladder from the first word played, or 0 if there is none.
    pub fn par(&self) -> usize {
        self.par
    }

    /// The fewest steps from the newest word to the end, if there is a way.
    pub fn steps_left(&self) -> Option<usize> {
        self.length_left.checked_sub(1)
    }

    /// The moves that come one step nearer the end, in lexicographic order.
    pub fn hints(&self) -> impl Iterator<Item = &str> {
        let starts = std::iter::once(&0).chain(&self.text_ends);
        starts.zip(&self.text_ends).map(|(&start, &end)| &self.text[start..end])
    }
}

impl Distances {
    /// Reviews a game whose player has `played` these words, the given first one included, with no
    /// search. Each later word must be listed, unless it is the end. No word may be avoided, or
    /// follow the end.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index, Review, Rules, Searcher, Stop, Verdict};
    ///
    /// let index = Index::new(&Dictionary::new(["cord", "card", "word", "ward"])?)?;
    /// let today = Searcher::new().distances(&index, "warm", &Rules::new(), Stop::NEVER)?;
    /// let mut review = Review::new();
    /// today.review(&["cold", "cord"], &mut review);
    /// assert_eq!((review.par(), review.steps_left()), (5, Some(3)));
    /// assert!(review.hints().eq(["card", "word"]));
    /// today.review(&["cold", "cxld"], &mut review);
    /// assert_eq!(review.fault(), Some(Verdict::NotListed(1)));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    pub fn review(&self, played: &[&str], review: &mut Review) {
        review.fault = (0..played.len()).find_map(|at| self.fault_at(at, played));
        review.par = played.first().map_or(0, |first| self.length(first));
        review.length_left = 0;
        review.text.clear();
        review.text_ends.clear();
        if let (None, Some(newest)) = (review.fault, played.last()) {
            let newest = self.find(newest);
            review.length_left = self.length_of(newest);
            self.add_hints(newest, review);
        }
    }

    /// The neighbours of `word`, listed or not, that are one step nearer the end, in lexicographic
    /// order. [`review`](Self::review) gives them without allocating.
    pub fn hints(&self, word: &str) -> Vec<String> {
        let mut review = Review::new();
        self.review(&[word], &mut review);
        review.hints().map(str::to_owned).collect()
    }

    /// What is wrong with the move at `at`, if those before it are good.
    pub(crate) fn fault_at(&self, at: usize, played: &[impl AsRef<str>]) -> Option<Verdict> {
        let query = self.rules.query("", self.word());
        let is_listed = |word: &str| self.find(word).id.is_some();
        fault_at(at, played, Extent::SoFar, &query, self.steps, is_listed)
    }

    fn add_hints(&self, word: End, review: &mut Review) {
        let Review { length_left, text, text_ends, ids, .. } = review;
        if *length_left == 2 {
            text.push_str(self.word());
            text_ends.push(text.len());
        }
        let Some(section) = self.section.as_ref().filter(|_| *length_left > 2) else { return };
        ids.clear();
        let keep_if_nearer = |other: WordId| {
            if self.lengths.get(other) == *length_left - 1 {
                ids.push(other);
            }
        };
        self.for_each_neighbor(word, keep_if_nearer);
        section.words.sort_unwatched(ids);
        for &id in &*ids {
            section.words.spell(id, text);
            text_ends.push(text.len());
        }
    }
}
