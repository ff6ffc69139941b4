//! The questions that a `wordladder.Dictionary` answers about ladders.

use std::num::NonZero;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use wordladder::{Batch, Searcher, Stop};

use crate::convert::{Reduced, exception, parse, reduce, to_int};
use crate::dictionary::Dictionary;
use crate::distances::Distances;
use crate::ladders::Ladders;
use crate::rules::{thread_count, to_deadline, to_duration};
use crate::waiting::{interruptibly, search, stop_at};

/// Pairs that are taken from the iterable at a time.
const WAVE: usize = 1 << 15;

/// What `Dictionary.verify` finds. It is true for a ladder, and `str` says why.
#[pyclass(frozen, get_all, module = "wordladder")]
pub struct Verdict {
    /// Whether it is a shortest ladder.
    shortest: bool,
    /// The place, from 0, of the word that keeps it from being a ladder, or None.
    fault_at: Option<usize>,
    /// All that, in words.
    description: String,
}

#[pymethods]
impl Verdict {
    fn __bool__(&self) -> bool {
        self.fault_at.is_none()
    }

    fn __str__(&self) -> &str {
        &self.description
    }

    fn __repr__(&self) -> String {
        format!("<wordladder.Verdict: {}>", self.description)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let Self { shortest, fault_at, description } = this.get();
        reduce(this, (shortest, fault_at, description))
    }

    #[classmethod]
    fn _unpickle(
        _class: &Bound<PyType>,
        shortest: bool,
        fault_at: Option<usize>,
        description: String,
    ) -> Self {
        Self { shortest, fault_at, description }
    }
}

impl Dictionary {
    fn pair(&self, pair: &Bound<PyAny>) -> PyResult<[String; 2]> {
        let wrong = |_| PyValueError::new_err("a pair must be two words, begin and end");
        self.all_typed(pair)?.try_into().map_err(wrong)
    }
}

#[pymethods]
impl Dictionary {
    /// Every shortest ladder from `begin` to `end`.
    ///
    /// `require` says which ends must be listed: "none", "end" or "both". The ladders keep out of
    /// the words in `avoid`, and have at most `max_length` words. After `timeout` seconds, it raises
    /// TimeoutError.
    #[pyo3(signature = (begin, end, *, require = "none", avoid = None, max_length = None, timeout = None))]
    fn solve(
        &self,
        py: Python,
        begin: &str,
        end: &str,
        require: &str,
        avoid: Option<&Bound<PyAny>>,
        max_length: Option<usize>,
        timeout: Option<f64>,
    ) -> PyResult<Ladders> {
        let rules = self.rules(require, avoid, max_length)?;
        let begin = self.typed(begin)?;
        let end = self.typed(end)?;
        let solve = |searcher: &mut Searcher, stop: Stop| {
            let found = searcher.solve(self.index(), &rules.query(&begin, &end).stop(stop))?;
            let words_visited = searcher.words_visited();
            Ok(Ladders { found, steps: self.index().steps(), words_visited })
        };
        search(py, to_deadline(timeout)?, solve)
    }

    /// The words in a shortest ladder, or 0. It takes what `solve` does, and is faster.
    #[pyo3(signature = (begin, end, *, require = "none", avoid = None, max_length = None, timeout = None))]
    fn length(
        &self,
        py: Python,
        begin: &str,
        end: &str,
        require: &str,
        avoid: Option<&Bound<PyAny>>,
        max_length: Option<usize>,
        timeout: Option<f64>,
    ) -> PyResult<usize> {
        let rules = self.rules(require, avoid, max_length)?;
        let begin = self.typed(begin)?;
        let end = self.typed(end)?;
        search(py, to_deadline(timeout)?, |searcher, stop| {
            searcher.length(self.index(), &rules.query(&begin, &end).stop(stop))
        })
    }

