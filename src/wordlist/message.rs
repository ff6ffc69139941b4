//! What a reader says of a file. Each door words the remedy as its own option.

use std::{fmt, io};

use super::Remedy;
use crate::error::ErrorKind;

/// A note about a file that was read, or the reason why one was not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    file: String,
    line: Option<usize>,
    text: String,
    /// With the words that lead up to it.
    advice: Option<(&'static str, Remedy)>,
}

impl Message {
    pub(super) fn new(file: &str, line: Option<usize>, text: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line, text: text.into(), advice: None }
    }

    pub(super) fn advise(self, lead: &'static str, remedy: Remedy) -> Self {
        Self { advice: Some((lead, remedy)), ..self }
    }

    pub(super) fn without_advice(self) -> Self {
        Self { advice: None, ..self }
    }

    pub(super) fn error(self, kind: ErrorKind) -> Error {
        Error(Box::new(Failure { kind, message: self, io: None }))
    }

    pub(super) fn refusal(self) -> Error {
        self.error(ErrorKind::BadList)
    }

    /// The line that it is about, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The setting that it suggests.
    pub fn remedy(&self) -> Option<&Remedy> {
        self.advice.as_ref().map(|(_, remedy)| remedy)
    }

    /// As `Display`, with the remedy spelled by `option`: as `--first-field`, say.
    pub fn worded(&self, option: impl FnOnce(&Remedy) -> String) -> String {
        let Self { file, text, .. } = self;
        let line = self.line.map_or(String::new(), |line| format!(":{line}"));
        match &self.advice {
            Some((lead, remedy)) => format!("{file}{line}: {text}; {lead} {}", option(remedy)),
            None => format!("{file}{line}: {text}"),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Remedy::to_string))
    }
}

/// Why a file was not read.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Failure>);

#[derive(Debug)]
struct Failure {
    kind: ErrorKind,
    message: Message,
    io: Option<io::Error>,
}

impl Error {
    pub(super) fn io(file: &str, error: io::Error) -> Self {
        let message = Message::new(file, None, error.to_string());
        Self(Box::new(Failure { kind: ErrorKind::Io, message, io: Some(error) }))
    }

    pub(super) fn from_engine(file: &str, error: impl Into<crate::Error>) -> Self {
        let error = error.into();
        Message::new(file, None, error.to_string()).error(error.kind())
    }

    pub(super) fn reworded(mut self, reword: impl FnOnce(Message) -> Message) -> Self {
        self.0.message = reword(self.0.message);
        self
    }

    /// The class of this error: mostly [`BadList`](ErrorKind::BadList).
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where and what it is, and what to do.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// What the system reported, if the kind is [`ErrorKind::Io`].
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.io.as_ref()
    }
}
