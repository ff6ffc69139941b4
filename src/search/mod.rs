//! The kernel: one bidirectional search, and the backtracking that turns its parent map into ladders.
//! Start at `bfs.rs`.

mod backtrack;
mod bfs;
mod bitmaps;
mod by_lists;
mod by_tiles;
mod copier;
mod ends;
mod frontier;
mod groups;
mod marks;
mod parents;

pub(crate) use bfs::{Bfs, Scratch};
pub(crate) use copier::Copier;
pub(crate) use ends::{End, Side};
pub(crate) use frontier::sift;
pub(crate) use parents::{Goal, Pruning};
