//! Opens a saved index by mapping it.

#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use memmap2::Mmap;

use super::store::Store;
use crate::error::{Error, Result};
use crate::index::Index;

impl Index {
    /// As [`open`](Self::open), but uses the file's pages in place, so that all the processes that
    /// map it share one copy. A file of format 1 is read as `open` reads it.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index};
    ///
    /// # let folder = tempfile::tempdir().unwrap();
    /// # let path = folder.path().join("words.index");
    /// Index::new(&Dictionary::new(["cold", "cord"])?)?.save(&path)?;
    /// // SAFETY: the file is only ever replaced by `save`.
    /// let index = unsafe { Index::map(&path) }?;
    /// assert!(index.contains("cord")?);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Safety
    /// Nothing may write to the file or truncate it while this index, or anything made from it,
    /// lives. Deleting it, or replacing it as [`save`](Self::save) and `mv` do, is safe; `cp` over it
    /// is not.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub unsafe fn map(path: impl AsRef<Path>) -> Result<Self> {
        let file = File::open(&path).map_err(Error::io)?;
        // SAFETY: the caller promises that the file does not change.
        let map = unsafe { Mmap::map(&file) }.map_err(Error::io)?;
        Self::open_store(Arc::new(Mapped(Arc::new(map))), path.as_ref())
    }
}

struct Mapped(Arc<Mmap>);

impl Store for Mapped {
    fn size(&self) -> io::Result<u64> {
        Ok(self.0.len() as u64)
    }

    fn read_at(&self, offset: u64, out: &mut [u8]) -> io::Result<()> {
        (&self.0[..]).read_at(offset, out)
    }

    fn map(&self) -> Option<&Arc<Mmap>> {
        Some(&self.0)
    }
}
