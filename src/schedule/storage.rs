//! Opens and saves a schedule, so that nobody's work on the file is lost.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::Schedule;
use super::file::{MOST_BYTES, check_size};
use crate::error::{Error, ErrorKind, Result};
use crate::files::{Lock, Replacement};

impl Schedule {
    /// Reads the file at `path`.
    ///
    /// # Errors
    /// If it cannot be read, or as [`from_bytes`](Self::from_bytes).
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::from_bytes(&read(path.as_ref()).map_err(Error::io)?)
    }

    /// Saves the schedule. Whatever happens, `path` holds either its old contents or all the new.
    ///
    /// It replaces only what this schedule was read from or saved as, or a file of which it has
    /// every day. So when two programs change one file at once, the second to save is refused. To
    /// write a copy over some other file, use [`to_json`](Self::to_json).
    ///
    /// # Errors
    /// [`ErrorKind::WouldReplaceFile`] if the file holds anything else. Also if it cannot be
    /// written, or would be too large to read.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let text = self.to_json();
        check_size(text.as_bytes())?;
        let mut file = Replacement::start(path).map_err(Error::io)?;
        file.write_all(text.as_bytes()).map_err(Error::io)?;

        let _lock = Lock::take(path).map_err(Error::io)?;
        match read(path) {
            Ok(old) => self.check_replaceable(&old)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(Error::io(error)),
        }
        file.finish().map_err(Error::io)?;
        self.seen.add(text.as_bytes());
        Ok(())
    }

    fn check_replaceable(&self, old: &[u8]) -> Result<()> {
        if old.is_empty() || self.seen.has(old) {
            return Ok(());
        }
        let message = match Self::from_bytes(old) {
            Ok(old) if self.has_all_of(&old) => return Ok(()),
            Ok(_) => "something else has changed the file, and saving would undo that; start again from the file as it is now".to_owned(),
            Err(error) => format!("saving would replace the file, and {error}"),
        };
        Err(Error::new(ErrorKind::WouldReplaceFile, message))
    }

    fn has_all_of(&self, old: &Self) -> bool {
        old.other_keys == self.other_keys
            && old.days().all(|(date, day)| self.day(date) == Some(day))
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
