//! What Windows does its own way in replacing a file. It serves for WebAssembly too, which has no files.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;

use tempfile::TempPath;

pub fn largest_file() -> u64 {
    u64::MAX
}

pub fn keep_owner(_: &File, _: &Metadata) {}

pub fn unnamed_file(_: &Path) -> Option<File> {
    None
}

pub fn give_name(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// A file that is open, as an index in use is, can be renamed but not always replaced.
pub fn put_in_place(mut new: TempPath, path: &Path) -> io::Result<()> {
    let is_writable = path.metadata().is_ok_and(|old| !old.permissions().readonly());
    match fs::rename(&new, path) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied && is_writable => {
            let aside = new.with_extension("old");
            fs::rename(path, &aside)?;
            fs::rename(&new, path).inspect_err(|_| _ = fs::rename(&aside, path))?;
            // It goes when its last reader closes it.
            let _ = fs::remove_file(aside);
        }
        renamed => renamed?,
    }
    new.disable_cleanup(true);
    Ok(())
}
