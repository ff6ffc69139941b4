//! What a program did with a case, and how that is told.

use anyhow::Result;
use wordladder::judge::{Problem, Test, Text};

use super::program::{Mishap, Process};
use crate::output::say;

/// The most of an answer that is shown.
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 300;

pub struct Outcome {
    /// What is wrong, if anything is.
    pub failure: Option<String>,
    pub is_too_slow: bool,
    answer: Option<Vec<u8>>,
    traceback: Vec<String>,
}

impl Outcome {
    /// Waits for the answer to `test`, which must be the next that `process` has.
    pub fn of(problem: &Problem, test: &Test, process: &mut Process) -> Result<Self> {
        let input = test.input();
        let key = problem.key(&input)?;
        let mut traceback = Vec::new();
        let answer = process.answer(key.output_limit())?;
        let failure = match &answer {
            Ok(answer) => {
                key.check(&Text::new("output", &answer[..]))?.map(|fault| fault.to_string())
            }
            Err(Mishap::TooMuchOutput) => Some("output limit exceeded".to_owned()),
            Err(Mishap::TooSlow(limit)) => Some(format!("time limit exceeded ({limit:?})")),
            Err(Mishap::Ended(status)) => {
                traceback = process.traceback()?;
                let log = process.log()?;
                let last_line = log.trim_end().lines().next_back().filter(|_| traceback.is_empty());
                let last_line =
                    last_line.map_or(String::new(), |line| format!(": {:?}", clipped(line)));
                Some(if status.success() {
                    format!("crash{last_line}")
                } else {
                    format!("crash ({status}){last_line}")
                })
            }
        };
        Ok(Self {
            failure,
            is_too_slow: matches!(answer, Err(Mishap::TooSlow(_))),
            answer: answer.ok(),
            traceback,
        })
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
