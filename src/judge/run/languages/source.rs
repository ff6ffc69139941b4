//! Finds declarations in the languages that look like C, without being misled by comments.

use std::collections::HashMap;
use std::ops::Range;

/// A name or a keyword, or one character of punctuation.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// How many braces are open around it.
    pub depth: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Leaves out white space, comments and literals.
pub(super) fn tokens(code: &str) -> Vec<Token<'_>> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    while let Some(first) = code[start..].chars().next() {
        let rest = &code[start..];
        if let Some(len) = comment_or_literal(rest) {
            start += len;
            continue;
        }
        let len = match is_in_name(first) {
            true => rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()),
            false => first.len_utf8(),
        };
        depth = depth.saturating_sub(usize::from(first == '}'));
        if !first.is_whitespace() {
            tokens.push(Token { text: &rest[..len], start, depth });
        }
        depth += usize::from(first == '{');
        start += len;
    }
    tokens
}

/// The length of the comment or the literal with which `code` starts, if it does.
fn comment_or_literal(code: &str) -> Option<usize> {
    for (open, close) in [("//", "\n"), ("/*", "*/"), ("`", "`")] {
        if let Some(inside) = code.strip_prefix(open) {
            return Some(inside.find(close).map_or(code.len(), |at| open.len() + at + close.len()));
        }
    }
    let quote = code.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let mut inside = code.char_indices().skip(1);
    while let Some((at, c)) = inside.next() {
        match c {
            '\\' => drop(inside.next()),
            _ if c == quote => return Some(at + 1),
            // In Rust, a quote also starts a lifetime or a label.
            _ if quote == '\'' && at > 1 && !code.starts_with("'\\") => return None,
            '\n' => return Some(at),
            _ => {}
        }
    }
    Some(code.len())
}

/// The place of the first run of tokens that have these texts.
pub(super) fn find(tokens: &[Token], texts: &[&str]) -> Option<usize> {
    tokens.windows(texts.len()).position(|run| run.iter().map(|token| &token.text).eq(texts))
}

/// From the first of `tokens` to the next semicolon.
pub(super) fn statement(tokens: &[Token]) -> Option<Range<usize>> {
    Some(tokens.first()?.start..tokens.iter().find(|token| token.text == ";")?.end())
}

/// Each outermost class that a later one of the same name follows.
pub(super) fn replaced_classes(tokens: &[Token]) -> Vec<Range<usize>> {
    let outermost = Vec::from_iter(tokens.iter().filter(|token| token.depth == 0));
    let mut latest = HashMap::new();
    let mut replaced = Vec::new();
    for (at, head) in outermost.windows(3).enumerate() {
        let has_body = ["{", ":", "final", "extends", "implements"].contains(&head[2].text);
        if head[0].text == "class" && has_body {
            let Some(close) = outermost[at..].iter().find(|token| token.text == "}") else { break };
            replaced.extend(latest.insert(head[1].text, head[0].start..close.end()));
        }
    }
    replaced
}

/// Puts spaces over these parts, so that the rest keeps its lines and columns.
pub(super) fn blanked(code: &str, parts: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = code.as_bytes().to_vec();
    for part in parts {
        bytes[part].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_hide_their_braces_and_names() {
        let code = "a /* b { */ '{' \"c \\\" {\" // d {\n e<'x, 'y> { '\\'' f '\\u{7b}' `g {` } é";
        let found = Vec::from_iter(tokens(code).iter().map(|t| format!("{}{}", t.text, t.depth)));
        assert_eq!(found.join(" "), "a0 e0 <0 '0 x0 ,0 '0 y0 >0 {0 f1 }0 é0");
    }
}
