//! What the criterion benchmarks and the suite share.

pub mod contenders;
pub mod graph;
mod textbook;
pub mod workload;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
