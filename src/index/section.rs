//! All that an index holds for one word length.

use std::sync::Arc;

use super::components::order_by_component;
use super::{Components, Labels};
use crate::dictionary::{Shelf, WordId};
use crate::neighbors::{Adjacency, Linked};
use crate::util::watch::{Watch, Watched};

#[derive(Debug)]
pub(crate) struct Section {
    pub shelf: Arc<Shelf>,
    pub adjacency: Adjacency,
    pub components: Components,
    pub labels: Option<Labels>,
}

impl Section {
    /// Links a copy of `shelf` whose words are numbered by component.
    pub fn build(shelf: &Shelf, threads: usize, watch: &mut Watch) -> Watched<Self> {
        let adjacency = Adjacency::build(shelf, threads, watch)?;
        let order = order_by_component(&adjacency, watch)?;
        let mut new_ids = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&old, new): (_, WordId)| new_ids[old as usize] = new);
        let adjacency = adjacency.renumbered(&order, &new_ids, watch)?;
        Ok(Self::new(shelf.renumbered(&order, &new_ids), adjacency))
    }

    pub fn new(shelf: Shelf, adjacency: Adjacency) -> Self {
        Self {
            shelf: Arc::new(shelf),
            components: Components::of(&adjacency),
            adjacency,
            labels: None,
        }
    }

    /// Differs between any two sections of this process.
    pub fn serial(&self) -> u64 {
        self.shelf.serial()
    }

    pub fn letters(&self) -> usize {
        self.shelf.rows().letters()
    }

    pub fn source(&self) -> Linked<'_> {
        Linked { shelf: &self.shelf, adjacency: &self.adjacency }
    }

    pub fn heap_size(&self) -> usize {
        let labels = self.labels.as_ref().map_or(0, |labels| labels.entries.heap_size());
        self.shelf.heap_size() + self.adjacency.heap_size() + self.components.heap_size() + labels
    }
}
