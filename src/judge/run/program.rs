//! Builds and starts a contestant's program, and tells its faults from ours and the machine's.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;
use wordladder::judge::{Problem, Submission, Test, Text};

use super::limits::{Limits, Mishap};
use super::process::{self, Channel, LOG_LIMIT, Process};
use super::supervisor;
use crate::interrupt::Deferred;
use crate::output::guard::scratch_folder;
use crate::output::{note, progress, say};

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("program").required(true))]
pub struct Args {
    /// The solution as it would be submitted: C, C++, Go, Java, JavaScript, Python, Rust or TypeScript
    #[arg(long, value_name = "FILE", group = "program")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
    /// Instead, a program and its arguments, run with no shell. It reads stdin and writes stdout
    #[arg(last = true, group = "program")]
    command: Vec<OsString>,
}

/// A solution that cannot be run as it is, here or on the site. Any other error is not its fault.
#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Unfit {
    reason: String,
    /// What its compiler or interpreter said.
    pub lines: Vec<String>,
}

impl Unfit {
    fn new(reason: impl ToString) -> Self {
        Self { reason: reason.to_string(), lines: Vec::new() }
    }

    /// Shows the lines of an error that is one of these. Its reason is shown as any error's is.
    pub fn show_lines(error: &anyhow::Error) {
        if let Some(unfit) = error.downcast_ref::<Self>() {
            unfit.lines.iter().for_each(say);
        }
    }
}

/// It leaves nothing running or on disk.
pub struct Program<'a> {
    source: Source<'a>,
    pub limits: Limits,
    interrupt: &'a Deferred,
}

enum Source<'a> {
    Command(&'a [OsString]),
    File(Box<Submission>, TempDir),
}

impl<'a> Program<'a> {
    pub fn of(problem: &Problem, args: &'a Args, interrupt: &'a Deferred) -> Result<Self> {
        let limits = args.limits;
        let Some(path) = &args.solution else {
            return Ok(Self { source: Source::Command(&args.command), limits, interrupt });
        };
        progress::stage("compiling", None);
        Self::build(problem, path, limits, interrupt)
    }

    pub fn build(
        problem: &Problem,
        path: &Path,
        limits: Limits,
        interrupt: &'a Deferred,
    ) -> Result<Self> {
        let submission = Submission::new(problem, &Text::open(path)?).map_err(Unfit::new)?;
        if submission.has_repeats {
            let name = path.display();
            note(format_args!(
                "{name} holds more than one solution, and the last is the one that is run"
            ));
        }
        let folder = scratch_folder(&submission.files)?;
        let program = Self { source: Source::File(submission.into(), folder), limits, interrupt };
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
            let Err(mishap) = compiler.answer(Limits::COMPILING, LOG_LIMIT)? else { return Ok(()) };
            if !matches!(mishap, Mishap::Ended(_)) {
                return Err(Unfit::new(format!("the solution does not compile: {mishap}")).into());
            }
            let log = compiler.log()?;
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
                return Err(Unfit { reason, lines }.into());
            }
        }
        let last_line = logs[0].trim_end().lines().next_back().unwrap_or("it said nothing");
        bail!("{} failed before it came to the solution: {last_line}", submission.compile[0])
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
        let channel = Channel::Lines(empty_file(folder, answers)?);
        let mut process = self.spawn(&submission.run, input.bytes(), channel)?;
        match process.answer(self.limits.loading(), LOG_LIMIT)? {
            Ok(first_line) => submission.check_loaded(&first_line).map_err(Unfit::new)?,
            Err(Mishap::Ended(_)) => {
                let log = process.log()?;
                self.check_machine(&submission.run[0], &log)?;
                let failure = "the solution does not compile, or fails as it is loaded";
                let reason = with_misfit(submission, failure, &log);
                return Err(Unfit { reason, lines: submission.traceback(&log) }.into());
            }
            Err(mishap) => {
                return Err(Unfit::new(format!("as the solution is loaded: {mishap}")).into());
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
            Some(reason) => Err(Unfit { reason: reason.to_owned(), lines }.into()),
            None => Ok(lines),
        }
    }

    fn check_machine(&self, program: &str, log: &str) -> Result<()> {
        if let Some(error) = supervisor::start_failure(log) {
            return Err(self.not_started(program, &error));
        }
        match self.submission().and_then(|submission| submission.lack(log)) {
            Some(lack) => bail!(lack),
            None => Ok(()),
        }
    }

    fn not_started(&self, program: &str, error: &io::Error) -> anyhow::Error {
        anyhow::Error::msg(match self.submission() {
            Some(submission) if error.kind() == io::ErrorKind::NotFound => format!(
                "this solution needs the program {program}, which is not on the PATH; {}",
                submission.installation()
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
        let mut command = process::command(words)?;
        if let Source::File(submission, folder) = &self.source {
            command.current_dir(folder).env("TMPDIR", folder.path());
            command.envs(submission.environment.iter().copied());
        }
        Process::start(&mut command, input, channel, self.interrupt)
            .with_context(|| format!("cannot run {}", words[0].as_ref().display()))
    }
}

fn with_misfit(submission: &Submission, failure: &str, log: &str) -> String {
    submission.misfit(log).map_or(failure.to_owned(), |misfit| format!("{failure}; {misfit}"))
}

/// Empties a file of the solution's folder, and opens it for reading.
#[expect(clippy::disallowed_methods, reason = "the folder is our own")]
fn empty_file(folder: &TempDir, name: &str) -> io::Result<File> {
    let path = folder.path().join(name);
    File::create(&path)?;
    File::open(path)
}
