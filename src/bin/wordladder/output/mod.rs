//! Writes results to stdout, and everything else to stderr.

pub mod dot;
pub mod json;
pub mod layout;
pub mod svg;

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use wordladder::Verdict;

use crate::input::quote;

pub type Out = BufWriter<StdoutLock<'static>>;

/// Runs `write` on buffered stdout. What it wrote goes out even if it fails.
pub fn to_stdout<T>(write: impl FnOnce(&mut Out) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let written = write(&mut out);
    out.flush().context("cannot write the output")?;
    written
}

/// Prints a line on stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
pub fn note(message: impl Display) {
    say(format_args!("wordladder: {message}"));
}

/// As [`note`], with nothing before the message.
pub fn say(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn write_ladder(out: &mut impl Write, ladder: &[&str]) -> io::Result<()> {
    for (at, word) in ladder.iter().enumerate() {
        out.write_all(word.as_bytes())?;
        out.write_all(if at + 1 < ladder.len() { b" " } else { b"\n" })?;
    }
    Ok(())
}

pub fn describe_verdict(verdict: Verdict, ladder: &[&str]) -> String {
    match verdict {
        Verdict::Shortest => format!("a shortest ladder, of length {}", ladder.len()),
        Verdict::Longer(shortest) => format!(
            "a ladder of length {}, but too long: the shortest has length {shortest}",
            ladder.len()
        ),
        Verdict::BadStep(at) => {
            format!(
                "not a ladder: step {at}, from {} to {}, does not change exactly one letter",
                quote(ladder[at - 1]),
                quote(ladder[at])
            )
        }
        Verdict::NotListed(at) => {
            format!("not a ladder: word {}, {}, is not in the word list", at + 1, quote(ladder[at]))
        }
        _ => "not a ladder".to_owned(),
    }
}

/// A bar on stderr if that is a terminal, or a spinner if the total is unknown. It clears itself.
pub fn progress_bar(total: Option<u64>, message: &'static str) -> Result<ProgressBar> {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{msg} {wide_bar} {percent}% {elapsed}"),
        None => (ProgressBar::new_spinner(), "{msg} {spinner} {binary_bytes} {elapsed}"),
    };
    let bar = bar.with_style(ProgressStyle::with_template(template)?).with_message(message);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    Ok(bar)
}
