//! Finds every shortest word ladder: `cold`, `cord`, `card`, `ward`, `warm`.
//!
//! A ladder turns one word into another, a letter a step, through the words of a list. Its *length*
//! counts its words: a word to itself is 1, and 0 means that there is no ladder.
//!
//! | To do this | Use |
//! |---|---|
//! | Answer one query from strings | [`ladder_length`], [`shortest_ladders`] |
//! | Answer many | a [`Dictionary`], an [`Index`] of it, a [`Searcher`] a thread, and a [`Query`] |
//! | Count, list, pick or rank the answers | [`Ladders`], [`Arena`] |
//! | Run a game, with hints | [`Game`] |
//! | Measure from one word | [`Distances`] |
//! | Add, drop or rearrange letters, or price the steps | [`Steps`], [`Searcher::cheapest`] |
//! | Index once and reopen | [`Index::save`], [`Index::open`], [`IndexBuilder`] |
//! | Study a list, or set puzzles | [`Index::statistics`], [`Index::diameter`], [`Index::centrality`], [`Index::export`], [`PuzzleMaker`] |
//!
//! ```
//! use wordladder::{Dictionary, Index, Query, Searcher};
//!
//! let dictionary = Dictionary::new(["cold", "cord", "card", "word", "ward", "warm"])?;
//! let index = Index::new(&dictionary)?;
//! let found = Searcher::new().solve(&index, &Query::new("cold", "warm"))?;
//! assert_eq!((found.length(), found.count().to_u64()), (5, Some(2)));
//! for ladder in &found {
//!     println!("{}", ladder.join(" "));
//! }
//! # Ok::<(), wordladder::Error>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | `wordlist` | The module that reads word lists as people keep them, and the built-in English list |
//! | `mmap` | `Index::map`, which lets processes share a saved index |
//! | `draw` | The module that draws a result as SVG or DOT |
//! | `json` | The module that writes answers and games as JSON |
//! | `schedule` | The module that keeps a file of dated puzzles |
//! | `problems` | The module `judge`, which solves, checks and sets judge problems |
//! | `judge` | That, and the means to run, stress and grade solutions |
//! | `workloads`, `bench` | What `wordladder bench` is made of. They have no public items |
//! | `cli`, the default | All of those, and the `wordladder` command |
//!
//! The library prints nothing, sets no allocator, and starts threads only when a call asks for them.
//!
//! All that these pages document keeps working in later releases. A few items are hidden from them.
//! Those serve the command and the bindings, and may change.

#![warn(missing_docs, missing_debug_implementations)]

mod analysis;
mod arena;
mod count;
mod dictionary;
mod error;
mod files;
mod game;
mod index;
mod ladders;
mod neighbors;
mod query;
mod search;
mod steps;
mod util;

#[cfg(feature = "workloads")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "draw")]
pub mod draw;
#[cfg(feature = "json")]
pub mod json;
#[cfg(feature = "problems")]
pub mod judge;
#[cfg(feature = "schedule")]
pub mod schedule;
#[cfg(feature = "wordlist")]
pub mod wordlist;

pub use analysis::{
    Centrality, Diameter, Export, Matrix, Puzzle, PuzzleMaker, Puzzles, Statistics,
};
pub use arena::Arena;
pub use count::Count;
pub use dictionary::{Dictionary, DictionaryBuilder, MAX_LETTERS, MAX_WORDS};
pub use error::{Error, ErrorKind, Result};
pub use files::Guard;
pub use game::{Fault, FaultKind, Game};
pub use index::{Index, IndexBuilder};
pub use ladders::{Cursor, IntoIter, Ladders, Picker};
pub use query::{
    Batch, Cheapest, Distances, Level, Lexicon, Obstacle, Query, Require, Review, Rules, Searcher,
    Trace, Verdict, ladder_length, shortest_ladders,
};
pub use steps::Steps;
#[doc(hidden)]
pub use util::sort::sort;
pub use util::watch::Stop;

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/architecture.md")]
#[doc = include_str!("../docs/embedding.md")]
#[doc = include_str!("../docs/languages.md")]
struct Manual;
