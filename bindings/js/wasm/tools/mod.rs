//! The calls behind `read`, `judge`, `draw` and `graph`. They keep nothing between calls.

mod graph;
mod judge;
mod pictures;
mod read;
