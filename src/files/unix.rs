//! What Unix does its own way in replacing a file.

use std::fs::{File, Metadata};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

use rustix::fs::{AtFlags, CWD, linkat};
use tempfile::TempPath;

pub fn largest_file() -> u64 {
    rustix::process::getrlimit(rustix::process::Resource::Fsize).current.unwrap_or(u64::MAX)
}

/// Only root may give a file away, but anyone may give it to a group of their own.
pub fn keep_owner(new: &File, old: &Metadata) {
    let _ = fchown(new, None, Some(old.gid()));
    let _ = fchown(new, Some(old.uid()), None);
}

/// Only Linux has them, and not on every file system.
#[cfg(target_os = "linux")]
pub fn unnamed_file(folder: &Path) -> Option<File> {
    use rustix::fs::{Mode, OFlags, open};

    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let file = File::from(open(folder, flags, Mode::from(0o666)).ok()?);
    Path::new(&link_to(&file)).exists().then_some(file)
}

#[cfg(not(target_os = "linux"))]
pub fn unnamed_file(_: &Path) -> Option<File> {
    None
}

pub fn give_name(unnamed: &File, name: &Path) -> io::Result<()> {
    Ok(linkat(CWD, link_to(unnamed), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

fn link_to(file: &File) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}

pub fn put_in_place(new: TempPath, path: &Path) -> io::Result<()> {
    Ok(new.persist(path)?)
}
