//! Makes tests and problem packages.

mod generate;
pub(super) mod kinds;
mod other_moves;
pub(super) mod package;
mod silence;
mod sizable;
mod sketch;
pub(super) mod test;
