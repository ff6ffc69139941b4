//! Every word's distance from one word.

use std::fmt;
use std::sync::Arc;

use super::lengths::Lengths;
use super::source::Source;
use super::{Rules, Searcher};
use crate::dictionary::{Shelf, SpellingBits, WordId, Words, checked_letters};
use crate::error::Result;
use crate::index::{Index, Section};
use crate::ladders::Ladders;
use crate::search::{Copier, End};
use crate::steps::{Steps, probe_shelves};
use crate::util::sparse::SparseRows;
use crate::util::watch::{Stop, Watch, Watched};

/// The length of the shortest ladders from every word to one word. From [`Searcher::distances`].
///
/// It answers with no search, borrows nothing, and can be shared between threads. It takes a byte
/// for each word of its graph, or five if a ladder has 255 words, and keeps that graph of the index alive.
///
/// ```
/// use wordladder::{Dictionary, Index, Rules, Searcher, Stop};
///
/// let index = Index::new(&Dictionary::new(["cold", "cord", "card", "word", "ward", "warm"])?)?;
/// let to_warm = Searcher::new().distances(&index, "warm", &Rules::new(), Stop::NEVER)?;
/// assert_eq!(to_warm.length("cold"), 5);
/// assert_eq!(to_warm.hints("cord"), ["card", "word"]);
/// assert_eq!(to_warm.ladders("cold")?.count().to_u64(), Some(2));
/// assert!(to_warm.histogram().eq([(1, 1), (2, 1), (3, 2), (4, 1), (5, 1)]));
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone)]
pub struct Distances {
    word: String,
    pub(super) rules: Rules,
    pub(super) steps: Steps,
    spelling: SpellingBits,
    has_numbers: bool,
    pub(super) section: Option<Arc<Section>>,
    /// 0 for a word with no ladder.
    pub(super) lengths: Lengths,
    /// How many words have each length, from 1. Empty if even the word itself has no ladder.
    level_sizes: Vec<u32>,
}

impl Searcher {
    /// Finds how far every word is from `word`, which need not be listed, in one sweep. Each later
    /// answer is what [`solve`](Self::solve) would give under the same `rules`.
    ///
    /// # Errors
    /// If `word` is empty or too long, as `stop` or the rules' timeout says, or as [`Index::preload`].
    pub fn distances(
        &mut self,
        index: &Index,
        word: &str,
        rules: &Rules,
        stop: Stop,
    ) -> Result<Distances> {
        self.distances_without(index, word, rules, &[], stop)
    }

    /// As `distances`, but the ladders keep out of `also_avoid` too.
    pub(super) fn distances_without(
        &mut self,
        index: &Index,
        word: &str,
        rules: &Rules,
        also_avoid: &[WordId],
        stop: Stop,
    ) -> Result<Distances> {
        let query = rules.query(word, word).stop(stop);
        let (letters, mut watch) = query.start()?;
        let section = index.section_for_query(letters, stop)?;
        let id = section.and_then(|section| section.words.find(word));
        let mut found = Distances {
            word: word.to_owned(),
            rules: rules.clone(),
            steps: index.steps(),
            spelling: index.spelling,
            has_numbers: index.has_numbers(),
            section: section.cloned(),
            lengths: Lengths::default(),
            level_sizes: Vec::new(),
        };
        if query.avoids(word) || query.max_length == 0 || !query.require.allows(true, id.is_some())
        {
            return Ok(found);
        }
        found.level_sizes.push(1);
        let Some(section) = section else { return Ok(found) };
        let in_reach =
            id.map_or(section.words.count(), |id| section.components.around(id).end as usize);
        found.lengths = Lengths::new(in_reach);
        found.lengths.set(id.as_slice(), 1);
        // Only the end's side of the search grows.
        let ends = [End { text: "", id: None }, End { text: word, id }];
        let linked = section.source();
        let source = Source::indexed(section, &linked);
        let mut bfs = self.start_search(source, &query, also_avoid, ends, &mut watch)?;
        for length in 2..=query.max_length {
            match bfs.spread_from_end(|words| found.lengths.set(words, length))? {
                0 => break,
                size => found.level_sizes.push(size as u32),
            }
        }
        Ok(found)
    }

