//! The tests' helpers, as a library for the fuzz targets.

#[path = "../../../tests/support/oracle.rs"]
pub mod oracle;
#[path = "../../../tests/support/seal.rs"]
pub mod seal;
