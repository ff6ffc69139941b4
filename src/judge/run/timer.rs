//! Runs our own user's command once, for a benchmark.

use std::ffi::OsString;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::Supervisor;
use super::errors::lacks_tool;
use super::limits::{Limits, Termination};
use super::logs::missing_tool;
use super::outcome::with_cause;
use super::process::{Channel, Process};
use super::system::{self, Cost};
use crate::judge::{Error, Result};

/// What a run cost, or why it did not end well.
type Ending = std::result::Result<Cost, String>;

pub(crate) struct Timer<'a> {
    limits: Limits,
    interrupt: &'a AtomicBool,
}

impl<'a> Timer<'a> {
    pub fn new(_: Supervisor, time: Duration, mebibytes: u64, interrupt: &'a AtomicBool) -> Self {
        Self { limits: Limits::by_the_clock(time, mebibytes), interrupt }
    }

    /// What it printed, and how it ended. It is an error if it could not be started.
    pub fn run(
        &self,
        words: &[OsString],
        input: &[u8],
        most_bytes: u64,
    ) -> Result<(Vec<u8>, Ending)> {
        let words = Vec::from_iter(words.iter().map(OsString::as_os_str));
        let cannot_run = |error| Error::Io(format!("cannot run {}", words[0].display()), error);
        let mut command = system::command(words[0], &words[1..], None).map_err(cannot_run)?;
        let mut process =
            Process::start(&mut command, input, Channel::Stdout, None, self.interrupt)
                .map_err(cannot_run)?;
        let answer = process.answer(self.limits, most_bytes).map_err(cannot_run)?;
        let (log, cost) = process.finish().map_err(cannot_run)?;
        let termination = match (answer, cost) {
            (Ok(output), Some(cost)) => {
                let excess = self.limits.excess_in(&cost);
                return Ok((output, excess.map_or(Ok(cost), |it| Err(it.to_string()))));
            }
            (Ok(_), None) => return Err(cannot_run(std::io::Error::other("it was not measured"))),
            (Err(termination), _) => termination,
        };
        if let Some(error) = system::start_failure(&log) {
            return Err(cannot_run(error));
        }
        let cause = match (termination, missing_tool(&log)) {
            (Termination::Ended(_), Some(line)) => return Err(lacks_tool(&line)),
            (Termination::Ended(_), None) => with_cause(termination, &log, true),
            _ => termination.to_string(),
        };
        Ok((process.printed(most_bytes).map_err(cannot_run)?, Err(cause)))
    }
}
