//! Questions about a whole graph of words.

mod diameter;
mod eccentricity;
mod puzzles;
mod statistics;

pub use diameter::Diameter;
pub use puzzles::{Puzzle, PuzzleMaker, Puzzles};
pub use statistics::Statistics;
