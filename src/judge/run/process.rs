//! One run of a contestant's program or of its compiler, under limits.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::limits::{Limits, Meter, Termination};
use super::system::{Cost, Job};

/// The most that a program may write besides its answer, and how much of the end of that is read.
pub const LOG_LIMIT: u64 = 64 << 20;
const LOG_TAIL: u64 = 1 << 20;

/// Where a process gives its answers.
pub enum Channel {
    Stdout,
    /// A driver writes a line for each case to this file.
    Lines(File),
    /// It has none, as a compiler has not.
    None,
}

/// Ends the program and all that it started when dropped.
pub struct Process<'a> {
    job: Job,
    interrupt: &'a AtomicBool,
    stdout: File,
    lines: Option<BufReader<File>>,
    log: File,
    is_fresh: bool,
}

impl<'a> Process<'a> {
    /// Files stand in for pipes, so that nothing can block on a program that never reads or a
    /// descendant that never closes. They have no names, but lie in its `folder`, so that even a
    /// confined program can open `/dev/stdin`.
    pub fn start(
        command: &mut Command,
        input: &[u8],
        channel: Channel,
        folder: Option<&Path>,
        interrupt: &'a AtomicBool,
    ) -> io::Result<Self> {
        let new_file = || folder.map_or_else(tempfile::tempfile, tempfile::tempfile_in);
        let mut stdin = new_file()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let stdout = new_file()?;
        let log = new_file()?;
        let printed = if matches!(channel, Channel::Stdout) { &stdout } else { &log };
        command.stdin(stdin).stdout(printed.try_clone()?).stderr(log.try_clone()?);
        let lines = match channel {
            Channel::Lines(file) => Some(BufReader::new(file)),
            _ => None,
        };
        Ok(Self { job: Job::start(command)?, interrupt, stdout, lines, log, is_fresh: true })
    }

    /// Waits for the next answer, which may have this many bytes.
    pub fn answer(
        &mut self,
        limits: Limits,
        most_bytes: u64,
    ) -> io::Result<Result<Vec<u8>, Termination>> {
        let is_first = std::mem::take(&mut self.is_fresh);
        let mut meter = Meter::start(limits, is_first);
        let mut output = Vec::new();
        loop {
            // Whatever it wrote before it ended is read after that is known.
            let status = self.job.try_wait()?;
            if let Some(lines) = &mut self.lines {
                lines.take(most_bytes + 1).read_until(b'\n', &mut output)?;
            }
            let size = self.stdout.metadata()?.len().max(output.len() as u64);
            if self.interrupt.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            } else if size > most_bytes || self.log.metadata()?.len() > LOG_LIMIT {
                return Ok(Err(Termination::TooMuchOutput));
            } else if output.ends_with(b"\n") {
                return Ok(Ok(output));
            } else if let Some(status) = status {
                if !status.success() || self.lines.is_some() {
                    return Ok(Err(Termination::Ended(status)));
                }
                return Ok(Ok(tail(&mut self.stdout, most_bytes)?));
            } else if let Some(excess) = meter.excess(&self.job) {
                return Ok(Err(excess));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Ends the process, and returns the last of what it wrote besides its answer.
    pub fn log(&mut self) -> io::Result<String> {
        Ok(self.finish()?.0)
    }

    /// As [`log`](Self::log), with what it cost.
    pub fn finish(&mut self) -> io::Result<(String, Option<Cost>)> {
        self.job.end();
        let mut log = String::from_utf8_lossy(&tail(&mut self.log, LOG_TAIL)?).into_owned();
        let cost = self.job.cost(&mut log);
        Ok((log, cost))
    }

    /// The start of the stdout of a process that has been ended.
    #[cfg(feature = "bench")]
    pub fn printed(&mut self, most_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.stdout.rewind()?;
        (&self.stdout).take(most_bytes).read_to_end(&mut bytes).map(|_| bytes)
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.job.end();
    }
}

fn tail(file: &mut File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}
