//! `wordladder.Ladders`.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyType};
use wordladder::{Dictionary, Query, Searcher, Steps, draw};

use crate::convert::{Reduced, exception, reduce, seed_or_random, to_count, to_int};
use crate::waiting::search;

/// Every shortest ladder between two words, held as a graph: small, however many they are.
///
/// Iterating gives them lazily, in lexicographic order. It is false if there are none. It has no
/// len(), which could not hold the count.
#[pyclass(frozen, module = "wordladder")]
pub struct Ladders {
    pub found: wordladder::Ladders,
    pub steps: Steps,
    /// How many words the search reached: a measure of its work, which may differ between releases.
    /// It is 0 if there was no search, as with a table, `Distances.ladders` or a pickle.
    #[pyo3(get)]
    pub words_visited: usize,
}

#[pymethods]
impl Ladders {
    /// The words in each ladder, or 0 if there is none.
    #[getter]
    fn length(&self) -> usize {
        self.found.length()
    }

    /// The exact number of ladders.
    #[getter]
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_int(py, self.found.count())
    }

    /// The ladder at this place, without listing those before it. As in a list, the first is 0 and
    /// the last is -1.
    fn nth(&self, place: &Bound<PyInt>) -> PyResult<Vec<&str>> {
        let place =
            if place.lt(0)? { place.add(self.count(place.py())?)? } else { place.as_any().clone() };
        let py = place.py();
        let place = place.ge(0)?.then(|| to_count(&place)).transpose()?;
        let pick = |place| search(py, None, |_, stop| self.found.picker(stop).nth(&place));
        let ladder = place.map(pick).transpose()?.flatten();
        ladder.ok_or_else(|| PyIndexError::new_err("there is no ladder at that place"))
    }

    /// `n` independent, uniformly random ladders, or none if there are none.
    #[pyo3(signature = (n, *, seed = None))]
    fn sample(&self, py: Python, n: usize, seed: Option<u64>) -> PyResult<Vec<Vec<&str>>> {
        let seed = seed_or_random(py, seed)?;
        self.found.samples(seed).take(n).map(|ladder| py.check_signals().map(|()| ladder)).collect()
    }

    /// The ladder whose inner words have the greatest total `weight(word)`, or None if there is no
    /// ladder. Ties go to the first.
    fn heaviest(&self, weight: &Bound<PyAny>) -> PyResult<Option<Vec<&str>>> {
        let mut last = Ok(0.0);
        let ladder = self.found.heaviest(|word| {
            if last.is_ok() {
                last = weight.call1((word,)).and_then(|weight| weight.extract());
            }
            *last.as_ref().unwrap_or(&0.0)
        });
        last.map(|_| ladder)
    }

    /// For each place in a ladder, the words that some ladder has there, sorted.
    fn layers(&self) -> Vec<Vec<&str>> {
        let mut layers = vec![Vec::new(); self.found.length()];
        self.found.words().for_each(|(place, word)| layers[place].push(word));
        layers.iter_mut().for_each(|layer| layer.sort_unstable());
        layers
    }

    /// Each step that lies on some ladder, as a pair of words: the edges of its graph.
    fn steps(&self, py: Python) -> PyResult<Vec<(&str, &str)>> {
        self.found.steps().map(|step| py.check_signals().map(|()| step)).collect()
    }

    /// All the ladders as one SVG image. Too many words to draw raise ValueError.
    fn svg(&self) -> PyResult<String> {
        draw::svg(&self.found).map_err(exception)
    }

    /// As `svg`, for Graphviz.
    fn dot(&self) -> PyResult<String> {
        draw::dot(&self.found).map_err(exception)
    }

    fn __bool__(&self) -> bool {
        !self.found.is_empty()
    }

    fn __repr__(&self) -> String {
        format!("<wordladder.Ladders: {} of length {}>", self.found.count(), self.found.length())
    }

    /// A pickle is the words on the ladders, whose shortest ladders are the same ones.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let words = Vec::from_iter(this.get().found.words().map(|(_, word)| word));
        reduce(this, (words, this.get().steps.to_string()))
    }

    /// Pickles of release 1.0 give only the words.
    #[classmethod]
    #[pyo3(signature = (words, steps = "change"))]
    fn _unpickle(_class: &Bound<PyType>, words: Vec<String>, steps: &str) -> PyResult<Self> {
        let steps = steps.parse().map_err(exception)?;
        let solve = |(begin, end): (&String, &String)| {
            Searcher::new()
                .solve(&Dictionary::new(&words)?.with_steps(steps), &Query::new(begin, end))
        };
        let found = words.first().zip(words.last()).map(solve).transpose().map_err(exception)?;
        Ok(Self { found: found.unwrap_or_default(), steps, words_visited: 0 })
    }
}
