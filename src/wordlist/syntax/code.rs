//! Finds the quoted texts in source code, and the lists that hold them.

use std::borrow::Cow;

use super::MOST_BRACKETS;
use super::languages::{LANGUAGES, span};
use crate::util::text::line_ends;
use crate::wordlist::Result;
use crate::wordlist::file::File;
use crate::wordlist::format::Kind;

/// How the names end of the calls that make a list of their arguments.
const CONSTRUCTORS: [&str; 6] = ["List", "istOf", "etOf", "rrayOf", ".of", "array"];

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
    start: usize,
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
    let language =
        if let Kind::Code(language) = file.format.kind { language } else { &LANGUAGES[0] };
    let mut open: Vec<Bracket> = Vec::new();
    let mut at = 0;
    while at < code.len() {
        file.spend(&mut watch, 16)?;
        let rest = &code.as_bytes()[at..];
        let mut len = 1;
        if let Some((_, comment)) = span(language.comments, rest) {
            len = comment;
        } else if let Some((quote, quoted)) = span(language.quotes, rest) {
            len = quoted;
            let outer = open.last_mut().filter(|_| quote.len() == 1);
            // Text that has a word or a few commas on each line is split somewhere, and is no prose.
            let lines = || code[at..at + len].lines();
            let is_lines =
                lines().nth(2).is_some() && !lines().any(|line| line.trim().contains(' '));
            if let Some((role, list)) =
                role_between(&code[..at], &code[at + len..], outer, is_lines)
            {
                visit(Quoted { text: unescape(&code[at..at + len], quote.len()), at, role, list })?;
            }
        } else if b"[{(".contains(&rest[0]) {
            if open.len() == MOST_BRACKETS {
                let line = 1 + line_ends(&code.as_bytes()[..at]);
                return Err(file.past_limit(line, "brackets are nested over 127 deep"));
            }
            open.push(opened(rest[0], &code[..at], open.last().copied().unwrap_or_default()));
        } else if b"]})".contains(&rest[0]) {
            open.pop();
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
        || bracket == b'[' && !follows_name
        || bracket == b'(' && CONSTRUCTORS.iter().any(|name| trimmed.ends_with(name));
    let list = is_a_value.then(|| (before.len(), name_before(trimmed)));
    Bracket { list, is_brace, start: before.len(), ..Bracket::default() }
}

/// The name in `WORDS = `, `const words: string[] = new Set(` or `"easy": `.
fn name_before(code: &str) -> &str {
    let near =
        (code.len().saturating_sub(200)..).find(|&at| code.is_char_boundary(at)).unwrap_or(0);
    let line = code[near..].rsplit(['\n', '{', '}']).next().unwrap_or("");
    let statement = line.rsplit("];").flat_map(|it| it.rsplit(");")).next().unwrap_or("");
    let target = match statement.strip_suffix(':') {
        Some(key) => key,
        None => statement
            .rsplit_once('=')
            .map_or("", |(target, _)| target.split(':').next().unwrap_or("")),
    };
    // In C, an array's size follows its name.
    let target = target
        .split_once('[')
        .filter(|_| target.trim_end().ends_with(']'))
        .map_or(target, |it| it.0);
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
    is_lines: bool,
) -> Option<(Role, (usize, &'t str))> {
    let after = after.trim_start();
    let call = after.trim_start_matches(".trim()");
    if [".split", ".Split", ".components("].iter().any(|it| call.starts_with(it))
        || before.ends_with("strings.Fields(")
        || is_lines && before.trim_end().ends_with('=')
    {
        return Some((Role::Split, (before.len(), name_before(before.trim_end()))));
    }
    let outer = outer?;
    // No block of statements starts so, whatever type is named before it.
    if outer.is_brace
        && !outer.has_text
        && after.starts_with([',', ':'])
        && before.len() - outer.start < 200
    {
        let between = &before[outer.start + 1..];
        let is_first =
            between.lines().all(|line| line.trim().is_empty() || line.trim().starts_with("//"));
        outer.list = outer
            .list
            .or(is_first.then(|| (outer.start, name_before(before[..outer.start].trim_end()))));
    }
    // An item is no key's value, and no part of an expression. It may have a prefix, as `u"cold"` does.
    let lead = before.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '@');
    let starts_line = lead.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
    let is_item = lead.trim_end().ends_with(['[', '{', '(', ',', '/'])
        || starts_line && !lead.trim_end().ends_with([':', '=']);
    let role = match std::mem::replace(&mut outer.has_text, true) {
        _ if outer.is_record => Role::InRecord,
        _ if !is_item => return None,
        true if outer.is_row => Role::LaterInRow,
        _ => Role::Item,
    };
    Some((role, outer.list?))
}

/// An escape that JSON lacks is left as it is, which keeps the text from being a word.
fn unescape(quoted: &str, marks: usize) -> Cow<'_, str> {
    let (quotes, rest) = quoted.split_at(marks);
    let inside = rest.strip_suffix(&quotes.replace('[', "]")).unwrap_or(quoted);
    if !inside.contains('\\') {
        return inside.into();
    }
    let as_json = format!("\"{}\"", inside.replace("\\'", "'").replace("\\x", "\\u00"));
    serde_json::from_str::<String>(&as_json).map_or(inside.into(), Cow::from)
}
