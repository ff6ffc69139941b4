//! A call's arguments, as `src/arguments.ts` writes them, and its answer.

use serde_json::Value;
use wordladder::{Dictionary, Error, ErrorKind, Index, Ladders, Query, Searcher, Stop};

/// The arguments that are still to be read. Their types have been checked in JavaScript.
pub struct Call<'a> {
    rest: &'a [u8],
    pub stop: Stop<'static>,
}

impl<'a> Call<'a> {
    pub fn new(arguments: &'a [u8], stop: Stop<'static>) -> Self {
        Self { rest: arguments, stop }
    }

    /// NaN stands for a number that was not given.
    pub fn number(&mut self) -> Option<f64> {
        Some(f64::from_le_bytes(self.take(8).try_into().ok()?)).filter(|number| !number.is_nan())
    }

    pub fn size(&mut self) -> Option<usize> {
        self.number().map(|number| number as usize)
    }

    pub fn bytes(&mut self) -> &'a [u8] {
        let len = self.len();
        self.take(len)
    }

    pub fn text(&mut self) -> &'a str {
        str::from_utf8(self.bytes()).unwrap_or_default()
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.len()).map(|_| item(self)).collect()
    }

    /// It comes as digits, since a number holds only 53 bits.
    pub fn seed(&mut self) -> u64 {
        self.text().parse().unwrap_or_default()
    }

    /// Those of another instance. They come as their words, which have the same shortest ladders.
    pub fn ladders(&mut self) -> wordladder::Result<Ladders> {
        let words = self.list(Call::text);
        let index = Index::lazy(&Dictionary::new(&words)?.with_steps(self.text().parse()?));
        match words.first().zip(words.last()) {
            Some((begin, end)) => Searcher::new().solve(&index, &Query::new(begin, end)),
            None => Ok(Ladders::new()),
        }
    }

    pub fn len(&mut self) -> usize {
        self.take(4).try_into().map_or(0, u32::from_le_bytes) as usize
    }

    fn take(&mut self, bytes: usize) -> &'a [u8] {
        self.rest.split_off(..bytes).unwrap_or_default()
    }
}

pub type Answer = Result<Reply, Failure>;

pub enum Reply {
    Number(f64),
    Json(Value),
    Bytes(Vec<u8>),
}

impl From<usize> for Reply {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<Value> for Reply {
    fn from(value: Value) -> Self {
        Self::Json(value)
    }
}

pub struct Failure {
    /// The name of an `ErrorKind`, such as `TimedOut`.
    pub kind: String,
    pub message: String,
}

impl Failure {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind: format!("{kind:?}"), message: message.into() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::new(error.kind(), error.to_string())
    }
}
