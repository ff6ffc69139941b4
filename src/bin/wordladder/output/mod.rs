//! Writes results to stdout, and everything else to stderr.

pub mod guard;
pub mod progress;
mod stdout;

use std::fmt::Display;
use std::io::{self, Write};

pub use stdout::{Out, print, print_promptly};

/// Prints a line on stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
pub fn note(message: impl Display) {
    say(format_args!("wordladder: {message}"));
}

/// As [`note`], with nothing before the message. Messages quote file names, words and what programs
/// wrote, so control characters are escaped here, where all of them pass.
pub fn say(message: impl Display) {
    let line = escape_controls(&message.to_string()) + "\n";
    let _ = progress::aside(|| io::stderr().write_all(line.as_bytes()));
}

/// Also escapes the marks that would reorder the rest of a line.
pub fn escape_controls(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}') {
            safe.extend(c.escape_debug());
        } else {
            safe.push(c);
        }
    }
    safe
}

pub fn write_ladder(out: &mut impl Write, ladder: &[&str]) -> io::Result<()> {
    for (at, word) in ladder.iter().enumerate() {
        out.write_all(word.as_bytes())?;
        out.write_all(if at + 1 < ladder.len() { b" " } else { b"\n" })?;
    }
    Ok(())
}
