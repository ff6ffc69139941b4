//! What a reader says of a file. Each door words the remedy as its own option.

use std::{fmt, io};

use crate::error::ErrorKind;

/// One of a [`Reader`](super::Reader)'s settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Setting {
    Allow,
    Column,
    Encoding,
    FirstField,
    Format,
    Language,
    NumberColumn,
    SkipCapitalized,
}

impl Setting {
    /// Its name in snake case, such as `first_field`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Allow => "allow",
            Self::Column => "column",
            Self::Encoding => "encoding",
            Self::FirstField => "first_field",
            Self::Format => "format",
            Self::Language => "language",
            Self::NumberColumn => "number_column",
            Self::SkipCapitalized => "skip_capitalized",
        }
    }

    pub(super) fn on(self) -> Remedy {
        Remedy { setting: self, value: None }
    }

    pub(super) fn to(self, value: impl ToString) -> Remedy {
        Remedy { setting: self, value: Some(value.to_string()) }
    }
}

/// A setting that would change how a file is read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedy {
    /// Which.
    pub setting: Setting,
    /// What to set it to, unless it is a switch.
    pub value: Option<String>,
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => write!(f, "{}={value:?}", self.setting.name()),
            None => write!(f, "{}=true", self.setting.name()),
        }
    }
}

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
