//! A course whose students each hand in a folder.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::errors::unfit;
use super::system;
use crate::judge::{Error, Result};

const MOST_FILES: usize = 20_000;
const MOST_BYTES: u64 = 256 << 20;
/// More than any file system rounds a time by.
const CLEARLY_OLDER: Duration = Duration::from_secs(10);

/// How each student's folder is built and run. That happens in a copy.
///
/// ```
/// use wordladder::judge::Course;
///
/// let course = Course::new(["./ladder"]).with("adapter.cpp").build("c++ -O2 -o ladder *.cpp");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Course {
    pub(super) command: Vec<OsString>,
    pub(super) overlays: Vec<PathBuf>,
    pub(super) script: Option<OsString>,
}

impl Course {
    /// A program and its arguments, run with no shell for each input. It reads stdin and writes stdout.
    pub fn new(command: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            command: command.into_iter().map(Into::into).collect(),
            overlays: Vec::new(),
            script: None,
        }
    }

    /// Lays a file over each copy, or all that a folder holds. It replaces the student's own.
    pub fn with(mut self, path: impl Into<PathBuf>) -> Self {
        self.overlays.push(path.into());
        self
    }

    /// Has the system's shell run `script` once in each copy.
    pub fn build(self, script: impl Into<OsString>) -> Self {
        Self { script: Some(script.into()), ..self }
    }

    /// The words that may name programs.
    pub(super) fn programs(&self) -> Vec<&OsStr> {
        let script = self.script.as_deref().and_then(OsStr::to_str).unwrap_or_default();
        let words = script.split(|c: char| c.is_whitespace() || ";&|()".contains(c));
        let names = words.filter(|word| !word.is_empty()).map(OsStr::new);
        self.command.first().map(OsString::as_os_str).into_iter().chain(names).collect()
    }

    /// Fails if this machine lacks the command's program.
    pub(super) fn check_command(&self) -> Result<()> {
        match self.command.first().filter(|program| system::lacks(program)) {
            Some(program) => Err(Error::Refused(format!(
                "the command needs the program {}, which is not on the PATH; if it is in each student's folder, write ./ before it",
                program.display()
            ))),
            None => Ok(()),
        }
    }

    pub(super) fn copy(&self, student: &Path, copy: &Path) -> Result<()> {
        let now = SystemTime::now();
        copy_all(student, copy, now, false)
            .map_err(|error| unfit(format!("the folder cannot be copied: {error}")))?;
        for overlay in &self.overlays {
            let name = overlay.file_name().filter(|_| !overlay.is_dir()).unwrap_or_default();
            copy_all(overlay, &copy.join(name), now, true)
                .map_err(|error| Error::Io(overlay.display().to_string(), error))?;
        }
        Ok(())
    }
}

/// What git, an archiver or Python left in a folder.
pub(super) fn is_litter(name: &OsStr) -> bool {
    [".git", "__MACOSX", "__pycache__"].iter().any(|it| name == *it)
}

fn copy_all(from: &Path, to: &Path, now: SystemTime, is_teachers: bool) -> io::Result<()> {
    // A student's link could lead to the teacher's files, which the student cannot read.
    let walk = WalkDir::new(from).follow_links(is_teachers).into_iter();
    let mut bytes = 0;
    for (at, entry) in
        walk.filter_entry(|it| it.depth() == 0 || !is_litter(it.file_name())).enumerate()
    {
        let entry = entry?;
        let about = if entry.depth() == 0 { from.metadata()? } else { entry.metadata()? };
        bytes += if about.is_file() { about.len() } else { 0 };
        if at >= MOST_FILES || bytes > MOST_BYTES {
            let limits = format!("it has over {MOST_FILES} files or {} MiB", MOST_BYTES >> 20);
            return Err(io::Error::other(limits));
        }
        let to = PathBuf::from_iter(
            to.iter().chain(entry.path().strip_prefix(from).into_iter().flatten()),
        );
        if about.is_file() {
            let _ = fs::remove_file(&to).or_else(|_| fs::remove_dir_all(&to));
            let mut copy = File::create_new(to)?;
            io::copy(&mut File::open(entry.path())?, &mut copy)?;
            // `make` goes by these times. A teacher's file is the newest, so what uses it is built again.
            copy.set_modified(if is_teachers {
                now
            } else {
                about.modified()?.min(now - CLEARLY_OLDER)
            })?;
            copy.set_permissions(about.permissions())?;
        } else if about.is_dir() {
            let _ = fs::remove_file(&to);
            fs::create_dir_all(to)?;
        }
    }
    Ok(())
}
