//! Splits a line into fields, and finds its entry.

/// The fields of a line, without their quotes. A comment has none.
pub fn split(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_comment = line.trim_start_matches(|c| is_separator(c) || c == '"').starts_with('#');
    let content = if is_comment { "" } else { line };
    content.split(is_separator).map(unquote).filter(|field| !field.is_empty())
}

/// A byte-order mark counts, because joined files have one in the middle.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{FEFF}')
}

fn unquote(field: &str) -> &str {
    const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    QUOTES
        .iter()
        .find_map(|&(open, close)| field.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(field)
}

pub fn number(field: &str) -> Option<f64> {
    let digits = field.strip_prefix(['+', '-']).unwrap_or(field);
    digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.').then(|| field.parse().ok())?
}

/// What a line holds.
#[derive(Debug, PartialEq)]
pub enum Line<'a> {
    Blank,
    /// A field that may be a word, and the last number beside it.
    Entry(&'a str, Option<f64>),
    /// Several fields, of which none or more than one could be the word.
    Unclear,
}

pub fn parse(line: &str, first_field: bool) -> Line<'_> {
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
pub fn has_split_number(line: &str) -> bool {
    let line = line.trim();
    let is_digit = |c: char| c.is_ascii_digit();
    [',', ' ', '\u{A0}', '\u{202F}'].into_iter().any(|separator| {
        let mut places = line.match_indices(separator).peekable();
        let in_number = |(at, found): (usize, &str)| {
            let (before, after) = line.split_at(at);
            before.ends_with(is_digit) && after[found.len()..].starts_with(is_digit)
        };
        places.peek().is_some() && places.all(in_number)
    })
}
