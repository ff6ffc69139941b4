//! Many queries on many threads, with the answers in order.

use std::sync::Arc;

use super::Searcher;
use super::batch_tables::{BatchTables, Planner};
use crate::index::IndexBuilder;
use crate::ladders::Ladders;
use crate::util::parallel;

/// How far the workers may get ahead of the answer that is due.
const RUNS_AHEAD_PER_THREAD: usize = 8;

/// Answers many queries on several threads, and delivers the answers in order as they come.
///
/// It keeps a [`Searcher`] and a [`Ladders`] for each thread. No thread outlives a call, so a
/// process may fork between calls.
///
/// Once it has searched one graph of an index for twice as long as a distance table would take to
/// build, it builds one, and answers several times as fast from then on. A query that has a deadline
/// or a limit on its work never waits for that. The tables last as long as the batch.
///
/// ```
/// use wordladder::{Batch, Dictionary, Index, Query};
///
/// let index = Index::new(&Dictionary::new(["cold", "cord", "card", "ward", "warm"])?)?;
/// let mut lengths = Vec::new();
/// Batch::new(2).run(
///     &[["cold", "warm"], ["cord", "ward"]],
///     |searcher, _, [begin, end]| searcher.length(&index, &Query::new(begin, end)),
///     |length| length.map(|length| lengths.push(length)),
/// )?;
/// assert_eq!(lengths, [5, 3]);
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    threads: usize,
    workers: Vec<Worker>,
    tables: Arc<BatchTables>,
}

/// Aligned so that two threads never write to one cache line.
#[derive(Debug, Default)]
#[repr(align(128))]
struct Worker {
    searcher: Searcher,
    found: Ladders,
}

impl Batch {
    /// Works on up to this many threads. With one, it starts none.
    pub fn new(threads: usize) -> Self {
        Self::with_table_budget(threads, IndexBuilder::DEFAULT_BUDGET_MIB << 20)
    }

    /// The same, where its tables may take this many bytes, and not the default of an [`IndexBuilder`].
    pub fn with_table_budget(threads: usize, bytes: usize) -> Self {
        Self { threads, workers: Vec::new(), tables: Arc::new(BatchTables::new(threads, bytes)) }
    }

    /// Calls `answer` on each job, on any thread, and `deliver` on each result, on this thread and
    /// in the order of `jobs`. At most about 2,500 results a thread wait for their turn.
    ///
    /// # Errors
    /// The first from `deliver`. The jobs that are under way are finished, and the rest dropped.
    pub fn run<'j, J: Sync, T: Send, E>(
        &mut self,
        jobs: &'j [J],
        answer: impl Fn(&mut Searcher, &mut Ladders, &'j J) -> T + Sync,
        deliver: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let threads = self.threads.min(jobs.len()).max(1);
        self.workers.resize_with(threads.max(self.workers.len()), || {
            let mut worker = Worker::default();
            worker.searcher.planner = Some(Box::new(Planner::new(self.tables.clone())));
            worker
        });
        let answer = |Worker { searcher, found }: &mut _, at| answer(searcher, found, &jobs[at]);
        let workers = &mut self.workers[..threads];
        parallel::in_order(jobs.len(), workers, RUNS_AHEAD_PER_THREAD * threads, answer, deliver)
    }
}
