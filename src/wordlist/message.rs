//! What a reader says of a file. Each binding words the remedy as its own option.

use std::{fmt, io};

use super::Remedy;
use crate::error::ErrorKind;

/// A note about a file that was read, or the reason why one was not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    file: Option<String>,
    line: Option<usize>,
    text: String,
    /// Each with the words that lead up to it.
    advice: Vec<(&'static str, Remedy)>,
}

impl Message {
    pub(super) fn new(file: &str, line: Option<usize>, text: impl Into<String>) -> Self {
        Self { file: Some(file.to_owned()), line, ..Self::of_no_file(text) }
    }

    pub(super) fn of_no_file(text: impl Into<String>) -> Self {
        Self { file: None, line: None, text: text.into(), advice: Vec::new() }
    }

    pub(super) fn advise(mut self, lead: &'static str, remedy: Remedy) -> Self {
        self.advice.push((lead, remedy));
        self
    }

    pub(super) fn retain_remedies(mut self, works: impl Fn(&Remedy) -> bool) -> Self {
        // The lead of one that goes passes to an "or" after it.
        let mut due = None;
        self.advice.retain_mut(|(lead, remedy)| {
            *lead = due.take().filter(|_| *lead == "or").unwrap_or(lead);
            due = Some(*lead).filter(|_| !works(remedy));
            due.is_none()
        });
        self
    }

    /// For a file that no setting reaches, so that it has to be changed instead.
    pub(super) fn advising(self, change: &str) -> Self {
        if self.advice.is_empty() {
            return self;
        }
        Self { text: format!("{}; {change}", self.text), advice: Vec::new(), ..self }
    }

    pub(super) fn error(self, kind: ErrorKind) -> Error {
        Error(Box::new(Failure { kind, message: self, io: None }))
    }

    pub(super) fn refusal(self) -> Error {
        self.error(ErrorKind::BadList)
    }

    /// The name of the file that it is about.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line that it is about, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What it says, without its place or its remedies.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The first of its [`remedies`](Self::remedies).
    pub fn remedy(&self) -> Option<&Remedy> {
        self.remedies().next()
    }

    /// The settings that it suggests: one for each thing that the file could mean.
    pub fn remedies(&self) -> impl Iterator<Item = &Remedy> {
        self.advice.iter().map(|(_, remedy)| remedy)
    }

    /// As [`worded_all`](Self::worded_all), with only the first remedy.
    pub fn worded(&self, option: impl FnOnce(&Remedy) -> String) -> String {
        self.with_options(self.remedy().map(option))
    }

    /// As `Display`, with each remedy spelled by `option`: as `--first-field`, say.
    pub fn worded_all(&self, option: impl FnMut(&Remedy) -> String) -> String {
        self.with_options(self.remedies().map(option))
    }

    fn with_options(&self, options: impl IntoIterator<Item = String>) -> String {
        let line = self.line.map_or(String::new(), |line| format!(":{line}"));
        let advice =
            self.advice.iter().zip(options).map(|((lead, _), option)| format!("; {lead} {option}"));
        let place = self.file().map_or(String::new(), |file| format!("{file}{line}: "));
        format!("{place}{}{}", self.text, String::from_iter(advice))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded_all(Remedy::to_string))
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

    /// Says where a fault is that was found with no line at hand.
    pub(super) fn at_line(mut self, line: usize) -> Self {
        if self.0.kind == ErrorKind::BadList {
            self.0.message.line.get_or_insert(line);
        }
        self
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
