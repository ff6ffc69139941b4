//! Tests of the command, run as a user would run it.

#[path = "../support/oracle.rs"]
mod oracle;

mod batch;
mod bench;
#[cfg(unix)]
mod bounds;
mod drawing;
mod games;
mod graph;
#[cfg(unix)]
mod guard;
mod index;
mod judge;
mod lists;
#[cfg(unix)]
mod manual;
mod schedule;
mod shell;
mod solve;
mod tools;

use wordladder::bench::shapes;

/// The list of LeetCode's first example, less its end.
const SAMPLE: &str = "hot\ndot\ndog\nlot\nlog\n";
const VIA_DOT: &str = "hit hot dot dog cog\n";
const VIA_LOT: &str = "hit hot lot log cog\n";
