//! Makes a [`Program`] of a file, a command, or a student's folder.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::confinement::{Sandbox, Work};
use super::errors::{cannot_run, unfit};
use super::limits::{Limits, Termination};
use super::logs::{first_error, missing_tool};
use super::process::{Channel, LOG_LIMIT};
use super::program::{Code, Folders, Program};
use super::sanitizer::{Build, PlainBuild, without_sanitizer};
use super::system::SHELL;
use super::{Course, Event, Runner, Submission};
use crate::judge::{Error, Problem, Result, Text};

/// Which of a solution's ways to compile work on this machine. `control.rs` finds that out.
#[derive(Clone, Copy, PartialEq)]
pub struct Toolchain {
    pub first_way: usize,
    /// Whether the sanitizer must be left out.
    pub is_plain: bool,
}

impl Toolchain {
    pub const USUAL: Self = Self { first_way: 0, is_plain: false };
}

impl<'a> Program<'a> {
    pub fn of_command(runner: &'a Runner, words: &'a [OsString]) -> Self {
        Self::new(runner, Code::Command(words))
    }

    fn new(runner: &'a Runner, source: Code<'a>) -> Self {
        let Runner { problem, limits, .. } = *runner;
        let plain = PlainBuild::default();
        Self {
            source,
            folders: None,
            sandbox: None,
            is_graded: false,
            plain,
            problem,
            limits,
            runner,
        }
    }

    /// It is still to be [compiled](Self::compile).
    pub fn of_file(runner: &'a Runner, path: &Path) -> Result<Self> {
        let submission = Submission::new(runner.problem, &Text::open(path)?).map_err(unfit)?;
        let note = |text: &str| runner.tell(Event::Note(&format!("{} {text}", path.display())));
        if submission.has_repeats {
            note("holds more than one solution, and the last is the one that is run");
        }
        if let Some(twin) = submission.twin {
            note(&format!("has the method of {}, and is held to its limits", twin.name));
        }
        let problem = submission.twin.unwrap_or(runner.problem);
        Self::of_submission(runner, submission, problem)
    }

    pub fn of_submission(
        runner: &'a Runner,
        submission: Submission,
        problem: &'static Problem,
    ) -> Result<Self> {
        let folders = Folders::new()?;
        Text::fill_new_folder(folders.work.path(), &submission.files).map_err(cannot_run)?;
        let source = Code::File(submission.into());
        Ok(Self { folders: Some(folders), problem, ..Self::new(runner, source) })
    }

    /// A copy of a student's folder, which is still to be [built](Self::built_by).
    pub fn of_folder(runner: &'a Runner, course: &'a Course, path: &Path) -> Result<Self> {
        let folders = Folders::new()?;
        course.copy(path, folders.work.path())?;
        Ok(Self { folders: Some(folders), ..Self::of_command(runner, &course.command) })
    }

    /// With no `sandbox`, it is trusted.
    pub fn graded_in(self, sandbox: Option<&'a Sandbox>) -> Self {
        Self { sandbox, is_graded: true, ..self }
    }

    pub fn built_by(self, script: Option<&OsStr>) -> Result<Self> {
        let Some(script) = script else { return Ok(self) };
        match self.run_tool(&Vec::from_iter(SHELL.iter().map(OsStr::new).chain([script])))? {
            Ok(()) => Ok(self),
            Err((Termination::Ended(_), log)) => Err(match missing_tool(&log) {
                Some(line) => Error::Refused(format!(
                    "its build needs a tool that is missing here: \"{line}\"; install that, or leave this folder out"
                )),
                None => Error::Unfit { reason: "the build fails".into(), lines: first_error(&log) },
            }),
            Err((termination, _)) => Err(unfit(format!("the build fails: {termination}"))),
        }
    }

    /// The commands that may compile it with this toolchain, in the order to try them.
    pub(super) fn ways(&self, toolchain: Toolchain) -> Vec<Vec<String>> {
        let all = self
            .submission()
            .into_iter()
            .flat_map(|it| [&it.compile].into_iter().chain(&it.fallbacks));
        let adapted = |words: &Vec<String>| {
            without_sanitizer(words).filter(|_| toolchain.is_plain).unwrap_or_else(|| words.clone())
        };
        all.filter(|words| !words.is_empty()).skip(toolchain.first_way).map(adapted).collect()
    }

    pub fn compile(&mut self, toolchain: Toolchain) -> Result<()> {
        let mut logs = Vec::new();
        for words in self.ways(toolchain) {
            match self.run_tool(&words) {
                Ok(Ok(())) => {
                    self.plain = PlainBuild::after(&words);
                    return Ok(());
                }
                Ok(Err((Termination::Ended(_), log))) => logs.push(log),
                Ok(Err((termination, _))) => {
                    return Err(unfit(format!("the solution does not compile: {termination}")));
                }
                // A fallback's own compiler need not be there.
                Err(Error::Refused(_) | Error::Unfit { .. }) if !logs.is_empty() => {}
                Err(error) => return Err(error),
            }
        }
        let (Some(submission), Some(first_log)) = (self.submission(), logs.first()) else {
            return Ok(());
        };
        for log in &logs {
            let lines = submission.compiler_lines(log);
            if !lines.is_empty() {
                let reason = submission.with_misfit("the solution does not compile", log);
                return Err(Error::Unfit { reason, lines });
            }
        }
        let last_line = first_log.trim_end().lines().next_back().unwrap_or("it said nothing");
        let compiler = &submission.compile[0];
        Err(self.blame(format!("{compiler} failed before it came to the solution: {last_line}")))
    }

    /// If it fails, gives how, and its log.
    pub(super) fn run_tool(
        &self,
        words: &[impl AsRef<OsStr>],
    ) -> Result<std::result::Result<(), (Termination, String)>> {
        let mut tool = self.spawn(Work::Build, words, &[], Channel::None)?;
        match tool.answer(Limits::COMPILING, LOG_LIMIT).map_err(cannot_run)? {
            Ok(_) => Ok(Ok(())),
            Err(termination) => {
                let log = tool.log().map_err(cannot_run)?;
                self.check_started(&words[0].as_ref().to_string_lossy(), &log)?;
                Ok(Err((termination, log)))
            }
        }
    }

    /// Makes it, the first time that this is asked.
    pub fn has_plain_build(&self) -> Result<bool> {
        let PlainBuild { compile, is_built, .. } = &self.plain;
        if let Some(&known) = is_built.get() {
            return Ok(known);
        }
        let is_made = !compile.is_empty() && self.run_tool(compile)?.is_ok();
        Ok(*is_built.get_or_init(|| is_made))
    }

    pub fn usual_build(&self) -> Build {
        self.plain.usual.get()
    }

    pub fn prefer_plain_build(&self) {
        self.plain.usual.set(Build::Plain);
    }
}
