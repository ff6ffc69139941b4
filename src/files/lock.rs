//! Has the processes that rewrite one file take turns.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::replace::follow_links;

/// It is held on a file beside the real one, which may not be there yet, and is replaced meanwhile.
/// The system frees it if its holder dies.
pub(crate) struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    /// Waits until nobody else holds the lock for `path`.
    pub fn take(path: &Path) -> io::Result<Self> {
        let locked = follow_links(path)?;
        let mut name = OsString::from(".wordladder-lock-");
        name.push(locked.file_name().unwrap_or_default());
        let path = locked.with_file_name(name);
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            file.lock()?;
            let file = Handle::from_file(file)?;
            // The last holder deletes its file, and a lock on that one keeps nobody out.
            match Handle::from_path(&path) {
                Ok(named) if named == file => return Ok(Self { path, _file: file }),
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // If the file stays, the next holder uses it.
        let _ = fs::remove_file(&self.path);
    }
}
