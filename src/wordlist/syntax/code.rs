//! Finds the quoted texts in source code, and what holds each.

use std::borrow::Cow;

use super::MOST_BRACKETS;
use crate::util::text::line_ends;
use crate::wordlist::Result;
use crate::wordlist::file::File;

/// Where a quoted text stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holder {
    /// `("cold", "cord")` or `{"cold", "cord"}`
    Set,
    /// `{"cold": 1}`
    Key,
    /// `"cold cord".split(" ")`
    Split,
    /// `[{word: "cold"}]`
    Record,
    /// `["cold", "cord"]`
    List,
}

/// Shows `visit` each quoted text that something holds, and its offset.
pub fn for_each_quoted(
    code: &str,
    file: File,
    mut visit: impl FnMut(Holder, &str, usize) -> Result<()>,
) -> Result<()> {
    let mut watch = file.watch();
    let mut open: Vec<Option<Holder>> = Vec::new();
    let mut at = 0;
    while at < code.len() {
        file.spend(&mut watch, 4)?;
        let rest = &code.as_bytes()[at..];
        let outer = open.last().copied().flatten();
        let mut len = 1;
        match rest {
            [b'#', ..] | [b'/', b'/', ..] => {
                len = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
            }
            [b'/', b'*', ..] => len = len_through(rest, b"*/"),
            [b'[' | b'{' | b'(', ..] if open.len() == MOST_BRACKETS => {
                let line = 1 + line_ends(&code.as_bytes()[..at]);
                return Err(file.past_limit(line, "brackets are nested over 127 deep"));
            }
            [bracket @ (b'[' | b'{' | b'('), ..] => open.push(holder(*bracket, &code[..at], outer)),
            [b']' | b'}' | b')', ..] => drop(open.pop()),
            [quote @ (b'"' | b'\'' | b'`'), ..] => {
                let marks = if rest.starts_with(&[*quote; 3]) { 3 } else { 1 };
                len = if marks == 3 { len_through(rest, &rest[..3]) } else { quoted_len(rest) };
                let after = code[at + len..].trim_start();
                let holder = match outer {
                    _ if after.trim_start_matches(".trim()").starts_with(".split") => {
                        Some(Holder::Split)
                    }
                    Some(Holder::Set) if after.starts_with(':') => Some(Holder::Key),
                    _ => outer.filter(|_| marks == 1),
                };
                if let Some(holder) = holder {
                    visit(holder, &unescape(&code[at..at + len], marks), at)?;
                }
            }
            _ => {}
        }
        at += len;
    }
    Ok(())
}

/// What a bracket makes of the texts inside it, given the code `before` it.
fn holder(bracket: u8, before: &str, outer: Option<Holder>) -> Option<Holder> {
    // Directly after a name it is a subscript or a call. Minified code has no space after a keyword.
    let follows_name =
        before.ends_with(|c: char| c.is_alphanumeric() || matches!(c, '_' | ']' | ')'));
    if follows_name && !["default", "return"].iter().any(|keyword| before.ends_with(keyword)) {
        return None;
    }
    Some(match (bracket, outer) {
        (_, Some(Holder::Record)) | (b'{', Some(Holder::List)) => Holder::Record,
        (b'[', _) | (_, Some(Holder::List)) => Holder::List,
        _ => Holder::Set,
    })
}

/// The bytes of `code` up to and with the first `closer` that is not its opener.
fn len_through(code: &[u8], closer: &[u8]) -> usize {
    let inside = memchr::memmem::find(&code[closer.len()..], closer);
    inside.map_or(code.len(), |inside| inside + 2 * closer.len())
}

/// The bytes of the quoted text that `code` starts with, quotes included. An unclosed one ends
/// with its line.
fn quoted_len(code: &[u8]) -> usize {
    let mut is_escaped = false;
    for (at, &byte) in code.iter().enumerate().skip(1) {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'\n' | b'\r' if code[0] != b'`' => return at,
            _ if byte == code[0] => return at + 1,
            _ => {}
        }
    }
    code.len()
}

/// An escape that JSON lacks is left as it is, which keeps the text from being a word.
fn unescape(quoted: &str, marks: usize) -> Cow<'_, str> {
    let (quotes, rest) = quoted.split_at(marks);
    let inside = rest.strip_suffix(quotes).unwrap_or(quoted);
    if !inside.contains('\\') {
        return inside.into();
    }
    let as_json = format!("\"{}\"", inside.replace("\\'", "'").replace("\\x", "\\u00"));
    serde_json::from_str::<String>(&as_json).map_or(inside.into(), Cow::from)
}
