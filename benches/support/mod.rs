//! What the criterion benchmarks and the suite share.

pub mod contenders;
pub mod graph;
#[path = "../../tests/support/shapes.rs"]
#[allow(dead_code)]
pub mod shapes;
mod textbook;
pub mod workload;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
