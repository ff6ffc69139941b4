//! Tells the library's guard what the command was given to read.
//!
//! Every argument that is a `PathBuf` counts as an input, so a new option is guarded without being
//! named here. `.clippy.toml` keeps the rest of the command from writing files by itself.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::ArgMatches;
use clap::builder::{MapValueParser, PathBufValueParser, TypedValueParser, ValueParserFactory};
use wordladder::Guard;
use wordladder::judge::{Error, Text};

use crate::input::is_stdin;

/// An argument that names a file or a folder to write.
#[derive(Clone)]
pub struct Output(pub PathBuf);

impl ValueParserFactory for Output {
    type Parser = MapValueParser<PathBufValueParser, fn(PathBuf) -> Self>;

    fn value_parser() -> Self::Parser {
        PathBufValueParser::new().map(Self)
    }
}

/// Fails if stdout is one of the inputs, as in `batch pairs >> pairs`.
pub fn of_inputs(mut arguments: &ArgMatches) -> Result<Guard> {
    while let Some((_, inner)) = arguments.subcommand() {
        arguments = inner;
    }
    let mut guard = Guard::new();
    for id in arguments.ids() {
        let Ok(Some(paths)) = arguments.try_get_many::<PathBuf>(id.as_str()) else { continue };
        let role = match id.as_str() {
            "dict" => "the word list",
            "without" => "a list of words to leave out",
            "ends" => "the list of ends",
            _ => "one of this command's inputs",
        };
        for path in paths {
            if is_stdin(path) { guard.protect_stdin() } else { guard.protect(path, role) }
        }
    }
    guard.check_stdout()?;
    // A checker reads stdin though no argument says so.
    guard.protect_stdin();
    Ok(guard)
}

pub fn write(guard: &Guard, path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    guard.write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// Saves `files` in `folder`, all or none. Unless it is `forced`, none replaces other contents.
pub fn save_all(guard: &Guard, files: &[Text], folder: &Path, forced: bool) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    files.iter().try_for_each(|file| guard.check(folder.join(file.name())))?;
    let save = if forced { Text::save_all_forced } else { Text::save_all };
    save(files, folder).map_err(|error| match error {
        Error::WouldReplace(_) => anyhow!("{error}; to replace it, pass --force"),
        error => error.into(),
    })
}
