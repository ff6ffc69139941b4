//! The kernel: one bidirectional search, and the backtracking that turns its marks into ladders.
//! Start at `bfs.rs`.

mod backtrack;
mod bfs;
mod bitmaps;
mod copier;
mod ends;
mod expand;
mod frontier;
mod parents;
mod tiled;

pub(crate) use bfs::{Bfs, Goal, Guide, Scratch};
pub(crate) use copier::Copier;
pub(crate) use ends::{End, Side};
pub(crate) use frontier::sift;
