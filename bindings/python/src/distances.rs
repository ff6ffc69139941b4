//! `wordladder.Distances` and `wordladder.Review`.

use std::time::Instant;

use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyIterator, PyList, PyString, PyType};
use wordladder::Rules;

use crate::convert::{Reduced, reduce, to_words};
use crate::dictionary::Dictionary;
use crate::ladders::Ladders;
use crate::rules::restricted;
use crate::waiting::search;

/// A mapping from each word that has a ladder to one word, to the words in the shortest.
///
/// That word comes first, and the rest by length and then text. Nothing that it answers takes a search.
#[pyclass(frozen, mapping, module = "wordladder")]
pub struct Distances {
    pub found: wordladder::Distances,
    pub words: Dictionary,
    /// What it was measured under, for a pickle.
    pub require: String,
    pub max_length: Option<usize>,
}

/// The state of a game. From `Distances.review`.
#[pyclass(frozen, get_all, module = "wordladder")]
pub struct Review {
    /// Whether every move is good.
    valid: bool,
    /// Whether the player has come to the end.
    finished: bool,
    /// The words played.
    length: usize,
    /// The words in a shortest ladder from the first, or 0.
    par: usize,
    /// The fewest steps to the end, or None if there is no way.
    steps_left: Option<usize>,
    /// The moves that come one step nearer the end, sorted.
    hints: Vec<String>,
    /// The place of the first bad move, from 0, or None.
    fault_at: Option<usize>,
    /// What is wrong with that move, or None.
    fault: Option<String>,
}

#[pymethods]
impl Review {
    fn __repr__(&self) -> String {
        let state = match (&self.fault, self.steps_left) {
            (Some(fault), _) => fault.clone(),
            (None, Some(left)) => format!("par {}, steps left {left}", self.par),
            (None, None) => "no way leads on".to_owned(),
        };
        format!("<wordladder.Review: {state}>")
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let Self { valid, finished, length, par, steps_left, hints, fault_at, fault } = this.get();
        reduce(this, (valid, finished, length, par, steps_left, hints, fault_at, fault))
    }

    #[classmethod]
    fn _unpickle(
        _class: &Bound<PyType>,
        valid: bool,
        finished: bool,
        length: usize,
        par: usize,
        steps_left: Option<usize>,
        hints: Vec<String>,
        fault_at: Option<usize>,
        fault: Option<String>,
    ) -> Self {
        Self { valid, finished, length, par, steps_left, hints, fault_at, fault }
    }
}

impl Distances {
    /// `word` and `avoid` must be spelled as `words` has them.
    pub fn measure(
        py: Python,
        words: Dictionary,
        word: &str,
        require: String,
        avoid: Rules,
        max_length: Option<usize>,
        deadline: Option<Instant>,
    ) -> PyResult<Self> {
        let rules = restricted(avoid, &require, max_length)?;
        let found = search(py, deadline, |searcher, stop| {
            searcher.distances(words.index(), word, &rules, stop)
        })?;
        Ok(Self { found, words, require, max_length })
    }

    fn look_up(&self, key: &Bound<PyAny>) -> PyResult<Option<usize>> {
        let Ok(word) = key.cast::<PyString>() else { return Ok(None) };
        Ok(self.found.get(&self.words.key(word.to_str()?)?))
    }

    fn view<'py>(this: &Bound<'py, Self>, kind: &str) -> PyResult<Bound<'py, PyAny>> {
        this.py().import("collections.abc")?.call_method1(kind, (this,))
    }
}

#[pymethods]
impl Distances {
    /// The word that all the ladders lead to.
    #[getter]
    fn word(&self) -> &str {
        self.found.word()
    }

    /// The words in a shortest ladder from `word`, listed or not, or 0.
    fn length(&self, word: &str) -> PyResult<usize> {
        Ok(self.found.length(&self.words.typed(word)?))
    }

    /// The neighbours of `word` that are one step nearer, sorted.
    fn hints(&self, word: &str) -> PyResult<Vec<String>> {
        Ok(self.found.hints(&self.words.typed(word)?))
    }

    /// Every shortest ladder from `begin`.
    fn ladders(&self, py: Python, begin: &str) -> PyResult<Ladders> {
        let begin = self.words.typed(begin)?;
        let mut found = wordladder::Ladders::new();
        search(py, None, |searcher, stop| {
            searcher.solve_from(&self.found, &begin, &mut found, stop)
        })?;
        Ok(Ladders { found, steps: self.words.index().steps(), words_visited: 0 })
    }

    /// How many words have each length.
    fn histogram<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.found.histogram().into_py_dict(py)
    }

    /// Reviews a game whose player has `played` these words, the given first one included. Each
    /// later word must be listed, unless it is the end, and none may be avoided or follow the end.
    fn review(&self, played: &Bound<PyAny>) -> PyResult<Review> {
        let typed = to_words(played)?;
        let mut review = wordladder::Review::new();
        let played = typed.iter().map(|word| self.words.key(word)).collect::<PyResult<Vec<_>>>()?;
        let played: Vec<&str> = played.iter().map(AsRef::as_ref).collect();
        self.found.review(&played, &mut review);
        Ok(Review {
            valid: review.fault().is_none(),
            finished: review.is_finished(),
            length: played.len(),
            par: review.par(),
            steps_left: review.steps_left(),
            hints: review.hints().map(str::to_owned).collect(),
            fault_at: review.fault().and_then(wordladder::Verdict::fault_at),
            fault: review.fault().map(|fault| fault.describe(&played, self.words.index().steps())),
        })
    }

    #[pyo3(signature = (key, default = None, /))]
    fn get<'py>(
        &self,
        key: &Bound<'py, PyAny>,
        default: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let length = self.look_up(key)?.map(|length| length.into_pyobject(key.py())).transpose()?;
        Ok(length.map(Bound::into_any).or(default))
    }

    fn keys<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        Self::view(this, "KeysView")
    }

    fn values<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        Self::view(this, "ValuesView")
    }

    fn items<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        Self::view(this, "ItemsView")
    }

    fn __getitem__(&self, key: &Bound<PyAny>) -> PyResult<usize> {
        self.look_up(key)?.ok_or_else(|| PyKeyError::new_err((key.clone().unbind(),)))
    }

    fn __contains__(&self, key: &Bound<PyAny>) -> PyResult<bool> {
        Ok(self.look_up(key)?.is_some())
    }

    fn __len__(&self) -> usize {
        self.found.len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, Vec::from_iter(self.found.iter().map(|(word, _)| word)))?.try_iter()
    }

    fn __eq__(this: &Bound<Self>, other: &Bound<PyAny>) -> PyResult<bool> {
        let equals = this.py().import("collections.abc")?.getattr("Mapping")?.getattr("__eq__")?;
        Ok(equals.call1((this, other))?.extract().unwrap_or(false))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let word = PyString::new(py, self.found.word()).repr()?;
        Ok(format!("<wordladder.Distances of {} words to {word}>", self.found.len()))
    }

    /// A pickle is the question and the one graph that it is about, which is swept again.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let Self { found, words, require, max_length } = this.get();
        let graph = words.with_index(found.graph());
        reduce(this, (graph, found.word(), require, found.rules().avoided(), max_length))
    }

    #[classmethod]
    fn _unpickle(
        class: &Bound<PyType>,
        graph: &Dictionary,
        word: &str,
        require: String,
        avoid: Vec<String>,
        max_length: Option<usize>,
    ) -> PyResult<Self> {
        let avoid = Rules::new().avoid(avoid);
        Self::measure(class.py(), graph.clone(), word, require, avoid, max_length, None)
    }
}
