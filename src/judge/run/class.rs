//! Finds a class's solutions, and the inputs to grade them on.

use std::io;
use std::path::{Path, PathBuf};

use super::languages::Language;
use crate::judge::{Error, Problem, Result, Test, Text};

/// The files that a class handed in.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Class {
    /// Sorted.
    pub solutions: Vec<PathBuf>,
    /// Its folders' files that are in no known language. Show them, so that no hand-in is lost unseen.
    pub others: Vec<PathBuf>,
}

impl Class {
    /// Each path is a solution, or a folder to search for them.
    ///
    /// # Errors
    /// [`Error::Io`].
    pub fn find(paths: &[PathBuf]) -> Result<Self> {
        let mut class = Self::default();
        for path in paths {
            if !path.metadata().map_err(at(path))?.is_dir() {
                class.solutions.push(path.clone());
                continue;
            }
            for file in files_under(path)? {
                match Language::of(&file.to_string_lossy()) {
                    Ok(_) => class.solutions.push(file),
                    Err(_) => class.others.push(file),
                }
            }
        }
        class.solutions.sort();
        class.solutions.dedup();
        Ok(class)
    }
}

/// The inputs that every solution of a class gets.
#[derive(Clone, Debug)]
pub struct Exam(pub(super) Vec<Input>);

/// It is passed if all its tests are.
#[derive(Clone, Debug)]
pub(super) struct Input {
    pub name: String,
    pub tests: Vec<Test>,
}

impl Exam {
    /// This many inputs, from `seed` up. None asks what the judge's statement leaves open.
    ///
    /// # Errors
    /// As [`Problem::generate`].
    pub fn generated(problem: &'static Problem, mut seed: u64, count: usize) -> Result<Self> {
        let mut inputs = Vec::new();
        while inputs.len() < count {
            let kind = problem.kind_for(seed);
            if let Some(test) = problem.generate(kind, seed, None)?.stated() {
                let name = format!("seed {seed} ({})", kind.name());
                inputs.push(Input { name, tests: vec![test] });
            }
            seed = seed.wrapping_add(1);
        }
        Ok(Self(inputs))
    }

    /// The `.in` files under `folder`.
    ///
    /// # Errors
    /// If there is none, or one cannot be read or is malformed.
    pub fn in_folder(problem: &'static Problem, folder: &Path) -> Result<Self> {
        let mut inputs = Vec::new();
        for path in files_under(folder)? {
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")) {
                let name = path.strip_prefix(folder).unwrap_or(&path).display().to_string();
                inputs.push(Input { name, tests: problem.tests(&Text::open(&path)?)? });
            }
        }
        if inputs.is_empty() {
            let folder = folder.display();
            return Err(Error::Refused(format!("{folder} has no file whose name ends in .in")));
        }
        Ok(Self(inputs))
    }
}

/// Sorted. It passes over what is hidden, what an archiver or an editor left, and links to folders.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().map_err(at(folder))? {
        let entry = entry.map_err(at(folder))?;
        let name = entry.file_name();
        let is_litter = ["__MACOSX", "__pycache__", "node_modules"].iter().any(|it| name == *it);
        if is_litter || name.as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type().map_err(at(folder))?.is_dir() {
            files.extend(files_under(&entry.path())?);
        } else if entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    |error| Error::Io(path.display().to_string(), error)
}
