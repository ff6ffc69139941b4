//! What a report adds to a verdict, so that the author learns from it.

use anyhow::Result;
use wordladder::judge::{Kind, Test};

use super::report::{Class, Outcome};
use crate::output::{note, say};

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
    } else if let Some(kind) = kind.filter(|&kind| is_aimed_at(kind, class)) {
        note(format_args!("tests of this kind usually catch {}", kind.catches()));
    }
    Ok(())
}

/// The lesson, if dead ends are what the solution failed on.
pub fn dead_ends(test: &Test, outcome: &Outcome) -> Option<Vec<String>> {
    if outcome.is_too_slow() { test.dead_ends() } else { None }
}

fn is_aimed_at(kind: Kind, class: Class) -> bool {
    match kind {
        // Any fault at all shows on the first test, and a random one points to none.
        Kind::Adjacent | Kind::Random | Kind::DeadEnds => false,
        Kind::Largest => class == Class::TooCostly,
        Kind::Disconnected | Kind::Many => matches!(class, Class::Wrong | Class::TooCostly),
        Kind::EndOnly | Kind::UnlistedBegin | Kind::UnlistedEnd | Kind::Long => {
            matches!(class, Class::Wrong | Class::Crash)
        }
        _ => class == Class::Wrong,
    }
}
