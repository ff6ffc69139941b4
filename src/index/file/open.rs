//! An index from its file or its bytes, and back to bytes.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::saved::{Directory, Entry, Saved};
use super::store::Store;
use super::write;
use crate::error::{Error, Result};
use crate::index::{Index, LazySection};
use crate::util::watch::Watch;

impl Index {
    /// Opens a saved index. This reads only its directory; each word length is read and checked
    /// when it is first needed, so the file stays open. Replacing it meanwhile, as
    /// [`save`](Self::save) does, is safe. The first query of a large word length reads only the
    /// blocks that it touches, and the next reads the rest.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index};
    ///
    /// # let folder = tempfile::tempdir().unwrap();
    /// # let path = folder.path().join("words.index");
    /// Index::new(&Dictionary::new(["cold", "cord"])?)?.save(&path)?;
    /// assert!(Index::open(&path)?.contains("cord")?);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Io`](crate::ErrorKind::Io), [`NotAnIndex`](crate::ErrorKind::NotAnIndex), [`NewerIndex`](crate::ErrorKind::NewerIndex),
    /// [`TruncatedIndex`](crate::ErrorKind::TruncatedIndex) or [`DamagedIndex`](crate::ErrorKind::DamagedIndex).
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let file = File::open(&path).map_err(Error::io)?;
        Self::open_store(Arc::new(Mutex::new(file)), path.as_ref())
    }

    pub(super) fn open_store(store: Arc<dyn Store>, path: &Path) -> Result<Self> {
        let Directory { steps, spelling, entries } = Directory::read(&*store)?;
        let graph = |entry| Arc::new(LazySection::unread(Saved { store: store.clone(), entry }));
        let mut index = Self::from_graphs(entries.into_iter().map(graph), steps, spelling);
        index.provenance.files.protect(path, "the index that the words came from");
        Ok(index)
    }

    /// Reads and checks a whole saved index, in time linear in its size.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let Directory { steps, spelling, entries } = Directory::read(&bytes)?;
        let graph = |entry: &Entry| {
            Ok(Arc::new(LazySection::ready(entry.read(&bytes, &mut Watch::default())?)))
        };
        let graphs = entries.iter().map(graph).collect::<Result<Vec<_>>>()?;
        Ok(Self::from_graphs(graphs.into_iter(), steps, spelling))
    }

    /// Writes the bytes of a saved index. The same words in the same order give the same bytes.
    ///
    /// # Errors
    /// [`Io`](crate::ErrorKind::Io), or as [`preload`](Self::preload).
    pub fn write_to(&self, out: impl Write) -> Result<()> {
        write::write(self, &self.sections(&mut Watch::default())?, out)
    }
}
