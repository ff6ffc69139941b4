//! Replaces a file whole, or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::system::{give_name, keep_owner, largest_file, put_in_place, unnamed_file};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A new file beside the one that it will replace. Dropping it leaves the old one as it was.
pub(crate) struct Replacement {
    file: File,
    /// Where the system allows, it has none until it is whole, so a killed process leaves nothing.
    name: Option<TempPath>,
    path: PathBuf,
    /// The bytes that the system's limit on a file's size still allows.
    room: u64,
}

impl Replacement {
    pub fn start(path: &Path) -> io::Result<Self> {
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        check_writable(path)?;
        let path = follow_links(path)?;
        let (file, name) = match unnamed_file(folder_of(&path)) {
            Some(file) => (file, None),
            None => {
                // `File::create_new` gives the usual permissions, where a temporary file's are private.
                let (file, name) = beside(&path, |name| File::create_new(name))?.into_parts();
                (file, Some(name))
            }
        };
        if let Some(old) = old {
            keep_owner(&file, &old);
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, name, path, room: largest_file() })
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.sync_all()?;
        let name = match self.name {
            Some(name) => name,
            None => beside(&self.path, |name| give_name(&self.file, name))?.into_temp_path(),
        };
        drop(self.file);
        put_in_place(name, &self.path)?;
        // The new name lasts through a power cut only once its folder is synced. The file is in
        // place either way, so a folder that cannot be read or synced is no failure.
        let _ = File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Write for Replacement {
    /// A write past the limit would kill the process.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() as u64 > self.room {
            let reason = "it would pass this process's limit on the size of a file (ulimit -f)";
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
        }
        let written = self.file.write(bytes)?;
        self.room -= written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Has `make` make a file with a new, hidden name in the folder of `path`.
fn beside<F>(
    path: &Path,
    make: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    tempfile::Builder::new().prefix(".wordladder-").make_in(folder_of(path), make)
}

/// A rename asks only the folder's permission, so it would replace a file that is read-only. Root may
/// write any file, but its owner's wish holds for root too.
fn check_writable(path: &Path) -> io::Result<()> {
    let Some(old) = path.metadata().ok().filter(|old| old.is_file()) else { return Ok(()) };
    let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    if old.permissions().readonly() || File::options().append(true).open(path).is_err_and(is_denied)
    {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    Ok(())
}

/// Where `path` leads, even if nothing is there yet.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    Ok(chain_of_links(path)?.pop().unwrap_or_default())
}

/// `path`, and then each path that its symbolic links lead to.
pub(super) fn chain_of_links(path: &Path) -> io::Result<Vec<PathBuf>> {
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let steps = std::iter::successors(Some(std::path::absolute(path)?), next);
    let chain = Vec::from_iter(steps.take(MOST_LINKS + 1));
    if chain.len() > MOST_LINKS {
        return Err(io::Error::other("its symbolic links go round in a circle"));
    }
    Ok(chain)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_being_written_is_in_no_folder() {
        let folder = tempfile::tempdir().unwrap();
        let entries = || folder.path().read_dir().unwrap().count();
        let mut replacement = Replacement::start(&folder.path().join("new")).unwrap();
        replacement.write_all(b"whole").unwrap();
        // Some file systems have no unnamed files.
        assert_eq!(entries(), usize::from(unnamed_file(folder.path()).is_none()));
        replacement.finish().unwrap();
        assert_eq!((entries(), fs::read(folder.path().join("new")).unwrap()), (1, b"whole".into()));
    }
}
