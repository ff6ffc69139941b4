//! Splits a line into fields, and finds its entry.

use std::cell::LazyCell;

use super::numbers::{self, looks_like_a_word};

/// The words of a ladder that was pasted as one text, with arrows, commas or spaces between them.
///
/// ```
/// assert!(wordladder::wordlist::split_ladder("cold -> cord→card, ward").eq(["cold", "cord", "card", "ward"]));
/// ```
pub fn split_ladder(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split("->").flat_map(|part| part.split(|c| c == '→' || is_separator(c)));
    words.map(unquote).filter(|word| !word.is_empty())
}

/// The lines of `text`, which may end in LF, CRLF or CR.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let (line, rest) = text.split_at(end);
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        Some(line)
    })
}

/// The fields of a line, without their quotes. A comment has none.
pub fn split(line: &str) -> impl Iterator<Item = &str> + Clone {
    split_with_gaps(line).filter(|field| !field.is_empty())
}

/// As [`split`], with an empty field between two separators.
pub fn split_with_gaps(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_comment = line.trim_start_matches(|c| is_separator(c) || c == '"').starts_with('#');
    let content = if is_comment { "" } else { line };
    content.split(is_separator).map(unquote)
}

/// A byte-order mark counts, because joined files have one in the middle.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{FEFF}')
}

pub fn unquote(field: &str) -> &str {
    const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    QUOTES
        .iter()
        .find_map(|&(open, close)| field.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(field)
}

/// What a line holds.
#[derive(Debug, PartialEq)]
pub enum Line<'a> {
    Blank,
    /// A field that may be a word, and the numbers beside it.
    Entry(&'a str, Beside),
    /// Several fields, of which none or more than one could be the word.
    Unclear,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beside {
    Nothing,
    One(f64),
    Several,
}

pub fn parse(line: &str, first_field: bool) -> Line<'_> {
    // `1e3` can be a word, and is one unless the line has a better.
    let has_plain_word =
        LazyCell::new(|| !first_field && split(line).any(|field| numbers::plain(field).is_none()));
    let number =
        |field| numbers::plain(field).filter(|_| !looks_like_a_word(field) || *has_plain_word);
    // That starts a comment in many lists, and in the others it follows an empty first field.
    if first_field && line.trim_start().starts_with(';') && split(line).next().is_some() {
        return Line::Unclear;
    }
    let (mut entry, mut beside) = (None, Beside::Nothing);
    for field in split(line) {
        match (number(field), entry) {
            (Some(number), _) if beside == Beside::Nothing => beside = Beside::One(number),
            (Some(_), _) => beside = Beside::Several,
            (None, None) => entry = Some(field),
            (None, Some(_)) if first_field => {}
            (None, Some(_)) => return Line::Unclear,
        }
    }
    let mut fields = split(line);
    match entry {
        Some(entry) if first_field => Line::Entry(entry.split('/').next().unwrap_or(entry), beside),
        Some(entry) => Line::Entry(entry, beside),
        None => match (fields.next(), fields.next()) {
            (None, _) => Line::Blank,
            (Some(digits), None) if !first_field => Line::Entry(digits, Beside::Nothing),
            _ => Line::Unclear,
        },
    }
}
