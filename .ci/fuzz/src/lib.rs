//! The command's modules and the tests' helpers, as a library for the fuzz targets.

#![allow(dead_code, private_interfaces)]

#[path = "../../../src/bin/wordladder/input/mod.rs"]
pub mod input;
#[path = "../../../src/bin/wordladder/interrupt.rs"]
mod interrupt;
#[path = "../../../src/bin/wordladder/judge/mod.rs"]
pub mod judge;
#[path = "../../../tests/support/oracle.rs"]
pub mod oracle;
#[path = "../../../src/bin/wordladder/output/mod.rs"]
mod output;
#[path = "../../../tests/support/seal.rs"]
pub mod seal;
#[path = "../../../src/bin/wordladder/seconds.rs"]
mod seconds;
#[path = "../../../src/bin/wordladder/status.rs"]
mod status;
