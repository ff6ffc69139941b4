//! One file for each command, and the options that they share.

pub mod batch;
pub mod bench;
pub mod completions;
pub mod distances;
pub mod export;
pub mod index;
pub mod neighbors;
pub mod notices;
pub mod options;
pub mod puzzle;
mod reading;
pub mod schedule;
pub mod solve;
pub mod stats;
pub mod verify;
mod wanted;
pub mod words;
