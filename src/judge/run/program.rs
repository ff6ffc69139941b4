//! Starts a contestant's program, and tells its faults from ours and the machine's. `building.rs`
//! makes one.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

use super::confinement::{Sandbox, Work};
use super::errors::{cannot_run, lacks_tool, unfit};
use super::limits::{Limits, Termination};
use super::logs::{first_error, missing_tool};
use super::process::{Channel, LOG_LIMIT, Process};
use super::sanitizer::{Build, PLAIN_PROGRAM, PlainBuild};
use super::{Runner, Submission, system};
use crate::judge::{Error, Problem, Result, Test};

/// The variable by which `lodash.js` finds the user's own modules.
const OUR_FOLDER: &str = "WORDLADDER_FOLDER";

/// It leaves nothing running or on disk.
pub struct Program<'a> {
    pub(super) source: Code<'a>,
    /// Our own user's command has none, and runs where we do.
    pub(super) folders: Option<Folders>,
    pub(super) sandbox: Option<&'a Sandbox>,
    pub(super) is_graded: bool,
    pub(super) plain: PlainBuild,
    /// The runner's, unless the solution was written for that problem's twin.
    pub problem: &'static Problem,
    pub limits: Limits,
    pub runner: &'a Runner<'a>,
}

pub(super) struct Folders {
    /// Where it is built and run.
    pub work: TempDir,
    /// For temporary files. Go would ignore a module that lay in the same folder.
    temporary: TempDir,
}

impl Folders {
    pub fn new() -> Result<Self> {
        let new = || tempfile::tempdir().map_err(cannot_run);
        Ok(Self { work: new()?, temporary: new()? })
    }
}

pub(super) enum Code<'a> {
    Command(&'a [OsString]),
    File(Box<Submission>),
}

impl<'a> Program<'a> {
    pub(super) fn submission(&self) -> Option<&Submission> {
        match &self.source {
            Code::File(submission) => Some(submission),
            Code::Command(_) => None,
        }
    }

    pub fn shares_process(&self) -> bool {
        self.submission().is_some_and(|submission| submission.shares_process)
    }

    /// A process that is given these tests, and is ready for the first.
    pub fn start(&self, build: Build, tests: &[Test]) -> Result<Process<'a>> {
        let submission = match &self.source {
            Code::File(submission) => submission,
            Code::Command(words) => {
                return self.spawn(Work::Run, words, Test::joined(tests).bytes(), Channel::Stdout);
            }
        };
        let input = submission.input(tests);
        let words =
            if build == Build::Plain { &[PLAIN_PROGRAM.to_owned()] } else { &submission.run[..] };
        let (Some(answers), Some(folders)) = (submission.answers, &self.folders) else {
            return self.spawn(Work::Run, words, input.bytes(), Channel::Stdout);
        };
        let channel =
            Channel::Lines(new_file(&folders.work.path().join(answers)).map_err(cannot_run)?);
        let mut process = self.spawn(Work::Run, words, input.bytes(), channel)?;
        match process.answer(self.limits.loading(), LOG_LIMIT).map_err(cannot_run)? {
            Ok(first_line) => submission.check_loaded(&first_line).map_err(unfit)?,
            Err(Termination::Ended(_)) => {
                let log = process.log().map_err(cannot_run)?;
                self.check_started(&words[0], &log)?;
                let failure = "the solution does not compile, or fails as it is loaded";
                let reason = submission.with_misfit(failure, &log);
                let lines = Some(submission.traceback(&log)).filter(|lines| !lines.is_empty());
                return Err(Error::Unfit {
                    reason,
                    lines: lines.unwrap_or_else(|| first_error(&log)),
                });
            }
            Err(termination) => {
                return Err(unfit(format!("as the solution is loaded: {termination}")));
            }
        }
        Ok(process)
    }

    /// Where a crashed solution went wrong. It is an error if its `log` shows that this was no crash
    /// of its own.
    pub fn traceback(&self, log: &str) -> Result<Vec<String>> {
        let submission = match &self.source {
            Code::File(submission) => submission,
            Code::Command(words) => {
                self.check_started(&words[0].to_string_lossy(), log)?;
                return match missing_tool(log).filter(|_| !self.is_graded) {
                    Some(line) => Err(lacks_tool(&line)),
                    None => Ok(Vec::new()),
                };
            }
        };
        self.check_started(&submission.run[0], log)?;
        let lines = submission.traceback(log);
        match submission.misfit(log) {
            Some(reason) => Err(Error::Unfit { reason: reason.to_owned(), lines }),
            None => Ok(lines),
        }
    }

    /// Fails if the `log` of a `program` says that it never ran.
    pub(super) fn check_started(&self, program: &str, log: &str) -> Result<()> {
        system::start_failure(log).map_or(Ok(()), |error| Err(self.not_started(program, &error)))
    }

    fn not_started(&self, program: &str, error: &io::Error) -> Error {
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        self.blame(match self.submission() {
            Some(submission) if is_missing && !program.starts_with('.') => format!(
                "this solution needs the program {program}, which is not on the PATH; {}",
                submission.language.install
            ),
            _ => format!("cannot run {program}: {error}"),
        })
    }

    /// A student can print any log, so in a class it costs only that row. A control was tried first.
    pub(super) fn blame(&self, reason: String) -> Error {
        if self.is_graded { unfit(reason) } else { Error::Refused(reason) }
    }

    pub(super) fn spawn(
        &self,
        work: Work,
        words: &[impl AsRef<OsStr>],
        input: &[u8],
        channel: Channel,
    ) -> Result<Process<'a>> {
        let folders = self.folders.as_ref().map(|it| [it.work.path(), it.temporary.path()]);
        let folder = folders.map(|[work, _]| work);
        let sandbox = self.sandbox.zip(folders);
        let cache =
            self.submission().and_then(|it| it.language.cache).filter(|_| work == Work::Build);
        let rights =
            sandbox.map(|(sandbox, folders)| sandbox.rights(work, folders, cache.is_some()));
        let words = Vec::from_iter(words.iter().map(AsRef::as_ref));
        let (program, arguments) =
            words.split_first().ok_or_else(|| unfit("there is no command"))?;
        // Some systems would look for `./program` in our folder, and not in the one where it runs.
        let in_folder = folder
            .filter(|_| Path::new(program).components().count() > 1)
            .map(|it| it.join(program));
        let path = in_folder.as_ref().map_or(*program, |path| path.as_os_str());
        let mut command = system::command(path, arguments, rights.as_ref()).map_err(cannot_run)?;
        if let Some((sandbox, [folder, _])) = sandbox {
            sandbox.set_environment(&mut command, folder, cache);
        }
        if let Some([folder, temporary]) = folders {
            command
                .current_dir(folder)
                .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
            command.envs(std::env::current_dir().map(|ours| (OUR_FOLDER, ours)));
        }
        command.envs(self.submission().iter().flat_map(|it| it.environment.iter().copied()));
        Process::start(&mut command, input, channel, folder, self.runner.interrupt).map_err(
            |error| match error.kind() {
                // Where there is no supervisor, this is known at once.
                io::ErrorKind::NotFound => self.not_started(&program.to_string_lossy(), &error),
                _ => Error::Io(format!("cannot run {}", program.display()), error),
            },
        )
    }
}

/// An empty file to read from. An earlier run may have left a link to one of ours in its place.
fn new_file(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
    File::create_new(path)?;
    File::open(path)
}
