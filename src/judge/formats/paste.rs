//! Reads a case of three values, bare or as people paste it from a statement: with a heading, names
//! in any order, other quotes and brackets, and the answer and an explanation after it.

use super::case::{Case, Token};
use super::json::{array, string};
use super::scanner::Scanner;
use crate::judge::Result;

/// What the problems' statements call begin, end and the list.
const NAMES: [&[&str]; 3] = [
    &["beginWord", "startWord", "startGene", "start", "begin"],
    &["endWord", "targetWord", "endGene", "end", "target"],
    &["wordList", "bank", "dict", "words"],
];
const LIST: usize = 2;
/// As in `Example 1:` and then `Input:`.
const MOST_HEADINGS: usize = 3;
const COLONS: [char; 2] = [':', '：'];

pub(super) fn read_case<'a>(input: &mut Scanner<'a>, case: &mut Case<'a>) -> Result<()> {
    skip_headings(input);
    let mut ends = [None, None];
    let mut has_list = false;
    let mut is_named = false;
    case.words.clear();
    while let Some(next) =
        [ends[0].is_none(), ends[1].is_none(), !has_list].iter().position(|&is_due| is_due)
    {
        if next > 0 || ends[1].is_some() || has_list {
            input.eat(b',');
        }
        input.skip_space();
        let at = input.offset();
        let named = name(input);
        is_named |= named.is_some();
        let is_list = !has_list && input.rest().starts_with(['[', '{']);
        match named.unwrap_or(if is_list { LIST } else { next }) {
            LIST if !has_list => {
                let brackets = if input.rest().starts_with('{') { *b"{}" } else { *b"[]" };
                case.at = input.offset();
                has_list = true;
                array(input, brackets, |input| word(input).map(|word| case.words.push(word)))?;
            }
            side @ (0 | 1) if ends[side].is_none() => ends[side] = Some(word(input)?),
            _ => return Err(input.fault_at(at, "this case already has that value")),
        }
    }
    case.pairs.clear();
    case.pairs.extend(ends[0].take().zip(ends[1].take()).map(|(begin, end)| [begin, end].into()));
    skip_commentary(input, is_named);
    Ok(())
}

#[inline]
fn word<'a>(input: &mut Scanner<'a>) -> Result<Token<'a>> {
    input.skip_space();
    let at = input.offset();
    let rest = input.rest();
    if rest.starts_with('"') {
        return string(input);
    }
    let quoted = [('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(|(open, close)| {
        let (text, _) =
            rest.strip_prefix(open)?.split_once(close).filter(|(text, _)| !text.contains('\n'))?;
        Some((text, open.len_utf8() + text.len() + close.len_utf8()))
    });
    let (text, size) = quoted.ok_or_else(|| input.expected("a word in quotes"))?;
    input.advance(size);
    Ok(Token { text: text.into(), at })
}

/// Passes over `name =` or `name:` and says which value it names, if a value comes after it.
fn name(input: &mut Scanner) -> Option<usize> {
    let mut ahead = input.clone();
    ahead.skip_space();
    let name = ahead.take_while(|byte| byte.is_ascii_alphabetic());
    let value = NAMES
        .iter()
        .position(|names| names.iter().any(|known| known.eq_ignore_ascii_case(name)))?;
    let rest = ahead
        .rest()
        .trim_start_matches("[]")
        .trim_start()
        .strip_prefix(['=', COLONS[0], COLONS[1]])?
        .trim_start();
    rest.starts_with(['"', '\'', '“', '‘', '[', '{']).then(|| {
        input.advance(input.rest().len() - rest.len());
        value
    })
}

/// Passes over a few words that end with a colon or a line, in any language, and returns them.
fn heading<'a>(input: &mut Scanner<'a>) -> Option<&'a str> {
    input.skip_space();
    let rest = input.rest();
    let size =
        rest.find(|c: char| !c.is_alphanumeric() && !matches!(c, ' ' | '#')).unwrap_or(rest.len());
    let end = rest[size..]
        .chars()
        .next()
        .filter(|end| COLONS.contains(end) || matches!(end, '\n' | '\r'))?;
    rest.starts_with(char::is_alphabetic).then(|| {
        input.advance(size + end.len_utf8());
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
            return true;
        }
        let Some(heading) = heading(&mut ahead) else { break };
        is_input = heading.eq_ignore_ascii_case("input");
    }
    false
}

/// Passes over the answer and the explanation, up to the next pasted case.
fn skip_commentary(input: &mut Scanner, is_pasted: bool) {
    let is_answer = |heading: &str| ["output", "explanation"].contains(&&*heading.to_lowercase());
    if heading(&mut input.clone()).is_some_and(|heading| is_pasted || is_answer(heading)) {
        while !input.is_done() && !skip_headings(input) {
            input.take_while(|byte| !matches!(byte, b'\n' | b'\r'));
        }
    }
}
