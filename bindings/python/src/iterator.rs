//! Iterates over a `wordladder.Ladders`.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use wordladder::Cursor;

use crate::ladders::Ladders;

/// A cursor, and the words of its last ladder. The next ladder shares most of them, and making
/// strings is most of the cost of listing.
type Walk<'a> = (Cursor<'a>, Vec<(&'a str, Py<PyString>)>);

self_cell::self_cell!(
    struct OwnedWalk {
        owner: Py<Ladders>,
        #[not_covariant]
        dependent: Walk,
    }
);

#[pyclass(module = "wordladder")]
pub struct LadderIterator(OwnedWalk);

impl LadderIterator {
    pub fn new(found: Py<Ladders>) -> Self {
        Self(OwnedWalk::new(found, |found| (found.get().found.cursor(), Vec::new())))
    }
}

#[pymethods]
impl LadderIterator {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        // `list()` never looks for Ctrl-C, and the ladders may be endless.
        py.check_signals()?;
        self.0.with_dependent_mut(|_, (cursor, last)| {
            let Some(ladder) = cursor.next_ladder() else { return Ok(None) };
            for (at, &word) in ladder.iter().enumerate() {
                let made = || (word, PyString::new(py, word).unbind());
                match last.get_mut(at) {
                    Some(known) if std::ptr::eq(known.0, word) => {}
                    Some(known) => *known = made(),
                    None => last.push(made()),
                }
            }
            PyList::new(py, last.iter().map(|(_, word)| word)).map(Some)
        })
    }
}
