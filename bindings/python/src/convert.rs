//! Errors, counts and words, between Rust and Python.

use std::path::Path;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{
    PyFileExistsError, PyOSError, PyTimeoutError, PyTypeError, PyUserWarning, PyValueError,
};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyIterator, PyList, PyString, PyTuple};
use wordladder::wordlist::{self, Message};
use wordladder::{Count, Error, ErrorKind};

pyo3::create_exception!(
    wordladder,
    BadIndexError,
    PyValueError,
    "The file is truncated, damaged, newer than this release, or not an index."
);

pyo3::create_exception!(
    wordladder,
    ListWarning,
    PyUserWarning,
    "A word list was read, but some of it was skipped."
);

pyo3::create_exception!(
    wordladder,
    IndexWarning,
    PyUserWarning,
    "A dictionary was made, but tables or labels were left out, or a word that was added is hidden."
);

pub fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    match error.kind() {
        ErrorKind::TimedOut => PyTimeoutError::new_err(message),
        ErrorKind::Io => PyOSError::new_err(message),
        ErrorKind::WouldReplaceInput => PyFileExistsError::new_err(message),
        ErrorKind::WouldReplaceFile => {
            PyFileExistsError::new_err(format!("{message}; to replace it, pass force=True"))
        }
        ErrorKind::NotAnIndex
        | ErrorKind::NewerIndex
        | ErrorKind::TruncatedIndex
        | ErrorKind::DamagedIndex => BadIndexError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

pub fn file_exception(error: Error, path: &Path) -> PyErr {
    system_exception(error.io_error(), path).unwrap_or_else(|| exception(error))
}

pub fn list_exception(error: wordlist::Error) -> PyErr {
    system_exception(error.io_error(), error.message().file().unwrap_or_default().as_ref())
        .unwrap_or_else(|| PyValueError::new_err(worded(error.message())))
}

/// Given the system's number, `OSError` makes itself a `FileNotFoundError` or the like.
fn system_exception(error: Option<&std::io::Error>, path: &Path) -> Option<PyErr> {
    let (number, text, path) =
        (error?.raw_os_error()?, error?.to_string(), path.as_os_str().to_owned());
    // Windows numbers its errors in its own way, which the fourth argument is for.
    Some(if cfg!(windows) {
        PyOSError::new_err((0, text, path, number))
    } else {
        PyOSError::new_err((number, text, path))
    })
}

/// With its remedy as a keyword argument.
pub fn worded(message: &Message) -> String {
    message.worded_all(|remedy| match &remedy.value {
        Some(_) => remedy.to_string(),
        None => remedy.to_string().replace("=true", "=True"),
    })
}

/// What `__reduce__` gives: a function, and the arguments with which it makes a copy.
pub type Reduced<'py> = PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)>;

/// Has pickle call the class's `_unpickle`. Pickles are stored, so its arguments may only be added to.
pub fn reduce<'py>(this: &Bound<'py, PyAny>, arguments: impl IntoPyObject<'py>) -> Reduced<'py> {
    Ok((this.get_type().getattr("_unpickle")?, arguments.into_bound_py_any(this.py())?))
}

/// Seeded by the system each time, because forked processes would share a generator's state.
pub fn seed_or_random(py: Python, seed: Option<u64>) -> PyResult<u64> {
    seed.map_or_else(|| py.import("secrets")?.call_method1("randbits", (64,))?.extract(), Ok)
}

/// By way of bytes, because Python limits the decimal digits that it reads.
pub fn to_int<'py>(py: Python<'py>, count: &Count) -> PyResult<Bound<'py, PyAny>> {
    match count.to_u64() {
        Some(small) => Ok(PyInt::new(py, small).into_any()),
        None => py.get_type::<PyInt>().call_method1("from_bytes", (count.to_le_bytes(), "little")),
    }
}

/// `number` must not be negative.
pub fn to_count(number: &Bound<PyAny>) -> PyResult<Count> {
    let size = number.call_method0("bit_length")?.extract::<usize>()?.div_ceil(8);
    Ok(Count::from_le_bytes(number.call_method1("to_bytes", (size, "little"))?.extract()?))
}

/// A string is iterable too, but nobody who passes one means its letters.
pub fn iterate<'py>(words: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
    if words.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("expected a collection of words, not one string"));
    }
    // A data frame gives the names of its columns. A plain collection is spared the look-up.
    if !words.is_instance_of::<PyList>()
        && !words.is_instance_of::<PyTuple>()
        && words.hasattr("columns")?
    {
        let message =
            "expected a collection of words, not a table; pass one column, as in frame[\"word\"]";
        return Err(PyTypeError::new_err(message));
    }
    words.try_iter()
}

pub fn to_words(words: &Bound<PyAny>) -> PyResult<Vec<String>> {
    iterate(words)?.map(|word| word?.extract()).collect()
}

/// An option, from its name.
pub fn parse<T: std::str::FromStr<Err = wordladder::Error>>(text: &str) -> PyResult<T> {
    text.parse().map_err(exception)
}
