//! One line on a terminal's stderr that says what a command is doing, once it has run for a second.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::escape_controls;

const QUIET_TIME: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// `None` if stderr is no terminal, or the line has ended.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn bar() -> MutexGuard<'static, Option<ProgressBar>> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn start() {
    if !io::stderr().is_terminal() {
        return;
    }
    *bar() = Some(ProgressBar::hidden());
    stage("working", None);
    // With no thread there is no line, which harms nothing.
    let _ = thread::Builder::new().spawn(|| {
        thread::sleep(QUIET_TIME);
        bar().iter().for_each(|bar| bar.set_draw_target(ProgressDrawTarget::stderr()));
        while bar().as_ref().map(ProgressBar::tick).is_some() {
            thread::sleep(TICK);
        }
    });
}

/// Names the work that starts now. It gets a bar if its size is known, and a spinner if not.
pub fn stage(doing: impl AsRef<str>, size: Option<u64>) {
    let Some(bar) = &*bar() else { return };
    let template = match size {
        Some(_) => "{msg} {wide_bar} {percent}% {elapsed}",
        None => "{msg} {spinner} {elapsed}",
    };
    bar.set_style(ProgressStyle::with_template(template).expect("both templates are well formed"));
    bar.set_length(size.unwrap_or(0));
    bar.set_position(0);
    bar.set_message(escape_controls(doing.as_ref()));
}

pub fn advance(done: u64) {
    bar().iter().for_each(|bar| bar.inc(done));
}

/// Moves on to another stage that has a size, or on within it.
pub fn show(doing: impl AsRef<str>, done: u64, size: u64) {
    if let Some(bar) = &*bar() {
        bar.set_message(escape_controls(doing.as_ref()));
        bar.set_length(size);
        bar.set_position(done);
    }
}

/// Has the bar follow how much of `file` has been read.
pub fn reading(file: File) -> impl Read {
    stage("reading", file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len()));
    bar().clone().unwrap_or_else(ProgressBar::hidden).wrap_read(file)
}

/// Takes the line away while `write` uses the terminal.
pub fn aside<T>(write: impl FnOnce() -> T) -> T {
    match &*bar() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Clears the line for good.
pub fn end() {
    bar().take().iter().for_each(ProgressBar::finish_and_clear);
}
