//! Many queries on many threads, with the GIL released.

use std::num::NonZero;
use std::thread;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use wordladder::{Count, Index, Ladders, Searcher};

use crate::convert::{exception, to_words};
use crate::rules::Rules;

/// Pairs that a thread answers between two looks for Ctrl-C.
const SHARE: usize = 2048;

type Answers = Vec<(usize, Count)>;

/// Scoped threads, not a pool: multiprocessing forks, and a pool's threads would not follow.
pub fn answer(
    index: &Index,
    pairs: &Bound<PyAny>,
    rules: &Rules,
    threads: Option<NonZero<usize>>,
) -> PyResult<Answers> {
    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let (py, mut pairs, mut answers) = (pairs.py(), pairs.try_iter()?, Vec::new());
    loop {
        let wave = pairs.by_ref().take(SHARE.saturating_mul(threads)).map(|pair| to_pair(&pair?));
        let wave = wave.collect::<PyResult<Vec<_>>>()?;
        if wave.is_empty() {
            return Ok(answers);
        }
        py.detach(|| {
            thread::scope(|scope| {
                let start = |share| {
                    thread::Builder::new()
                        .spawn_scoped(scope, move || answer_share(index, share, rules))
                };
                let workers: Vec<_> =
                    wave.chunks(wave.len().div_ceil(threads)).map(start).collect();
                for worker in workers {
                    let share =
                        worker?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                    answers.extend(share.map_err(exception)?);
                }
                PyResult::Ok(())
            })
        })?;
        py.check_signals()?;
    }
}

fn to_pair(pair: &Bound<PyAny>) -> PyResult<[String; 2]> {
    let wrong = |_| PyValueError::new_err("a pair must be two words, begin and end");
    to_words(pair)?.try_into().map_err(wrong)
}

fn answer_share(
    index: &Index,
    pairs: &[[String; 2]],
    rules: &Rules,
) -> wordladder::Result<Answers> {
    let (mut searcher, mut found) = (Searcher::new(), Ladders::new());
    let answer = |[begin, end]: &[String; 2]| {
        rules.apply(begin, end, |query| searcher.solve_into(index, query, &mut found))?;
        Ok((found.length(), found.count().clone()))
    };
    pairs.iter().map(answer).collect()
}
