//! A system such as WebAssembly, which starts no programs.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use super::{Cost, Usage};
use crate::judge::run::confinement::Rights;

pub const SHELL: &[&str] = &[];

pub fn command(_: &OsStr, _: &[&OsStr], _: Option<&Rights>) -> io::Result<Command> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn on_the_path(_: &OsStr) -> Option<PathBuf> {
    None
}

pub enum Job {}

impl Job {
    pub fn start(_: &mut Command) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        match *self {}
    }

    pub fn usage(&self) -> Option<Usage> {
        match *self {}
    }

    pub fn end(&mut self) {}

    pub fn cost(&self, _: &mut String) -> Option<Cost> {
        match *self {}
    }
}

pub fn start_failure(_: &str) -> Option<io::Error> {
    None
}

pub fn run_if_asked(_: &[OsString]) -> Option<i32> {
    None
}
