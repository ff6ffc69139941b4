//! Runs the library with the GIL released, and stops it at Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use wordladder::{ErrorKind, Searcher, Stop};

use crate::convert::exception;

/// How often a waiting thread looks for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);
/// About as long, in units of work.
const QUICK_WORK: u64 = 30_000_000;

pub fn stop_at(deadline: Option<Instant>) -> Stop<'static> {
    deadline.map_or(Stop::NEVER, |deadline| Stop::NEVER.deadline(deadline))
}

/// Runs `work` on another thread, since only this one can see a signal. That thread ends before
/// this returns, because multiprocessing forks.
pub fn interruptibly<T: Send>(
    py: Python,
    stop: Stop,
    work: impl FnOnce(Stop) -> T + Send,
) -> PyResult<T> {
    let interrupted = AtomicBool::new(false);
    let is_done = AtomicBool::new(false);
    let waiter = thread::current();
    thread::scope(|scope| {
        let worker = thread::Builder::new().spawn_scoped(scope, || {
            let done = work(stop.cancel_on(&interrupted));
            is_done.store(true, Ordering::Release);
            waiter.unpark();
            done
        })?;
        let mut signals = Ok(());
        while signals.is_ok() && !is_done.load(Ordering::Acquire) && !worker.is_finished() {
            py.detach(|| thread::park_timeout(PATIENCE));
            signals = py.check_signals();
        }
        interrupted.store(true, Ordering::Relaxed);
        let done =
            py.detach(|| worker.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        signals.map(|()| done)
    })
}

/// For work that nearly always takes microseconds, which is less than starting a thread does. It
/// starts again on another thread if it turns out to be long.
pub fn search<T: Send>(
    py: Python,
    deadline: Option<Instant>,
    mut work: impl FnMut(&mut Searcher, Stop) -> wordladder::Result<T> + Send,
) -> PyResult<T> {
    let stop = stop_at(deadline);
    Searcher::with_spare(|searcher| match py.detach(|| work(searcher, stop.max_work(QUICK_WORK))) {
        Err(error) if error.kind() == ErrorKind::OutOfWork => {
            interruptibly(py, stop, |stop| work(searcher, stop))?.map_err(exception)
        }
        done => done.map_err(exception),
    })
}
