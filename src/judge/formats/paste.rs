//! Reads a case of three values, bare or as people paste it from a statement or a failed test: with
//! a statement or headings before it, Markdown or HTML around it, names in any order, other quotes and
//! commas, and an answer and an explanation after it.

use super::case::{Case, Token};
use super::geeksforgeeks;
use super::scanner::Scanner;
use crate::judge::Result;

/// What the problems' statements call begin, end and the list.
const NAMES: [&[&str]; 3] = [
    &["beginWord", "startWord", "startGene", "start", "begin", "s", "A"],
    &["endWord", "targetWord", "endGene", "end", "target", "e", "B"],
    &["wordList", "bank", "dict", "words", "arr", "C"],
];
const ROLES: [&str; 3] = ["beginning", "end", "word list"];
const LIST: usize = 2;
/// As in `Example 1:` and then `Input:`.
const MOST_HEADINGS: usize = 3;
const COLONS: [char; 2] = [':', '：'];
const COMMAS: [char; 3] = [',', '，', '、'];
const QUOTES: [(&str, &str); 5] =
    [("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’"), ("&quot;", "&quot;")];
/// What Markdown puts around a heading, before a line or before a bracket.
const MARKDOWN: [char; 5] = ['*', '`', '#', '>', '\\'];
/// How far into a line of commentary a case is looked for.
const MOST_LEAD: usize = 200;

/// Leaves `input` at the next case, or at its end.
pub(super) fn read_case<'a>(input: &mut Scanner<'a>, case: &mut Case<'a>) -> Result<()> {
    skip_prelude(input);
    case.is_unquoted = geeksforgeeks::starts_case(input);
    if case.is_unquoted {
        geeksforgeeks::read_case(input, case)?;
        case.commentary = skip_commentary(input, false);
        return Ok(());
    }
    let start = input.offset();
    let mut ends = [None, None];
    let mut has_list = false;
    let mut is_named = false;
    case.words.clear();
    while let Some(next) =
        [ends[0].is_none(), ends[1].is_none(), !has_list].iter().position(|&is_due| is_due)
    {
        let at = input.offset();
        let named = name(input);
        let has_ended =
            named.is_none() && (input.is_done() || heading(&mut input.clone()).is_some());
        if has_ended && (is_named || at > start && !input.is_done()) {
            return Err(input.fault_at(start, format!("this case has no {}", ROLES[next])));
        }
        is_named |= named.is_some();
        let is_list = !has_list && input.rest().starts_with(['[', '{']);
        match named.unwrap_or(if is_list { LIST } else { next }) {
            LIST if !has_list => {
                case.at = input.offset();
                has_list = true;
                list(input, &mut case.words)?;
            }
            side @ (0 | 1) if ends[side].is_none() => ends[side] = Some(word(input)?),
            _ => return Err(input.fault_at(at, "this case already has that value")),
        }
        comma(input);
    }
    case.pairs.clear();
    case.pairs.extend(ends[0].take().zip(ends[1].take()).map(|(begin, end)| [begin, end].into()));
    case.commentary = skip_commentary(input, is_named);
    Ok(())
}

/// Passes over white space and markup.
#[inline]
pub(super) fn space(input: &mut Scanner) {
    let rest = input.rest();
    if !matches!(rest.as_bytes().first(), Some(b'"' | b',')) {
        input.advance(rest.len() - unspaced(rest).len());
    }
}

/// A web page has no-break and full-width spaces too.
fn unspaced(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{200B}');
        match after_markup(text) {
            Some(after) => text = after,
            None => return text,
        }
    }
}

/// What follows a sign of Markdown or a tag of HTML, if `text` starts with one.
fn after_markup(text: &str) -> Option<&str> {
    let after_tag = || {
        let inside = text.strip_prefix('<')?.trim_start_matches('/');
        let end = inside.find(['<', '>', '\n'])?;
        inside[end..].strip_prefix('>').filter(|_| inside.starts_with(char::is_alphabetic))
    };
    text.strip_prefix(MARKDOWN).or_else(after_tag)
}

/// Passes over white space, and a comma if one stands in it.
#[inline]
pub(super) fn comma(input: &mut Scanner) -> bool {
    space(input);
    let Some(after) = input.rest().strip_prefix(COMMAS) else { return false };
    input.advance(input.rest().len() - after.len());
    space(input);
    true
}

fn list<'a>(input: &mut Scanner<'a>, words: &mut Vec<Token<'a>>) -> Result<()> {
    let close = if input.eat(b'{') {
        b'}'
    } else if input.eat(b'[') {
        b']'
    } else {
        return Err(input.expected("["));
    };
    space(input);
    if input.eat(close) {
        return Ok(());
    }
    loop {
        words.push(word(input)?);
        let end = input.offset();
        if comma(input) {
            continue;
        }
        let close_name = char::from(close);
        return match input.eat(close) {
            true => Ok(()),
            false if input.is_done() || heading(&mut input.clone()).is_some() => {
                Err(input.fault_at(end, format!("the word list has no {close_name} at its end")))
            }
            false => Err(input.expected(&format!(", or {close_name}"))),
        };
    }
}

#[inline]
pub(super) fn word<'a>(input: &mut Scanner<'a>) -> Result<Token<'a>> {
    let at = input.offset();
    let rest = input.rest();
    if rest.starts_with('"') {
        return input.json_string();
    }
    let quoted = QUOTES.into_iter().find_map(|(open, close)| {
        let inside = rest.strip_prefix(open)?;
        let text = &inside[..inside.find(close)?];
        (!text.contains('\n')).then(|| (text, open.len() + text.len() + close.len()))
    });
    let (text, size) = quoted.ok_or_else(|| input.expected("a word in quotes"))?;
    input.advance(size);
    Ok(Token { text: text.into(), at })
}

