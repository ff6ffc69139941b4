//! Makes tests and problem packages.

pub(super) mod generate;
pub(super) mod kinds;
pub(super) mod package;
mod silence;
mod sizable;
mod sketch;
