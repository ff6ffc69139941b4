//! What a list's reader knew, and its words no longer show.

use std::sync::Arc;

use super::{Dictionary, Shelf};
use crate::error::{Error, ErrorKind, Result};
use crate::files::Guard;

/// What is known of the files that some words and their numbers came from.
#[derive(Clone, Default)]
pub(crate) struct Provenance {
    pub files: Guard,
    /// Why the reader took none of the list's numbers, if it has some.
    pub about_numbers: Option<Arc<str>>,
    /// Whether those do say how familiar its words are, and could not be read.
    pub are_numbers_in_doubt: bool,
    /// The lists of words that were left out.
    #[cfg_attr(not(feature = "schedule"), allow(dead_code))]
    pub banned: Arc<[Dictionary]>,
}

impl Provenance {
    /// For a question that has no answer without numbers.
    pub fn need_numbers(&self) -> Result<()> {
        let refusal = |why: &str| Err(Error::new(ErrorKind::InvalidOption, why));
        self.about_numbers.as_deref().map_or(Ok(()), refusal)
    }

    /// For work that uses or saves any numbers. To go on as if there were none would show hidden words.
    pub fn check_doubt(&self) -> Result<()> {
        if self.are_numbers_in_doubt { self.need_numbers() } else { Ok(()) }
    }
}

/// Whether some of these words have numbers, and none is above 0. It stops at the first that is.
pub(crate) fn hide_every_word<'a>(
    shelves: impl Iterator<Item = Result<&'a [Arc<Shelf>]>>,
) -> Result<bool> {
    let mut has_number = false;
    for shelves in shelves {
        let shelves = shelves?;
        if shelves.iter().any(|shelf| shelf.greatest_number() > 0.0) {
            return Ok(false);
        }
        has_number |= shelves.iter().any(|shelf| shelf.greatest_number() <= 0.0);
    }
    Ok(has_number)
}

pub(crate) fn no_number_above_zero() -> Error {
    let message = "no word has a number above 0, so all are hidden and none is more familiar than another; if the numbers are logarithms, give the counts instead";
    Error::new(ErrorKind::InvalidOption, message)
}
