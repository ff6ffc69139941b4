//! The engine's error type. Word lists, schedules and the judge each have their own.

use std::io;

use crate::util::watch::Halt;

/// A result whose error is this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Why a call failed. "No ladder" is an answer, never an error.
///
/// ```
/// use wordladder::{Dictionary, ErrorKind};
///
/// let error = Dictionary::new(["a".repeat(300)]).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::InvalidWord);
/// ```
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

/// The class of an [`Error`], for programs to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A word is empty, or longer than [`MAX_LETTERS`](crate::MAX_LETTERS).
    InvalidWord,
    /// Text that should be a [`Count`](crate::Count) is not decimal digits.
    InvalidCount,
    /// The input or the answer is past a stated limit or budget.
    TooLarge,
    /// The query's deadline passed.
    TimedOut,
    /// The query's cancellation flag was raised.
    Cancelled,
    /// The word list has too few puzzles of the kind asked for.
    NoPuzzle,
    /// Reading or writing failed.
    Io,
    /// The file is not a saved index.
    NotAnIndex,
    /// The saved index is in a later format than this release reads.
    NewerIndex,
    /// The saved index ends early.
    TruncatedIndex,
    /// The saved index fails a checksum or a check of its structure.
    DamagedIndex,
    /// A word list or a file of pairs cannot be read as it is.
    BadList,
    /// An option, such as an encoding or a language, is not one that is known or that applies.
    InvalidOption,
    /// The work passed its [`max_work`](crate::Stop::max_work).
    OutOfWork,
    /// A step was given a cost that is negative or not a number.
    InvalidCost,
    /// The file is not a schedule.
    NotASchedule,
    /// The schedule is in a later format than this release reads.
    NewerSchedule,
    /// The schedule is cut short, or a day of it makes no sense.
    DamagedSchedule,
    /// The file that was to be written is one that was read.
    WouldReplaceInput,
    /// The file that was to be written holds something else, which would be lost.
    WouldReplaceFile,
    /// Stored days of a schedule no longer fit, and its plan may not replace them.
    WouldReplaceDay,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("time ran out")]
    TimedOut,
    #[error("the work was cancelled")]
    Cancelled,
    #[error("the limit on work was reached")]
    OutOfWork,
    #[error(transparent)]
    Io(io::Error),
    #[error("{1}")]
    Described(ErrorKind, Box<str>),
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Box<str>>) -> Self {
        Self(Cause::Described(kind, message.into()))
    }

    pub(crate) fn damaged(what: &str) -> Self {
        Self::new(ErrorKind::DamagedIndex, format!("the index is damaged ({what}); build it again"))
    }

    pub(crate) fn io(error: io::Error) -> Self {
        Self(Cause::Io(error))
    }

    /// The class of this error. Unlike the message, it is stable across releases.
    pub fn kind(&self) -> ErrorKind {
        match self.0 {
            Cause::TimedOut => ErrorKind::TimedOut,
            Cause::Cancelled => ErrorKind::Cancelled,
            Cause::OutOfWork => ErrorKind::OutOfWork,
            Cause::Io(_) => ErrorKind::Io,
            Cause::Described(kind, _) => kind,
        }
    }

    /// What the system reported, if the kind is [`ErrorKind::Io`].
    pub fn io_error(&self) -> Option<&io::Error> {
        if let Cause::Io(error) = &self.0 { Some(error) } else { None }
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::TimedOut => Self(Cause::TimedOut),
            Halt::Cancelled => Self(Cause::Cancelled),
            Halt::OutOfWork => Self(Cause::OutOfWork),
            Halt::Inconsistent => Self::damaged("its distances do not match its links"),
            Halt::Overflow => Self::new(
                ErrorKind::TooLarge,
                "the words of one length have too many links between them (over 4 billion)",
            ),
        }
    }
}
