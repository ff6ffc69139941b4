//! Reads one section of a saved index, trusting nothing in it.

use std::io::{Read, Seek, SeekFrom};

use super::{Entry, damaged, read_error};
use crate::dictionary::{Rows, Shelf, code_width};
use crate::error::{Error, ErrorKind, Result};
use crate::index::labels::Packing;
use crate::index::{Labels, Section};
use crate::neighbors::Adjacency;
use crate::steps::audit;
use crate::util::sparse::SparseRows;
use crate::util::watch::Watch;

pub(in crate::index) fn read_section(
    file: &mut (impl Read + Seek),
    entry: &Entry,
    watch: &mut Watch,
) -> Result<Section> {
    file.seek(SeekFrom::Start(entry.offset)).map_err(Error::io)?;
    let mut reader = Reader { file, left: entry.size, checksum: crc32fast::Hasher::new() };
    let alphabet_size = reader.count()?;
    let alphabet = reader.numbers(alphabet_size)?;
    let codes = reader
        .array::<u8>(entry.words.saturating_mul(entry.letters * code_width(alphabet_size)))?;
    let numbers = reader.array::<[u8; 8]>(if entry.has_numbers { entry.words } else { 0 })?;
    let links = reader.lists(entry.words)?;
    let group_count = reader.count()?;
    let groups = reader.lists(group_count)?;
    let labels = entry.has_labels.then(|| reader.lists(entry.words)).transpose()?;
    if reader.left > 0 || reader.checksum.finalize() != entry.checksum {
        return Err(damaged("a section fails its checksum"));
    }

    let alphabet: Option<Vec<char>> = alphabet.into_iter().map(char::from_u32).collect();
    let rows = alphabet.and_then(|alphabet| Rows::from_codes(codes, alphabet, entry.letters));
    let rows = rows.ok_or_else(|| damaged("its words are not text"))?;
    if !audit::links(&rows, &links, watch)? || !audit::groups(&rows, &groups) {
        return Err(damaged("its links do not match its words"));
    }
    let shelf = Shelf::new(rows, numbers.into_iter().map(f64::from_le_bytes).collect(), watch)?;
    if shelf.len() != entry.words {
        return Err(damaged("a word is repeated"));
    }
    let adjacency = Adjacency::new(links, groups, watch)?;
    if !audit::each_pair_once(
        shelf.rows(),
        adjacency.all_links(),
        adjacency.groups(),
        adjacency.memberships(),
        watch,
    )? {
        return Err(damaged("it holds a step twice"));
    }
    let mut section = Section::new(shelf, adjacency);
    if let Some(entries) = labels {
        let packing = Packing::new(section.components.largest());
        if !packing.is_valid(entries.items.iter().copied().max().unwrap_or(0)) {
            return Err(damaged("a label is out of range"));
        }
        section.labels = Some(Labels { entries, packing });
    }
    Ok(section)
}

struct Reader<'a, R> {
    file: &'a mut R,
    /// Bytes of the section not yet read. No allocation is larger.
    left: u64,
    checksum: crc32fast::Hasher,
}

impl<R: Read> Reader<'_, R> {
    fn array<T: bytemuck::Pod>(&mut self, len: usize) -> Result<Vec<T>> {
        let size = (len as u64).saturating_mul(size_of::<T>() as u64);
        self.left = self.left.checked_sub(size).ok_or_else(|| damaged("a size is out of range"))?;
        let no_memory =
            |()| Error::new(ErrorKind::TooLarge, "there is not enough memory for the index");
        let mut array: Vec<T> = bytemuck::allocation::try_zeroed_vec(len).map_err(no_memory)?;
        let bytes = bytemuck::cast_slice_mut(&mut array);
        self.file.read_exact(bytes).map_err(read_error)?;
        self.checksum.update(bytes);
        Ok(array)
    }

    fn numbers(&mut self, len: usize) -> Result<Vec<u32>> {
        let mut numbers = self.array::<u32>(len)?;
        numbers.iter_mut().for_each(|number| *number = u32::from_le(*number));
        Ok(numbers)
    }

    fn count(&mut self) -> Result<usize> {
        Ok(self.numbers(1)?[0] as usize)
    }

    fn lists(&mut self, len: usize) -> Result<SparseRows> {
        let starts = [&[0], &self.numbers(len)?[..]].concat();
        if !starts.is_sorted() {
            return Err(damaged("its lists are out of order"));
        }
        Ok(SparseRows { items: self.numbers(starts[len] as usize)?, starts })
    }
}
