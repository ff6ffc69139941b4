//! Saves an index, and says what it may replace.

use std::path::Path;

use super::write::write;
use crate::error::{Error, ErrorKind, Result};
use crate::files::{Guard, Replacement};
use crate::index::Index;
use crate::util::watch::Watch;

impl Index {
    /// Saves the index, by way of a temporary file beside `path`. Whatever happens, `path` holds
    /// either its old contents or the whole index. A symbolic link is followed, and the file keeps
    /// its permissions and, where the system allows, its owner.
    ///
    /// It replaces only an index, such as the one that it was opened from, or an empty file.
    ///
    /// # Errors
    /// [`ErrorKind::WouldReplaceInput`] if `path` is a list that the words were read from, and
    /// [`ErrorKind::WouldReplaceFile`] if it holds anything else but an index. Otherwise as
    /// [`write_to`](Self::write_to), or if `path` is read-only or is not a regular file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.save_checked(path.as_ref(), false)
    }

    /// As [`save`](Self::save), but replaces any file, except a list that the words were read from.
    ///
    /// # Errors
    /// As [`save`](Self::save), but never [`ErrorKind::WouldReplaceFile`].
    pub fn save_forced(&self, path: impl AsRef<Path>) -> Result<()> {
        self.save_checked(path.as_ref(), true)
    }

    /// What a stored copy needs, besides the saved bytes, to go on guarding the lists that its words came from.
    #[doc(hidden)]
    pub fn guarded_files(&self) -> Vec<(u64, Option<u32>)> {
        self.provenance.files.to_stored()
    }

    /// Takes back [`guarded_files`](Self::guarded_files).
    #[doc(hidden)]
    #[must_use]
    pub fn with_guarded_files(mut self, files: &[(u64, Option<u32>)]) -> Self {
        self.provenance.files.protect_stored(files, "a list that the words came from");
        self
    }

    fn save_checked(&self, path: &Path, is_forced: bool) -> Result<()> {
        let sections = self.sections(&mut Watch::default())?;
        self.provenance.files.check_index(path, is_forced)?;
        let mut replacement = Replacement::start(path).map_err(Error::io)?;
        write(self, &sections, &mut replacement)?;
        replacement.finish().map_err(Error::io)
    }
}

impl Guard {
    /// As [`check`](Self::check), for saving an index that is still to be built.
    ///
    /// # Errors
    /// The refusals of [`Index::save`], or those of [`Index::save_forced`].
    #[doc(hidden)]
    pub fn check_index(&self, path: impl AsRef<Path>, is_forced: bool) -> Result<()> {
        let path = path.as_ref();
        let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if has_contents && is_index(path) {
            return Ok(());
        }
        self.check(path)?;
        if has_contents && !is_forced {
            let message =
                format!("{} is not an index, and saving would replace it", path.display());
            return Err(Error::new(ErrorKind::WouldReplaceFile, message));
        }
        Ok(())
    }
}

/// A damaged or newer index is one too, but not a file that cannot be read to find out.
fn is_index(path: &Path) -> bool {
    let failure = Index::open(path).err().map(|error| error.kind());
    !matches!(failure, Some(ErrorKind::NotAnIndex | ErrorKind::Io))
}
