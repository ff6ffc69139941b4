//! How each programming language writes its comments and its quoted texts.

/// What opens a comment or a text, and what closes it. A longer opener comes before its own start.
type Marks = &'static [(&'static str, &'static str)];

#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    pub extensions: &'static str,
    pub comments: Marks,
    pub quotes: Marks,
}

const SLASHES: Marks = &[("//", "\n"), ("/*", "*/")];
/// Where single quotes hold a character or start a lifetime, and never a word.
const SLASHES_AND_CHARACTERS: Marks = &[("//", "\n"), ("/*", "*/"), ("'\"", "'"), ("'\\\"", "'")];
const DOUBLE: Marks = &[("\"\"\"", "\"\"\""), ("\"", "\""), ("`", "`")];
const ANY: Marks = &[("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'"), ("`", "`")];

pub static LANGUAGES: [Language; 5] = [
    // Code whose name does not say is read as the first.
    Language {
        extensions: "php",
        comments: &[("#", "\n"), ("//", "\n"), ("/*", "*/")],
        quotes: ANY,
    },
    Language { extensions: "py rb", comments: &[("#", "\n")], quotes: ANY },
    Language { extensions: "js jsx mjs cjs ts tsx dart", comments: SLASHES, quotes: ANY },
    Language {
        extensions: "java kt go rs swift c h cc cpp hpp cs",
        comments: SLASHES_AND_CHARACTERS,
        quotes: DOUBLE,
    },
    Language {
        extensions: "lua",
        comments: &[("--[[", "]]"), ("--", "\n")],
        quotes: &[("[[", "]]"), ("\"", "\""), ("'", "'")],
    },
];

/// The opener that `code` starts with, and the bytes up to and with its closer. Only a text whose
/// closer is one quote has escapes, and if it is not closed it ends with its line.
pub fn span(marks: Marks, code: &[u8]) -> Option<(&'static str, usize)> {
    let &(open, close) = marks.iter().find(|(open, _)| code.starts_with(open.as_bytes()))?;
    let is_one_line = ["\"", "'", "\n"].contains(&close);
    let mut at = open.len();
    while at < code.len() && !code[at..].starts_with(close.as_bytes()) {
        match code[at] {
            b'\n' | b'\r' if is_one_line => return Some((open, at)),
            b'\\' if is_one_line && close != "\n" => at += 2,
            _ => at += 1,
        }
    }
    Some((open, code.len().min(at + close.len())))
}
