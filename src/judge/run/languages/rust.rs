use super::source::{Token, blanked, find, statement, tokens};
use super::{Call, Controls, Language, Recipe, SEVERAL_SOLUTIONS, Sign};
use crate::judge::formats::problem::Order;
use crate::judge::{Result, Text};

pub(super) const RUST: Language = Language {
    extensions: &["rs"],
    recipe,
    tools: &["rustc"],
    controls: Controls {
        method: "fn ladder_length(_: String, _: String, c: Vec<String>) -> usize { c.len() }",
        program: "fn main() { println!(\"0\") }",
    },
    cache: None,
    install: "install Rust, with rustup; on Debian, apt install rustc",
    lacks: &[],
    misfits: &[Sign { texts: &["duplicate definitions with name"], cause: SEVERAL_SOLUTIONS }],
};

const COMPILE: &str = "rustc -O --cap-lints allow -o program";
/// Only the first has `gen` as a name, and only the second has `if let … && …`.
const EDITIONS: [&str; 2] = ["2021", "2024"];

fn recipe(code: &str, call: Option<&Call>) -> Result<Recipe> {
    let (files, root) = match call {
        Some(call) => {
            let solution = Text::new("solution.rs", as_module(code, call)?);
            let driver = Text::new("driver.rs", include_str!("../drivers/driver.rs"));
            (vec![solution, driver], "driver.rs")
        }
        None => (vec![Text::new("solution.rs", code)], "solution.rs"),
    };
    Ok(Recipe {
        files,
        compile: EDITIONS.map(|edition| format!("{COMPILE} --edition {edition} {root}")).into(),
        run: "./program".into(),
        environment: vec![("RUST_BACKTRACE", "0")],
        ..Recipe::default()
    })
}

/// The call is made from within the module, since the method may be private. A `Solution` of its own
/// wins over the driver's, which comes by a glob.
fn as_module(code: &str, call: &Call) -> Result<String> {
    let tokens = tokens(code);
    let declared = |name: &String| Some(tokens[find(&tokens, &["fn", name])? + 1]);
    let name = call.names.iter().find_map(declared).ok_or_else(|| call.missing())?;
    let is_method =
        |pair: &[Token]| pair[0].text == "fn" && pair[1].text == name.text && pair[1].depth > 0;
    let owner = if tokens.windows(2).any(is_method) { "Solution::" } else { "" };

    let uses = (0..tokens.len()).filter(|&at| tokens[at].depth == 0 && tokens[at].text == "use");
    let imports = uses.filter_map(|at| statement(&tokens[at..]));
    let code = blanked(code, imports.filter(|part| code[part.clone()].ends_with("::Solution;")));
    let arguments =
        if call.order == Order::WordsFirst { "words, begin, end" } else { "begin, end, words" };
    Ok(format!(
        "{code}
use super::site::*;
pub fn called_by_site(begin: String, end: String, words: Vec<String>) -> impl std::fmt::Debug {{
    let words = words.into_iter().collect();
    {owner}{}({arguments})
}}
",
        name.text
    ))
}
