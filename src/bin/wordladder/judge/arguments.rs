//! The arguments that the `judge` commands share.

use std::path::Path;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use wordladder::Steps;
use wordladder::judge::{Kind, Problem, Text};

use crate::input::{is_stdin, stdin};

#[derive(clap::Args)]
#[group(skip)]
pub struct Format {
    /// The judge's problem
    #[arg(value_parser = problem())]
    format: &'static Problem,
    /// Other kinds of step than the judge's, with commas between: change, resize, edit, transpose, swap, anagram
    #[arg(long, value_name = "KINDS", default_value_t)]
    steps: Steps,
}

impl Format {
    pub fn problem(&self) -> &'static Problem {
        self.format.with_steps(self.steps)
    }
}

fn problem() -> impl TypedValueParser<Value = &'static Problem> {
    let names = PossibleValuesParser::new(Problem::all().iter().map(Problem::name));
    names.try_map(named)
}

/// The others are hidden and not refused, so that the library can say why they will not do.
pub fn stdin_problem() -> impl TypedValueParser<Value = &'static Problem> {
    let value = |problem: &Problem| PossibleValue::new(problem.name()).hide(!problem.reads_stdin());
    PossibleValuesParser::new(Problem::all().iter().map(value)).try_map(named)
}

fn named(name: String) -> Result<&'static Problem, &'static str> {
    Problem::named(&name).ok_or("no such format")
}

pub fn kind() -> impl TypedValueParser<Value = Kind> {
    let names = Kind::all().map(|kind| PossibleValue::new(kind.name()).help(kind.description()));
    PossibleValuesParser::new(names)
        .try_map(|name| Kind::all().find(|kind| kind.name() == name).ok_or("no such kind"))
}

/// `-` is stdin.
pub fn read(path: &Path) -> Result<Text> {
    Ok(if is_stdin(path) { Text::read("stdin", stdin()) } else { Text::open(path) }?)
}
