//! The arguments and the printing that `run`, `stress` and `grade` share.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use wordladder::judge::{Error, Event, Problem, Report, Runner, Solution, Supervisor};

use crate::interrupt::Deferred;
use crate::output::{note, progress, say};
use crate::seconds;

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("program").required(true))]
pub struct Program {
    /// The solution as it would be submitted: C, C++, Go, Java, JavaScript, Python, Rust or TypeScript
    #[arg(long, value_name = "FILE", group = "program")]
    solution: Option<PathBuf>,
    #[command(flatten)]
    pub limits: Limits,
    /// Instead, a program and its arguments, run with no shell. It reads stdin and writes stdout
    #[arg(last = true, group = "program")]
    command: Vec<OsString>,
}

impl Program {
    pub fn solution(&self) -> Solution<'_> {
        self.solution.as_deref().map_or(Solution::Command(&self.command), Solution::File)
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Limits {
    /// The CPU time that it has for each input
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds::parse)]
    time_limit: Duration,
    /// The memory that it may hold
    #[arg(long, value_name = "MIB", default_value_t = 2048)]
    memory_limit: u64,
}

impl Limits {
    pub fn runner<'a>(
        &self,
        problem: &'static Problem,
        supervisor: Supervisor,
        interrupt: &'a Deferred,
    ) -> Runner<'a> {
        Runner::new(problem, supervisor)
            .time_limit(self.time_limit)
            .memory_limit(self.memory_limit)
            .cancel_on(&interrupt.flag)
            .events(&show)
    }
}

fn show(event: Event) {
    match event {
        Event::Stage(doing, size) => progress::stage(doing, size),
        Event::Advance(inputs) => progress::advance(inputs),
        Event::Note(text) => note(text),
        _ => {}
    }
}

/// Shows what a compiler said of a solution. The error itself is shown as any is.
pub fn with_compiler_lines<T>(result: Result<T, Error>) -> Result<T> {
    progress::end();
    if let Err(Error::Unfit { lines, .. }) = &result {
        lines.iter().for_each(say);
    }
    Ok(result?)
}

pub fn show_advice(report: &Report) {
    for line in &report.advice {
        if line.starts_with(' ') { say(line) } else { note(line) }
    }
}
