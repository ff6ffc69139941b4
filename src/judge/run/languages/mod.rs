//! How a solution in each language is saved, compiled and run. To add a language, give it a file and
//! a line in [`ALL`], and a driver in `drivers/` if sites call its methods.

mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod source;
mod typescript;

use std::path::Path;

use crate::judge::{Error, Result, Text};

const ALL: &[&Language] = &[
    &c::C,
    &cpp::CPP,
    &go::GO,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &python::PYTHON,
    &rust::RUST,
    &typescript::TYPESCRIPT,
];

#[derive(Debug)]
pub(super) struct Language {
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    /// With no call, the code is a whole program that reads stdin.
    pub recipe: fn(code: &str, call: Option<Call>) -> Result<Recipe>,
    /// How to get its tools.
    pub install: &'static str,
    /// Signs that this machine lacks what the site has.
    pub lacks: &'static [Sign],
    /// Signs of a file that the site would not take either, and what to do about it.
    pub misfits: &'static [Sign],
}

/// A cause, and the pieces of a log that each show it.
#[derive(Debug)]
pub(super) struct Sign {
    pub texts: &'static [&'static str],
    pub cause: &'static str,
}

/// Repositories often keep an author's attempts together.
const SEVERAL_SOLUTIONS: &str = "if the file holds several solutions, keep just one";

/// The method that a site calls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Call {
    pub names: [&'static str; 2],
    /// Whether it is given the words as a set.
    pub as_set: bool,
}

/// A command's words are split at spaces.
#[derive(Default)]
pub(super) struct Recipe {
    /// The solution comes first, with each line where it was.
    pub files: Vec<Text>,
    /// Tried in turn, until one works.
    pub compile: Vec<String>,
    pub run: String,
    /// Whether the file defines something again. As in Python, the last definition then counts.
    pub has_repeats: bool,
    pub environment: Vec<(&'static str, &'static str)>,
}

impl Language {
    pub fn of(name: &str) -> Result<&'static Self> {
        let extension = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
        let found = ALL.iter().find(|language| language.extensions.iter().any(|&e| extension == e));
        found.copied().ok_or_else(|| {
            let known = Vec::from_iter(ALL.iter().map(|language| language.extensions[0]));
            Error::Refused(format!(
                "{name}: a solution's name must end in .{}. {AS_A_COMMAND}",
                known.join(", .")
            ))
        })
    }
}

const AS_A_COMMAND: &str =
    "For another language, write a program that reads stdin, and give it as `-- COMMAND`";

impl Call {
    /// The names as the site spells them, and then as Python and Rust would.
    fn spellings(self) -> Vec<String> {
        let mut names = Vec::from_iter(self.names.map(String::from));
        for name in self.names {
            let parts = name.chars().map(|letter| match letter.to_ascii_lowercase() {
                lower if lower == letter => lower.to_string(),
                lower => format!("_{lower}"),
            });
            names.push(parts.collect());
        }
        names
    }

    /// For a driver that finds the method as it runs.
    fn arguments(self) -> String {
        format!("{} {}", if self.as_set { "set" } else { "list" }, self.spellings().join(" "))
    }

    pub fn missing(self) -> Error {
        let [first, second] = self.names;
        let names = if first == second { first.to_owned() } else { format!("{first} or {second}") };
        Error::Refused(format!(
            "the solution has no method {names}, in a class Solution or alone, that takes the two ends and the words"
        ))
    }
}
