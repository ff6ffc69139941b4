//! Reads what a compiler or a crashed solution wrote.

use super::languages::Sign;
use super::{Submission, system};

const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 300;
const REASONS: [&str; 6] = ["Error", "error:", "Exception", "ERROR", "what()", "panic:"];

impl Submission {
    /// Why the file cannot be run as it is, if the `log` of a failure shows a known reason.
    pub(super) fn misfit(&self, log: &str) -> Option<&'static str> {
        cause_in(self.language.misfits, log)
    }

    pub(super) fn with_misfit(&self, failure: &str, log: &str) -> String {
        self.misfit(log).map_or(failure.to_owned(), |misfit| format!("{failure}; {misfit}"))
    }

    /// The start of a compiler's `log`, from where it first speaks of the solution. There are no
    /// lines if it never does.
    pub(super) fn compiler_lines(&self, log: &str) -> Vec<String> {
        // A linker names only the program, and an error in a driver's call is the solution's too.
        let is_about_it = |line: &str| {
            [&self.source_name, "driver.", "undefined reference"].iter().any(|it| line.contains(it))
        };
        let lines = Vec::from_iter(log.lines().filter(|line| !line.contains("included from")));
        let Some(place) = lines.iter().position(|line| is_about_it(line)) else {
            return Vec::new();
        };
        // Rust puts the reason on the line before the place.
        let first = place.saturating_sub(usize::from(lines[place].contains("-->")));
        lines[first..].iter().take(MOST_LINES).map(|line| self.shortened(line)).collect()
    }

    /// The few lines of a crash's or a compiler's `log` that say what went wrong, and where in the
    /// solution.
    pub fn traceback(&self, log: &str) -> Vec<String> {
        let mut kept = Vec::new();
        let mut wants_next = false;
        for line in log.lines().map(str::trim) {
            let is_place = line.contains(&self.source_name) && !line.contains("In file included");
            let is_reason = REASONS.iter().any(|word| line.contains(word));
            if (is_place || is_reason || wants_next) && !line.contains("driver.") {
                kept.push(self.shortened(line));
            }
            // Python goes on with the code, and Rust with the reason.
            wants_next = is_place && (line.starts_with("File") || line.contains("panicked at"));
        }
        kept.dedup();
        // Some languages put the innermost call first, and some last.
        if kept.len() > MOST_LINES {
            kept.splice(MOST_LINES / 2..kept.len() - MOST_LINES / 2, ["…".to_owned()]);
        }
        kept
    }

    /// The folder is a temporary one, of no use to the reader.
    fn shortened(&self, line: &str) -> String {
        let mut line = line.replace('\t', "    ");
        if let Some(slash) =
            ["/", "\\"].iter().find_map(|slash| line.find(&format!("{slash}{}", self.source_name)))
        {
            let start = line[..slash].rfind([' ', '(', '"']).map_or(0, |before| before + 1);
            line.replace_range(start..=slash, "");
        }
        line.chars().take(MOST_CHARACTERS).collect()
    }
}

/// The lines of any build's `log` from its first error on, or else its last lines.
pub(super) fn first_error(log: &str) -> Vec<String> {
    let lines = Vec::from_iter(log.trim().lines());
    let first =
        lines.iter().position(|line| is_error(line)).unwrap_or(lines.len().saturating_sub(1));
    let clipped = |line: &&str| line.chars().take(MOST_CHARACTERS).collect();
    lines[first..].iter().take(MOST_LINES).map(clipped).collect()
}

/// The line of a crash's `log` that names what was thrown, if one does.
pub(super) fn exception(log: &str) -> Option<String> {
    const STARTS: [&str; 4] =
        ["Exception in thread \"", "panic: ", "fatal error: ", "terminate called"];
    let lines = Vec::from_iter(log.lines());
    let named = |at: usize| {
        let (line, next) = (lines[at], lines.get(at + 1).map_or("", |next| next.trim()));
        let name = line.split([':', ' ']).next().unwrap_or_default();
        if line.contains("panicked at") {
            Some(next.to_owned())
        } else if let Some((_, found)) = line.split_once("ERROR: AddressSanitizer: ") {
            // After an exception, the sanitizer only sees the abort.
            found.split(" on ").next().filter(|it| *it != "ABRT").map(String::from)
        } else if next.starts_with("what():") {
            Some(format!("{line} {next}"))
        } else {
            let is_thrown = name.ends_with("Error") || name.ends_with("Exception");
            (is_thrown || STARTS.iter().any(|it| line.starts_with(it))).then(|| line.to_owned())
        }
    };
    // A program may have printed others that it caught.
    (0..lines.len()).rev().find_map(named)
}

/// The line of a `log` in which a shell or `make` says that it lacks a program, if it truly does, or in
/// which a system's stand-in for a tool says that the tool is not installed.
pub(super) fn missing_tool(log: &str) -> Option<String> {
    const STAND_INS: [&str; 4] = [
        "Python was not found;",
        "invalid active developer path",
        "No developer tools were found",
        "Unable to locate a Java Runtime",
    ];
    let is_missing = |line: &&str| {
        let is_from_runner =
            line.starts_with("make") && log.contains("Error 127") || line.contains("env: ");
        let endings = [": not found", ": command not found", ": Command not found"].into_iter();
        let mut endings = endings.chain(is_from_runner.then_some(": No such file or directory"));
        let on_unix = endings.find_map(|it| line.trim_end().strip_suffix(it)?.rsplit(": ").next());
        let tool = on_unix.or(line.split_once(" is not recognized as an").map(|(tool, _)| tool));
        tool.is_some_and(|tool| system::lacks(tool.trim_matches(['\'', '‘', '’']).as_ref()))
            || STAND_INS.iter().any(|sign| line.contains(sign))
    };
    log.lines().find(is_missing).map(|line| line.trim().chars().take(MOST_CHARACTERS).collect())
}

/// A function may be called `error`, and a linker names the cause before it says that it failed.
pub(super) fn is_error(line: &str) -> bool {
    const SIGNS: [&str; 6] = [
        "error:",
        "error[",
        "error ts",
        "undefined reference",
        "multiple definition",
        "cannot find",
    ];
    SIGNS.iter().any(|sign| line.to_lowercase().contains(sign))
}

pub(super) fn cause_in(signs: &[Sign], log: &str) -> Option<&'static str> {
    let sign = signs.iter().find(|sign| sign.texts.iter().any(|text| log.contains(text)));
    sign.map(|sign| sign.cause)
}
