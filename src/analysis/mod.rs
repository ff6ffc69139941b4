//! Questions about a whole graph of words.

mod diameter;
mod export;
mod histogram;
mod hunt;
mod puzzles;
mod sorted;
mod statistics;
mod ways;

pub use diameter::Diameter;
pub use export::Export;
pub use puzzles::{Puzzle, PuzzleMaker, Puzzles};
pub use statistics::Statistics;
