//! Spreads jobs over threads, and gives their results in order.
//!
//! Workers take runs of jobs, and send each result down their run's own channel. The calling thread
//! reads the channels in turn, so a result waits only for those before it. The threads are scoped
//! and not a pool: none outlives the call, so a process may fork afterwards.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use super::watch::{Halt, Watch, Watched};

/// WebAssembly with no system has none, and their code would be an eighth of the npm package.
const HAS_THREADS: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));
/// A run is sized to take about this long: cheap to hand out, and soon over.
const RUN_TIME: Duration = Duration::from_millis(1);
const MOST_JOBS_IN_A_RUN: usize = 256;
/// The longest that an answer waits for the rest of its run.
const PATIENCE: Duration = Duration::from_millis(5);

/// Returns `job(0)` to `job(jobs - 1)`, or the first error. No later job starts after one has
/// failed. Each of the `threads` has a copy of `watch`, unless there is only one.
pub(crate) fn try_map<T: Send, E: Send>(
    jobs: usize,
    threads: usize,
    watch: &mut Watch,
    job: impl Fn(usize, &mut Watch) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    if !HAS_THREADS || threads.min(jobs) <= 1 {
        return (0..jobs).map(|at| job(at, watch)).collect();
    }
    let first_failed = AtomicUsize::new(usize::MAX);
    let unless_too_late = |watch: &mut Watch, at| {
        let result = (at < first_failed.load(Ordering::Relaxed)).then(|| job(at, watch))?;
        if result.is_err() {
            first_failed.fetch_min(at, Ordering::Relaxed);
        }
        Some(result)
    };
    let mut results = Vec::new();
    let watches = &mut vec![watch.clone(); threads.min(jobs)];
    in_order(jobs, watches, jobs, unless_too_late, |result| {
        result.transpose().map(|result| results.extend(result))
    })?;
    Ok(results)
}

/// As [`try_map`], where each job owns one of the `items`.
pub(crate) fn try_map_each<I: Send, T: Send, E: Send>(
    items: impl IntoIterator<Item = I>,
    threads: usize,
    watch: &mut Watch,
    job: impl Fn(I, &mut Watch) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let items = Vec::from_iter(items.into_iter().map(|item| Mutex::new(Some(item))));
    let results = try_map(items.len(), threads, watch, |at, watch| {
        let item = items[at].lock().unwrap_or_else(PoisonError::into_inner).take();
        item.map(|item| job(item, watch)).transpose()
    })?;
    Ok(results.into_iter().flatten().collect())
}

/// Gives `fold` the result of each `job`, on this thread and in order, until either fails. Each of
/// the `threads` has a `scratch` of its own, and few results wait at a time.
pub(crate) fn try_fold<S: Send, T: Send, E: From<Halt>>(
    jobs: usize,
    threads: usize,
    watch: &mut Watch,
    scratch: impl Fn() -> S,
    job: impl Fn(&mut S, usize, &mut Watch) -> Watched<T> + Sync,
    mut fold: impl FnMut(T, &mut Watch) -> Result<(), E>,
) -> Result<(), E> {
    if !HAS_THREADS || threads.min(jobs) <= 1 {
        let mut scratch = scratch();
        return (0..jobs).try_for_each(|at| fold(job(&mut scratch, at, watch)?, watch));
    }
    let mut workers =
        Vec::from_iter((0..threads.min(jobs)).map(|_| Ok((scratch(), watch.clone()))));
    let answer = |worker: &mut Watched<(S, Watch)>, at| {
        let (scratch, watch) = worker.as_mut().map_err(|halt| *halt)?;
        // A job that was stopped may have left its scratch in any state.
        job(scratch, at, watch).inspect_err(|&halt| *worker = Err(halt))
    };
    let runs_ahead = 2 * workers.len();
    in_order(jobs, &mut workers, runs_ahead, answer, |result| fold(result?, watch))
}

/// Calls `answer` for each job, on a thread for each of the `workers`, and `deliver` on each result,
/// on this thread and in order. The workers get at most `runs_ahead` of the result that is due.
///
/// After an error from `deliver`, the jobs that are under way are finished, and the rest dropped.
pub(crate) fn in_order<W: Send, T: Send, E>(
    jobs: usize,
    workers: &mut [W],
    runs_ahead: usize,
    answer: impl Fn(&mut W, usize) -> T + Sync,
    mut deliver: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let mut delivered = 0;
    // Even an empty scope leaves a handle on a C program's thread, which leak checkers report.
    if HAS_THREADS && workers.len() > 1 {
        let (announce, runs) = mpsc::sync_channel(runs_ahead);
        let unclaimed = Mutex::new(0..jobs);
        let reader = thread::current();
        thread::scope(|scope| {
            for worker in &mut *workers {
                let line =
                    Line { unclaimed: &unclaimed, announce: announce.clone(), reader: &reader };
                let answer = &answer;
                // If the system refuses a thread, the others take its share.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, move || line.work(|at| answer(worker, at)));
            }
            drop(announce);
            runs.into_iter().flat_map(answers_of).try_for_each(|answer| {
                delivered += 1;
                deliver(answer)
            })
        })?;
    }
    (delivered..jobs).try_for_each(|at| deliver(answer(&mut workers[0], at)))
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
