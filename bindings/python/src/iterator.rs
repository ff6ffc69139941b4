//! Iterates over a `wordladder.Ladders`.

use pyo3::prelude::*;
use pyo3::types::PyList;
use wordladder::Cursor;

use crate::ladders::Ladders;

/// A cursor, and its last ladder as Rust's words and as Python's. The next ladder shares most of them,
/// and making strings is most of the cost of listing.
type Walk<'a> = (Cursor<'a>, Vec<&'a str>, Py<PyList>);

self_cell::self_cell!(
    struct OwnedWalk {
        owner: Py<Ladders>,
        #[not_covariant]
        dependent: Walk,
    }
);

#[pyclass(module = "wordladder")]
pub struct LadderIterator(OwnedWalk);

#[pymethods]
impl Ladders {
    fn __iter__(found: Bound<Self>) -> PyResult<LadderIterator> {
        let blank = vec![""; found.get().found.length()];
        let list = PyList::new(found.py(), &blank)?.unbind();
        Ok(LadderIterator(OwnedWalk::new(found.unbind(), |found| {
            (found.get().found.cursor(), blank, list)
        })))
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
        self.0.with_dependent_mut(|_, (cursor, last, list)| {
            let Some(ladder) = cursor.next_ladder() else { return Ok(None) };
            let list = list.bind(py);
            for (at, (&word, known)) in ladder.iter().zip(last).enumerate() {
                if !std::ptr::eq(*known, word) {
                    list.set_item(at, word)?;
                    *known = word;
                }
            }
            Ok(Some(list.get_slice(0, ladder.len())))
        })
    }
}
