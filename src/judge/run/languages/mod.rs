//! How a solution in each language is saved, compiled and run. To add a language, give it a file and
//! a line in [`ALL`], and a driver in `drivers/` if sites call its methods.

mod c;
mod call;
mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod source;
mod typescript;

use std::path::Path;

pub(super) use self::call::{Call, is_for};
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
    pub recipe: fn(code: &str, call: Option<&Call>) -> Result<Recipe>,
    /// The programs that it needs.
    pub tools: &'static [&'static str],
    pub controls: Controls,
    /// The variable that names its compiler's cache, if it is slow without one.
    pub cache: Option<&'static str>,
    /// How to get its tools.
    pub install: &'static str,
    /// Signs of why a control failed, and what to do about it.
    pub lacks: &'static [Sign],
    /// Signs of a file that cannot be run as it is, and what to do about it.
    pub misfits: &'static [Sign],
}

/// Code that is known to be right for the one input that it gets, and shows whether the tools work.
#[derive(Debug)]
pub(super) struct Controls {
    /// LeetCode 127's method, which answers the size of its list.
    pub method: &'static str,
    /// A program that prints 0.
    pub program: &'static str,
}

/// A cause, and the pieces of a log that each show it.
#[derive(Debug)]
pub(super) struct Sign {
    pub texts: &'static [&'static str],
    pub cause: &'static str,
}

/// Repositories often keep an author's attempts together.
const SEVERAL_SOLUTIONS: &str = "if the file holds several solutions, keep just one";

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
    /// The programs that the languages need.
    pub fn tools() -> impl Iterator<Item = &'static str> {
        ALL.iter().flat_map(|language| language.tools).copied()
    }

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
