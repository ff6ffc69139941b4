//! The answer to a query: all its shortest ladders, held as a graph and not as a list.

mod cursor;
mod emit;
mod graph;
mod list;
mod pick;
mod rank;
mod tally;

use std::fmt;

pub use cursor::{Cursor, IntoIter};
pub(crate) use graph::{FAN, Graph, Node};
pub use pick::Picker;
pub(crate) use tally::Tally;

use crate::count::Count;
use crate::util::watch::{Watch, Watched};

/// Every shortest ladder between two words.
///
/// It holds only the words and steps that lie on one, so it is small even when the ladders number
/// 2^200. It borrows nothing, and [`Searcher::solve_into`](crate::Searcher::solve_into) refills it.
/// Ladders come in lexicographic order: word by word, by Unicode code point.
///
/// ```
/// use wordladder::{Require, shortest_ladders};
///
/// let found = shortest_ladders("hit", "cog", ["hot", "dot", "dog", "lot", "log"], Require::None)?;
/// assert_eq!((found.length(), found.count().to_u64()), (5, Some(2)));
///
/// let mut cursor = found.cursor();
/// assert_eq!(cursor.next_ladder().unwrap(), ["hit", "hot", "dot", "dog", "cog"]);
/// assert_eq!(cursor.next_ladder().unwrap(), ["hit", "hot", "lot", "log", "cog"]);
/// assert_eq!(cursor.next_ladder(), None);
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Ladders {
    pub(crate) graph: Graph,
    count: Count,
}

impl Ladders {
    /// A result with no ladders, to be filled.
    pub fn new() -> Self {
        Self::default()
    }

    /// The words in each ladder, both ends included. 0 if there is no ladder.
    pub fn length(&self) -> usize {
        self.graph.length()
    }

    /// The exact number of ladders, which the search has already worked out.
    pub fn count(&self) -> &Count {
        &self.count
    }

    /// Whether there is no ladder.
    pub fn is_empty(&self) -> bool {
        self.length() == 0
    }

    /// Walks the ladders lazily. It allocates only for ladders of over 64 words.
    pub fn cursor(&self) -> Cursor<'_> {
        Cursor::new(&self.graph)
    }

    /// Each word that lies on some ladder, with its place in that ladder from 0. Places ascend.
    ///
    /// ```
    /// use wordladder::{Require, shortest_ladders};
    ///
    /// let found = shortest_ladders("hot", "dog", ["dot", "hog", "pot"], Require::None)?;
    /// assert!(found.words().eq([(0, "hot"), (1, "dot"), (1, "hog"), (2, "dog")]));
    /// assert_eq!(found.steps().count(), 4);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    pub fn words(&self) -> impl Iterator<Item = (usize, &str)> {
        let graph = &self.graph;
        (0..self.length())
            .flat_map(move |layer| graph.layer(layer).0.map(move |node| (layer, graph.word(node))))
    }

    /// Each step that lies on some ladder, lazily: they can be quadratic in the words.
    pub fn steps(&self) -> impl Iterator<Item = (&str, &str)> {
        let graph = &self.graph;
        let nodes = 0..graph.steps.len() as Node;
        nodes.flat_map(move |node| {
            graph.children(node).map(move |child| (graph.word(node), graph.word(child)))
        })
    }

    /// Empties the result, and keeps its memory.
    pub fn clear(&mut self) {
        self.graph.clear();
        self.count.set(&[]);
    }

    /// Brings the count up to date with the graph.
    pub(crate) fn recount(&mut self, scratch: &mut [Tally; 2], watch: &mut Watch) -> Watched {
        if let Some(count) = scratch[0].count_small(&self.graph, watch)? {
            self.count.set(&[count]);
            return Ok(());
        }
        tally::count_layers(&self.graph, scratch, watch, |layer, tally| {
            if layer == 0 {
                self.count.set(tally.get(0));
            }
        })
    }
}

impl fmt::Debug for Ladders {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ladders")
            .field("length", &self.length())
            .field("count", &self.count)
            .finish_non_exhaustive()
    }
}