    /// As [`Distances::ladders`], but reuses memory, and gives up as `stop` or the rules' timeout says.
    ///
    /// # Errors
    /// If `begin` is empty or too long, or the work is stopped. `ladders` is then empty.
    pub fn solve_from(
        &mut self,
        distances: &Distances,
        begin: &str,
        ladders: &mut Ladders,
        stop: Stop,
    ) -> Result<()> {
        self.searched = false;
        ladders.clear();
        let (_, mut watch) = distances.rules.query(begin, &distances.word).stop(stop).start()?;
        let found = self.descend(distances, distances.find(begin), |_| true, ladders, &mut watch);
        Ok(found.inspect_err(|_| ladders.clear())?)
    }

    /// Finds the shortest ladders whose inner words are all wanted. Each wanted word must have one.
    pub(super) fn descend(
        &mut self,
        distances: &Distances,
        begin: End,
        is_wanted: impl Fn(WordId) -> bool + Copy,
        ladders: &mut Ladders,
        watch: &mut Watch,
    ) -> Watched {
        let graph = &mut ladders.graph;
        match (distances.length_of(begin), &distances.section) {
            (0, _) => return Ok(()),
            (1, _) => {}
            (length @ 3.., Some(section)) => {
                let source = section.source();
                let mut copier = Copier::start(&source, begin, &mut self.scratch.placement, graph);
                for length in (2..length).rev() {
                    let is_next =
                        |word: WordId| distances.lengths.get(word) == length && is_wanted(word);
                    copier.add_layer(is_next, &mut self.scratch.batch, watch)?;
                }
                copier.finish(watch)?;
            }
            _ => graph.add_node(begin.text),
        }
        graph.finish(&distances.word, watch)?;
        ladders.recount(&mut self.tallies, watch)
    }
}

impl Distances {
    /// The word that all the ladders lead to.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// A copy of the one graph that it was measured in, with no tables or labels. To store these
    /// distances, save that with the word and the rules, and measure again.
    #[doc(hidden)]
    pub fn graph(&self) -> Index {
        Index::of_graph(self.section.as_deref(), self.steps, self.spelling, self.has_numbers)
    }

    /// The words in a shortest ladder from `word`, listed or not, or 0 if there is none. For a
    /// listed word it is one lookup.
    pub fn length(&self, word: &str) -> usize {
        self.length_of(self.find(word))
    }

    /// The length that [`iter`](Self::iter) gives for `word`, if it gives that word.
    pub fn get(&self, word: &str) -> Option<usize> {
        let found = self.find(word);
        if found.id.is_none() && word != self.word {
            return None;
        }
        Some(self.length_of(found)).filter(|&length| length > 0)
    }

    /// How many words [`iter`](Self::iter) gives.
    pub fn len(&self) -> usize {
        self.histogram().map(|(_, words)| words).sum()
    }

    /// Whether the rules leave no ladder at all, as when they avoid the word itself.
    pub fn is_empty(&self) -> bool {
        self.level_sizes.is_empty()
    }

    /// The word itself and each listed word that has a ladder to it, with the ladder's length: by
    /// length, and then in lexicographic order.
    pub fn iter(&self) -> impl Iterator<Item = (String, usize)> {
        let own = (!self.is_empty()).then(|| (self.word.clone(), 1));
        // Only its watch could stop it.
        let levels = self.levels(&mut Watch::default()).unwrap_or_default();
        let others = (0..levels.len()).flat_map(move |at| {
            let mut level = levels.get(at as u32).to_vec();
            self.section.iter().for_each(|section| section.words.sort_unwatched(&mut level));
            level
                .into_iter()
                .filter_map(move |word| Some((self.section.as_ref()?.words.text(word), at + 2)))
        });
        own.into_iter().chain(others)
    }

