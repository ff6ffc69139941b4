//! The names that people give a table's columns.

use super::MOST_ROWS_ABOVE;
use crate::wordlist::syntax::fields;

/// A table with no numbers shows its header only by such names.
const WORD_HEADINGS: &str =
    "word words lemma headword entry term token wort mot palabra parola woord słowo слово kelime";
const OTHER_HEADINGS: &str = "definition meaning description translation pos type category note notes count frequency freq rank id";

pub(super) fn is_named_word(name: &str) -> bool {
    is_among("word words", name)
}

pub(super) fn is_word_heading(name: &str) -> bool {
    is_among(WORD_HEADINGS, name)
}

pub(super) fn is_other_heading(name: &str) -> bool {
    is_among(OTHER_HEADINGS, name)
}

pub(super) fn is_known_heading(name: &str) -> bool {
    is_word_heading(name) || is_other_heading(name)
}

pub(super) fn is_among(headings: &str, cell: &str) -> bool {
    let cell = cell.to_lowercase();
    headings.split(' ').any(|heading| heading == cell)
}

/// Whether a table of one line is a header with no rows, and not a list of words.
pub(super) fn is_all_headings(line: &str) -> bool {
    let cells = fields::split(line).take(MOST_ROWS_ABOVE);
    let known = cells.clone().filter(|cell| is_known_heading(cell));
    cells.clone().any(is_word_heading) && 2 * known.count() >= cells.count()
}
