//! Splits text into lines, fields, cells, quoted words and JSON values.

pub(super) mod code;
pub(super) mod fields;
pub(super) mod json;
pub(super) mod languages;
pub(super) mod numbers;
pub(super) mod rows;

/// The limits on a file's shape, which `docs/word-lists.md` states. JSON's depth is its parser's.
pub(super) const MOST_CELLS: usize = 100_000;
pub(super) const MOST_CELL_BYTES: usize = 1 << 20;
const MOST_BRACKETS: usize = 127;
