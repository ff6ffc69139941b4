//! One thread's entry to the search: settles what needs no search, and runs the rest.

use std::fmt;

use super::bfs::{Bfs, End, Goal, Scratch};
use super::lexicon::{Job, Lexicon, Source, with_source};
use super::parents::Side;
use super::query::Query;
use crate::dictionary::{WordId, checked_letters};
use crate::error::Result;
use crate::index::{Held, HubTable, Labels};
use crate::ladders::{Ladders, Tally};
use crate::neighbors::{Neighbors, joinable, one_step_apart};
use crate::watch::{Watch, Watched};

/// Labels guide the search for all ladders from this many steps on. Below it, reading a label for
/// each word costs more than it saves.
const FEWEST_GUIDED_STEPS: u32 = 20;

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
    pub(super) scratch: Scratch,
    tallies: [Tally; 2],
    hub_tables: [HubTable; 2],
    searched: bool,
}

/// What a query's ends say before any search.
pub(super) enum Opening<'a> {
    NoLadder,
    SameWord,
    OneStep([End<'a>; 2]),
    Farther([End<'a>; 2]),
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
                Ok(batch.iter().map(|&id| source.neighbors.rows().text(id)).collect())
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
        let ends = match self.open(source, query) {
            Opening::NoLadder => return Ok(0),
            Opening::SameWord => return Ok(1),
            Opening::OneStep(_) => return Ok(2),
            Opening::Farther(ends) => ends,
        };
        if let Some((labels, [begin, end])) = usable_labels(source, query, ends) {
            let length = labels.distance(begin, end, &mut self.hub_tables[0]) as usize + 1;
            return Ok(if length <= query.max_length { length } else { 0 });
        }
        self.searched = true;
        let mut bfs = Bfs { source: source.neighbors, ends, scratch: &mut self.scratch, watch };
        bfs.start(query.avoid)?;
        Ok(bfs.meet(Goal::Length, query.max_length, None)?.map_or(0, |_| bfs.length()))
    }

    pub(super) fn fill(
        &mut self,
        source: Source,
        query: &Query,
        ladders: &mut Ladders,
        watch: &mut Watch,
    ) -> Watched {
        ladders.clear();
        let graph = &mut ladders.graph;
        match self.open(source, query) {
            Opening::NoLadder => {}
            Opening::SameWord => graph.finish(query.end, watch)?,
            Opening::OneStep(_) => {
                graph.add_node(|text| text.push_str(query.begin));
                graph.finish(query.end, watch)?;
            }
            Opening::Farther(ends) => {
                self.searched = true;
                let mut bfs =
                    Bfs { source: source.neighbors, ends, scratch: &mut self.scratch, watch };
                bfs.start(query.avoid)?;
                let met = match usable_labels(source, query, ends) {
                    Some((labels, ids)) => {
                        meet_by_labels(&mut bfs, query, labels, ids, &mut self.hub_tables)?
                    }
                    None => bfs.meet(Goal::Ladders, query.max_length, None)?,
                };
                if let Some(side) = met {
                    bfs.backtrack(side, graph)?;
                }
            }
        }
        ladders.recount(&mut self.tallies, watch)
    }

    #[inline]
    pub(super) fn open<'a>(&mut self, source: Source, query: &Query<'a>) -> Opening<'a> {
        self.searched = false;
        let Query { begin, end, .. } = *query;
        if !joinable(begin, end) || query.avoid.iter().any(|&word| word == begin || word == end) {
            return Opening::NoLadder;
        }
        let ends = [begin, end].map(|text| locate(source.neighbors, text));
        let parted = match (source.section, ends[0].id, ends[1].id) {
            (Some(section), Some(begin), Some(end)) => !section.components.join(begin, end),
            _ => false,
        };
        let (opening, fewest_words) = match one_step_apart(begin, end) {
            true => (Opening::OneStep(ends), 2),
            false if begin == end => (Opening::SameWord, 1),
            false => (Opening::Farther(ends), 3),
        };
        let allowed = query.require.allows(ends[0].id.is_some(), ends[1].id.is_some());
        if allowed && !parted && fewest_words <= query.max_length {
            opening
        } else {
            Opening::NoLadder
        }
    }
}

fn locate<'a>(source: &dyn Neighbors, text: &'a str) -> End<'a> {
    End { text, id: source.find(text) }
}

/// Labels know only listed words, and nothing of words to avoid.
fn usable_labels<'a>(
    source: Source<'a>,
    query: &Query,
    ends: [End; 2],
) -> Option<(&'a Labels, [WordId; 2])> {
    let labels = source.section?.labels.as_ref().filter(|_| query.avoid.is_empty())?;
    Some((labels, [ends[0].id?, ends[1].id?]))
}

/// The same search, but it drops each word that the labels put too far from the other end.
fn meet_by_labels(
    bfs: &mut Bfs,
    query: &Query,
    labels: &Labels,
    [begin, end]: [WordId; 2],
    [first, second]: &mut [HubTable; 2],
) -> Watched<Option<Side>> {
    let steps = labels.distance(begin, end, first);
    if steps < FEWEST_GUIDED_STEPS {
        return bfs.meet(Goal::Ladders, query.max_length, None);
    }
    first.holding(labels.of(begin), labels.packing, |from_begin| {
        second.holding(labels.of(end), labels.packing, |from_end| {
            let from: [Held; 2] = [from_begin, from_end];
            let mut is_on_course = |word, side: Side, depth: usize, watch: &mut Watch| {
                watch.spend(labels.of(word).len())?;
                Ok(from[side.other() as usize]
                    .is_within(labels.of(word), steps.saturating_sub(depth as u32)))
            };
            bfs.meet(Goal::Ladders, query.max_length, Some(&mut is_on_course))
        })
    })
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
