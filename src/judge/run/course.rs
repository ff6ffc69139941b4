//! A course whose students each hand in a folder.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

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
        let room =
            |is_teachers| Allowance { files: MOST_FILES, bytes: MOST_BYTES, is_teachers, now };
        room(false)
            .copy(student, copy)
            .map_err(|error| unfit(format!("the folder cannot be copied: {error}")))?;
        for overlay in &self.overlays {
            let name = overlay.file_name().filter(|_| !overlay.is_dir()).unwrap_or_default();
            room(true)
                .copy(overlay, &copy.join(name))
                .map_err(|error| Error::Io(overlay.display().to_string(), error))?;
        }
        Ok(())
    }
}

/// What a copy may still take.
struct Allowance {
    files: usize,
    bytes: u64,
    is_teachers: bool,
    now: SystemTime,
}

impl Allowance {
    fn copy(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        let about = from.metadata()?;
        let too_large = || {
            io::Error::other(format!("it has over {MOST_FILES} files or {} MiB", MOST_BYTES >> 20))
        };
        self.files = self.files.checked_sub(1).ok_or_else(too_large)?;
        if about.is_file() {
            self.bytes = self.bytes.checked_sub(about.len()).ok_or_else(too_large)?;
            let _ = fs::remove_file(to).or_else(|_| fs::remove_dir_all(to));
            let mut copy = File::create_new(to)?;
            io::copy(&mut File::open(from)?, &mut copy)?;
            // `make` goes by these times. A teacher's file is the newest, so what uses it is built again.
            copy.set_modified(match self.is_teachers {
                true => self.now,
                false => about.modified()?.min(self.now - CLEARLY_OLDER),
            })?;
            copy.set_permissions(about.permissions())?;
        } else if about.is_dir() {
            let _ = fs::remove_file(to);
            fs::create_dir_all(to)?;
            for entry in from.read_dir()? {
                let entry = entry?;
                let is_litter =
                    [".git", "__MACOSX", "__pycache__"].iter().any(|it| entry.file_name() == *it);
                // A student's link could lead to the teacher's files, which the student cannot read.
                if !is_litter && (self.is_teachers || !entry.file_type()?.is_symlink()) {
                    self.copy(&entry.path(), &to.join(entry.file_name()))?;
                }
            }
        }
        Ok(())
    }
}
