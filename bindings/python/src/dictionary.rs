//! `wordladder.Dictionary`.

// Python's keyword arguments are Rust's parameters.
#![allow(clippy::too_many_arguments)]

use std::cell::RefCell;
use std::num::NonZero;
use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyMapping;
use wordladder::{DictionaryBuilder, Index, IndexBuilder, Searcher};

use crate::batch;
use crate::convert::{exception, file_exception, iterate, to_int};
use crate::ladders::Ladders;
use crate::rules::Rules;

/// An immutable, indexed list of words, taken exactly as given. Threads can share it, and it pickles.
///
/// `words` is an iterable of words, or a mapping from each word to a number such as its frequency.
/// `labels` names the word lengths that get distance labels, which answer `length` with no search.
#[pyclass(frozen, module = "wordladder")]
pub struct Dictionary(Index);

/// Runs `search` on this thread's searcher, with the GIL released.
fn search<T: Send>(
    py: Python,
    search: impl FnOnce(&mut Searcher) -> wordladder::Result<T> + Send,
) -> PyResult<T> {
    thread_local!(static SEARCHER: RefCell<Searcher> = RefCell::default());
    py.detach(|| SEARCHER.with_borrow_mut(search)).map_err(exception)
}

#[pymethods]
impl Dictionary {
    #[new]
    #[pyo3(signature = (words, *, labels = None))]
    fn new(words: &Bound<PyAny>, labels: Option<Vec<usize>>) -> PyResult<Self> {
        let (numbers, mut builder) = (words.cast::<PyMapping>().ok(), DictionaryBuilder::new());
        for word in iterate(words)? {
            let word = word?;
            let text: PyBackedStr = word.extract()?;
            match numbers {
                Some(numbers) => builder.add_with_number(&text, numbers.get_item(word)?.extract()?),
                None => builder.add(&text),
            }
            .map_err(exception)?;
        }
        let build =
            || IndexBuilder::new().labels(labels.unwrap_or_default()).build(&builder.build());
        words.py().detach(build).map(Self).map_err(exception)
    }

    /// The built-in English list, in lower case. `wordladder.NOTICES` has its copyright notice.
    #[staticmethod]
    fn english(py: Python) -> PyResult<Self> {
        let words = include_str!("../../../datasets/english.txt").lines();
        py.detach(|| Index::new(&wordladder::Dictionary::new(words)?)).map(Self).map_err(exception)
    }

    /// Reads and checks the whole of a saved index, from `save` or `wordladder index`.
    #[staticmethod]
    fn open(py: Python, path: PathBuf) -> PyResult<Self> {
        // Forked processes share a file's position, so none of it may be left to read later.
        let open = || Index::open(&path).and_then(|index| index.preload().map(|()| Self(index)));
        py.detach(open).map_err(|error| file_exception(error, &path))
    }

    /// Saves the index. Whatever happens, `path` holds either its old contents or all the new.
    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.save(&path)).map_err(|error| file_exception(error, &path))
    }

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
        let rules = Rules::new(require, avoid, max_length, timeout)?;
        search(py, |searcher| rules.apply(begin, end, |query| searcher.solve(&self.0, query)))
            .map(Ladders)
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
        let rules = Rules::new(require, avoid, max_length, timeout)?;
        search(py, |searcher| rules.apply(begin, end, |query| searcher.length(&self.0, query)))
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
        let rules = Rules::new(require, avoid, max_length, timeout)?;
        let answers = batch::answer(&self.0, pairs, &rules, threads)?;
        answers.iter().map(|(length, count)| Ok((*length, to_int(pairs.py(), count)?))).collect()
    }

    /// The listed words one step from `word`, sorted.
    fn neighbors(&self, py: Python, word: &str) -> PyResult<Vec<String>> {
        search(py, |searcher| searcher.neighbors(&self.0, word))
    }

    /// The ladder of `found` whose inner words are most familiar, by this dictionary's numbers:
    /// the greatest sum of log(1 + number). None if there is no ladder.
    fn common<'a>(&self, found: &'a Ladders) -> PyResult<Option<Vec<&'a str>>> {
        if !self.0.has_numbers() {
            let remedy = "make it from a mapping of each word to its frequency";
            return Err(PyValueError::new_err(format!("this dictionary has no numbers; {remedy}")));
        }
        let number = |word: &str| self.0.number(word).ok().flatten().unwrap_or(0.0);
        Ok(found.0.heaviest(|word| number(word).max(0.0).ln_1p()))
    }

    /// The bytes that it holds on the heap.
    #[getter]
    fn heap_size(&self) -> usize {
        self.0.heap_size()
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __contains__(&self, word: &str) -> PyResult<bool> {
        self.0.contains(word).map_err(exception)
    }

    fn __repr__(&self) -> String {
        format!("<wordladder.Dictionary of {} words>", self.0.len())
    }

    /// A pickle is a saved index, so it needs no file and no building on the other side.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (Vec<u8>,))> {
        let (index, mut bytes) = (&this.get().0, Vec::new());
        this.py().detach(|| index.write_to(&mut bytes)).map_err(exception)?;
        Ok((this.get_type().getattr("_unpickle")?, (bytes,)))
    }

    #[classmethod]
    fn _unpickle(class: &Bound<pyo3::types::PyType>, bytes: &[u8]) -> PyResult<Self> {
        class.py().detach(|| Index::from_bytes(bytes)).map(Self).map_err(exception)
    }
}
