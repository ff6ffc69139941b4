//! One thread's entry to the search: carries out the plan for each query.

use std::fmt;

use super::avoid::Avoided;
use super::guide::meet_by_labels;
use super::plan::{Plan, plan};
use super::source::{Job, Source, with_source};
use super::{Lexicon, Query};
use crate::dictionary::checked_letters;
use crate::error::Result;
use crate::index::HubTable;
use crate::ladders::{Ladders, Tally};
use crate::search::{Bfs, End, Goal, Scratch};
use crate::util::watch::{Watch, Watched};

/// One thread's working memory for queries. Keep it between queries; it serves any word list.
///
/// It grows to at most about 20 bytes for each word of the most common length that it has searched.
/// Once it and a reused [`Ladders`] have grown to fit, a query on an [`Index`](crate::Index)
/// allocates nothing. A query that fails leaves it ready for the next.
///
/// ```
/// use wordladder::{Dictionary, Index, Ladders, Query, Searcher};
///
/// let index = Index::new(&Dictionary::new(["cold", "cord", "card", "word", "ward", "warm"])?)?;
/// let (mut searcher, mut found) = (Searcher::new(), Ladders::new());
/// assert_eq!(searcher.length(&index, &Query::new("cold", "warm"))?, 5);
/// searcher.solve_into(&index, &Query::new("cold", "warm"), &mut found)?;
/// assert_eq!(found.count().to_u64(), Some(2));
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Default)]
pub struct Searcher {
    scratch: Scratch,
    avoided: Avoided,
    tallies: [Tally; 2],
    hub_tables: [HubTable; 2],
    searched: bool,
}

impl Searcher {
    /// A searcher that has no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The words in a shortest ladder, or 0 if there is none. It costs less than
    /// [`solve`](Self::solve), and takes no search where the index has labels, both ends are
    /// listed and nothing is avoided.
    ///
    /// # Errors
    /// If an end is empty or too long, the deadline passes, the query is cancelled, or as
    /// [`Index::preload`](crate::Index::preload).
    pub fn length(&mut self, words: &dyn Lexicon, query: &Query) -> Result<usize> {
        let (letters, mut watch) = query.start()?;
        with_source(words, letters, Job::Repeatable, &mut watch, |source, watch| {
            self.measure(source, query, watch)
        })
    }

    /// Every shortest ladder, and their count. At worst it takes time linear in the letters of
    /// the words that are as long as the ends, besides the arithmetic of a huge count.
    ///
    /// # Errors
    /// As [`length`](Self::length).
    pub fn solve(&mut self, words: &dyn Lexicon, query: &Query) -> Result<Ladders> {
        let mut ladders = Ladders::new();
        self.solve_into(words, query, &mut ladders)?;
        Ok(ladders)
    }

    /// As [`solve`](Self::solve), but reuses the memory of `ladders`.
    ///
    /// # Errors
    /// As [`length`](Self::length). `ladders` is then empty.
    pub fn solve_into(
        &mut self,
        words: &dyn Lexicon,
        query: &Query,
        ladders: &mut Ladders,
    ) -> Result<()> {
        let solved = query.start().and_then(|(letters, mut watch)| {
            with_source(words, letters, Job::Repeatable, &mut watch, |source, watch| {
                self.fill(source, query, ladders, watch)
            })
        });
        solved.inspect_err(|_| ladders.clear())
    }

    /// The listed words one step from `word`, which need not be listed, in lexicographic order.
    ///
    /// ```
    /// let words = wordladder::Dictionary::new(["cord", "bold", "warm"])?;
    /// assert_eq!(wordladder::Searcher::new().neighbors(&words, "cold")?, ["bold", "cord"]);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `word` is empty or too long, or as [`Index::preload`](crate::Index::preload).
    pub fn neighbors(&mut self, words: &dyn Lexicon, word: &str) -> Result<Vec<String>> {
        let batch = &mut self.scratch.batch;
        with_source(
            words,
            checked_letters(word)?,
            Job::Repeatable,
            &mut Watch::default(),
            |source, watch| {
                batch.clear();
                source.neighbors.around(word, batch, watch)?;
                Ok(batch.iter().map(|&id| source.neighbors.words().text(id)).collect())
            },
        )
    }

    /// How many listed words the last query that was answered reached: 0 if it needed no search.
    /// It is a measure of work, and may differ between releases.
    pub fn words_visited(&self) -> usize {
        let visited = self.scratch.frontiers.iter().map(|frontier| frontier.visited_count());
        if self.searched { visited.sum() } else { 0 }
    }

    pub(super) fn measure(
        &mut self,
        source: Source,
        query: &Query,
        watch: &mut Watch,
    ) -> Watched<usize> {
        self.searched = false;
        Ok(match plan(source, query) {
            Plan::NoLadder => 0,
            Plan::SameWord => 1,
            Plan::OneStep(_) => 2,
            Plan::Labels(_, labels, [begin, end]) => {
                let length = labels.distance(begin, end, &mut self.hub_tables[0]) as usize + 1;
                if length <= query.max_length { length } else { 0 }
            }
            Plan::Search(ends) => {
                let mut bfs = self.start_search(source, query, ends, watch)?;
                bfs.meet(Goal::Length, query.max_length, None)?.map_or(0, |_| bfs.length())
            }
        })
    }

    pub(super) fn fill(
        &mut self,
        source: Source,
        query: &Query,
        ladders: &mut Ladders,
        watch: &mut Watch,
    ) -> Watched {
        self.searched = false;
        ladders.clear();
        let graph = &mut ladders.graph;
        match plan(source, query) {
            Plan::NoLadder => {}
            Plan::SameWord => graph.finish(query.end, watch)?,
            Plan::OneStep(_) => {
                graph.add_node(|text| text.push_str(query.begin));
                graph.finish(query.end, watch)?;
            }
            Plan::Labels(ends, labels, ids) => {
                let mut tables = std::mem::take(&mut self.hub_tables);
                let mut bfs = self.start_search(source, query, ends, watch)?;
                if let Some(side) = meet_by_labels(&mut bfs, query, labels, ids, &mut tables)? {
                    bfs.backtrack(side, graph)?;
                }
                self.hub_tables = tables;
            }
            Plan::Search(ends) => {
                let mut bfs = self.start_search(source, query, ends, watch)?;
                if let Some(side) = bfs.meet(Goal::Ladders, query.max_length, None)? {
                    bfs.backtrack(side, graph)?;
                }
            }
        }
        ladders.recount(&mut self.tallies, watch)
    }

    #[inline]
    pub(super) fn start_search<'a, 'w>(
        &'a mut self,
        source: Source<'a>,
        query: &Query,
        ends: [End<'a>; 2],
        watch: &'a mut Watch<'w>,
    ) -> Watched<Bfs<'a, 'w>> {
        self.searched = true;
        let avoid = self.avoided.ids(source, query, watch)?;
        let mut bfs = Bfs { source: source.neighbors, ends, scratch: &mut self.scratch, watch };
        bfs.start(avoid)?;
        Ok(bfs)
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
