//! The keyword arguments that queries share.

use std::num::NonZero;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use wordladder::Rules;

use crate::convert::parse;
use crate::dictionary::Dictionary;

impl Dictionary {
    pub fn rules(
        &self,
        require: &str,
        avoid: Option<&Bound<PyAny>>,
        max_length: Option<usize>,
    ) -> PyResult<Rules> {
        restricted(self.avoiding(avoid)?, require, max_length)
    }
}

pub fn restricted(rules: Rules, require: &str, max_length: Option<usize>) -> PyResult<Rules> {
    Ok(rules.require(parse(require)?).max_length(max_length.unwrap_or(usize::MAX)))
}

/// A time too long to hold is no limit.
pub fn to_duration(timeout: Option<f64>) -> PyResult<Option<Duration>> {
    if timeout.is_some_and(|seconds| seconds.is_nan() || seconds < 0.0) {
        return Err(PyValueError::new_err("timeout must be a number of seconds, from 0"));
    }
    Ok(timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()))
}

pub fn to_deadline(timeout: Option<f64>) -> PyResult<Option<Instant>> {
    Ok(to_duration(timeout)?.and_then(|timeout| Instant::now().checked_add(timeout)))
}

/// One for each core, unless told otherwise.
pub fn thread_count(threads: Option<NonZero<usize>>) -> usize {
    threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get)
}
