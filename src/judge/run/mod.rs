//! Runs solutions. Start at `runner.rs`; `trial.rs` has the loop that all its calls share.
//!
//! On Unix each solution runs under a copy of the calling program, the supervisor, and on Windows in
//! a job object. To confine one, the supervisor starts it from a thread that has given up its rights
//! through Landlock and seccomp, and so stays out of its reach.

mod building;
mod class;
mod confinement;
mod control;
mod course;
mod errors;
mod hints;
mod languages;
mod lessons;
mod limits;
mod logs;
mod marking;
mod outcome;
mod process;
mod program;
mod reduce;
mod results;
mod runner;
mod running;
mod sanitizer;
mod shrink;
mod signals;
mod stress;
mod submission;
mod system;
#[cfg(feature = "bench")]
mod timer;
mod trial;

pub use class::{Class, Exam};
pub use course::Course;
pub use marking::Mark;
pub use outcome::Report;
pub use runner::{Event, Runner, Solution, Supervisor};
pub use signals::signals_to_catch;
pub use stress::{Finding, Stress, Stressed};
pub use submission::Submission;
#[cfg(feature = "bench")]
pub(crate) use {system::Cost, timer::Timer};
