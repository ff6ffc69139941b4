//! Tells the library's guard what the command was given to read.
//!
//! Every argument that is a `PathBuf` counts as an input, so a new option is guarded without being
//! named here. `.clippy.toml` keeps the rest of the command from writing files by itself.

#![allow(clippy::disallowed_methods)]

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ArgMatches;
use clap::builder::{MapValueParser, PathBufValueParser, TypedValueParser, ValueParserFactory};
use wordladder::Guard;
use wordladder::judge::Text;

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

/// Makes a folder of `texts`, whole or not at all. Only an empty folder is ever replaced, so no
/// input can be.
pub fn save_folder(texts: &[Text], path: &Path) -> Result<()> {
    let name = path.display();
    let path = std::path::absolute(path)?;
    let is_empty = path.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        is_empty || !path.exists(),
        "{name} is already there, and is not an empty folder; name a new one"
    );
    let write = || {
        let parent = path.parent().unwrap_or(&path);
        fs::create_dir_all(parent)?;
        let scratch = tempfile::tempdir_in(parent)?;
        let draft = scratch.path().join("draft");
        fill_new_folder(&draft, texts)?;
        anyhow::Ok(fs::rename(draft, &path)?)
    };
    write().with_context(|| format!("cannot write {name}"))
}

/// Saves `bytes` under a new name in the temporary folder, where they stay.
pub fn keep_in_new_file(bytes: &[u8]) -> Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("failing-").suffix(".in").tempfile()?;
    std::io::Write::write_all(&mut file, bytes)?;
    Ok(file.keep()?.1)
}

/// A temporary folder of `texts`.
pub fn scratch_folder(texts: &[Text]) -> Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    fill_new_folder(folder.path(), texts)?;
    Ok(folder)
}

fn fill_new_folder(folder: &Path, texts: &[Text]) -> Result<()> {
    for text in texts {
        let path = folder.join(text.name());
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text.bytes())?;
    }
    Ok(())
}
