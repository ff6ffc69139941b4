//! Finds the answers in what was pasted after a case, as a statement or a failed test shows them.

use super::case::{Claim, Token};
use super::paste::{comma, heading, skip_line, space, word};
use super::scanner::Scanner;

/// A heading over an answer has one of these words, and may have some of the others.
const HEADING_WORDS: [&str; 5] = ["output", "expected", "输出", "预期结果", "期望答案"];
const OTHER_HEADING_WORDS: [&str; 11] =
    ["your", "my", "code", "it", "s", "is", "correct", "actual", "answer", "sample", "example"];

/// What stands under one heading, such as `Output` or `Expected`.
pub(in crate::judge) struct PastedAnswer<'a> {
    pub heading: &'a str,
    /// The case that the heading names, as `Output 2` does.
    pub case_number: Option<usize>,
    /// One for each case that it answers, and none if it could not be read.
    pub claims: Vec<Claim<'a>>,
}

/// A line that starts with `begin` is taken for a ladder.
pub(in crate::judge) fn answers<'a>(commentary: &'a str, begin: &str) -> Vec<PastedAnswer<'a>> {
    let mut input = Scanner::new("", commentary);
    let mut answers = Vec::<PastedAnswer>::new();
    while !input.is_done() {
        let Some((heading, case_number)) = answer_heading(&mut input) else {
            skip_line(&mut input);
            continue;
        };
        // `Example Output` may stand over `Output 1` and `Output 2`.
        answers.pop_if(|last| {
            case_number.is_some() && last.case_number.is_none() && last.claims.is_empty()
        });
        let claims = match ladder_lines(&mut input, begin) {
            Some(claim) => vec![claim],
            None => std::iter::from_fn(|| claim(&mut input)).collect(),
        };
        answers.push(PastedAnswer { heading, case_number, claims });
    }
    answers
}

/// Passes over the heading of an answer, if one comes next, and gives it with its case's number.
fn answer_heading<'a>(input: &mut Scanner<'a>) -> Option<(&'a str, Option<usize>)> {
    let mut ahead = input.clone();
    let whole = heading(&mut ahead)?;
    let name = whole.trim_end_matches(|c: char| c.is_ascii_digit());
    let case_number = whole[name.len()..].parse().ok();
    let name = name.trim_end_matches([' ', '#']).trim_end_matches(" is");
    let lower = name.to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_answer = words.clone().any(|word| HEADING_WORDS.contains(&word))
        && words.all(|word| HEADING_WORDS.contains(&word) || OTHER_HEADING_WORDS.contains(&word));
    is_answer.then(|| {
        *input = ahead;
        (name, case_number)
    })
}

/// Passes over a number or a list of ladders, if one comes next and no prose follows it.
fn claim<'a>(input: &mut Scanner<'a>) -> Option<Claim<'a>> {
    let mut ahead = input.clone();
    space(&mut ahead);
    let number = ahead.take_while(|byte| byte == b'-' || byte.is_ascii_digit());
    let claim = match number {
        "" => Claim::Ladders(bracketed(&mut ahead, |input| bracketed(input, any_word))?),
        _ => Claim::Number(number.parse().ok()?),
    };
    let end = ahead.rest();
    space(&mut ahead);
    let has_line_ended = end[..end.len() - ahead.rest().len()].contains(['\n', '\r']);
    (has_line_ended || ahead.is_done() || heading(&mut ahead.clone()).is_some()).then(|| {
        *input = ahead;
        claim
    })
}

fn bracketed<'a, T>(
    input: &mut Scanner<'a>,
    item: impl Fn(&mut Scanner<'a>) -> Option<T>,
) -> Option<Vec<T>> {
    input.eat(b'[').then_some(())?;
    space(input);
    let mut items = Vec::new();
    while !input.eat(b']') {
        items.push(item(input)?);
        comma(input);
    }
    Some(items)
}

/// Java and Go print a list's words with no quotes.
fn any_word<'a>(input: &mut Scanner<'a>) -> Option<Token<'a>> {
    word(input).ok().or_else(|| {
        let rest = input.rest();
        let size = rest.find(|c: char| !c.is_alphanumeric()).filter(|&size| size > 0)?;
        input.advance(size);
        Some(Token::new(&rest[..size]))
    })
}

/// Passes over ladders that have a line each, as GeeksforGeeks prints them.
fn ladder_lines<'a>(input: &mut Scanner<'a>, begin: &str) -> Option<Claim<'a>> {
    space(input);
    input.clone().word().filter(|first| first.text == begin)?;
    let mut ladders = Vec::new();
    while !input.is_done() && answer_heading(&mut input.clone()).is_none() {
        let mut ahead = input.clone();
        let words = Vec::from_iter(skip_line(&mut ahead).split_whitespace());
        let is_bare = words.iter().all(|word| word.chars().all(char::is_alphanumeric));
        if !is_bare || matches!(words[..], [heading] if heading != begin) {
            break;
        }
        ladders.push(words.into_iter().map(Token::new).collect());
        *input = ahead;
    }
    (!ladders.is_empty()).then_some(Claim::Ladders(ladders))
}
