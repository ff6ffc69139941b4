//! Reads a judge's text piece by piece, and knows where it is.

use super::case::Token;
use crate::judge::{Error, Result};
use crate::util::text::{line_ends, quote};

#[derive(Clone)]
pub(in crate::judge) struct Scanner<'a> {
    name: &'a str,
    text: &'a str,
    at: usize,
    /// Whether any white space will do where an output should have a line end or a blank line.
    pub ignores_spacing: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(name: &'a str, text: &'a str) -> Self {
        Self { name, text, at: 0, ignores_spacing: false }
    }

    pub fn fault_at(&self, at: usize, message: impl Into<String>) -> Error {
        let before = &self.text[..at];
        let column = before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count() + 1;
        Error::Invalid {
            name: self.name.to_owned(),
            line: line_ends(before.as_bytes()) + 1,
            column,
            message: message.into(),
        }
    }

    /// Says that `what` should come next.
    pub fn expected(&self, what: &str) -> Error {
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

    /// Passes over white space, and returns whether it held a blank line.
    pub fn eat_blank_line(&mut self) -> bool {
        line_ends(self.take_while(|byte| byte.is_ascii_whitespace()).as_bytes()) > 1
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
    pub fn word(&mut self) -> Option<Token<'a>> {
        self.take_while(|byte| matches!(byte, b' ' | b'\t' | b'\x0C'));
        let at = self.at;
        let text = self.take_while(|byte| !byte.is_ascii_whitespace());
        (!text.is_empty()).then_some(Token { text: text.into(), at })
    }

    /// Reads a line of exactly `N` words, or a blank one, as the end of the file also is.
    pub fn line<const N: usize>(&mut self, what: &str) -> Result<Option<[Token<'a>; N]>> {
        let start = self.at;
        let words: Vec<Token> = std::iter::from_fn(|| self.word()).take(N + 1).collect();
        if !words.is_empty() && words.len() != N {
            self.at = start;
            return Err(self.expected(what));
        }
        self.at += if self.rest().starts_with("\r\n") { 2 } else { self.rest().len().min(1) };
        Ok(words.try_into().ok())
    }

    /// Passes over white space and these words, with any white space between them, if they come next.
    pub fn eat_words(&mut self, words: &str) -> bool {
        let start = self.at;
        let is_found = words.split(' ').all(|wanted| {
            self.skip_space();
            self.word().is_some_and(|word| word.text == wanted)
        });
        if !is_found {
            self.at = start;
            self.skip_space();
        }
        is_found
    }

    pub fn integer(&mut self, what: &str) -> Result<i64> {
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

    #[inline]
    pub fn json_string(&mut self) -> Result<Token<'a>> {
        self.skip_space();
        let at = self.offset();
        let rest = self.rest();
        let Some(inside) = rest.strip_prefix('"') else {
            return Err(self.expected("a word in double quotes"));
        };
        let plain = inside.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '));
        if let Some(len) = plain.filter(|&len| inside.as_bytes()[len] == b'"') {
            self.advance(len + 2);
            return Ok(Token { text: inside[..len].into(), at });
        }
        let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
        let Some(Ok(text)) = strings.next() else {
            return Err(self.expected("a whole JSON string"));
        };
        self.advance(strings.byte_offset());
        Ok(Token { text: text.into(), at })
    }
}
