//! Keeps graded code to the system, its language's tools and its own folder.

#[cfg_attr(not(target_os = "linux"), path = "unsupported.rs")]
mod kernel;
mod own_copies;
mod places;

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use tempfile::TempDir;

use self::places::Places;
use super::errors::cannot_run;
use crate::judge::{Error, Result};

/// What tools find themselves or their language by. No other variable is passed on.
const VARIABLES: &[&str] = &[
    "PATH",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "LD_LIBRARY_PATH",
    "CONDA_PREFIX",
    "VIRTUAL_ENV",
    "PYENV_ROOT",
    "PYENV_VERSION",
    "RUSTUP_TOOLCHAIN",
    "JAVA_HOME",
    "GOROOT",
];

const END_OF_LIST: &str = "and";

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Build,
    Run,
}

/// What all the solutions of a class may use.
pub struct Sandbox {
    places: Places,
    variables: Vec<(&'static str, OsString)>,
    /// For a compiler that is slow without one, and runs none of a student's code.
    cache: TempDir,
}

impl Sandbox {
    /// `programs` are those that a course names. `secrets` stay unreadable even among the tools.
    pub fn new(programs: &[&OsStr], secrets: impl Iterator<Item = PathBuf>) -> Result<Self> {
        kernel::check().map_err(Error::Unconfinable)?;
        let inherited = VARIABLES.iter().filter_map(|&name| Some((name, std::env::var_os(name)?)));
        Ok(Self {
            places: Places::find(programs, secrets),
            variables: inherited
                .chain(places::in_home().map(|(name, path)| (name, path.into())))
                .collect(),
            cache: tempfile::tempdir().map_err(cannot_run)?,
        })
    }

    pub fn rights(&self, work: Work, folders: [&Path; 2], has_cache: bool) -> Rights {
        let writable = folders
            .into_iter()
            .chain([Path::new("/dev/null")])
            .chain(has_cache.then(|| self.cache.path()));
        Rights {
            work,
            places: self.places.clone(),
            writable: writable.map(Path::to_owned).collect(),
        }
    }

    /// `cache` is the variable that tells a compiler where its cache is.
    pub fn set_environment(&self, command: &mut Command, folder: &Path, cache: Option<&str>) {
        command.env_clear().envs(self.variables.clone()).env("HOME", folder);
        command.envs(cache.map(|name| (name, self.cache.path())));
    }
}

/// What one process may use, with all that it starts.
pub struct Rights {
    work: Work,
    places: Places,
    /// Its own folder comes first.
    writable: Vec<PathBuf>,
}

#[cfg_attr(not(unix), allow(dead_code))]
impl Rights {
    /// For its supervisor. Paths are absolute, so none can be taken for one of the words.
    pub fn to_arguments(&self) -> impl Iterator<Item = &OsStr> {
        let work = OsStr::new(if self.work == Work::Build { "build" } else { "run" });
        let lists = [&self.places.readable, &self.places.listable, &self.writable];
        let lists = lists.into_iter().flat_map(|paths| {
            paths.iter().map(|it| it.as_os_str()).chain([OsStr::new(END_OF_LIST)])
        });
        [work].into_iter().chain(lists)
    }

    /// There are none if there are no `arguments`.
    pub fn from_arguments(arguments: &[OsString]) -> Option<Self> {
        let (work, paths) = arguments.split_first()?;
        let mut lists = paths
            .split(|it| it == END_OF_LIST)
            .map(|paths| paths.iter().map(PathBuf::from).collect());
        Some(Self {
            work: if work == "build" { Work::Build } else { Work::Run },
            places: Places {
                readable: lists.next().unwrap_or_default(),
                listable: lists.next().unwrap_or_default(),
            },
            writable: lists.next().unwrap_or_default(),
        })
    }

    /// The kernel confines a thread and what it starts. So the supervisor stays out of the program's
    /// reach if a thread of its own does the starting.
    pub fn spawn(&self, program: &mut Command) -> io::Result<Child> {
        let start = || io::Result::Ok((kernel::confine_this_thread(self)?, program.spawn()?));
        let started = std::thread::scope(|scope| scope.spawn(start).join());
        let (server, mut child) = started.unwrap_or_else(|_| Err(io::ErrorKind::Other.into()))?;
        server.start().inspect_err(|_| _ = child.kill()).map(|()| child)
    }
}
