//! One array of a saved index: a checksum for each of its blocks, padding, and the array.

use std::io::{self, Write};

use bytemuck::Pod;

use super::store::{Store, room, swap_if_big_endian};
use crate::error::{Error, Result};
use crate::util::array::Array;

pub(super) const BLOCK: usize = 16 << 10;
/// An array starts on a cache line.
const ALIGNMENT: u64 = 64;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Part {
    /// Where its checksums start. Not stored: parts follow each other.
    pub offset: u64,
    /// Bytes in the array.
    pub size: u64,
    /// The checksum of its blocks' checksums. Each is stored XORed with this, which ties every block
    /// to the directory: a block and its checksum from another build of the file do not pass.
    pub stamp: u32,
}

impl Part {
    /// The part for `bytes`, still to be given its offset, and the checksums to store.
    pub fn describe(bytes: &[u8]) -> (Self, Vec<u8>) {
        let sums: Vec<u32> = bytes.chunks(BLOCK).map(crc32fast::hash).collect();
        let stored =
            |stamp: u32| Vec::from_iter(sums.iter().flat_map(|sum| (sum ^ stamp).to_le_bytes()));
        let stamp = crc32fast::hash(&stored(0));
        (Self { offset: 0, size: bytes.len() as u64, stamp }, stored(stamp))
    }

    pub fn write(&self, sums: &[u8], bytes: &[u8], out: &mut impl Write) -> io::Result<()> {
        let padding = (self.start() - self.offset) as usize - sums.len();
        [sums, &[0; ALIGNMENT as usize][..padding], bytes]
            .into_iter()
            .try_for_each(|piece| out.write_all(piece))
    }

    fn blocks(&self) -> u64 {
        self.size.div_ceil(BLOCK as u64)
    }

    /// Where the array starts. An empty part takes no room.
    fn start(&self) -> u64 {
        let unpadded = self.offset.saturating_add(4 * self.blocks());
        match self.size {
            0 => self.offset,
            _ => unpadded.checked_next_multiple_of(ALIGNMENT).unwrap_or(u64::MAX),
        }
    }

    pub fn end(&self) -> u64 {
        self.start().saturating_add(self.size)
    }

    /// Reads and checks the whole array. A mapped one stays where it is.
    pub fn read<T: Pod>(&self, store: &dyn Store) -> Result<Array<T>> {
        if !self.size.is_multiple_of(size_of::<T>() as u64) {
            return Err(Error::damaged("a size is out of range"));
        }
        let mut head = room(self.start() - self.offset)?;
        store.fill(self.offset, &mut head)?;
        let (sums, padding) = head.split_at(4 * self.blocks() as usize);
        let sums = sums.as_chunks().0;
        if padding.iter().any(|&byte| byte != 0) {
            return Err(Error::damaged("its padding is not blank"));
        }
        #[cfg(all(feature = "mmap", target_endian = "little"))]
        if let Some(map) = store.map()
            && let Some(array) = Array::<T>::mapped(map, self.start() as usize..self.end() as usize)
        {
            for (block, &sum) in bytemuck::cast_slice(&array).chunks(BLOCK).zip(sums) {
                self.check(block, sum)?;
            }
            return Ok(array);
        }
        let mut items: Vec<T> = room(self.size / size_of::<T>() as u64)?;
        // Each run of blocks is checked while it is still in the cache.
        let runs = bytemuck::cast_slice_mut(&mut items).chunks_mut(16 * BLOCK).zip(sums.chunks(16));
        for ((run, sums), offset) in runs.zip((self.start()..).step_by(16 * BLOCK)) {
            store.fill(offset, run)?;
            run.chunks(BLOCK).zip(sums).try_for_each(|(block, &sum)| self.check(block, sum))?;
        }
        swap_if_big_endian(&mut items);
        Ok(items.into())
    }

    /// Reads and checks one block, which must exist.
    pub fn read_block(&self, store: &dyn Store, block: u64) -> Result<Vec<u8>> {
        let skipped = block * BLOCK as u64;
        let mut sum = [0; 4];
        let mut bytes = room((self.size - skipped).min(BLOCK as u64))?;
        store.fill(self.offset + 4 * block, &mut sum)?;
        store.fill(self.start() + skipped, &mut bytes)?;
        self.check(&bytes, sum).map(|()| bytes)
    }

    fn check(&self, block: &[u8], sum: [u8; 4]) -> Result<()> {
        match crc32fast::hash(block) ^ self.stamp == u32::from_le_bytes(sum) {
            true => Ok(()),
            false => Err(Error::damaged("a block fails its checksum")),
        }
    }
}
