//! Spreads jobs over threads, only when the caller asks for more than one.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Returns `job(0)` to `job(jobs - 1)`, in order. The calling thread is one of the `threads`.
///
/// Scoped threads, not a pool: none outlives the call, so a process may fork afterwards.
pub(crate) fn map<T: Send + Sync>(
    jobs: usize,
    threads: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    // Even an empty scope leaves a handle on a C program's thread, which leak checkers report.
    if threads <= 1 {
        return (0..jobs).map(job).collect();
    }
    let results: Vec<OnceLock<T>> = (0..jobs).map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let at = next.fetch_add(1, Ordering::Relaxed);
            let Some(result) = results.get(at) else { break };
            result.get_or_init(|| job(at));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(jobs) {
            // If the system refuses a thread, the others take its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