fn starts_value(text: &str) -> bool {
    text.starts_with(['[', '{']) || QUOTES.iter().any(|&(open, _)| text.starts_with(open))
}

/// Passes over `name =`, or `name:` if a value comes after it, and says which value it names.
fn name(input: &mut Scanner) -> Option<usize> {
    let mut ahead = input.clone();
    space(&mut ahead);
    let name = ahead.take_while(|byte| byte.is_ascii_alphabetic());
    let value = NAMES
        .iter()
        .position(|names| names.iter().any(|known| known.eq_ignore_ascii_case(name)))?;
    let sign = unspaced(ahead.rest().trim_start_matches("[]").trim_start_matches("\\[\\]"));
    let rest = unspaced(sign.strip_prefix(['=', '＝', COLONS[0], COLONS[1]])?);
    // Prose may have `end:`, and algebra `s =`.
    let is_plain = name.len() > 1 && !sign.starts_with(COLONS);
    (is_plain || starts_value(rest)).then(|| {
        input.advance(input.rest().len() - rest.len());
        value
    })
}

/// Passes over a few words that end with a colon or a line, in any language, and returns them.
pub(super) fn heading<'a>(input: &mut Scanner<'a>) -> Option<&'a str> {
    space(input);
    let rest = input.rest();
    let is_in_heading = |c: char| c.is_alphanumeric() || " \u{A0}#'’".contains(c);
    let size = rest.find(|c| !is_in_heading(c)).unwrap_or(rest.len());
    let mut after = &rest[size..];
    while let Some(shorter) = after_markup(after) {
        after = shorter;
    }
    let after = after.strip_prefix([COLONS[0], COLONS[1], '\n', '\r'])?;
    rest.starts_with(char::is_alphabetic).then(|| {
        input.advance(rest.len() - after.len());
        rest[..size].trim_end()
    })
}

/// Returns whether a pasted case starts here. Headings count only before a name, or as `Input`.
fn skip_headings(input: &mut Scanner) -> bool {
    let mut ahead = input.clone();
    let mut is_input = false;
    for _ in 0..=MOST_HEADINGS {
        if name(&mut ahead.clone()).is_some() || is_input {
            *input = ahead;
            space(input);
            return true;
        }
        let Some(heading) = heading(&mut ahead) else { break };
        is_input = heading.rsplit(' ').next().is_some_and(|it| it.eq_ignore_ascii_case("input"));
    }
    false
}

pub(super) fn skip_line<'a>(input: &mut Scanner<'a>) -> &'a str {
    let line = input.take_while(|byte| !matches!(byte, b'\n' | b'\r'));
    space(input);
    line
}

/// Passes over what stands before a pasted case, such as `Wrong Answer` or a whole statement. A line
/// that starts with a word in quotes or has a list of them may be of a broken case, so it stops there.
fn skip_prelude(input: &mut Scanner) {
    space(input);
    let mut ahead = input.clone();
    while !ahead.is_done() && word(&mut ahead.clone()).is_err() {
        if skip_headings(&mut ahead) || geeksforgeeks::starts_case(&ahead) {
            *input = ahead;
            return;
        }
        let line = skip_line(&mut ahead);
        if line.split(['[', '{']).skip(1).any(|inside| starts_value(unspaced(inside))) {
            return;
        }
    }
}

/// Passes over the answer and the explanation, up to whatever looks like another case.
fn skip_commentary<'a>(input: &mut Scanner<'a>, is_pasted: bool) -> &'a str {
    const HEADINGS: [&str; 5] = ["output", "explanation", "expected", "stdout", "testcase"];
    let is_answer = |heading: &str| HEADINGS.iter().any(|it| heading.to_lowercase().contains(it));
    let rest = input.rest();
    if heading(&mut input.clone()).is_some_and(|heading| is_pasted || is_answer(heading)) {
        while !input.is_done() && !skip_headings(input) && !skip_to_values(input) {
            skip_line(input);
        }
    }
    &rest[..rest.len() - input.rest().len()]
}

/// Moves to where two of a case's values follow each other, if that starts on this line. Bare ones
/// count only at the line's start, and with a list, since a ladder is words in quotes too.
fn skip_to_values(input: &mut Scanner) -> bool {
    let mut ahead = input.clone();
    let has_pair = (0..2).all(|_| word(&mut ahead).inspect(|_| _ = comma(&mut ahead)).is_ok());
    let mut other = input.clone();
    let has_list_first = list(&mut other, &mut Vec::new()).is_ok()
        && (0..2).all(|_| {
            comma(&mut other);
            word(&mut other).is_ok()
        });
    if has_pair && ahead.rest().starts_with(['[', '{']) || has_list_first {
        return true;
    }
    let line = input.rest().char_indices().take(MOST_LEAD).take_while(|&(_, c)| c != '\n');
    for (at, gap) in line.filter(|&(_, c)| !c.is_alphanumeric()) {
        let mut start = input.clone();
        start.advance(at + gap.len_utf8());
        let mut ahead = start.clone();
        let has_value = match name(&mut ahead) {
            Some(LIST) => list(&mut ahead, &mut Vec::new()).is_ok(),
            Some(_) => word(&mut ahead).is_ok(),
            None => false,
        };
        comma(&mut ahead);
        if has_value && name(&mut ahead).is_some() {
            *input = start;
            return true;
        }
    }
    false
}
