//! Finds and starts programs on Windows, where a job object does a supervisor's work.

#[path = "windows_job.rs"]
mod job;

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use self::job::Job;
use crate::judge::run::confinement::Rights;

/// Runs the script that follows it.
pub const SHELL: &[&str] = &["cmd", "/D", "/S", "/C"];

/// The names that our languages' tools have here, in the order to try them.
const NAMES: [(&str, &[&str]); 3] =
    [("python3", &["python", "python3", "py"]), ("cc", &["cc", "gcc"]), ("c++", &["c++", "g++"])];

/// Windows cannot confine, so there are never any rights.
pub fn command(program: &OsStr, arguments: &[&OsStr], _: Option<&Rights>) -> io::Result<Command> {
    let mut command = Command::new(on_the_path(program).unwrap_or_else(|| program.into()));
    match arguments {
        // The shell takes all between the outer quotes as it is, and knows no escapes.
        [flags @ .., script] if program == SHELL[0] && flags == &SHELL[1..] => {
            let quote = OsStr::new("\"");
            command.args(flags).raw_arg(OsString::from_iter([quote, script, quote]))
        }
        _ => command.args(arguments),
    };
    Ok(command)
}

/// `Command` would miss a script such as `tsc.cmd`.
pub fn on_the_path(program: &OsStr) -> Option<PathBuf> {
    let name = program.to_str().filter(|_| Path::new(program).components().count() == 1)?;
    let names =
        NAMES.iter().find(|(usual, _)| *usual == name).map_or(vec![name], |it| it.1.to_vec());
    let found = names.into_iter().flat_map(|name| super::all_on_the_path(name.as_ref()));
    // The `python` in this folder may only offer to install one.
    let is_of_store = |path: &PathBuf| path.parent().is_some_and(|it| it.ends_with("WindowsApps"));
    found.min_by_key(is_of_store)
}

pub fn start_failure(_: &str) -> Option<io::Error> {
    None
}

pub fn run_if_asked(_: &[OsString]) -> Option<i32> {
    None
}
