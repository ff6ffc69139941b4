//! Time limits, as they are typed.

use std::time::Duration;

use anyhow::{Context, Result};

/// Longer limits mean this one, a century, so that adding one to the time cannot overflow.
const LONGEST: f64 = 3.2e9;

pub fn parse(text: &str) -> Result<Duration> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    Ok(Duration::from_secs_f64(
        seconds.context("give a number of seconds, such as 0.5")?.min(LONGEST),
    ))
}
