//! Whose fault it is when a solution is not run: its own, or the machine's.

use std::io;

use crate::judge::Error;

pub fn unfit(reason: impl ToString) -> Error {
    Error::Unfit { reason: reason.to_string(), lines: Vec::new() }
}

pub fn cannot_run(error: io::Error) -> Error {
    Error::Io("cannot run the solution".to_owned(), error)
}

/// `line` is what a command's log says of a tool that is missing.
pub fn lacks_tool(line: &str) -> Error {
    Error::Refused(format!("the command needs a tool that is missing here: \"{line}\""))
}
