//! Why a judge's call failed.

use std::io;

/// Why a call failed. A contestant's wrong answer is a [`Fault`](super::Fault), and no error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A text is malformed, or breaks the problem's limits.
    #[error("{name}:{line}:{column}: {message}")]
    #[non_exhaustive]
    Invalid {
        /// The text's name.
        name: String,
        /// From 1.
        line: usize,
        /// From 1, in characters.
        column: usize,
        /// What is wrong there.
        message: String,
    },
    /// What was asked for cannot be done, or is too large.
    #[error("{0}")]
    Refused(String),
    /// The engine failed.
    #[error(transparent)]
    Engine(#[from] crate::Error),
    /// Reading or writing the file of this name failed.
    #[error("{0}")]
    Io(String, #[source] io::Error),
    /// The file of this name was to be saved, and already holds something else.
    #[error("{0} is already there, with other contents")]
    WouldReplace(String),
    /// Solutions cannot be confined here, for this reason. See `Runner::trust`.
    #[error("graded code cannot be confined here: {0}")]
    Unconfinable(String),
    /// A solution cannot be run as it is, here or on the site. No other error is its fault.
    #[error("{reason}")]
    #[non_exhaustive]
    Unfit {
        /// Why not.
        reason: String,
        /// What its compiler or interpreter said.
        lines: Vec<String>,
    },
}

impl Error {
    pub(super) fn writing(error: io::Error) -> Self {
        Self::Io("cannot write the output".to_owned(), error)
    }
}
