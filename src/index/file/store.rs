//! Where the bytes of a saved index are: in a file, in a map of one, or in memory.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Mutex, PoisonError};

use bytemuck::Pod;

use crate::error::{Error, ErrorKind, Result};

pub(in crate::index) trait Store: Send + Sync {
    fn size(&self) -> io::Result<u64>;

    fn read_at(&self, offset: u64, out: &mut [u8]) -> io::Result<()>;

    #[cfg(feature = "mmap")]
    fn map(&self) -> Option<&std::sync::Arc<memmap2::Mmap>> {
        None
    }
}

impl dyn Store + '_ {
    pub(super) fn fill(&self, offset: u64, out: &mut [u8]) -> Result<()> {
        self.read_at(offset, out).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => truncated(),
            _ => Error::io(error),
        })
    }
}

/// Room for items whose number a file gives. The caller has checked it against the file's size.
pub(super) fn room<T: Pod>(items: u64) -> Result<Vec<T>> {
    let room =
        usize::try_from(items).ok().and_then(|len| bytemuck::allocation::try_zeroed_vec(len).ok());
    room.ok_or_else(|| Error::new(ErrorKind::TooLarge, "there is not enough memory for the index"))
}

/// Turns little-endian items into this machine's, or back.
pub(super) fn swap_if_big_endian<T: Pod>(items: &mut [T]) {
    if cfg!(target_endian = "big") {
        bytemuck::cast_slice_mut::<T, u8>(items)
            .chunks_mut(size_of::<T>())
            .for_each(<[u8]>::reverse);
    }
}

impl Store for Mutex<File> {
    fn size(&self) -> io::Result<u64> {
        self.lock().unwrap_or_else(PoisonError::into_inner).seek(SeekFrom::End(0))
    }

    fn read_at(&self, offset: u64, out: &mut [u8]) -> io::Result<()> {
        let file = self.lock().unwrap_or_else(PoisonError::into_inner);
        // Forked processes share a file's position, so where it can, this does not use it.
        #[cfg(unix)]
        return std::os::unix::fs::FileExt::read_exact_at(&*file, out, offset);
        #[cfg(not(unix))]
        return (&*file).seek(SeekFrom::Start(offset)).and_then(|_| (&*file).read_exact(out));
    }
}

impl Store for &[u8] {
    fn size(&self) -> io::Result<u64> {
        Ok(self.len() as u64)
    }

    fn read_at(&self, offset: u64, out: &mut [u8]) -> io::Result<()> {
        let rest = usize::try_from(offset).ok().and_then(|offset| self.get(offset..));
        rest.unwrap_or_default().read_exact(out)
    }
}

pub(super) fn truncated() -> Error {
    Error::new(ErrorKind::TruncatedIndex, "the index is truncated; copy or build it again")
}
