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

/// The fields of a line, without their quotes. A comment has none.
pub(super) fn split(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_comment = line.trim_start_matches(|c| is_separator(c) || c == '"').starts_with('#');
    let content = if is_comment { "" } else { line };
    content.split(is_separator).map(unquote).filter(|field| !field.is_empty())
}

/// A byte-order mark counts, because joined files have one in the middle.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{FEFF}')
}

pub(super) fn unquote(field: &str) -> &str {
    const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    QUOTES
        .iter()
        .find_map(|&(open, close)| field.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(field)
}

/// What a line holds.
#[derive(Debug, PartialEq)]
pub(super) enum Line<'a> {
    Blank,
    /// A field that may be a word, and the last number beside it.
    Entry(&'a str, Option<f64>),
    /// Several fields, of which none or more than one could be the word.
    Unclear,
}

pub(super) fn parse(line: &str, first_field: bool) -> Line<'_> {
    // `1e3` can be a word, and is one unless the line has a better.
    let has_plain_word =
        LazyCell::new(|| !first_field && split(line).any(|field| numbers::plain(field).is_none()));
    let number =
        |field| numbers::plain(field).filter(|_| !looks_like_a_word(field) || *has_plain_word);
    let (mut entry, mut last_number) = (None, None);
    for field in split(line) {
        match (number(field), entry) {
            (Some(number), _) => last_number = Some(number),
            (None, None) => entry = Some(field),
            (None, Some(_)) if first_field => {}
            (None, Some(_)) => return Line::Unclear,
        }
    }
    let mut fields = split(line);
    match entry {
        Some(entry) if first_field => {
            Line::Entry(entry.split('/').next().unwrap_or(entry), last_number)
        }
        Some(entry) => Line::Entry(entry, last_number),
        None => match (fields.next(), fields.next()) {
            (None, _) => Line::Blank,
            (Some(digits), None) if !first_field => Line::Entry(digits, None),
            _ => Line::Unclear,
        },
    }
}

/// Whether a separator seems to be inside a number (`the 1,234`, `the;0,5` or `the;1 234`), which
/// it splits in two: on this line, it comes only between digits.
pub(super) fn has_split_number(line: &str) -> bool {
    let line = line.trim();
    let is_digit = |c: char| c.is_ascii_digit();
    if !line.contains(is_digit) {
        return false;
    }
    [',', ' ', '\u{A0}', '\u{202F}'].into_iter().any(|separator| {
        let mut places = line.match_indices(separator).peekable();
        let in_number = |(at, found): (usize, &str)| {
            let (before, after) = line.split_at(at);
            before.ends_with(is_digit) && after[found.len()..].starts_with(is_digit)
        };
        places.peek().is_some() && places.all(in_number)
    })
}
