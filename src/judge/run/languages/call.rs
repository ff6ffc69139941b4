//! Which of a site's methods a solution has.

use super::source::{Token, tokens};
use crate::judge::formats::problem::{Delivery, Order, Site};
use crate::judge::{Error, Problem};

/// What a first parameter has in its name or its type, if it is the words and not an end.
const LIST_SIGNS: &[&str] = &["[", "<", "words", "wordList", "word_list", "list", "List", "arr"];

/// The method that a site calls.
#[derive(Clone, Debug)]
pub struct Call {
    /// As the site spells them, and then as Python and Rust would. The driver takes the first that exists.
    pub names: Vec<String>,
    pub order: Order,
    /// Whether it is given the words as a set.
    pub as_set: bool,
    /// Another problem whose method the solution has, if it seems to lack this one's.
    pub other: Option<&'static str>,
}

impl Call {
    pub fn new(site: Site, code: &str) -> Self {
        let found = order_in(code, site);
        let order = found.unwrap_or(site.methods[0].1);
        let names = site
            .methods
            .iter()
            .filter(|method| method.1 == order)
            .flat_map(|&(name, _)| spellings(name));
        let other = Problem::all().iter().find(|other| found.is_none() && is_for(other, code));
        Self { names: names.collect(), order, as_set: site.as_set, other: other.map(Problem::name) }
    }

    /// For a driver that finds the method as it runs.
    pub fn arguments(&self) -> String {
        let order = if self.order == Order::WordsFirst { "words-first" } else { "ends-first" };
        format!("{} {order} {}", if self.as_set { "set" } else { "list" }, self.names.join(" "))
    }

    pub fn missing(&self) -> Error {
        let other =
            self.other.map_or(String::new(), |name| format!("; it has the method of {name}"));
        Error::Refused(format!(
            "the solution has no method {}, in a class Solution or alone, that takes the two ends and the words{other}",
            self.names[0]
        ))
    }
}

/// Whether `code` has one of the methods that this problem's site calls.
pub fn is_for(problem: &Problem, code: &str) -> bool {
    matches!(problem.delivery, Delivery::Call(site) if order_in(code, site).is_some())
}

fn spellings(name: &str) -> [String; 2] {
    let parts = name.chars().map(|letter| match letter.to_ascii_lowercase() {
        lower if lower == letter => lower.to_string(),
        lower => format!("_{lower}"),
    });
    [name.to_owned(), parts.collect()]
}

/// That of the site's method which `code` has. Two sites give one name to methods of different orders.
fn order_in(code: &str, site: Site) -> Option<Order> {
    let is_python_comment = |line: &&str| line.trim_start().starts_with('#');
    let code = Vec::from_iter(code.lines().filter(|line| !is_python_comment(line))).join("\n");
    let tokens = tokens(&code);
    let has = |&&(name, order): &&(&str, Order)| {
        let names = spellings(name);
        let mut places = (0..tokens.len())
            .filter(|&at| names.iter().any(|it| it.eq_ignore_ascii_case(tokens[at].text)));
        places.find_map(|at| order_of(&tokens[at + 1..])) == Some(order)
    };
    site.methods.iter().find(has).map(|&(_, order)| order)
}

/// By the first parameter, if these tokens follow the name of a function that has several.
fn order_of(after_name: &[Token]) -> Option<Order> {
    let before_bracket = ["=", ":", "function"];
    let mut texts =
        after_name.iter().map(|token| token.text).skip_while(|text| before_bracket.contains(text));
    texts.next().filter(|&text| text == "(")?;
    let parameters = Vec::from_iter(texts.take_while(|&text| text != ")"));
    let mut parameters = parameters.split(|&text| text == ",").filter(|it| *it != ["self"]);
    let is_list = parameters.next()?.iter().any(|text| LIST_SIGNS.contains(text));
    parameters.next().map(|_| if is_list { Order::WordsFirst } else { Order::EndsFirst })
}
