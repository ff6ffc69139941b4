//! Saved indexes. `docs/index-format.md` specifies the bytes.

mod directory;
mod read;
mod write;

use std::fs::File;
use std::io::{self, BufWriter, Cursor, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

pub(super) use directory::Entry;
pub(super) use read::read_section;

use super::{Index, Origin, Section, Slot};
use crate::error::{Error, ErrorKind, Result};
use crate::util::replace::Replacement;
use crate::util::watch::{Stop, Watch};

impl Index {
    /// Opens a saved index. This reads only its directory; each word length is read and checked
    /// when it is first needed, so the file stays open. Replacing it meanwhile, as
    /// [`save`](Self::save) does, is safe.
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
        let mut file = File::open(path).map_err(Error::io)?;
        let entries = directory::read(&mut file)?;
        let file = Arc::new(Mutex::new(file));
        let slot = |entry: Entry| Slot {
            letters: entry.letters,
            words: entry.words,
            has_numbers: entry.has_numbers,
            section: OnceLock::new(),
            origin: Mutex::new(Origin::File(file.clone(), entry)),
        };
        Ok(Self { slots: entries.into_iter().map(slot).collect(), spelling: Default::default() })
    }

    /// Reads and checks a whole saved index, in time linear in its size.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut file = Cursor::new(bytes);
        let entries = directory::read(&mut file)?;
        let sections =
            entries.iter().map(|entry| read_section(&mut file, entry, &mut Watch::default()));
        Ok(Self::from_sections(sections.collect::<Result<_>>()?, Default::default()))
    }

    /// Writes the bytes of a saved index. The same words in the same order give the same bytes.
    ///
    /// # Errors
    /// [`ErrorKind::Io`], or as [`preload`](Self::preload).
    pub fn write_to(&self, out: impl Write) -> Result<()> {
        write_all(&self.sections(Stop::NEVER)?, out).map_err(Error::io)
    }

    /// Saves the index, by way of a temporary file beside `path`. Whatever happens, `path` holds
    /// either its old contents or the whole index. A symbolic link is followed, and the file keeps
    /// its permissions and, where the system allows, its owner.
    ///
    /// # Errors
    /// As [`write_to`](Self::write_to), and if `path` is there but is not a regular file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        replace(path.as_ref(), &self.sections(Stop::NEVER)?).map_err(Error::io)
    }
}

fn write_all(sections: &[&Section], out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let entries: Vec<Entry> =
        sections.iter().map(|section| write::measure(section)).collect::<io::Result<_>>()?;
    out.write_all(&directory::to_bytes(&entries))?;
    sections.iter().try_for_each(|section| write::section(section, &mut out))?;
    out.flush()
}

fn replace(path: &Path, sections: &[&Section]) -> io::Result<()> {
    let mut replacement = Replacement::start(path)?;
    write_all(sections, replacement.file())?;
    replacement.finish()
}

fn damaged(what: &str) -> Error {
    Error::new(ErrorKind::DamagedIndex, format!("the index is damaged ({what}); build it again"))
}

fn truncated() -> Error {
    Error::new(ErrorKind::TruncatedIndex, "the index is truncated; copy or build it again")
}

fn read_error(error: io::Error) -> Error {
    if error.kind() == io::ErrorKind::UnexpectedEof { truncated() } else { Error::io(error) }
}
