//! Builds and runs a contestant's program under limits, and leaves nothing of it running or on disk.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;
use wordladder::judge::{Problem, Submission, Test, Text};

use super::reaper::{Reaper, Running};
use crate::interrupt::Deferred;
use crate::output::guard::scratch_folder;
use crate::output::{progress, say};
use crate::seconds;

/// The most that a program may write besides its answer, and how much of the end of that is read.
const LOG_LIMIT: u64 = 64 << 20;
const LOG_TAIL: u64 = 1 << 20;
/// For compiling, and for loading a solution.
const SET_UP_TIME: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("program").required(true))]
pub struct Args {
    /// The solution as it would be submitted, in Python, C++, Java or JavaScript
    #[arg(long, value_name = "FILE", group = "program")]
    solution: Option<PathBuf>,
    /// The time that it has for each input
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds::parse)]
    time_limit: Duration,
    /// Instead, a program and its arguments, run with no shell. It reads stdin and writes stdout
    #[arg(last = true, group = "program")]
    command: Vec<OsString>,
}

pub struct Program<'a> {
    args: &'a Args,
    built: Option<(Submission, TempDir)>,
    reaper: Reaper,
    /// Last, so that the folder has gone when an interrupt takes effect.
    interrupt: Deferred,
}

/// Why a process gave no answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Mishap {
    Ended(ExitStatus),
    TooSlow(Duration),
    TooMuchOutput,
}

impl<'a> Program<'a> {
    pub fn build(problem: &Problem, args: &'a Args) -> Result<Self> {
        let mut program =
            Self { args, built: None, reaper: Reaper::new()?, interrupt: Deferred::new()? };
        let Some(path) = &args.solution else { return Ok(program) };
        let submission = Submission::new(problem, &Text::open(path)?)?;
        let folder = scratch_folder(&submission.files)?;
        let compile = submission.compile.clone();
        program.built = Some((submission, folder));
        if !compile.is_empty() {
            progress::stage("compiling", None);
            let mut compiler = program.spawn(&compile, &[], None, true)?;
            if compiler.output(SET_UP_TIME, LOG_LIMIT)?.is_err() {
                compiler.traceback()?.iter().for_each(say);
                bail!("{} does not compile", path.display());
            }
        }
        Ok(program)
    }

    pub fn shares_process(&self) -> bool {
        self.built.as_ref().is_some_and(|(submission, _)| submission.shares_process)
    }

    /// A process that is given these tests, and is ready for the first.
    pub fn start(&self, tests: &[Test]) -> Result<Process<'_>> {
        let Some((submission, folder)) = &self.built else {
            return self.spawn(&self.args.command, Test::joined(tests).bytes(), None, false);
        };
        let answers = submission.answers.map(|name| empty_file(folder, name)).transpose()?;
        let is_driven = answers.is_some();
        let mut process =
            self.spawn(&submission.run, submission.input(tests).bytes(), answers, is_driven)?;
        if is_driven {
            let Ok(first_line) = process.output(SET_UP_TIME, LOG_LIMIT)? else {
                process.traceback()?.iter().for_each(say);
                bail!("the solution does not compile, or fails as it is loaded");
            };
            submission.check_loaded(&first_line)?;
        }
        Ok(process)
    }

    /// Files stand in for pipes, so that nothing can block on a program that never reads or a
    /// descendant that never closes.
    fn spawn(
        &self,
        words: &[impl AsRef<OsStr>],
        input: &[u8],
        answers: Option<File>,
        logs_stdout: bool,
    ) -> Result<Process<'_>> {
        let [mut stdin, stdout, log] =
            [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        stdin.write_all(input)?;
        stdin.rewind()?;
        let name = words[0].as_ref().display();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(stdin).stderr(log.try_clone()?);
        command.stdout(if logs_stdout { &log } else { &stdout }.try_clone()?);
        if let Some((submission, folder)) = &self.built {
            command
                .current_dir(folder)
                .env("TMPDIR", folder.path())
                .envs(submission.environment.iter().copied());
        }
        let running = match self.reaper.spawn(&mut command) {
            Err(error) if error.kind() == io::ErrorKind::NotFound && self.built.is_some() => {
                bail!(
                    "this solution needs the program {name}, which is not installed or not on the PATH"
                )
            }
            running => running.with_context(|| format!("cannot run {name}"))?,
        };
        Ok(Process { program: self, running, stdout, answers: answers.map(BufReader::new), log })
    }
}

pub struct Process<'a> {
    program: &'a Program<'a>,
    running: Running<'a>,
    stdout: File,
    /// Where a driver writes a line for each case.
    answers: Option<BufReader<File>>,
    log: File,
}

impl Process<'_> {
    /// Waits for the next answer, which may have this many bytes.
    pub fn answer(&mut self, most_bytes: u64) -> Result<Result<Vec<u8>, Mishap>> {
        self.output(self.program.args.time_limit, most_bytes)
    }

    fn output(&mut self, time_limit: Duration, most_bytes: u64) -> Result<Result<Vec<u8>, Mishap>> {
        let started = Instant::now();
        let mut output = Vec::new();
        loop {
            // Whatever it wrote before it ended is read after that is known.
            let status = self.running.child.try_wait()?;
            if let Some(answers) = &mut self.answers {
                answers.take(most_bytes + 1).read_until(b'\n', &mut output)?;
            }
            let size = self.stdout.metadata()?.len().max(output.len() as u64);
            if self.program.interrupt.has_arrived() {
                bail!("interrupted");
            } else if size > most_bytes || self.log.metadata()?.len() > LOG_LIMIT {
                return Ok(Err(Mishap::TooMuchOutput));
            } else if output.ends_with(b"\n") {
                return Ok(Ok(output));
            } else if let Some(status) = status {
                if !status.success() || self.answers.is_some() {
                    return Ok(Err(Mishap::Ended(status)));
                }
                self.running.end();
                return Ok(Ok(tail(&mut self.stdout, most_bytes)?));
            } else if started.elapsed() > time_limit {
                return Ok(Err(Mishap::TooSlow(time_limit)));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Ends the process, and returns the last of what it wrote besides its answer.
    pub fn log(&mut self) -> Result<String> {
        self.running.end();
        Ok(String::from_utf8_lossy(&tail(&mut self.log, LOG_TAIL)?).into_owned())
    }

    /// Where a solution went wrong, if it was given as a file.
    pub fn traceback(&mut self) -> Result<Vec<String>> {
        let log = self.log()?;
        match &self.program.built {
            Some((submission, _)) => Ok(submission.traceback(&log)),
            None => Ok(Vec::new()),
        }
    }
}

/// Empties a file of the solution's folder, and opens it for reading.
#[expect(clippy::disallowed_methods, reason = "the folder is our own")]
fn empty_file(folder: &TempDir, name: &str) -> io::Result<File> {
    let path = folder.path().join(name);
    File::create(&path)?;
    File::open(path)
}

fn tail(file: &mut File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}
