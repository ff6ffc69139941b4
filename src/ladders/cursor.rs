//! Walks the ladders in lexicographic order, one at a time.

use smallvec::SmallVec;

use super::Ladders;
use super::graph::{Graph, Node};

/// Ladders of up to this many words are walked without allocating.
const INLINE_WORDS: usize = 64;

/// The current ladder: each node, and its place among its parent's children.
#[derive(Clone, Debug, Default)]
struct Walk {
    stack: SmallVec<[(Node, u32); INLINE_WORDS]>,
    started: bool,
}

impl Walk {
    /// Moves to the next ladder, and returns how many of its first words stayed the same.
    #[inline]
    pub fn advance(&mut self, graph: &Graph) -> Option<usize> {
        let is_first = !self.started && graph.length() > 0;
        self.started = true;
        let (unchanged, first_changed) = match is_first {
            true => (0, (0, 0)),
            false => loop {
                let (node, place) = self.stack.pop()?;
                let &(parent, _) = self.stack.last()?;
                if let Some(next) = graph.child(parent, place as usize + 1, Some(node)) {
                    break (self.stack.len(), (next, place + 1));
                }
            },
        };
        self.stack.push(first_changed);
        let mut node = first_changed.0;
        while self.stack.len() < graph.length() {
            node = graph.child(node, 0, None)?;
            self.stack.push((node, 0));
        }
        Some(unchanged)
    }

    pub fn nodes_from(&self, start: usize) -> impl Iterator<Item = Node> {
        self.stack[start..].iter().map(|&(node, _)| node)
    }
}

/// Lends out each ladder in turn, in lexicographic order. From [`Ladders::cursor`].
#[derive(Clone, Debug)]
pub struct Cursor<'a> {
    graph: &'a Graph,
    walk: Walk,
    words: SmallVec<[&'a str; INLINE_WORDS]>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        Self { graph, walk: Walk::default(), words: SmallVec::new() }
    }

    /// The next ladder, in time proportional to the words that changed.
    pub fn next_ladder(&mut self) -> Option<&[&'a str]> {
        let unchanged = self.walk.advance(self.graph)?;
        self.words.truncate(unchanged);
        self.words.extend(self.walk.nodes_from(unchanged).map(|node| self.graph.word(node)));
        Some(&self.words)
    }
}

/// Allocates each ladder; [`Cursor::next_ladder`] does not.
impl<'a> Iterator for Cursor<'a> {
    type Item = Vec<&'a str>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_ladder().map(<[_]>::to_vec)
    }
}

impl<'a> IntoIterator for &'a Ladders {
    type Item = Vec<&'a str>;
    type IntoIter = Cursor<'a>;

    fn into_iter(self) -> Cursor<'a> {
        self.cursor()
    }
}

/// A lazy iterator that owns its [`Ladders`], and so can outlive the code that made it.
#[derive(Clone, Debug)]
pub struct IntoIter {
    graph: Graph,
    walk: Walk,
}

impl IntoIter {
    /// The next ladder, as the places of its words among [`Ladders::words`].
    #[doc(hidden)]
    pub fn next_places(&mut self) -> Option<impl Iterator<Item = u32>> {
        self.walk.advance(&self.graph)?;
        Some(self.walk.nodes_from(0))
    }
}

impl Iterator for IntoIter {
    type Item = Vec<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.walk.advance(&self.graph)?;
        Some(self.walk.nodes_from(0).map(|node| self.graph.word(node).to_owned()).collect())
    }
}

impl IntoIterator for Ladders {
    type Item = Vec<String>;
    type IntoIter = IntoIter;

    fn into_iter(self) -> IntoIter {
        IntoIter { graph: self.graph, walk: Walk::default() }
    }
}
