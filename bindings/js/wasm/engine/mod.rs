//! The calls behind `Dictionary` and its results.

mod dictionary;
mod distances;
mod game;
mod handles;
mod ladders;
mod making;
mod puzzles;
mod queries;
