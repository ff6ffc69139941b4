//! `wordladder.WordSet`.

use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList};
use wordladder::Rules;

use crate::dictionary::Dictionary;

/// Words to `avoid` in many queries or games, which are then looked up only once. From
/// `Dictionary.word_set`. To another dictionary it is a collection like any other.
#[pyclass(frozen, module = "wordladder")]
pub struct WordSet {
    owner: Py<Dictionary>,
    rules: Rules,
}

#[pymethods]
impl WordSet {
    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.rules.avoided())?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<wordladder.WordSet of {} words>", self.rules.avoided().len())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Vec<&str>,))> {
        Ok((self.owner.bind(py).getattr("word_set")?, (self.rules.avoided(),)))
    }
}

#[pymethods]
impl Dictionary {
    /// `words`, made ready to be passed as `avoid` many times.
    fn word_set(this: Bound<Self>, words: &Bound<PyAny>) -> PyResult<WordSet> {
        Ok(WordSet { rules: this.get().avoiding(Some(words))?, owner: this.unbind() })
    }
}

impl Dictionary {
    /// Rules that avoid these `words`.
    pub fn avoiding(&self, words: Option<&Bound<PyAny>>) -> PyResult<Rules> {
        let Some(words) = words else { return Ok(Rules::new()) };
        match words.cast::<WordSet>().map(Bound::get) {
            Ok(set) if std::ptr::eq(set.owner.get(), self) => Ok(set.rules.clone()),
            _ => Ok(Rules::new().avoid(self.keys(words)?)),
        }
    }
}
