//! One thread's entry to the search: carries out the plan for each query.

use std::fmt;

use super::avoid::Avoided;
use super::batch_tables::Planner;
use super::dijkstra;
use super::guide::{Aim, Guide};
use super::plan::{Plan, plan};
use super::source::{Restart, Source, with_source};
use super::{Lexicon, Query};
use crate::dictionary::{WordId, checked_letters};
use crate::error::Result;
use crate::index::HubTable;
use crate::ladders::{Graph, Ladders, Tally};
use crate::search::{Bfs, End, Goal, Scratch};
use crate::util::spare::{Spare, lend};
use crate::util::watch::{Watch, Watched};

/// One thread's working memory for queries. Keep it between queries; it serves any word list.
///
/// It grows to at most about 400 KB, and 50 bytes for each word of the largest graph it has searched.
/// Cheapest ladders take 50 more, and a copy of the words that they reach.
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
    pub(super) scratch: Scratch,
    pub(super) avoided: Avoided,
    pub(super) tallies: [Tally; 2],
    pub(super) dijkstra: dijkstra::Memory,
    hub_table: HubTable,
    pub(super) searched: bool,
    /// Only a batch's searchers have one.
    pub(super) planner: Option<Box<Planner>>,
    /// For benchmarks, which show what searching from both ends saves.
    #[cfg(feature = "bench")]
    pub(crate) is_one_way: bool,
}

