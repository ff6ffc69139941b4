//! Saved indexes. `docs/index-format.md` specifies the bytes.

mod directory;
#[cfg(feature = "mmap")]
mod map;
mod paged;
mod part;
mod read;
mod save;
mod store;
mod version_1;
mod write;

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::{Arc, Mutex};

use directory::{Directory, Entry, ShelfSize};
pub(crate) use paged::Paged;
use store::Store;

use super::{Index, LazySection, Section};
use crate::error::{Error, ErrorKind, Result};
use crate::util::watch::Watch;

/// A graph that is still in its file.
pub(super) struct Saved {
    pub store: Arc<dyn Store>,
    pub entry: Entry,
}

impl Entry {
    pub fn shelves(&self) -> &[ShelfSize] {
        match self {
            Self::Version1(entry) => std::slice::from_ref(&entry.shelf),
            Self::Version2(layout) => &layout.shelves,
        }
    }

    pub fn read(&self, store: &dyn Store, watch: &mut Watch) -> Result<Section> {
        match self {
            Self::Version1(entry) => version_1::read(store, entry, watch),
            Self::Version2(layout) => read::read(store, layout, watch),
        }
    }
}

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
    /// [`ErrorKind::Io`], [`ErrorKind::NotAnIndex`], [`ErrorKind::NewerIndex`],
    /// [`ErrorKind::TruncatedIndex`] or [`ErrorKind::DamagedIndex`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let file = File::open(&path).map_err(Error::io)?;
        Self::open_store(Arc::new(Mutex::new(file)), path.as_ref())
    }

    fn open_store(store: Arc<dyn Store>, path: &Path) -> Result<Self> {
        let Directory { steps, spelling, entries } = directory::read(&*store)?;
        let graph = |entry| Arc::new(LazySection::unread(Saved { store: store.clone(), entry }));
        let mut index = Self::from_graphs(entries.into_iter().map(graph), steps, spelling);
        index.sources.protect(path, "the index that the words came from");
        Ok(index)
    }

    /// Reads and checks a whole saved index, in time linear in its size.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let Directory { steps, spelling, entries } = directory::read(&bytes)?;
        let graph = |entry: &Entry| {
            Ok(Arc::new(LazySection::ready(entry.read(&bytes, &mut Watch::default())?)))
        };
        let graphs = entries.iter().map(graph).collect::<Result<Vec<_>>>()?;
        Ok(Self::from_graphs(graphs.into_iter(), steps, spelling))
    }

    /// Writes the bytes of a saved index. The same words in the same order give the same bytes.
    ///
    /// # Errors
    /// [`ErrorKind::Io`], or as [`preload`](Self::preload).
    pub fn write_to(&self, out: impl Write) -> Result<()> {
        write::write(self, &self.sections(&mut Watch::default())?, out)
    }
}

fn truncated() -> Error {
    Error::new(ErrorKind::TruncatedIndex, "the index is truncated; copy or build it again")
}
