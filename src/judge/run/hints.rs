//! What a report adds to a verdict, so that the author learns from it.

use anyhow::Result;
use wordladder::judge::{Kind, Test};

use super::report::{Class, Outcome};
use crate::output::{note, say};

/// A test that cannot be shrunk below this many words fails because of its length.
const STILL_LONG: usize = 8;

/// `kind` is that of the generated test, which may since have shrunk.
pub fn explain(test: &Test, outcome: &Outcome, kind: Option<Kind>) -> Result<()> {
    let Some(class) = outcome.class() else { return Ok(()) };
    let lesson = outcome.lesson(test)?;
    if let Some(ladder) = &lesson.ladder {
        note(format_args!("a shortest ladder is {ladder}"));
    }
    if let Some(subject) = test.unstated() {
        note(format_args!(
            "the judge's statement does not cover {subject}, so the right answer here is our own choice; `stress --only-stated` leaves such cases out"
        ));
    } else if let Some(lines) = dead_ends(test, outcome) {
        for line in lines {
            if line.starts_with(' ') { say(line) } else { note(line) }
        }
    } else if let Some(hint) = lesson.hint {
        note(hint);
    } else if let Some(kind) = kind.and_then(|kind| kind_to_blame(kind, class, test)) {
        note(format_args!("tests of this kind usually catch {}", kind.catches()));
    }
    Ok(())
}

/// The lesson, if dead ends are what the solution failed on.
pub fn dead_ends(test: &Test, outcome: &Outcome) -> Option<Vec<String>> {
    if outcome.is_too_slow() { test.dead_ends() } else { None }
}

/// Most kinds catch many faults besides their own, so they say nothing of a wrong answer.
fn kind_to_blame(kind: Kind, class: Class, test: &Test) -> Option<Kind> {
    match (kind, class) {
        (Kind::Largest | Kind::Disconnected | Kind::Many, Class::TooCostly) => Some(kind),
        // Where no ladders are listed, dead ends are only many ways to the same words.
        (Kind::DeadEnds, Class::TooCostly) => Some(Kind::Many),
        (Kind::Long, Class::Wrong | Class::Crash) if test.words() >= STILL_LONG => Some(kind),
        _ => None,
    }
}