impl Searcher {
    /// A searcher that has no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lends `work` a searcher that this thread keeps. A call from within `work` gets a new one.
    ///
    /// ```
    /// use wordladder::{Dictionary, Query, Searcher};
    ///
    /// let words = Dictionary::new(["cord"])?;
    /// assert_eq!(Searcher::with_spare(|it| it.length(&words, &Query::new("cold", "card")))?, 3);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn with_spare<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static SPARE: Spare<Searcher> = const { Spare::new(None) });
        lend(&SPARE, work)
    }

    /// The words in a shortest ladder, or 0 if there is none. It costs less than
    /// [`solve`](Self::solve), and takes no search where the index has tables or labels, both ends are
    /// listed and nothing is avoided.
    ///
    /// # Errors
    /// If an end is empty or too long, the deadline passes, the query is cancelled, or as
    /// [`Index::preload`](crate::Index::preload).
    pub fn length(&mut self, words: &dyn Lexicon, query: &Query) -> Result<usize> {
        let (letters, mut watch) = query.start()?;
        with_source(words, letters, Restart::Allowed, &mut watch, |source, watch| {
            self.as_planned(source, query, |searcher, source| {
                searcher.measure(source, query, watch)
            })
        })
    }

    /// Every shortest ladder, and their count. At worst it takes time linear in the letters of
    /// the words that are as long as the ends, besides the arithmetic of a huge count.
    ///
    /// # Errors
    /// As [`length`](Self::length).
    pub fn solve(&mut self, words: &dyn Lexicon, query: &Query) -> Result<Ladders> {
        let mut ladders = Ladders::new();
        ladders.graph.reserve_for_usual();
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
            with_source(words, letters, Restart::Allowed, &mut watch, |source, watch| {
                self.as_planned(source, query, |searcher, source| {
                    searcher.fill(source, query, ladders, watch)
                })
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
        let letters = checked_letters(word)?;
        let batch = &mut self.scratch.batch;
        with_source(words, letters, Restart::Allowed, &mut Watch::default(), |source, watch| {
            batch.clear();
            source.neighbors.around(word, batch, watch)?;
            Ok(batch.iter().map(|&id| source.neighbors.words().text(id)).collect())
        })
    }

    /// How many listed words the last query that was answered reached: 0 if it needed no search.
    /// It is a measure of work, and may differ between releases.
    pub fn words_visited(&self) -> usize {
        let visited = self.scratch.frontiers.iter().map(|frontier| frontier.visited_count());
        if self.searched { visited.sum() } else { 0 }
    }

    /// In a batch, lets `answer` use the table that the batch has built, or brings that table nearer.
    #[inline]
    fn as_planned<T>(
        &mut self,
        source: Source,
        query: &Query,
        answer: impl FnOnce(&mut Self, Source) -> Watched<T>,
    ) -> Watched<T> {
        let mut planner = self.planner.take();
        let section =
            source.section.filter(|section| planner.is_some() && section.tables.is_empty());
        let built =
            planner.as_ref().zip(section).and_then(|(planner, section)| planner.table(section));
        let answered = answer(self, Source { tables: built.or(source.tables), ..source });
        // A query that has a limit cannot wait for a table.
        if let (Some(planner), Some(section)) = (&mut planner, section)
            && self.searched
            && !query.avoids_any()
            && !query.stop.has_limit()
            && query.timeout.is_none()
        {
            planner.charge(section, self.words_visited(), query.stop);
        }
        self.planner = planner;
        answered
    }

    pub(super) fn measure(
        &mut self,
        source: Source,
        query: &Query,
        watch: &mut Watch,
    ) -> Watched<usize> {
        self.searched = false;
        let length = match plan(source, query, Goal::Length) {
            Plan::NoLadder => 0,
            Plan::SameWord => 1,
            Plan::OneStep => 2,
            Plan::Table(descent) => descent.length(watch)?,
            Plan::Labels(labels, ids) => {
                labels.distance(ids, &mut self.hub_table, watch)? as usize + 1
            }
            Plan::Search(ends, guide) => self.search(source, query, ends, guide, None, watch)?,
        };
        Ok(if length <= query.max_length { length } else { 0 })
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
        match plan(source, query, Goal::Ladders) {
            Plan::NoLadder | Plan::Labels(..) => {}
            Plan::SameWord => graph.finish(query.end, watch)?,
            Plan::OneStep => {
                graph.add_node(query.begin);
                graph.finish(query.end, watch)?;
            }
            Plan::Table(descent) => {
                descent.ladders(query.max_length, &mut self.scratch, graph, watch)?;
            }
            Plan::Search(ends, guide) => {
                self.search(source, query, ends, guide, Some(graph), watch)?;
            }
        }
        if source.is_unaudited {
            graph.audit(|from, to| source.steps.allows(from, to), watch)?;
        }
        ladders.recount(&mut self.tallies, watch)
    }

    /// Returns the length, or 0. Given a `graph`, it backtracks into that too.
    #[inline]
    fn search(
        &mut self,
        source: Source,
        query: &Query,
        ends: [End; 2],
        guide: Guide,
        graph: Option<&mut Graph>,
        watch: &mut Watch,
    ) -> Watched<usize> {
        self.searched = true;
        let avoid = self.avoided.ids(source, query, &[], watch)?;
        let mut bfs = Bfs::new(source.neighbors, ends, &mut self.scratch, watch)?;
        bfs.start(avoid)?;
        let goal = if graph.is_some() { Goal::Ladders } else { Goal::Length };
        let aim = Aim { goal, max_length: query.max_length, avoid };
        #[cfg(feature = "bench")]
        let guide = if self.is_one_way { Guide::OneWay } else { guide };
        let met = guide.meet(&mut bfs, aim)?;
        if let (Some(side), Some(graph)) = (met, graph) {
            bfs.backtrack(side, graph)?;
        }
        Ok(met.map_or(0, |_| bfs.length()))
    }

    /// A search whose sides the caller grows.
    pub(super) fn start_search<'a, 'w>(
        &'a mut self,
        source: Source<'a>,
        query: &Query,
        also_avoid: &[WordId],
        ends: [End<'a>; 2],
        watch: &'a mut Watch<'w>,
    ) -> Watched<Bfs<'a, 'w>> {
        self.searched = true;
        let avoid = self.avoided.ids(source, query, also_avoid, watch)?;
        let mut bfs = Bfs::new(source.neighbors, ends, &mut self.scratch, watch)?;
        bfs.start(avoid)?;
        Ok(bfs)
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
