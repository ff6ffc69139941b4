//! Questions about a whole graph of words.

mod centrality;
mod diameter;
mod export;
#[cfg(feature = "schedule")]
mod fit;
mod histogram;
mod hunt;
mod matrix;
mod puzzles;
mod sorted;
mod statistics;
mod uniform;
mod wanted;
mod ways;

pub use centrality::Centrality;
pub use diameter::Diameter;
pub use export::Export;
pub use matrix::Matrix;
#[cfg(feature = "schedule")]
pub(crate) use puzzles::Candidate;
pub use puzzles::{Puzzle, PuzzleMaker, Puzzles};
pub use statistics::Statistics;
