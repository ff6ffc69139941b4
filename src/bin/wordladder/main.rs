//! The `wordladder` command.

#![deny(clippy::disallowed_methods)]

mod commands;
mod input;
mod interrupt;
mod judge;
mod output;
mod seconds;
mod status;
mod watchdog;

use std::process::ExitCode;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use wordladder::judge::Supervisor;

use crate::output::{escape_controls, guard, progress};
use crate::status::Status;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "\
Examples:
  wordladder solve cold warm
  wordladder solve stone money --count -d /usr/share/dict/words
  wordladder puzzle --length 7 -n 100 | wordladder batch
  wordladder judge solve leetcode-126 input.txt

Exit status: 0 done, 1 no ladder or a bad one, 2 bad usage or input, 3 out of time.";

/// Finds every shortest word ladder: cold, cord, card, ward, warm
#[derive(Parser)]
#[command(name = "wordladder", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print every shortest ladder between two words
    Solve(commands::solve::Args),
    /// Answer many pairs of words, one a line
    Batch(commands::batch::Args),
    /// Print how far every word is from one word
    Distances(commands::distances::Args),
    /// Save an index of a word list, for --index to open
    Index(commands::index::Args),
    /// Describe a word list's graph, for each word length
    Stats(commands::stats::Args),
    /// Print a word list's graph, for other tools to read
    Export(commands::export::Args),
    /// Time our methods and your programs on standard workloads, or on your list
    Bench(commands::bench::Args),
    /// Print random pairs of words that have a ladder
    Puzzle(commands::puzzle::Args),
    /// Make or extend a file of dated puzzles, for a daily game
    Schedule(commands::schedule::Args),
    /// Print the listed words one step from a word
    Neighbors(commands::neighbors::Args),
    /// Say whether some words are a shortest ladder, or review a game so far
    Verify(commands::verify::Args),
    /// Solve, check and set judge problems, such as LeetCode's
    #[command(subcommand)]
    Judge(judge::Command),
    /// Print a shell's completion script
    Completions(commands::completions::Args),
    /// Print the licence, and the built-in word list's copyright notice
    Notices,
}

fn main() -> ExitCode {
    let supervisor = Supervisor::install();
    let arguments = judge::without_test_groups(std::env::args_os().collect());
    let is_checker = judge::has_own_exit_codes(&arguments);
    let arguments = match Cli::command().try_get_matches_from(arguments) {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() && is_checker => return judge::fail(error).into(),
        Err(error) => escape_arguments(error).exit(),
    };
    progress::start();
    let outcome = run(&arguments, supervisor);
    progress::end();
    match outcome {
        Ok(status) => status.into(),
        Err(error) if is_checker => judge::fail(error).into(),
        Err(error) => Status::report(&error).into(),
    }
}

fn run(arguments: &ArgMatches, supervisor: Supervisor) -> Result<Status> {
    interrupt::survive_file_size_limit()?;
    let guard = guard::of_inputs(arguments)?;
    match Cli::from_arg_matches(arguments)?.command {
        Command::Solve(args) => commands::solve::run(&args),
        Command::Batch(args) => commands::batch::run(&args),
        Command::Distances(args) => commands::distances::run(&args),
        Command::Export(args) => commands::export::run(&args),
        Command::Index(args) => commands::index::run(&args, &guard),
        Command::Stats(args) => commands::stats::run(&args),
        Command::Bench(args) => commands::bench::run(&args, &guard, supervisor),
        Command::Puzzle(args) => commands::puzzle::run(&args),
        Command::Schedule(args) => commands::schedule::run(&args, &guard),
        Command::Neighbors(args) => commands::neighbors::run(&args),
        Command::Verify(args) => commands::verify::run(&args),
        Command::Judge(command) => judge::run(&command, &guard, supervisor),
        Command::Completions(args) => commands::completions::run(&args, Cli::command()),
        Command::Notices => commands::notices::run(),
    }
}

/// clap quotes a bad argument as it is.
fn escape_arguments(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue]
    {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            let safe = escape_controls(text);
            if safe != *text {
                error.remove(ContextKind::Suggested);
                error.insert(kind, ContextValue::String(safe));
            }
        }
    }
    error
}
