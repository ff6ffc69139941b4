//! Standard workloads, and the means to time solvers on them. `docs/large-lists.md` gives the method.
//!
//! ```
//! use wordladder::Stop;
//! use wordladder::bench::Workload;
//!
//! let workload = Workload::named("english-3", Stop::NEVER)?;
//! assert_eq!((workload.size, workload.pairs.len()), (663, 10_000));
//! # Ok::<(), wordladder::Error>(())
//! ```

mod named;
mod random;
pub mod shapes;
mod workload;

#[cfg(feature = "bench")]
mod methods;
#[cfg(feature = "bench")]
mod plot;
#[cfg(feature = "bench")]
mod program;
#[cfg(feature = "bench")]
mod report;
#[cfg(feature = "bench")]
mod rounds;
#[cfg(feature = "bench")]
mod row;
#[cfg(feature = "bench")]
mod run;

pub use named::{QUICK_SET, catalogue};
pub use workload::{PAIRS, Pair, Workload};
#[cfg(feature = "bench")]
pub use {
    plot::svg,
    program::Program,
    report::{json, table, tsv},
    row::Row,
    run::Bench,
};
