//! Finds a class's solutions, and the inputs to grade them on.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::Course;
use super::course::is_litter;
use super::languages::Language;
use super::stress::Origin;
use crate::judge::{Error, Problem, Result, Test, Text};

/// The files or the folders that a class handed in.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Class {
    /// Sorted.
    pub solutions: Vec<PathBuf>,
    /// What has no row: files in no known language, and links, which could lead to the teacher's
    /// files. Show them, so that no hand-in is lost unseen.
    pub others: Vec<PathBuf>,
    pub(super) course: Option<Course>,
}

impl Class {
    /// Each path is a solution, or a folder to search for them. It may have `*` and `?`.
    ///
    /// # Errors
    /// [`Error::Io`].
    pub fn find(paths: &[PathBuf]) -> Result<Self> {
        let mut class = Self::default();
        for path in &expanded(paths) {
            if !path.metadata().map_err(at(path))?.is_dir() {
                class.solutions.push(path.clone());
                continue;
            }
            for file in files_under(path)? {
                match Language::of(&file.to_string_lossy()) {
                    Ok(_) if !file.is_symlink() => class.solutions.push(file),
                    _ => class.others.push(file),
                }
            }
        }
        class.solutions.sort();
        class.solutions.dedup();
        Ok(class)
    }

    /// Each path is one student's folder. A file among them, as `class/*` may give, has no row.
    ///
    /// # Errors
    /// [`Error::Io`] if one of them, or of the course's files, is not there.
    pub fn of_folders(paths: &[PathBuf], course: Course) -> Result<Self> {
        let paths = expanded(paths);
        for path in paths.iter().chain(&course.overlays) {
            path.metadata().map_err(at(path))?;
        }
        let (mut solutions, others): (Vec<_>, _) =
            paths.into_iter().partition(|path| path.is_dir());
        solutions.sort();
        solutions.dedup();
        Ok(Self { solutions, others, course: Some(course) })
    }
}

/// The inputs that every solution of a class gets.
#[derive(Clone, Debug)]
pub struct Exam {
    inputs: Vec<Input>,
    /// For the solutions that were written for the problem's twin, if they get other inputs.
    of_twin: Option<Vec<Input>>,
    pub(super) folder: Option<PathBuf>,
}

/// It is passed if all its tests are.
#[derive(Clone, Debug)]
pub(super) struct Input {
    pub name: String,
    pub tests: Vec<Test>,
    /// See [`Test::sequels`].
    pub sequels: Vec<Test>,
    pub origin: Option<Origin>,
}

impl Exam {
    /// This many inputs, from `seed` up, of at most `words` words if that is given. None asks what
    /// the judge's statement leaves open.
    ///
    /// # Errors
    /// As [`Problem::generate`].
    pub fn generated(
        problem: &'static Problem,
        seed: u64,
        count: usize,
        words: Option<usize>,
    ) -> Result<Self> {
        let of_twin = problem
            .twin()
            .filter(|twin| words.is_none_or(|words| words > *twin.limits.words.end()));
        Ok(Self {
            inputs: generated(problem, seed, count, words)?,
            of_twin: of_twin.map(|twin| generated(twin, seed, count, None)).transpose()?,
            folder: None,
        })
    }

    pub(super) fn inputs(&self, is_for_twin: bool) -> &[Input] {
        self.of_twin.as_ref().filter(|_| is_for_twin).unwrap_or(&self.inputs)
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
                inputs.push(Input {
                    name,
                    tests: problem.tests(&Text::open(&path)?)?,
                    sequels: Vec::new(),
                    origin: None,
                });
            }
        }
        if inputs.is_empty() {
            let folder = folder.display();
            return Err(Error::Refused(format!("{folder} has no file whose name ends in .in")));
        }
        Ok(Self { inputs, of_twin: None, folder: Some(folder.to_owned()) })
    }
}

fn generated(
    problem: &'static Problem,
    first_seed: u64,
    count: usize,
    words: Option<usize>,
) -> Result<Vec<Input>> {
    let seeds = (0..).map(|number| first_seed.wrapping_add(number));
    let cases = seeds.filter_map(|seed| super::stress::generated(problem, seed, None, words));
    let stated = |(test, origin): (Test, Origin)| {
        let test = test.stated()?;
        let sequels = test.sequels().iter().filter_map(Test::stated).collect();
        Some(Input { name: origin.to_string(), tests: vec![test], sequels, origin: Some(origin) })
    };
    cases.filter_map(|case| case.map(stated).transpose()).take(count).collect()
}

/// Windows' shells leave `class/*` to the program. A path that is there, or matches nothing, stays as it is.
fn expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    let matches = |path: &Path| {
        let pattern = path.to_str().filter(|_| !path.exists())?.replace('[', "[[]");
        let options =
            glob::MatchOptions { require_literal_leading_dot: true, ..Default::default() };
        let found =
            glob::glob_with(&pattern, options).ok()?.collect::<std::result::Result<Vec<_>, _>>();
        found.ok().filter(|found| !found.is_empty())
    };
    paths.iter().flat_map(|path| matches(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

/// Sorted. It passes over what is hidden, what an archiver or an editor left, and links to folders.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_own = |entry: &DirEntry| {
        let name = entry.file_name();
        !is_litter(name) && name != "node_modules" && !name.as_encoded_bytes().starts_with(b".")
    };
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let paths = walk.filter_entry(is_own).map(|entry| entry.map(DirEntry::into_path));
    let files = paths.filter(|path| path.as_ref().map_or(true, |path| path.is_file()));
    files.collect::<walkdir::Result<_>>().map_err(|error| at(folder)(error.into()))
}

fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    |error| Error::Io(path.display().to_string(), error)
}
