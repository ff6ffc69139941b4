//! What a program did with a case, and how that is told.

use std::fmt;

use anyhow::Result;
use wordladder::judge::{Fault, Lesson, Problem, Test, Text};

use super::limits::Mishap;
use super::process::Process;
use super::program::Program;
use crate::output::say;

/// The most of an answer that is shown.
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 300;
/// Java and Node.js can run out before our limit is reached.
const OWN_MEMORY_LIMITS: [&str; 2] = ["OutOfMemoryError", "JavaScript heap out of memory"];

pub struct Outcome {
    /// What is wrong, if anything is.
    pub failure: Option<Failing>,
    answer: Option<Vec<u8>>,
    traceback: Vec<String>,
}

pub struct Failing {
    pub class: Class,
    message: String,
}

/// Failures of one class may have one cause.
#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Wrong,
    Malformed,
    Crash,
    /// Of time or of memory. Work that grows without bound runs out of whichever is less.
    TooCostly,
    Flood,
}

impl fmt::Display for Failing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Outcome {
    /// Waits for the answer to `input`, which must be the next that `process` has.
    pub fn of(
        problem: &Problem,
        input: &Text,
        program: &Program,
        process: &mut Process,
    ) -> Result<Self> {
        let key = problem.key(input)?;
        let mishap = match process.answer(program.limits, key.output_limit())? {
            Ok(answer) => {
                let failure = key.check(&Text::new("output", &answer[..]))?.map(|fault| Failing {
                    class: if matches!(fault, Fault::Wrong(_)) {
                        Class::Wrong
                    } else {
                        Class::Malformed
                    },
                    message: fault.to_string(),
                });
                return Ok(Self { failure, answer: Some(answer), traceback: Vec::new() });
            }
            Err(mishap) => mishap,
        };
        let class = match mishap {
            Mishap::Ended(_) => return Self::of_crash(mishap, program, &process.log()?),
            Mishap::TooMuchOutput | Mishap::TooManyProcesses => Class::Flood,
            Mishap::TooSlow(_) | Mishap::Waiting(_) | Mishap::TooMuchMemory(_) => Class::TooCostly,
        };
        Ok(Self::unanswered(class, mishap.to_string(), Vec::new()))
    }

    fn of_crash(mishap: Mishap, program: &Program, log: &str) -> Result<Self> {
        if OWN_MEMORY_LIMITS.iter().any(|sign| log.contains(sign)) {
            let message = "memory limit exceeded (its language's own)".to_owned();
            return Ok(Self::unanswered(Class::TooCostly, message, Vec::new()));
        }
        let traceback = program.traceback(log)?;
        let message = match log.trim_end().lines().next_back() {
            Some(last_line) if traceback.is_empty() => {
                format!("{mishap}: \"{}\"", clipped(last_line))
            }
            _ => mishap.to_string(),
        };
        Ok(Self::unanswered(Class::Crash, message, traceback))
    }

    fn unanswered(class: Class, message: String, traceback: Vec<String>) -> Self {
        Self { failure: Some(Failing { class, message }), answer: None, traceback }
    }

    pub fn class(&self) -> Option<Class> {
        self.failure.as_ref().map(|failure| failure.class)
    }

    pub fn is_too_slow(&self) -> bool {
        self.class() == Some(Class::TooCostly)
    }

    pub fn lesson(&self, test: &Test) -> Result<Lesson> {
        Ok(test.lesson(&Text::new("output", self.answer.as_deref().unwrap_or_default()))?)
    }

    /// Any traceback, and the program's answer beside the right one.
    pub fn details(&self, problem: &Problem, test: &Test) -> Result<Vec<String>> {
        let mut right = Vec::new();
        problem.solve(&test.input(), &mut right)?;
        let mut lines = Vec::from_iter(self.traceback.iter().map(|line| format!("  {line}")));
        if let Some(answer) = &self.answer {
            lines.extend(labelled("its answer:", &String::from_utf8_lossy(answer)));
        }
        lines.extend(labelled("right answer:", &String::from_utf8_lossy(&right)));
        Ok(lines)
    }
}

/// Shows the start of what a solution printed while debugging.
pub fn show_log(log: &str) {
    if !log.trim().is_empty() {
        labelled("it printed:", log).iter().for_each(say);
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
