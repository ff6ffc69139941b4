//! How the program ends.

use std::process::ExitCode;

use wordladder::ErrorKind;

use crate::output::note;

/// An exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status(pub u8);

/// The time limit passed while results were being printed.
#[derive(Debug, thiserror::Error)]
#[error("time ran out before everything was printed")]
pub struct OutOfTime;

impl Status {
    pub const DONE: Self = Self(0);
    /// No ladder, a bad ladder, or a program that failed its stress test.
    pub const NO: Self = Self(1);
    pub const BAD_INPUT: Self = Self(2);
    pub const OUT_OF_TIME: Self = Self(3);

    /// Prints `error`, and gives the status that it calls for.
    pub fn report(error: &anyhow::Error) -> Self {
        note(format_args!("{error:#}"));
        let timed_out = error
            .downcast_ref::<wordladder::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::TimedOut);
        if timed_out || error.is::<OutOfTime>() { Self::OUT_OF_TIME } else { Self::BAD_INPUT }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        status.0.into()
    }
}
