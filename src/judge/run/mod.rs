//! Runs solutions.

mod languages;
pub(super) mod lessons;
mod logs;
mod shrink;
pub(super) mod submission;
