//! Makes tests and problem packages.

mod generate;
pub(super) mod kinds;
mod other_steps;
pub(super) mod package;
mod silence;
mod sizable;
mod sketch;
pub(super) mod test;
