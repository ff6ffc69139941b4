//! Builds and starts a contestant's program, and tells its faults from ours and the machine's.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::TempDir;

use super::limits::{Limits, Mishap};
use super::process::{self, Channel, LOG_LIMIT, Process};
use super::{Event, Runner, Solution, Submission, supervisor};
use crate::judge::{Error, Result, Test, Text};

/// It leaves nothing running or on disk.
pub struct Program<'a> {
    source: Source<'a>,
    pub limits: Limits,
    pub runner: &'a Runner<'a>,
}

enum Source<'a> {
    Command(&'a [OsString]),
    File(Box<Submission>, TempDir),
}

impl<'a> Program<'a> {
    pub fn of(runner: &'a Runner, solution: Solution<'a>) -> Result<Self> {
        match solution {
            Solution::File(path) => {
                runner.tell(Event::Stage("compiling", None));
                Self::build(runner, path)
            }
            Solution::Command(words) => {
                Ok(Self { source: Source::Command(words), limits: runner.limits, runner })
            }
        }
    }

    pub fn build(runner: &'a Runner, path: &Path) -> Result<Self> {
        let submission = Submission::new(runner.problem, &Text::open(path)?).map_err(unfit)?;
        if submission.has_repeats {
            let name = path.display();
            runner.tell(Event::Note(&format!(
                "{name} holds more than one solution, and the last is the one that is run"
            )));
        }
        let folder = tempfile::tempdir().map_err(cannot_run)?;
        Text::fill_new_folder(folder.path(), &submission.files).map_err(cannot_run)?;
        let source = Source::File(submission.into(), folder);
        let program = Self { source, limits: runner.limits, runner };
        program.compile()?;
        Ok(program)
    }

    fn submission(&self) -> Option<&Submission> {
        match &self.source {
            Source::File(submission, _) => Some(submission),
            Source::Command(_) => None,
        }
    }

    fn compile(&self) -> Result<()> {
        let Some(submission) = self.submission().filter(|it| !it.compile.is_empty()) else {
            return Ok(());
        };
        let mut logs = Vec::new();
        for words in std::iter::once(&submission.compile).chain(&submission.fallbacks) {
            let mut compiler = self.spawn(words, &[], Channel::None)?;
            let compiled = compiler.answer(Limits::COMPILING, LOG_LIMIT).map_err(cannot_run)?;
            let Err(mishap) = compiled else { return Ok(()) };
            if !matches!(mishap, Mishap::Ended(_)) {
                return Err(unfit(format!("the solution does not compile: {mishap}")));
            }
            let log = compiler.log().map_err(cannot_run)?;
            // A fallback's own compiler need not be there.
            if logs.is_empty() {
                self.check_machine(&words[0], &log)?;
            }
            logs.push(log);
        }
        for log in &logs {
            let lines = submission.compiler_lines(log);
            if !lines.is_empty() {
                let reason = with_misfit(submission, "the solution does not compile", log);
                return Err(Error::Unfit { reason, lines });
            }
        }
        let last_line = logs[0].trim_end().lines().next_back().unwrap_or("it said nothing");
        let compiler = &submission.compile[0];
        Err(Error::Refused(format!(
            "{compiler} failed before it came to the solution: {last_line}"
        )))
    }

    pub fn shares_process(&self) -> bool {
        self.submission().is_some_and(|submission| submission.shares_process)
    }

    /// Whether it is given one case at a time, and not a whole input.
    pub fn is_called(&self) -> bool {
        self.submission().is_some_and(|submission| submission.answers.is_some())
    }

    /// A process that is given these tests, and is ready for the first.
    pub fn start(&self, tests: &[Test]) -> Result<Process<'a>> {
        let (submission, folder) = match &self.source {
            Source::File(submission, folder) => (submission, folder),
            Source::Command(words) => {
                return self.spawn(words, Test::joined(tests).bytes(), Channel::Stdout);
            }
        };
        let input = submission.input(tests);
        let Some(answers) = submission.answers else {
            return self.spawn(&submission.run, input.bytes(), Channel::Stdout);
        };
        let channel = Channel::Lines(empty_file(folder, answers).map_err(cannot_run)?);
        let mut process = self.spawn(&submission.run, input.bytes(), channel)?;
        match process.answer(self.limits.loading(), LOG_LIMIT).map_err(cannot_run)? {
            Ok(first_line) => submission.check_loaded(&first_line).map_err(unfit)?,
            Err(Mishap::Ended(_)) => {
                let log = process.log().map_err(cannot_run)?;
                self.check_machine(&submission.run[0], &log)?;
                let failure = "the solution does not compile, or fails as it is loaded";
                let reason = with_misfit(submission, failure, &log);
                return Err(Error::Unfit { reason, lines: submission.traceback(&log) });
            }
            Err(mishap) => {
                return Err(unfit(format!("as the solution is loaded: {mishap}")));
            }
        }
        Ok(process)
    }

    /// Where a crashed solution went wrong. It is an error if its `log` shows that this was no crash
    /// of its own.
    pub fn traceback(&self, log: &str) -> Result<Vec<String>> {
        let submission = match &self.source {
            Source::File(submission, _) => submission,
            Source::Command(words) => {
                return self.check_machine(&words[0].to_string_lossy(), log).map(|()| Vec::new());
            }
        };
        self.check_machine(&submission.run[0], log)?;
        let lines = submission.traceback(log);
        match submission.misfit(log) {
            Some(reason) => Err(Error::Unfit { reason: reason.to_owned(), lines }),
            None => Ok(lines),
        }
    }

    fn check_machine(&self, program: &str, log: &str) -> Result<()> {
        if let Some(error) = supervisor::start_failure(log) {
            return Err(self.not_started(program, &error));
        }
        match self.submission().and_then(|submission| submission.lack(log)) {
            Some(lack) => Err(Error::Refused(lack.to_owned())),
            None => Ok(()),
        }
    }

    fn not_started(&self, program: &str, error: &io::Error) -> Error {
        Error::Refused(match self.submission() {
            Some(submission) if error.kind() == io::ErrorKind::NotFound => format!(
                "this solution needs the program {program}, which is not on the PATH; {}",
                submission.language.install
            ),
            _ => format!("cannot run {program}: {error}"),
        })
    }

    fn spawn(
        &self,
        words: &[impl AsRef<std::ffi::OsStr>],
        input: &[u8],
        channel: Channel,
    ) -> Result<Process<'a>> {
        let mut command = process::command(words).map_err(cannot_run)?;
        if let Source::File(submission, folder) = &self.source {
            command.current_dir(folder).env("TMPDIR", folder.path());
            command.envs(submission.environment.iter().copied());
        }
        Process::start(&mut command, input, channel, self.runner.interrupt).map_err(|error| {
            Error::Io(format!("cannot run {}", words[0].as_ref().display()), error)
        })
    }
}

fn unfit(reason: impl ToString) -> Error {
    Error::Unfit { reason: reason.to_string(), lines: Vec::new() }
}

pub fn cannot_run(error: io::Error) -> Error {
    Error::Io("cannot run the solution".to_owned(), error)
}

fn with_misfit(submission: &Submission, failure: &str, log: &str) -> String {
    submission.misfit(log).map_or(failure.to_owned(), |misfit| format!("{failure}; {misfit}"))
}

/// Empties a file of the solution's folder, and opens it for reading.
fn empty_file(folder: &TempDir, name: &str) -> io::Result<File> {
    let path = folder.path().join(name);
    File::create(&path)?;
    File::open(path)
}
