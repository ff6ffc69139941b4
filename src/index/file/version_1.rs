//! Reads the first format, which is no longer written.

use bytemuck::Pod;

use super::directory::{NUMBERS_OFFSET, ShelfSize, out_of_range, read_checked};
use super::read::{checked_labels, checked_rows, checked_section};
use super::store::{Store, room, swap_if_big_endian};
use crate::dictionary::{MAX_LETTERS, Shelf, Steps, Vocabulary, code_width};
use crate::error::{Error, Result};
use crate::index::Section;
use crate::neighbors::Adjacency;
use crate::util::sparse::SparseRows;
use crate::util::watch::Watch;

const HAS_NUMBERS: u32 = 1;
const HAS_LABELS: u32 = 2;
/// Numbers in an entry.
const ENTRY_FIELDS: usize = 6;

pub(in crate::index) struct Entry {
    pub(super) shelf: ShelfSize,
    has_labels: bool,
    checksum: u32,
    size: u64,
    offset: u64,
}

/// The directory of this many `sections`, and where it says that the file ends.
pub(super) fn directory(store: &dyn Store, sections: usize) -> Result<(Vec<Entry>, u64)> {
    if sections > MAX_LETTERS {
        return Err(out_of_range());
    }
    let fields = read_checked(store, NUMBERS_OFFSET, &[], sections * ENTRY_FIELDS)?;
    let mut offset = NUMBERS_OFFSET + 4 * (fields.len() as u64 + 1);
    let mut entries = Vec::new();
    for &[letters, words, flags, checksum, low, high] in fields.as_chunks::<ENTRY_FIELDS>().0 {
        if flags & !(HAS_NUMBERS | HAS_LABELS) != 0 {
            return Err(out_of_range());
        }
        let has_numbers = flags & HAS_NUMBERS != 0;
        let has_labels = flags & HAS_LABELS != 0;
        let shelf = ShelfSize { letters: letters as usize, words: words as usize, has_numbers };
        let size = u64::from(high) << 32 | u64::from(low);
        entries.push(Entry { shelf, has_labels, checksum, size, offset });
        offset = offset.saturating_add(size);
    }
    Ok((entries, offset))
}

pub(super) fn read(store: &dyn Store, entry: &Entry, watch: &mut Watch) -> Result<Section> {
    let ShelfSize { letters, words, has_numbers } = entry.shelf;
    let checksum = crc32fast::Hasher::new();
    let mut reader = SectionReader { store, offset: entry.offset, left: entry.size, checksum };
    let alphabet_size = reader.count()?;
    let alphabet = reader.array(alphabet_size)?;
    let codes = reader.array(words.saturating_mul(letters * code_width(alphabet_size)))?;
    let numbers = reader.array(if has_numbers { words } else { 0 })?;
    let links = reader.lists(words)?;
    let group_count = reader.count()?;
    let groups = reader.lists(group_count)?;
    let labels = entry.has_labels.then(|| reader.lists(words)).transpose()?;
    if reader.left > 0 || reader.checksum.finalize() != entry.checksum {
        return Err(Error::damaged("a section fails its checksum"));
    }

    let rows = checked_rows(codes.into(), &alphabet, entry.shelf)?;
    let shelf = Shelf::new(rows, numbers);
    if shelf.len() != words {
        return Err(Error::damaged("a word is repeated"));
    }
    let words = Vocabulary::new(&[shelf.into()], Steps::Change);
    let section = checked_section(words, Adjacency::pad(links), groups.fix(), watch)?;
    let labels = labels.map(|labels| checked_labels(labels.fix(), &section)).transpose()?;
    Ok(Section { labels, ..section })
}

struct SectionReader<'a> {
    store: &'a dyn Store,
    offset: u64,
    /// Bytes of the section not yet read. No allocation is larger.
    left: u64,
    checksum: crc32fast::Hasher,
}

impl SectionReader<'_> {
    fn array<T: Pod>(&mut self, len: usize) -> Result<Vec<T>> {
        let size = (len as u64).saturating_mul(size_of::<T>() as u64);
        let left = self.left.checked_sub(size);
        self.left = left.ok_or_else(|| Error::damaged("a size is out of range"))?;
        let mut items = room(len as u64)?;
        let bytes = bytemuck::cast_slice_mut(&mut items);
        self.store.fill(self.offset, bytes)?;
        self.offset += size;
        self.checksum.update(bytes);
        swap_if_big_endian(&mut items);
        Ok(items)
    }

    fn count(&mut self) -> Result<usize> {
        Ok(self.array::<u32>(1)?[0] as usize)
    }

    fn lists(&mut self, len: usize) -> Result<SparseRows> {
        let starts = [&[0], &self.array::<u32>(len)?[..]].concat();
        if !starts.is_sorted() {
            return Err(Error::damaged("its lists are out of order"));
        }
        Ok(SparseRows { items: self.array(starts[len] as usize)?, starts })
    }
}
