//! Reads a judge's text piece by piece, and knows where it is.

use std::io::Read;
use std::path::Path;

use anyhow::Result;

use super::problem::Word;
use crate::input::quote;
use crate::input::text::{MAX_BYTES, Stream, line_ends};

/// A fault at a line and column, both from 1.
#[derive(Debug, thiserror::Error)]
#[error("{name}:{line}:{column}: {message}")]
pub struct Located {
    name: String,
    line: usize,
    column: usize,
    message: String,
}

/// A whole file.
pub struct Source {
    pub name: String,
    bytes: Vec<u8>,
}

impl Source {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.to_owned(), bytes: bytes.into() }
    }

    pub fn open(path: &Path) -> Result<Self> {
        let mut stream = Stream::open(path)?;
        stream.check_size(0)?;
        let source = Self::read(&mut stream, MAX_BYTES + 1)?;
        stream.check_size(source.size())?;
        Ok(source)
    }

    /// Reads no more than `limit` bytes.
    pub fn read(stream: &mut Stream, limit: u64) -> Result<Self> {
        let mut bytes = Vec::with_capacity(stream.size.unwrap_or(0).min(limit) as usize);
        anyhow::Context::context(
            (&mut stream.bytes).take(limit).read_to_end(&mut bytes),
            stream.name.clone(),
        )?;
        Ok(Self::new(&stream.name, bytes))
    }

    pub fn size(&self) -> u64 {
        self.bytes.len() as u64
    }

    /// UTF-8, or what a byte-order mark says.
    pub fn text(&self) -> Result<std::borrow::Cow<'_, str>, Located> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&self.bytes);
        if !malformed {
            return Ok(text);
        }
        let (mut decoder, mut good) =
            (encoding_rs::UTF_8.new_decoder(), String::with_capacity(text.len() + 8));
        let _ = decoder.decode_to_string_without_replacement(&self.bytes, &mut good, true);
        Err(Scanner::new(&self.name, &good).fault_at(good.len(), "this is not UTF-8 text"))
    }
}

pub struct Scanner<'a> {
    name: &'a str,
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(name: &'a str, text: &'a str) -> Self {
        Self { name, text, at: 0 }
    }

    pub fn fault_at(&self, at: usize, message: impl Into<String>) -> Located {
        let before = &self.text[..at];
        let column = before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count() + 1;
        Located {
            name: self.name.to_owned(),
            line: line_ends(before.as_bytes()) + 1,
            column,
            message: message.into(),
        }
    }

    /// Says that `what` should come next.
    pub fn expected(&self, what: &str) -> Located {
        let found = match self.rest().split(['\n', '\r']).next() {
            _ if self.rest().is_empty() => "the end of the file".to_owned(),
            None | Some("") => "the end of the line".to_owned(),
            Some(line) => quote(line),
        };
        self.fault_at(self.at, format!("expected {what}, found {found}"))
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Passes over the bytes that `is_wanted` accepts, which must treat all but ASCII alike.
    #[inline]
    pub fn take_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> &'a str {
        let rest = self.rest();
        let len = rest.bytes().position(|byte| !is_wanted(byte)).unwrap_or(rest.len());
        self.at += len;
        &rest[..len]
    }

    /// Passes over white space, line ends included.
    #[inline]
    pub fn skip_space(&mut self) {
        while self.text.as_bytes().get(self.at).is_some_and(u8::is_ascii_whitespace) {
            self.at += 1;
        }
    }

    /// Whether only white space is left.
    pub fn is_done(&mut self) -> bool {
        self.skip_space();
        self.rest().is_empty()
    }

    /// Passes over white space, and `symbol` if it comes next.
    #[inline]
    pub fn eat(&mut self, symbol: u8) -> bool {
        self.skip_space();
        let found = self.text.as_bytes().get(self.at) == Some(&symbol);
        self.at += usize::from(found);
        found
    }

    /// The next word on this line, if there is one.
    pub fn word(&mut self) -> Option<Word<'a>> {
        self.take_while(|byte| matches!(byte, b' ' | b'\t' | b'\x0C'));
        let at = self.at;
        let text = self.take_while(|byte| !byte.is_ascii_whitespace());
        (!text.is_empty()).then_some(Word { text: text.into(), at })
    }

    /// Reads a line of exactly `N` words, or a blank one, as the end of the file also is.
    pub fn line<const N: usize>(&mut self, what: &str) -> Result<Option<[Word<'a>; N]>, Located> {
        let start = self.at;
        let words: Vec<Word> = std::iter::from_fn(|| self.word()).take(N + 1).collect();
        if !words.is_empty() && words.len() != N {
            self.at = start;
            return Err(self.expected(what));
        }
        self.at += if self.rest().starts_with("\r\n") { 2 } else { self.rest().len().min(1) };
        Ok(words.try_into().ok())
    }

    pub fn integer(&mut self, what: &str) -> Result<i64, Located> {
        self.skip_space();
        let start = self.at;
        let number = self.word().and_then(|word| {
            word.text.parse().ok().filter(|number: &i64| number.to_string() == word.text)
        });
        number.ok_or_else(|| {
            self.at = start;
            self.expected(what)
        })
    }
}