    /// The words with ladders of 2 words, then those of 3, and so on.
    pub(super) fn levels(&self, watch: &mut Watch) -> Watched<SparseRows> {
        // The words of lengths 0 and 1 go to a spare place at the end, so that nothing branches.
        let mut starts = vec![0];
        for size in self.level_sizes.iter().skip(1) {
            watch.spend(2)?;
            starts.push(starts[starts.len() - 1] + size);
        }
        let total = starts[starts.len() - 1];
        let mut next = [&[total, total], &starts[..]].concat();
        let mut items = vec![0; total as usize + 1];
        watch.in_runs(self.lengths.words(), |run| {
            for word in run.start as WordId..run.end as WordId {
                let length = self.lengths.get(word);
                items[next[length] as usize] = word;
                next[length] += u32::from(length > 1);
            }
        })?;
        items.pop();
        Ok(SparseRows { starts, items })
    }

    /// Each length from 1, and how many words have it.
    pub fn histogram(&self) -> impl Iterator<Item = (usize, usize)> {
        (1..).zip(self.level_sizes.iter().map(|&size| size as usize))
    }

    /// The rules that it was measured under.
    #[doc(hidden)]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The bytes that it holds, besides the graph and the rules.
    #[doc(hidden)]
    pub fn heap_size(&self) -> usize {
        self.lengths.heap_size() + size_of_val(&self.level_sizes[..])
    }

    /// Every shortest ladder from `begin`, at the cost of only the words that lie on one.
    ///
    /// # Errors
    /// As [`Searcher::solve_from`].
    pub fn ladders(&self, begin: &str) -> Result<Ladders> {
        let mut ladders = Ladders::new();
        Searcher::new().solve_from(self, begin, &mut ladders, Stop::NEVER)?;
        Ok(ladders)
    }

    #[inline]
    pub(super) fn find<'a>(&self, text: &'a str) -> End<'a> {
        End { text, id: self.section.as_ref().and_then(|section| section.words.find(text)) }
    }

    #[inline]
    pub(super) fn length_of(&self, word: End) -> usize {
        match word.id {
            Some(id) => self.lengths.get(id),
            None => self.unlisted_length(word.text),
        }
    }

    fn unlisted_length(&self, word: &str) -> usize {
        let query = self.rules.query(word, &self.word);
        let is_refused = query.avoids(word) || query.require.needs_begin();
        if is_refused || self.is_empty() || checked_letters(word).is_err() {
            return 0;
        }
        if word == self.word {
            return 1;
        }
        let mut nearest = self.steps.allows(word, &self.word).then_some(1);
        self.for_each_around(word, |other| {
            let length = self.lengths.get(other);
            if length > 0 && nearest.is_none_or(|nearest| length < nearest) {
                nearest = Some(length);
            }
        });
        match nearest {
            Some(length) if length < query.max_length => length + 1,
            _ => 0,
        }
    }

    /// Shows `visit` the neighbours of a word, listed or not.
    pub(super) fn for_each_neighbor(&self, word: End, visit: impl FnMut(WordId)) {
        match (word.id, &self.section) {
            (Some(id), Some(section)) => section.adjacency.neighbors(id).for_each(visit),
            _ => self.for_each_around(word.text, visit),
        }
    }

    fn for_each_around(&self, word: &str, mut visit: impl FnMut(WordId)) {
        if let Some(Section { words, .. }) = self.section.as_deref() {
            let shelf = |letters| words.shelf(letters);
            let found = |place| visit(words.id_at(place));
            // Only its watch could stop it.
            let _ =
                probe_shelves::<Shelf, _>(self.steps, word, shelf, found, &mut Watch::default());
        }
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("word", &self.word).finish_non_exhaustive()
    }
}
