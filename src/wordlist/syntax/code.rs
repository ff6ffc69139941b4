//! Finds the quoted texts in source code, and the lists that hold them.

use std::borrow::Cow;

use super::MOST_BRACKETS;
use crate::util::text::line_ends;
use crate::wordlist::Result;
use crate::wordlist::file::File;

/// A quoted text that is an item of some list.
pub struct Quoted<'t> {
    pub text: Cow<'t, str>,
    pub at: usize,
    pub role: Role,
    /// Where its list starts, and the list's name if it has one.
    pub list: (usize, &'t str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// `["cold", "cord"]`, `("cold", "cord")` or `{"cold": 1}`
    Item,
    /// `"cold cord".split(" ")`
    Split,
    /// The second of `[("cold", "adjective")]`
    LaterInRow,
    /// `[{word: "cold"}]`
    InRecord,
}

/// A bracket that is open.
#[derive(Clone, Copy, Default)]
struct Bracket<'t> {
    list: Option<(usize, &'t str)>,
    is_brace: bool,
    is_row: bool,
    is_record: bool,
    has_text: bool,
}

pub fn for_each_quoted<'t>(
    code: &'t str,
    file: File,
    mut visit: impl FnMut(Quoted<'t>) -> Result<()>,
) -> Result<()> {
    let mut watch = file.watch();
    let mut open: Vec<Bracket> = Vec::new();
    let mut at = 0;
    while at < code.len() {
        file.spend(&mut watch, 4)?;
        let rest = &code.as_bytes()[at..];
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
            &[bracket @ (b'[' | b'{' | b'('), ..] => {
                open.push(opened(bracket, &code[..at], open.last().copied().unwrap_or_default()));
            }
            [b']' | b'}' | b')', ..] => drop(open.pop()),
            [quote @ (b'"' | b'\'' | b'`'), ..] => {
                let marks = if rest.starts_with(&[*quote; 3]) { 3 } else { 1 };
                len = if marks == 3 { len_through(rest, &rest[..3]) } else { quoted_len(rest) };
                let outer = open.last_mut().filter(|_| marks == 1);
                if let Some((role, list)) = role_between(&code[..at], &code[at + len..], outer) {
                    visit(Quoted { text: unescape(&code[at..at + len], marks), at, role, list })?;
                }
            }
            _ => {}
        }
        at += len;
    }
    Ok(())
}

fn opened<'t>(bracket: u8, before: &'t str, outer: Bracket<'t>) -> Bracket<'t> {
    let is_brace = bracket == b'{';
    let trimmed = before.trim_end();
    if outer.list.is_some() && (!outer.is_brace || outer.is_record) {
        return Bracket {
            is_brace,
            is_row: true,
            is_record: outer.is_record || is_brace,
            has_text: false,
            ..outer
        };
    }
    // Directly after a name it is a subscript or a call. Minified code has no space after a keyword.
    let follows_name = before.ends_with(|c: char| c.is_alphanumeric() || "_])".contains(c));
    let is_a_value = trimmed.is_empty()
        || trimmed.ends_with(['=', '(']) && (bracket != b'(' || trimmed.ends_with('='))
        || ["default", "return"].iter().any(|keyword| trimmed.ends_with(keyword))
        || bracket == b'[' && !follows_name;
    let list = is_a_value.then(|| (before.len(), name_before(trimmed)));
    Bracket { list, is_brace, ..Bracket::default() }
}

/// The name in `WORDS = `, `const words: string[] = new Set(` or `"easy": `.
fn name_before(code: &str) -> &str {
    let near =
        (code.len().saturating_sub(200)..).find(|&at| code.is_char_boundary(at)).unwrap_or(0);
    let statement = code[near..].rsplit(['\n', ';', '{', '}']).next().unwrap_or("");
    let target = match statement.strip_suffix(':') {
        Some(key) => key,
        None => statement
            .rsplit_once('=')
            .map_or("", |(target, _)| target.split(':').next().unwrap_or("")),
    };
    target
        .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
        .find(|name| !name.is_empty())
        .unwrap_or("")
}

/// What a quoted text is, and of which list, given the code on each side of it.
fn role_between<'t>(
    before: &'t str,
    after: &str,
    outer: Option<&mut Bracket<'t>>,
) -> Option<(Role, (usize, &'t str))> {
    let after = after.trim_start();
    if after.trim_start_matches(".trim()").starts_with(".split") {
        return Some((Role::Split, (before.len(), name_before(before.trim_end()))));
    }
    let outer = outer?;
    let role = match std::mem::replace(&mut outer.has_text, true) {
        _ if outer.is_record => Role::InRecord,
        _ if outer.is_brace && before.trim_end().ends_with(':') => return None,
        true if outer.is_row => Role::LaterInRow,
        _ => Role::Item,
    };
    Some((role, outer.list?))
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
