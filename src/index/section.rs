//! All that an index holds for one graph: a word length, or every word if steps change a length.

use super::components::order_by_component;
use super::{Components, Labels, Landmarks, Tables};
use crate::dictionary::{Vocabulary, WordId, next_serial};
use crate::neighbors::{Adjacency, Linked};
use crate::util::watch::{Watch, Watched};

#[derive(Debug)]
pub(crate) struct Section {
    /// Differs between any two sections of this process.
    pub serial: u64,
    pub words: Vocabulary,
    pub adjacency: Adjacency,
    pub components: Components,
    pub landmarks: Landmarks,
    pub labels: Option<Labels>,
    pub tables: Tables,
}

impl Section {
    /// Links `words`, and numbers them by component.
    pub fn build(words: &Vocabulary, threads: usize, watch: &mut Watch) -> Watched<Self> {
        let adjacency = Adjacency::build(words, threads, watch)?;
        let order = order_by_component(&adjacency, watch)?;
        let mut new_ids = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&old, new): (_, WordId)| new_ids[old as usize] = new);
        let adjacency = adjacency.renumbered(&order, &new_ids, watch)?;
        let section = Self::new(words.renumbered(order, new_ids), adjacency);
        let landmarks = Landmarks::build(&section.adjacency, section.components.first(), watch)?;
        Ok(Self { landmarks, ..section })
    }

    pub fn new(words: Vocabulary, adjacency: Adjacency) -> Self {
        Self {
            serial: next_serial(),
            words,
            components: Components::of(&adjacency),
            adjacency,
            landmarks: Landmarks::default(),
            labels: None,
            tables: Tables::default(),
        }
    }

    /// For messages: `5-letter words`, or `words`.
    pub fn name(&self) -> String {
        self.words
            .only()
            .map_or("words".into(), |shelf| format!("{}-letter words", shelf.letters()))
    }

    #[inline]
    pub fn source(&self) -> Linked<'_> {
        Linked { words: &self.words, adjacency: &self.adjacency }
    }

    pub fn heap_size(&self) -> usize {
        let graph =
            self.words.heap_size() + self.adjacency.heap_size() + self.components.heap_size();
        let labels = self.labels.as_ref().map_or(0, |labels| labels.entries.heap_size());
        size_of::<Self>() + graph + labels + self.landmarks.0.heap_size() + self.tables.heap_size()
    }
}
