//! Answers queries.

mod backtrack;
mod batch;
mod bfs;
mod frontier;
mod lexicon;
mod longer;
mod one_call;
mod parents;
mod query;
mod searcher;
#[cfg(test)]
mod tests;
mod verify;

pub use batch::Batch;
pub use lexicon::Lexicon;
pub use one_call::{ladder_length, shortest_ladders};
pub use query::{Query, Require};
pub use searcher::Searcher;
pub use verify::Verdict;