    /// The (length, count) of each (begin, end) in `pairs`, in order, with the GIL released.
    ///
    /// It uses one thread for each core unless `threads` says otherwise. The other arguments are
    /// those of `solve`, and hold for each pair.
    #[pyo3(signature = (pairs, *, threads = None, require = "none", avoid = None, max_length = None, timeout = None))]
    fn batch<'py>(
        &self,
        pairs: &Bound<'py, PyAny>,
        threads: Option<NonZero<usize>>,
        require: &str,
        avoid: Option<&Bound<PyAny>>,
        max_length: Option<usize>,
        timeout: Option<f64>,
    ) -> PyResult<Vec<(usize, Bound<'py, PyAny>)>> {
        let mut rules = self.rules(require, avoid, max_length)?;
        if let Some(timeout) = to_duration(timeout)? {
            rules = rules.timeout(timeout);
        }
        let py = pairs.py();
        let mut pairs = pairs.try_iter()?;
        let mut answers = Vec::new();
        let mut batch = Batch::new(thread_count(threads));
        loop {
            let wave = pairs
                .by_ref()
                .take(WAVE)
                .map(|pair| self.pair(&pair?))
                .collect::<PyResult<Vec<_>>>()?;
            if wave.is_empty() {
                return answers
                    .iter()
                    .map(|(length, count)| Ok((*length, to_int(py, count)?)))
                    .collect();
            }
            let run = |stop: Stop| {
                batch.run(
                    &wave,
                    |searcher, found, [begin, end]| {
                        searcher.solve_into(
                            self.index(),
                            &rules.query(begin, end).stop(stop),
                            found,
                        )?;
                        Ok((found.length(), found.count().clone()))
                    },
                    |answer| answer.map(|answer| answers.push(answer)),
                )
            };
            interruptibly(py, Stop::NEVER, run)?.map_err(exception)?;
        }
    }

    /// The ladders that repeat no word and are at most `slack` words longer than the shortest, by
    /// length and then in lexicographic order: all, or the first `limit`. It takes what `solve` does.
    ///
    /// With no `limit`, it raises ValueError if they have over two million words in all.
    #[pyo3(signature = (begin, end, slack, *, limit = None, require = "none", avoid = None, max_length = None, timeout = None))]
    fn within(
        &self,
        py: Python,
        begin: &str,
        end: &str,
        slack: usize,
        limit: Option<usize>,
        require: &str,
        avoid: Option<&Bound<PyAny>>,
        max_length: Option<usize>,
        timeout: Option<f64>,
    ) -> PyResult<Vec<Vec<String>>> {
        let rules = self.rules(require, avoid, max_length)?;
        let begin = self.typed(begin)?;
        let end = self.typed(end)?;
        search(py, to_deadline(timeout)?, |searcher, stop| {
            searcher.within(self.index(), &rules.query(&begin, &end).stop(stop), slack, limit)
        })
    }

    /// A ladder of any length whose steps cost least, and that cost; or None if there is no ladder.
    ///
    /// `cost(a, b)` prices the step from a to b: 0 or more, and infinity forbids it. With no `cost`,
    /// a word costs more the rarer it is, by this dictionary's numbers.
    #[pyo3(signature = (begin, end, cost = None, *, require = "none", avoid = None, timeout = None))]
    fn cheapest(
        &self,
        py: Python,
        begin: &str,
        end: &str,
        cost: Option<&Bound<PyAny>>,
        require: &str,
        avoid: Option<&Bound<PyAny>>,
        timeout: Option<f64>,
    ) -> PyResult<Option<(Vec<String>, f64)>> {
        let rules = self.rules(require, avoid, None)?;
        let begin = self.typed(begin)?;
        let end = self.typed(end)?;
        let query = rules.query(&begin, &end);
        let deadline = to_deadline(timeout)?;
        let found = if let Some(cost) = cost {
            let mut raised = None;
            // NaN ends the search, and the exception then takes the place of its error.
            let price = |from: &str, to: &str| {
                let price = py.check_signals().and_then(|()| cost.call1((from, to))?.extract());
                price.map_err(|error| raised = Some(error)).unwrap_or(f64::NAN)
            };
            let found = Searcher::with_spare(|searcher| {
                searcher.cheapest(self.index(), &query.stop(stop_at(deadline)), price)
            });
            found.map_err(|error| raised.unwrap_or_else(|| exception(error)))?
        } else {
            self.need_numbers()?;
            search(py, deadline, |searcher, stop| {
                searcher.cheapest_by_rarity(self.index(), &query.stop(stop))
            })?
        };
        Ok(found.map(|found| (found.ladder, found.cost)))
    }

    /// How far every word is from `word`, found in one sweep. It takes what `solve` does.
    #[pyo3(signature = (word, *, require = "none", avoid = None, max_length = None, timeout = None))]
    fn distances(
        &self,
        py: Python,
        word: &str,
        require: &str,
        avoid: Option<&Bound<PyAny>>,
        max_length: Option<usize>,
        timeout: Option<f64>,
    ) -> PyResult<Distances> {
        let avoid = self.avoiding(avoid)?;
        let word = self.typed(word)?;
        let deadline = to_deadline(timeout)?;
        Distances::measure(py, self.clone(), &word, require.to_owned(), avoid, max_length, deadline)
    }

    /// Says whether `ladder` is a ladder and a shortest one, or else what its first fault is.
    #[pyo3(signature = (ladder, *, require = "none"))]
    fn verify(&self, ladder: &Bound<PyAny>, require: &str) -> PyResult<Verdict> {
        let py = ladder.py();
        let ladder = self.all_typed(ladder)?;
        let require = parse(require)?;
        let ladder: Vec<&str> = ladder.iter().map(String::as_str).collect();
        let verdict =
            search(py, None, |searcher, _| searcher.verify(self.index(), &ladder, require))?;
        Ok(Verdict {
            shortest: verdict == wordladder::Verdict::Shortest,
            fault_at: verdict.fault_at(),
            description: verdict.describe(&ladder, self.index().steps()),
        })
    }

    /// The listed words one step from `word`, sorted.
    fn neighbors(&self, py: Python, word: &str) -> PyResult<Vec<String>> {
        let word = self.typed(word)?;
        search(py, None, |searcher, _| searcher.neighbors(self.index(), &word))
    }

    /// The ladder of `found` whose inner words are most familiar, by this dictionary's numbers:
    /// the greatest sum of log(1 + number). None if there is no ladder.
    fn common<'a>(&self, py: Python, found: &'a Ladders) -> PyResult<Option<Vec<&'a str>>> {
        self.need_numbers()?;
        search(py, None, |_, stop| found.found.picker(stop).common(self.index()))
    }

    /// The ladder of `found` whose rarest inner word has the greatest number. Ties go as with `common`.
    fn familiar<'a>(&self, py: Python, found: &'a Ladders) -> PyResult<Option<Vec<&'a str>>> {
        self.need_numbers()?;
        search(py, None, |_, stop| found.found.picker(stop).familiar(self.index()))
    }
}
