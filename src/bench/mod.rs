//! Standard workloads, and the means to time solvers on them. `docs/large-lists.md` gives the method.

pub mod shapes;
