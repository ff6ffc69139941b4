//! What a call gives back.

use serde_core::Serialize;
use serde_json::{Value, json};
use wordladder::wordlist::{self, Message, Remedy, Setting};
use wordladder::{Dictionary, Error, ErrorKind};

pub type Outcome<T> = Result<T, Failure>;
pub type Answer = Outcome<Reply>;

pub enum Reply {
    Number(f64),
    Json(Vec<u8>),
    /// The fields of a `MadeLadders`, which as JSON would cost as much as the search.
    #[cfg(feature = "engine")]
    Ladders {
        handle: usize,
        bytes: usize,
        length: usize,
        visited: usize,
        count: f64,
    },
    Bytes(Vec<u8>),
}

impl From<usize> for Reply {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<Value> for Reply {
    fn from(value: Value) -> Self {
        Self::Json(to_json(&value))
    }
}

/// Quicker than by way of a [`Value`].
pub fn reply(value: &(impl Serialize + ?Sized)) -> Answer {
    Ok(Reply::Json(to_json(value)))
}

pub fn to_json(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    // It fails only for a map whose keys are not text.
    serde_json::to_vec(value).unwrap_or_default()
}

pub struct Failure {
    /// One of the `ErrorKind`s of `src/error.ts`.
    pub kind: &'static str,
    pub message: String,
    /// See [`in_parts`].
    pub details: Value,
}

impl Failure {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let kind = match kind {
            ErrorKind::InvalidWord => "invalid-word",
            ErrorKind::InvalidOption => "invalid-option",
            ErrorKind::InvalidCost => "invalid-cost",
            ErrorKind::TimedOut => "timed-out",
            ErrorKind::TooLarge => "too-large",
            ErrorKind::NoPuzzle => "no-puzzle",
            ErrorKind::BadList | ErrorKind::Io => "bad-list",
            ErrorKind::NotAnIndex => "not-an-index",
            ErrorKind::NewerIndex => "newer-index",
            ErrorKind::TruncatedIndex => "truncated-index",
            ErrorKind::DamagedIndex => "damaged-index",
            _ => "internal",
        };
        Self { kind, message: message.into(), details: Value::Null }
    }

    pub fn in_field(name: &str) -> Self {
        Self {
            kind: "internal",
            message: format!("the request has no good {name}"),
            details: Value::Null,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::new(error.kind(), error.to_string())
    }
}

impl From<wordlist::Error> for Failure {
    fn from(error: wordlist::Error) -> Self {
        Self {
            details: in_parts(error.message()),
            ..Self::new(error.kind(), worded(error.message()))
        }
    }
}

/// With its remedies as JavaScript options.
pub fn worded(message: &Message) -> String {
    message.worded_all(|Remedy { setting, value, .. }| {
        let name = option(*setting);
        match (setting, value) {
            (Setting::NumbersFrom, _) => format!("{name}: english()"),
            (Setting::Encoding, None) => name,
            (_, Some(value)) => format!("{name}: {}", json!(value)),
            (_, None) => format!("{name}: true"),
        }
    })
}

/// As a `ListMessage` of `src/types.ts`.
pub fn in_parts(message: &Message) -> Value {
    let remedy = |Remedy { setting, value, .. }: &Remedy| json!({"option": option(*setting), "value": value});
    json!({"text": message.text(), "line": message.line(), "remedies": Value::from_iter(message.remedies().map(remedy))})
}

/// Its name in camel case.
pub fn option(setting: Setting) -> String {
    let mut parts = setting.name().split('_');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |name, part| name + &part[..1].to_ascii_uppercase() + &part[1..])
}

pub fn number(dictionary: &Dictionary, word: &str) -> Option<f64> {
    // JSON has no infinity.
    Some(dictionary.number(word)?.clamp(f64::MIN, f64::MAX))
}
