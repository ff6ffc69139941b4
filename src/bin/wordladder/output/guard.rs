//! The one way to write a file. It refuses to replace anything that the command was given to read.
//!
//! Every argument that is a `PathBuf` counts as an input, so a new option is guarded without being
//! named here. `clippy.toml` keeps the rest of the command from writing files by itself.

#![allow(clippy::disallowed_methods)]

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::ArgMatches;
use clap::builder::{MapValueParser, PathBufValueParser, TypedValueParser, ValueParserFactory};
use same_file::Handle;
use wordladder::Index;
use wordladder::judge::Text;
use wordladder::schedule::Schedule;
use wordladder::wordlist::affix_file;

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

/// Knows the inputs by what they are and not by their names, so no link or redirection hides one.
pub struct Guard {
    inputs: Vec<Input>,
}

struct Input {
    file: Handle,
    /// The id of the argument that names it.
    argument: String,
}

impl Guard {
    /// Fails if stdout is one of the inputs, as in `batch pairs >> pairs`.
    pub fn new(mut arguments: &ArgMatches) -> Result<Self> {
        while let Some((_, inner)) = arguments.subcommand() {
            arguments = inner;
        }
        let mut guard = Self { inputs: Vec::new() };
        for id in arguments.ids() {
            let Ok(Some(paths)) = arguments.try_get_many::<PathBuf>(id.as_str()) else { continue };
            for path in paths {
                let file = if is_stdin(path) { regular(Handle::stdin()) } else { open(path) };
                guard.add(file, id.as_str());
                guard.add(affix_file(path).and_then(|affixes| open(&affixes)), "affixes");
            }
        }
        guard.refuse_input(regular(Handle::stdout()), "stdout")?;
        // A checker reads stdin though no argument says so.
        guard.add(regular(Handle::stdin()), "stdin");
        Ok(guard)
    }

    fn add(&mut self, file: Option<Handle>, argument: &str) {
        if let Some(file) = file {
            self.inputs.push(Input { file, argument: argument.to_owned() });
        }
    }

    /// Lets the file of this argument be replaced, because all that it holds is being saved again.
    pub fn release(&mut self, argument: &str) {
        self.inputs.retain(|input| input.argument != argument);
    }

    /// Fails if `path` is an input. Each write does this too; call it to refuse before long work.
    pub fn check(&self, path: &Path) -> Result<()> {
        self.refuse_input(open(path), &path.display().to_string())
    }

    fn refuse_input(&self, file: Option<Handle>, name: &str) -> Result<()> {
        let Some(input) = self.inputs.iter().find(|input| Some(&input.file) == file.as_ref())
        else {
            return Ok(());
        };
        let role = match input.argument.as_str() {
            "dict" => "the word list",
            "without" => "a list of words to leave out",
            "stdin" => "being read as stdin",
            _ => "one of this command's inputs",
        };
        bail!("{name} is {role}, and would be overwritten; write to another file")
    }

    /// Writes in place, so `path` may be a pipe or a device.
    pub fn write(&self, path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
        self.check(path)?;
        fs::write(path, text).with_context(|| path.display().to_string())
    }

    pub fn save_index(&self, index: &Index, path: &Path) -> Result<()> {
        self.check(path)?;
        index.save(path).with_context(|| format!("cannot save {}", path.display()))
    }

    pub fn save_schedule(&self, schedule: &Schedule, path: &Path) -> Result<()> {
        self.check(path)?;
        schedule.save(path).with_context(|| format!("cannot save {}", path.display()))
    }

    /// Saves each text under its name in `folder`: all of them, or none.
    pub fn save_texts(&self, texts: &[Text], folder: &Path) -> Result<()> {
        for text in texts {
            self.check(&folder.join(text.name()))?;
        }
        Ok(Text::save_all(texts, folder)?)
    }

    /// Makes a folder of `texts`, whole or not at all. Only an empty folder is ever replaced, so no
    /// input can be.
    pub fn save_folder(&self, texts: &[Text], path: &Path) -> Result<()> {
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

/// Opening a pipe could block, or take from it, and only a regular file has contents to lose.
fn open(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

fn regular(stream: std::io::Result<Handle>) -> Option<Handle> {
    stream.ok().filter(|stream| stream.as_file().metadata().is_ok_and(|about| about.is_file()))
}
