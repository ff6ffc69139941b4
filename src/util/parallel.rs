//! Spreads jobs over threads, only when the caller asks for more than one.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::watch::Watch;

/// Returns `job(0)` to `job(jobs - 1)`, in order, or the first error. No job starts after one has
/// failed. The calling thread is one of the `threads`, and each other gets a copy of its `watch`.
///
/// Scoped threads, not a pool: none outlives the call, so a process may fork afterwards.
pub(crate) fn try_map<T: Send + Sync, E: Send + Sync>(
    jobs: usize,
    threads: usize,
    watch: &mut Watch,
    job: impl Fn(usize, &mut Watch) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let threads = threads.min(jobs);
    // Even an empty scope leaves a handle on a C program's thread, which leak checkers report.
    if threads <= 1 {
        return (0..jobs).map(|at| job(at, watch)).collect();
    }
    let results: Vec<OnceLock<Result<T, E>>> = (0..jobs).map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = |watch: &mut Watch| {
        loop {
            let at = next.fetch_add(1, Ordering::Relaxed);
            let Some(result) = results.get(at) else { break };
            if result.get_or_init(|| job(at, watch)).is_err() {
                next.store(jobs, Ordering::Relaxed);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            let mut watch = watch.clone();
            // If the system refuses a thread, the others take its share.
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(&mut watch));
        }
        work(watch);
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
