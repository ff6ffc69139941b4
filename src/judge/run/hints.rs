//! What a report adds to a verdict, so that the author learns from it.

use super::lessons::Hint;
use super::program::Program;
use crate::judge::{Kind, Result, Test, Text};

/// A test that cannot be shrunk below this many words fails because of its size.
const STILL_LARGE: usize = 8;

const SEVERAL_SETS: &str = "it gets each data set right alone; does it read them all, forget each before the next, and print a blank line between their answers?";

/// Failures of one kind may have one cause.
#[derive(Clone, Copy, PartialEq)]
pub enum FailureKind {
    Wrong,
    Malformed,
    Crash,
    /// Of time or of memory. Work that grows without bound runs out of whichever is less.
    TooCostly,
    Flood,
}

pub fn advice(
    program: &Program,
    test: &Test,
    output: &Text,
    failure_kind: FailureKind,
    kind: Option<Kind>,
) -> Result<Vec<String>> {
    let lesson = test.lesson(output)?;
    let mut lines = Vec::from_iter(lesson.ladder.map(|it| format!("a shortest ladder is {it}")));
    if passes_each_set_alone(program, test)? {
        lines.push(SEVERAL_SETS.to_owned());
    } else if let Some(subject) = test.unstated() {
        lines.push(format!(
            "the judge's statement does not cover {subject}, so the right answer here is our own choice; `stress --only-stated` leaves such cases out"
        ));
    } else if let Some(lesson) = dead_ends(test, Some(failure_kind)) {
        lines.extend(lesson);
    } else if let Some(hint) = lesson.hint.filter(|hint| fits(hint, program)) {
        lines.push(hint.text.to_owned());
    } else if let Some(kind) = kind.and_then(|kind| kind_to_blame(kind, failure_kind, test)) {
        lines.push(format!("tests of this kind usually catch {}", kind.catches()));
    }
    Ok(lines)
}

fn passes_each_set_alone(program: &Program, test: &Test) -> Result<bool> {
    let sets = Vec::from_iter(test.cases.iter().map(|case| test.with_case(case.clone())));
    Ok(sets.len() > 1 && program.first_failure(&sets)?.is_none())
}

/// A wrong hint sends its reader after a bug that is not there, so each is tried on the solution.
fn fits(hint: &Hint, program: &Program) -> bool {
    match program.first_failure(std::slice::from_ref(&hint.control)) {
        Ok(None) => hint.passes_control,
        Ok(Some(failure)) => {
            !hint.passes_control && failure.outcome.failure_kind() == Some(FailureKind::Wrong)
        }
        Err(_) => false,
    }
}

/// The lesson, if dead ends are what the solution failed on.
pub fn dead_ends(test: &Test, failure_kind: Option<FailureKind>) -> Option<Vec<String>> {
    if failure_kind == Some(FailureKind::TooCostly) { test.dead_ends() } else { None }
}

/// Most kinds catch many faults besides their own, so they say nothing of a wrong answer.
fn kind_to_blame(kind: Kind, failure_kind: FailureKind, test: &Test) -> Option<Kind> {
    match (kind, failure_kind) {
        (Kind::Largest | Kind::Disconnected | Kind::Many, FailureKind::TooCostly) => Some(kind),
        // Where no ladders are listed, dead ends are only many ways to the same words.
        (Kind::DeadEnds, FailureKind::TooCostly) => Some(Kind::Many),
        (Kind::Long | Kind::Hubs | Kind::Wide, FailureKind::Wrong | FailureKind::Crash) => {
            Some(kind).filter(|_| test.words() >= STILL_LARGE)
        }
        _ => None,
    }
}
