//! Runs a contestant's program under limits, and leaves nothing of it running.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use wordladder::judge::{Key, Text};

use super::reaper::Reaper;
use crate::interrupt::Deferred;

/// The most that a program may write to stderr.
const STDERR_LIMIT: u64 = 64 << 20;

pub struct Program<'a> {
    command: &'a [OsString],
    time_limit: Duration,
    reaper: Reaper,
    interrupt: Deferred,
}

impl<'a> Program<'a> {
    /// `command` must not be empty.
    pub fn new(command: &'a [OsString], time_limit: Duration) -> Result<Self> {
        Ok(Self { command, time_limit, reaper: Reaper::new()?, interrupt: Deferred::new()? })
    }

    /// The program's output, or how it failed to finish. Files stand in for pipes, so that nothing
    /// can block on a program that never reads or a descendant that never closes.
    pub fn run(&self, input: &Text, key: &Key) -> Result<Result<Text, String>> {
        let [mut stdin, mut stdout, mut stderr] =
            [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        stdin.write_all(input.bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        let started = Instant::now();
        let mut running = self
            .reaper
            .spawn(&mut command)
            .with_context(|| format!("cannot run {}", self.command[0].display()))?;

        let status = loop {
            if self.interrupt.has_arrived() {
                bail!("interrupted");
            } else if stdout.metadata()?.len() > key.output_limit()
                || stderr.metadata()?.len() > STDERR_LIMIT
            {
                return Ok(Err("output limit exceeded".to_owned()));
            } else if let Some(status) = running.child.try_wait()? {
                break status;
            } else if started.elapsed() > self.time_limit {
                return Ok(Err(format!("time limit exceeded ({:?})", self.time_limit)));
            }
            std::thread::sleep(Duration::from_millis(1));
        };
        drop(running);
        if !status.success() {
            return Ok(Err(format!("crash ({status}){}", last_line(&mut stderr)?)));
        }
        stdout.rewind()?;
        Ok(Ok(key.read_output("output", stdout)?))
    }
}

fn last_line(stderr: &mut File) -> Result<String> {
    let mut tail = Vec::new();
    stderr.seek(SeekFrom::Start(stderr.metadata()?.len().saturating_sub(300)))?;
    stderr.take(300).read_to_end(&mut tail)?;
    Ok(String::from_utf8_lossy(&tail)
        .trim_end()
        .lines()
        .next_back()
        .map_or(String::new(), |line| format!(": {line:?}")))
}
