//! The keyword arguments that every query takes.

use std::time::{Duration, Instant};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use wordladder::{Query, Require};

use crate::convert::to_words;

pub struct Rules {
    require: Require,
    avoid: Vec<String>,
    max_length: usize,
    timeout: Option<Duration>,
}

impl Rules {
    pub fn new(
        require: &str,
        avoid: Option<&Bound<PyAny>>,
        max_length: Option<usize>,
        timeout: Option<f64>,
    ) -> PyResult<Self> {
        let require = match require {
            "none" => Require::None,
            "end" => Require::End,
            "both" => Require::Both,
            _ => return Err(PyValueError::new_err("require must be 'none', 'end' or 'both'")),
        };
        if timeout.is_some_and(|seconds| seconds.is_nan() || seconds < 0.0) {
            return Err(PyValueError::new_err("timeout must be a number of seconds, from 0"));
        }
        Ok(Self {
            require,
            avoid: avoid.map(to_words).transpose()?.unwrap_or_default(),
            max_length: max_length.unwrap_or(usize::MAX),
            // A time too long to hold is no limit.
            timeout: timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
        })
    }

    pub fn apply<T>(&self, begin: &str, end: &str, run: impl FnOnce(&Query) -> T) -> T {
        let avoid: Vec<&str> = self.avoid.iter().map(String::as_str).collect();
        let query =
            Query::new(begin, end).require(self.require).avoid(&avoid).max_length(self.max_length);
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        run(&deadline.map_or(query, |deadline| query.deadline(deadline)))
    }
}
