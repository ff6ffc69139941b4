//! The settings that every run shares.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::limits::Limits;
use super::system;
use crate::judge::Problem;

/// Shows that this program can supervise solutions.
///
/// Each solution runs under another copy of this program, which measures it, and ends all that it
/// started.
#[derive(Clone, Copy, Debug)]
pub struct Supervisor(());

impl Supervisor {
    /// Call this first in `main`. In a copy that was started to supervise, it never returns.
    pub fn install() -> Self {
        if let Some(code) = system::run_if_asked(&Vec::from_iter(std::env::args_os())) {
            std::process::exit(code);
        }
        Self(())
    }
}

/// What to run.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Solution<'a> {
    /// A file as it would be submitted, in one of the languages of [`Submission`](super::Submission).
    File(&'a Path),
    /// A program and its arguments. It reads stdin and writes stdout.
    Command(&'a [OsString]),
}

/// What a [`Runner`] says as it works.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// This work starts now, and has so many inputs if that is known.
    Stage(&'static str, Option<u64>),
    /// So many more inputs are done.
    Advance(u64),
    /// A sentence for the user.
    Note(&'a str),
}

/// Runs solutions to one problem as its site would. [`grade`](Self::grade) confines them. Under the
/// other calls, a solution can do all that this program can.
///
/// ```
/// # #[cfg(unix)] {
/// use wordladder::judge::{Problem, Runner, Solution, Supervisor, Text};
///
/// let supervisor = Supervisor::install();
/// let problem = Problem::named("spoj-ppath").unwrap();
/// let tests = problem.tests(&Text::new("input", "1\n1033 8179\n"))?;
/// let command = ["echo".into(), "6".into()];
/// let reports = Runner::new(problem, supervisor).run(Solution::Command(&command), &tests)?;
/// assert_eq!(reports[0].failure, None);
/// # }
/// # Ok::<(), wordladder::judge::Error>(())
/// ```
#[must_use]
pub struct Runner<'a> {
    pub(super) problem: &'static Problem,
    pub(super) limits: Limits,
    pub(super) trusts: bool,
    pub(super) feedback_time: Option<Duration>,
    pub(super) interrupt: &'a AtomicBool,
    events: &'a (dyn Fn(Event) + Sync),
}

impl<'a> Runner<'a> {
    /// Allows 2 seconds of CPU time for each input, and 2,048 MiB of memory.
    pub fn new(problem: &'static Problem, _: Supervisor) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self {
            problem,
            limits: Limits::USUAL,
            trusts: false,
            feedback_time: None,
            interrupt: &NEVER,
            events: &|_| {},
        }
    }

    /// The CPU time that a solution has for each input.
    pub fn time_limit(mut self, time: Duration) -> Self {
        self.limits.time_limit = time;
        self
    }

    /// The memory that a solution may hold, in MiB.
    pub fn memory_limit(mut self, mebibytes: u64) -> Self {
        self.limits.memory_limit = mebibytes;
        self
    }

    /// Lets graded solutions do all that this program can. Otherwise they and their builds can read
    /// only the system, their tools and their own folder, write only there, and reach no network.
    pub fn trust(self, trusts: bool) -> Self {
        Self { trusts, ..self }
    }

    /// Has [`grade`](Self::grade) shrink each solution's first failure, for up to this long, and
    /// keep it for [`Class::feedback`](super::Class::feedback).
    pub fn with_feedback(self, shrink_time: Duration) -> Self {
        Self { feedback_time: Some(shrink_time), ..self }
    }

    /// Ends the solution, cleans up and fails, once `flag` is true.
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { interrupt: flag, ..self }
    }

    /// Calls `report` with each [`Event`], on any thread.
    pub fn events(self, report: &'a (dyn Fn(Event) + Sync)) -> Self {
        Self { events: report, ..self }
    }

    pub(super) fn tell(&self, event: Event) {
        (self.events)(event);
    }
}

impl fmt::Debug for Runner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runner").field("problem", &self.problem).finish_non_exhaustive()
    }
}
