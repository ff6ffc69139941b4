//! Errors, counts and words, between Rust and Python.

use std::path::Path;

use pyo3::exceptions::{PyOSError, PyTimeoutError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyIterator, PyString};
use wordladder::{Count, Error, ErrorKind};

pyo3::create_exception!(
    wordladder,
    BadIndexError,
    PyValueError,
    "The file is truncated, damaged, newer than this release, or not an index."
);

pub fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    match error.kind() {
        ErrorKind::TimedOut => PyTimeoutError::new_err(message),
        ErrorKind::Io => PyOSError::new_err(message),
        ErrorKind::NotAnIndex
        | ErrorKind::NewerIndex
        | ErrorKind::TruncatedIndex
        | ErrorKind::DamagedIndex => BadIndexError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

/// Given the system's number, `OSError` makes itself a `FileNotFoundError` or the like.
pub fn file_exception(error: Error, path: &Path) -> PyErr {
    match error.io_error().and_then(std::io::Error::raw_os_error).filter(|_| cfg!(unix)) {
        Some(number) => {
            PyOSError::new_err((number, error.to_string(), path.as_os_str().to_owned()))
        }
        None => exception(error),
    }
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
    words.try_iter()
}

pub fn to_words(words: &Bound<PyAny>) -> PyResult<Vec<String>> {
    iterate(words)?.map(|word| word?.extract()).collect()
}
