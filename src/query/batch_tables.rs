//! The distance tables that a batch builds for itself.
//!
//! A batch cannot know how many queries will come. So it builds a graph's table once the searching
//! there has cost about twice what the table will, which never adds more than half to its time.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use hashbrown::HashMap;

use crate::index::{Section, Tables, table_size};
use crate::util::watch::{Stop, Watch};

/// Visiting a word costs about as much as filling a table's entries for four pairs.
const PAIRS_FOR_EACH_VISIT: u64 = 2;
/// A thread adds its visits to the shared count in lots of this many.
const VISITS_IN_A_LOT: u64 = 1 << 12;

/// What the threads of one batch share.
#[derive(Debug)]
pub(super) struct BatchTables {
    threads: usize,
    budget_left: AtomicUsize,
    /// By the section's serial.
    graphs: Mutex<HashMap<u64, Arc<Graph>>>,
}

#[derive(Debug, Default)]
struct Graph {
    visits: AtomicU64,
    /// Of the first component.
    table: OnceLock<Tables>,
}

impl BatchTables {
    pub fn new(threads: usize, budget: usize) -> Self {
        Self { threads, budget_left: budget.into(), graphs: Mutex::default() }
    }

    fn build(&self, section: &Section, stop: Stop) -> Option<Tables> {
        let size = usize::try_from(table_size(section.components.first())?).ok()?;
        let take = |left: usize| left.checked_sub(size);
        self.budget_left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take).ok()?;
        let Section { adjacency, components, .. } = section;
        Tables::build(adjacency, components, &[0], self.threads, &|_| {}, &mut Watch::new(stop))
            .ok()
    }
}

/// One thread's view of them, which takes a lock only at its first query of each graph.
#[derive(Debug)]
pub(super) struct Planner {
    shared: Arc<BatchTables>,
    /// Each with the visits that this thread has yet to add to it.
    graphs: HashMap<u64, (Arc<Graph>, u64)>,
}

impl Planner {
    pub fn new(shared: Arc<BatchTables>) -> Self {
        Self { shared, graphs: HashMap::new() }
    }

    #[inline]
    pub fn table(&self, section: &Section) -> Option<&Tables> {
        self.graphs.get(&section.serial)?.0.table.get()
    }

    /// Counts the `visits` of a search that a table would have spared, and builds one if it is due.
    pub fn charge(&mut self, section: &Section, visits: usize, stop: Stop) {
        let (graph, uncounted) = self.graphs.entry(section.serial).or_insert_with(|| {
            let mut graphs = self.shared.graphs.lock().unwrap_or_else(PoisonError::into_inner);
            (graphs.entry(section.serial).or_default().clone(), 0)
        });
        *uncounted += visits as u64;
        if *uncounted < VISITS_IN_A_LOT {
            return;
        }
        let lot = std::mem::take(uncounted);
        let before = graph.visits.fetch_add(lot, Ordering::Relaxed);
        let due = (section.components.first() as u64).pow(2) / PAIRS_FOR_EACH_VISIT;
        // Just one lot has the visit that is due, so just one thread builds.
        if (before..before + lot).contains(&due)
            && let Some(table) = self.shared.build(section, stop)
        {
            graph.table.get_or_init(|| table);
        }
    }
}
