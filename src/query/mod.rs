//! Questions, and how each is answered. Start at `plan.rs`.

mod avoid;
mod batch;
mod batch_tables;
mod cheapest;
mod costs;
mod dijkstra;
mod distances;
mod fault;
mod guide;
mod lengths;
mod lexicon;
mod longer;
mod one_call;
mod plan;
mod question;
mod ranking;
mod review;
mod rules;
mod searcher;
mod solutions;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod trace;
mod verify;

pub use batch::Batch;
pub use cheapest::Cheapest;
pub use distances::Distances;
pub use fault::Verdict;
#[cfg(feature = "problems")]
pub(crate) use fault::{Extent, first_fault};
pub(crate) use lexicon::Kind;
pub use lexicon::Lexicon;
pub use one_call::{ladder_length, shortest_ladders};
pub use question::{Obstacle, Query, Require};
pub use review::Review;
pub use rules::Rules;
pub use searcher::Searcher;
pub(crate) use solutions::Solutions;
pub use trace::{Level, Trace};
