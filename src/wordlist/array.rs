//! Word lists in source code: the quoted words inside square brackets.

use super::Result;
use super::collector::{Collector, Place};
use super::format::Layout;
use crate::util::text::line_ends;

/// The layout of plain text, from how it starts, or `None` if too little has come to say.
/// `[Animals]` is a title, and `["cat"` an array. The first `seen` bytes have said nothing.
pub(super) fn layout_of(text: &str, seen: usize) -> Option<Layout> {
    text[seen..].trim_start().chars().next()?;
    let Some(inside) = text.trim_start().strip_prefix('[') else { return Some(Layout::Lines) };
    Some(match inside.trim_start().chars().next()? {
        '{' => Layout::Json,
        '"' | '\'' | '`' | '[' | '/' | '#' => Layout::Array,
        _ => Layout::Lines,
    })
}

/// Returns whether `code` has any quoted text in brackets.
pub(super) fn read(code: &str, list: &mut Collector) -> Result<bool> {
    let line_at = |at: usize| Some(1 + line_ends(&code.as_bytes()[..at]));
    // Python's sets and tuples count only in a file that has no list.
    for outermost in [&b"["[..], b"{("] {
        let (mut open, mut at, mut found) = (Vec::<Bracket>::new(), 0, false);
        while let Some(&byte) = code.as_bytes().get(at) {
            let (start, rest) = (at, &code.as_bytes()[at..]);
            let skip_to = |end: &[u8]| {
                memchr::memmem::find(&rest[1..], end)
                    .map_or(code.len(), |len| start + 1 + len + end.len())
            };
            at += 1;
            match rest {
                [b'#', ..] | [b'/', b'/', ..] => {
                    at = memchr::memchr2(b'\n', b'\r', rest).map_or(code.len(), |len| start + len)
                }
                [b'/', b'*', ..] => at = skip_to(b"*/"),
                [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => at = skip_to(&rest[..3]),
                [b'[' | b'{' | b'(', ..] => {
                    open.push(Bracket::new(byte, &code[..start], open.last(), outermost))
                }
                [b']' | b'}' | b')', ..] => drop(open.pop()),
                [b'"' | b'\'' | b'`', ..] => {
                    at = start + quoted_len(rest);
                    let Some(bracket) = open.last().filter(|bracket| bracket.holds_words) else {
                        continue;
                    };
                    if bracket.is_record {
                        let text = "the brackets hold records, and not words; save them as JSON";
                        return Err(list.message(line_at(start), text).refusal());
                    }
                    let text = unescape(&code[start..at], byte);
                    list.spend(16)?;
                    list.entry(text.trim(), None, Place { text: &text, line: &|| line_at(start) })?;
                    found = true;
                }
                _ => {}
            }
        }
        if found {
            return Ok(true);
        }
    }
    Ok(false)
}

struct Bracket {
    holds_words: bool,
    is_record: bool,
}

impl Bracket {
    fn new(bracket: u8, before: &str, outer: Option<&Self>, outermost: &[u8]) -> Self {
        // Directly after a name, it is a subscript or a call.
        let follows_name =
            before.ends_with(|c: char| c.is_alphanumeric() || matches!(c, '_' | ']' | ')'));
        let is_inner = outer.is_some_and(|outer| outer.holds_words);
        Self {
            holds_words: !follows_name && (is_inner || outermost.contains(&bracket)),
            is_record: is_inner && bracket == b'{',
        }
    }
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
fn unescape(quoted: &str, quote: u8) -> String {
    let inside = quoted[1..].strip_suffix(char::from(quote)).unwrap_or(quoted);
    let as_json = || format!("\"{}\"", inside.replace("\\'", "'").replace("\\x", "\\u00"));
    let unescaped = inside.contains('\\').then(|| serde_json::from_str(&as_json()).ok());
    unescaped.flatten().unwrap_or_else(|| inside.to_owned())
}
