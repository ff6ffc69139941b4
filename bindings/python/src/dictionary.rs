//! `wordladder.Dictionary`, as a collection of words. Its other methods are in `making`, `queries`
//! and `analysis`.

use std::borrow::Cow;
use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyIterator, PyList, PyType};
use wordladder::Index;
use wordladder::wordlist::Words;

use crate::convert::{
    Reduced, exception, file_exception, iterate, list_exception, reduce, to_words,
};

/// An immutable, indexed list of words. Threads can share it, and it pickles.
///
/// `words` is an iterable of words, taken exactly as given, or a mapping from each word to a number
/// such as its frequency. For a file, use `read`. With `normalize`, the words and those of each
/// query are spelled as `read` spells them. `numbers_from` gives each word the number that it has in
/// another list: a path, or "english". `allow_coarse` lets a game show English's coarse words, for a
/// language in which they are innocent. `steps` names the kinds of step, as in "edit,anagram".
/// `tables` names the word lengths that get distance tables, which answer with no search,
/// within `table_budget` MiB. `labels` names those that get distance labels, which answer `length`.
#[pyclass(frozen, module = "wordladder")]
#[derive(Clone)]
pub struct Dictionary(pub Words);

impl Dictionary {
    pub fn index(&self) -> &Index {
        self.0.index()
    }

    pub fn normalizes(&self) -> bool {
        self.0.spelling().is_some()
    }

    /// Another index, whose queries are spelled if this one's are.
    pub fn with_index(&self, index: Index) -> Self {
        Self(self.0.with_index(index))
    }

    pub fn empty(normalizes: bool) -> Self {
        Self(Words::new(Index::lazy(&Default::default()), normalizes))
    }

    pub fn typed<'a>(&self, word: &'a str) -> PyResult<Cow<'a, str>> {
        self.0.typed(word).map_err(exception)
    }

    pub fn all_typed(&self, words: &Bound<PyAny>) -> PyResult<Vec<String>> {
        iterate(words)?.map(|word| Ok(self.typed(word?.extract()?)?.into_owned())).collect()
    }

    pub fn key<'a>(&self, word: &'a str) -> PyResult<Cow<'a, str>> {
        self.0.key(word).map_err(exception)
    }

    pub fn keys(&self, words: &Bound<PyAny>) -> PyResult<Vec<String>> {
        self.0.keys(to_words(words)?).map_err(exception)
    }

    pub fn need_numbers(&self) -> PyResult<()> {
        self.0.need_numbers().map_err(list_exception)
    }
}

#[pymethods]
impl Dictionary {
    /// Saves the index. Whatever happens, `path` holds either its old contents or all the new.
    ///
    /// If `path` holds anything but an index, this raises FileExistsError, unless `force` is set. A
    /// list that the words were read from is never replaced.
    #[pyo3(signature = (path, *, force = false))]
    fn save(&self, py: Python, path: PathBuf, force: bool) -> PyResult<()> {
        let save =
            || if force { self.index().save_forced(&path) } else { self.index().save(&path) };
        py.detach(save).map_err(|error| file_exception(error, &path))
    }

    /// The number that was listed with `word`, or None.
    fn number(&self, word: &str) -> PyResult<Option<f64>> {
        self.index().number(&self.key(word)?).map_err(exception)
    }

    /// Whether a game keeps `word` out of its hints and solutions.
    fn hides(&self, word: &str) -> PyResult<bool> {
        self.index().hides(&self.key(word)?).map_err(exception)
    }

    /// What a step may do: "change" or "edit".
    #[getter]
    fn steps(&self) -> String {
        self.index().steps().to_string()
    }

    /// The lengths that words have, ascending.
    #[getter]
    fn word_lengths(&self) -> Vec<usize> {
        self.index().word_lengths().collect()
    }

    /// The bytes that it holds on the heap.
    #[getter]
    fn heap_size(&self) -> usize {
        self.index().heap_size()
    }

    fn __len__(&self) -> usize {
        self.index().len()
    }

    fn __contains__(&self, word: &str) -> PyResult<bool> {
        self.index().contains(&self.key(word)?).map_err(exception)
    }

    /// Every word, sorted.
    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let mut words: Vec<String> =
            self.index().dictionary().map_err(exception)?.words().collect();
        py.detach(|| words.sort_unstable());
        PyList::new(py, words)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<wordladder.Dictionary of {} words>", self.index().len())
    }

    /// A pickle is a saved index, so it needs no file and no building on the other side.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let index = this.get().index();
        let mut bytes = Vec::new();
        this.py().detach(|| index.write_to(&mut bytes)).map_err(exception)?;
        let bytes = PyBytes::new(this.py(), &bytes);
        reduce(this, (bytes, this.get().normalizes(), index.guarded_files()))
    }

    /// It cannot change, so a copy is the same one.
    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<PyAny>) -> Py<Self> {
        this
    }

    /// Older pickles give fewer arguments.
    #[classmethod]
    #[pyo3(signature = (bytes, normalizes = false, guarded = Vec::new()))]
    fn _unpickle(
        class: &Bound<PyType>,
        bytes: &[u8],
        normalizes: bool,
        guarded: Vec<(u64, Option<u32>)>,
    ) -> PyResult<Self> {
        let index = class.py().detach(|| Index::from_bytes(bytes)).map_err(exception)?;
        Ok(Self(Words::new(index.with_guarded_files(&guarded), normalizes)))
    }
}
