//! `wordladder.Ladders`.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyType};
use wordladder::{Require, shortest_ladders};

use crate::convert::{exception, to_count, to_int};
use crate::iterator::LadderIterator;

/// Every shortest ladder between two words, held as a graph: small, however many they are.
///
/// Iterating gives them lazily, in lexicographic order. It is false if there are none. It has no
/// len(), which could not hold the count.
#[pyclass(frozen, module = "wordladder")]
pub struct Ladders(pub wordladder::Ladders);

#[pymethods]
impl Ladders {
    /// The words in each ladder, or 0 if there is none.
    #[getter]
    fn length(&self) -> usize {
        self.0.length()
    }

    /// The exact number of ladders.
    #[getter]
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_int(py, self.0.count())
    }

    /// The ladder at this place, without listing those before it. As in a list, the first is 0 and
    /// the last is -1.
    fn nth(&self, place: &Bound<PyInt>) -> PyResult<Vec<&str>> {
        let place =
            if place.lt(0)? { place.add(self.count(place.py())?)? } else { place.as_any().clone() };
        let ladder = if place.lt(0)? { None } else { self.0.nth(&to_count(&place)?) };
        ladder.ok_or_else(|| PyIndexError::new_err("there is no ladder at that place"))
    }

    /// `n` independent, uniformly random ladders, or none if there are none.
    #[pyo3(signature = (n, *, seed = None))]
    fn sample(&self, py: Python, n: usize, seed: Option<u64>) -> PyResult<Vec<Vec<&str>>> {
        // Seeded by the system each time, because forked processes would share a generator's state.
        let seed = seed.map_or_else(|| random_seed(py), Ok)?;
        self.0.samples(seed).take(n).map(|ladder| py.check_signals().map(|()| ladder)).collect()
    }

    /// The ladder whose inner words have the greatest total `weight(word)`, or None if there is no
    /// ladder. Ties go to the first.
    fn heaviest(&self, weight: &Bound<PyAny>) -> PyResult<Option<Vec<&str>>> {
        let mut last = Ok(0.0);
        let ladder = self.0.heaviest(|word| {
            if last.is_ok() {
                last = weight.call1((word,)).and_then(|weight| weight.extract());
            }
            *last.as_ref().unwrap_or(&0.0)
        });
        last.map(|_| ladder)
    }

    fn __iter__(this: Py<Self>) -> LadderIterator {
        LadderIterator::new(this)
    }

    fn __bool__(&self) -> bool {
        !self.0.is_empty()
    }

    fn __repr__(&self) -> String {
        format!("<wordladder.Ladders: {} of length {}>", self.0.count(), self.0.length())
    }

    /// A pickle is the words on the ladders, whose shortest ladders are the same ones.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (Vec<String>,))> {
        let words = this.get().0.words().map(|(_, word)| word.to_owned());
        Ok((this.get_type().getattr("_unpickle")?, (words.collect(),)))
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<PyType>, words: Vec<String>) -> PyResult<Self> {
        let ends = words.first().zip(words.last());
        let found = ends.map(|(begin, end)| shortest_ladders(begin, end, &words, Require::None));
        Ok(Self(found.transpose().map_err(exception)?.unwrap_or_default()))
    }
}

fn random_seed(py: Python) -> PyResult<u64> {
    py.import("secrets")?.call_method1("randbits", (64,))?.extract()
}
