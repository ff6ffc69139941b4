//! What a program did with a case, and how that is told.

use super::errors::cannot_run;
use super::hints::{FailureKind, advice};
use super::limits::Termination;
use super::logs::exception;
use super::process::Process;
use super::program::Program;
use super::system::Cost;
use crate::judge::{Fault, Kind, Result, Test, Text};

/// The most of an answer that is shown.
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 300;
/// Java and Node.js can run out before our limit is reached.
const OWN_MEMORY_LIMITS: [&str; 2] = ["OutOfMemoryError", "JavaScript heap out of memory"];

/// What a solution did with one test, as lines of text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// What is wrong, if anything is.
    pub failure: Option<String>,
    /// Any traceback, and its answer beside the right one.
    pub details: Vec<String>,
    /// The start of what it printed besides. A process that answers many tests has it with the last.
    pub printed: Vec<String>,
    /// What its author can learn from a failure. A line that starts with a space is of a picture.
    pub advice: Vec<String>,
}

#[derive(Default)]
pub struct Outcome {
    /// What is wrong, if anything is.
    pub failure: Option<(FailureKind, String)>,
    answer: Option<Vec<u8>>,
    traceback: Vec<String>,
    pub log: String,
    /// That of its process, if this was the last test that the process had.
    pub cost: Option<Cost>,
}

impl Outcome {
    /// Waits for the answer to `input`, which must be the next that `process` has.
    pub fn of(input: &Text, program: &Program, process: &mut Process) -> Result<Self> {
        let key = program.problem.key(input)?;
        let termination =
            match process.answer(program.limits, key.output_limit()).map_err(cannot_run)? {
                Ok(answer) => {
                    let failure =
                        key.check(&Text::new("output", &answer[..]))?.map(|fault| match fault {
                            Fault::Wrong(_) => (FailureKind::Wrong, fault.to_string()),
                            Fault::Malformed(_) => (FailureKind::Malformed, fault.to_string()),
                        });
                    return Ok(Self { failure, answer: Some(answer), ..Self::default() });
                }
                Err(termination) => termination,
            };
        let failure_kind = match termination {
            Termination::Ended(_) => {
                return Self::of_crash(termination, program, &process.log().map_err(cannot_run)?);
            }
            Termination::TooMuchOutput | Termination::TooManyProcesses => FailureKind::Flood,
            Termination::TooSlow(_) | Termination::Waiting(_) | Termination::TooMuchMemory(_) => {
                FailureKind::TooCostly
            }
        };
        Ok(Self::unanswered(failure_kind, termination.to_string(), Vec::new()))
    }

    fn of_crash(termination: Termination, program: &Program, log: &str) -> Result<Self> {
        if OWN_MEMORY_LIMITS.iter().any(|sign| log.contains(sign)) {
            let message = "memory limit exceeded (its language's own)".to_owned();
            return Ok(Self::unanswered(FailureKind::TooCostly, message, Vec::new()));
        }
        let traceback = program.traceback(log)?;
        let message = with_cause(termination, log, traceback.is_empty());
        Ok(Self::unanswered(FailureKind::Crash, message, traceback))
    }

    fn unanswered(failure_kind: FailureKind, message: String, traceback: Vec<String>) -> Self {
        Self { failure: Some((failure_kind, message)), traceback, ..Self::default() }
    }

    pub fn failure_kind(&self) -> Option<FailureKind> {
        self.failure.as_ref().map(|&(failure_kind, _)| failure_kind)
    }

    pub fn is_too_slow(&self) -> bool {
        self.failure_kind() == Some(FailureKind::TooCostly)
    }

    /// Whether it may be the sanitizer's doing, which takes time, memory and stack of its own.
    pub fn may_be_overhead(&self) -> bool {
        self.is_too_slow() || self.traceback.iter().any(|line| line.contains("stack-overflow"))
    }

    /// `kind` is that of the generated test, which may since have shrunk.
    pub fn report(&self, program: &Program, test: &Test, kind: Option<Kind>) -> Result<Report> {
        let mut right = Vec::new();
        test.problem.solve(&test.input(), &mut right)?;
        let mut details = Vec::from_iter(self.traceback.iter().map(|line| format!("  {line}")));
        if let Some(answer) = &self.answer {
            details.extend(labelled("its answer:", &String::from_utf8_lossy(answer)));
        }
        details.extend(labelled("right answer:", &String::from_utf8_lossy(&right)));
        let has_printed = !self.log.trim().is_empty();
        let output = Text::new("output", self.answer.as_deref().unwrap_or_default());
        Ok(Report {
            failure: self.failure.as_ref().map(|(_, message)| message.clone()),
            details,
            printed: if has_printed { labelled("it printed:", &self.log) } else { Vec::new() },
            advice: match self.failure_kind() {
                Some(failure_kind) => advice(program, test, &output, failure_kind, kind)?,
                None => Vec::new(),
            },
        })
    }
}

/// A crash, with the exception in its `log`, or else with the last line if that is wanted.
pub fn with_cause(crash: Termination, log: &str, wants_last_line: bool) -> String {
    let last_line = log.trim_end().lines().next_back().filter(|_| wants_last_line);
    match exception(log).as_deref().or(last_line) {
        Some(line) => format!("{crash}: \"{}\"", clipped(line)),
        None => crash.to_string(),
    }
}

fn labelled(label: &str, text: &str) -> Vec<String> {
    let mut lines = Vec::from_iter(text.lines().take(MOST_LINES).map(clipped));
    if text.lines().nth(MOST_LINES).is_some() {
        lines.push("…".to_owned());
    } else if lines.is_empty() {
        lines.push("(nothing)".to_owned());
    }
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    labels.zip(lines).map(|(label, line)| format!("{label:13} {line}")).collect()
}

fn clipped(line: &str) -> String {
    line.char_indices()
        .nth(MOST_CHARACTERS)
        .map_or(line.to_owned(), |(end, _)| format!("{}…", &line[..end]))
}
