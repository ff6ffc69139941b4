//! Many queries on many threads, with the answers in order.
//!
//! Workers take runs of jobs, and send each answer down their run's own channel. The calling thread
//! reads the channels in turn, so an answer waits only for those before it.

use std::ops::Range;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use super::Searcher;
use crate::ladders::Ladders;

/// A run is sized to take about this long: cheap to hand out, and soon over.
const RUN_TIME: Duration = Duration::from_millis(1);
const MOST_JOBS_IN_A_RUN: usize = 256;
/// How far the workers may get ahead of the answer that is due.
const RUNS_AHEAD_PER_THREAD: usize = 8;
/// The longest that an answer waits for the rest of its run.
const PATIENCE: Duration = Duration::from_millis(5);

/// Answers many queries on several threads, and delivers the answers in order as they come.
///
/// It keeps a [`Searcher`] and a [`Ladders`] for each thread. No thread outlives a call, so a
/// process may fork between calls.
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
        Self { threads, workers: Vec::new() }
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
        mut deliver: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let threads = self.threads.min(jobs.len()).max(1);
        self.workers.resize_with(threads.max(self.workers.len()), Worker::default);
        let mut delivered = 0;
        if threads > 1 {
            let (announce, runs) = mpsc::sync_channel(RUNS_AHEAD_PER_THREAD * threads);
            let unclaimed = Mutex::new(0..jobs.len());
            let reader = thread::current();
            thread::scope(|scope| {
                for worker in &mut self.workers[..threads] {
                    let line =
                        Line { unclaimed: &unclaimed, announce: announce.clone(), reader: &reader };
                    let answer = &answer;
                    // If the system refuses a thread, the others take its share.
                    let _ = thread::Builder::new().spawn_scoped(scope, move || {
                        line.work(|at| answer(&mut worker.searcher, &mut worker.found, &jobs[at]))
                    });
                }
                drop(announce);
                runs.into_iter().flat_map(answers_of).try_for_each(|answer| {
                    delivered += 1;
                    deliver(answer)
                })
            })?;
        }
        let Worker { searcher, found } = &mut self.workers[0];
        jobs[delivered..].iter().try_for_each(|job| deliver(answer(searcher, found, job)))
    }
}

/// A worker's connection to the jobs and to the thread that reads the answers.
struct Line<'a, T> {
    unclaimed: &'a Mutex<Range<usize>>,
    announce: SyncSender<Receiver<T>>,
    reader: &'a Thread,
}

impl<T> Line<'_, T> {
    /// Ends when the jobs do, or the reader has gone.
    fn work(self, mut answer: impl FnMut(usize) -> T) -> Option<()> {
        let mut size = 1;
        loop {
            let (run, answers) = self.claim(size)?;
            let started = Instant::now();
            for at in run {
                answers.send(answer(at)).ok()?;
            }
            drop(answers);
            self.reader.unpark();
            let fitting = if started.elapsed() < RUN_TIME { size * 2 } else { size / 2 };
            size = fitting.clamp(1, MOST_JOBS_IN_A_RUN);
        }
    }

    fn claim(&self, size: usize) -> Option<(Range<usize>, SyncSender<T>)> {
        // Runs are announced under the lock, which keeps them in order.
        let mut unclaimed = self.unclaimed.lock().unwrap_or_else(PoisonError::into_inner);
        let run = unclaimed.start..unclaimed.end.min(unclaimed.start + size);
        unclaimed.start = run.end;
        let (sender, receiver) = mpsc::sync_channel(run.len());
        (!run.is_empty() && self.announce.send(receiver).is_ok()).then_some((run, sender))
    }
}

/// Waiting on the channel itself would wake this thread for each answer, which costs more than most
/// answers do.
fn answers_of<T>(run: Receiver<T>) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || {
        loop {
            match run.try_recv() {
                Ok(answer) => return Some(answer),
                Err(TryRecvError::Empty) => thread::park_timeout(PATIENCE),
                Err(TryRecvError::Disconnected) => return None,
            }
        }
    })
}
