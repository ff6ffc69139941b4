//! Says what was skipped, and refuses a list of which most was.

use super::diagnosis::Diagnoses;
use super::file::File;
use super::spelling::Flaw;
use super::{Message, Result};
use crate::dictionary::MAX_LETTERS;
use crate::util::text::quote;

/// Where an entry comes from. Only messages need its line's number, so that is worked out late.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub text: &'a str,
    pub line: &'a dyn Fn() -> Option<usize>,
}

impl Place<'_> {
    pub const NOWHERE: Self = Self { text: "", line: &|| None };
}

#[derive(Default)]
pub(super) struct Skipped {
    count: usize,
    /// Its line, its text in quotes, and what is wrong with it.
    first: Option<(Option<usize>, String, Flaw)>,
    diagnoses: Diagnoses,
}

impl Skipped {
    pub fn add(&mut self, flaw: Flaw, field: Option<&str>, place: Place, file: File) {
        self.count += 1;
        self.diagnoses.examine(field, place.text, file);
        self.first.get_or_insert_with(|| ((place.line)(), quote(place.text), flaw));
    }

    /// So many `entries` were words, and so many lines were `passed` over unread.
    pub fn account(
        &self,
        entries: usize,
        passed: usize,
        has_numbers: bool,
        file: File,
    ) -> Result<Option<Message>> {
        let Some((line, quoted, flaw)) = &self.first else { return Ok(None) };
        let (skipped, read) = (self.count, entries + passed);
        let (fault, most) = match flaw {
            Flaw::TooLong => (
                format!("has over {MAX_LETTERS} letters, which is the limit"),
                "and most lines are not words",
            ),
            Flaw::NotLetters => ("is not one word".to_owned(), "nor are most lines"),
        };
        let advised = |rest: String| {
            let message = file.message(*line, format!("{quoted} {fault}{rest}"));
            self.diagnoses.advise(message, [skipped, read], has_numbers, file)
        };
        if skipped > read {
            return Err(advised(format!(", {most}")).refusal());
        }
        let lines = if skipped == 1 { "line" } else { "lines" };
        let scope = if passed > 0 { "of those read" } else { "in all" };
        Ok(Some(advised(format!("; skipped {skipped} such {lines} {scope}"))))
    }
}
