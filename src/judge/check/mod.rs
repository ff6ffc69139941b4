//! Solves an input, checks an output, and validates an input.

pub(super) mod key;
pub(super) mod remarks;
pub(super) mod solver;
mod validate;
