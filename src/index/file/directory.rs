//! The start of a saved index: what it is, and where its sections are.

use std::io::{Read, Seek, SeekFrom};

use super::{damaged, read_error, truncated};
use crate::dictionary::{MAX_LETTERS, MAX_WORDS};
use crate::error::{Error, ErrorKind, Result};

/// Not ASCII and with a newline, so that a transfer in text mode spoils it.
const MAGIC: &[u8; 8] = b"\x89LADDER\n";
const VERSION: u32 = 1;
const HAS_NUMBERS: u32 = 1;
const HAS_LABELS: u32 = 2;
/// Numbers in an entry.
const ENTRY_FIELDS: usize = 6;

#[derive(Clone, Debug)]
pub(in crate::index) struct Entry {
    pub letters: usize,
    pub words: usize,
    pub has_numbers: bool,
    pub has_labels: bool,
    pub checksum: u32,
    pub size: u64,
    /// Not stored: sections follow each other.
    pub offset: u64,
}

pub(super) fn to_bytes(entries: &[Entry]) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    bytes.extend(VERSION.to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let start = bytes.len();
    bytes.extend((entries.len() as u32).to_le_bytes());
    bytes.extend(crc32fast::hash(&bytes[start..]).to_le_bytes());
    let start = bytes.len();
    for entry in entries {
        let flags =
            u32::from(entry.has_numbers) * HAS_NUMBERS + u32::from(entry.has_labels) * HAS_LABELS;
        let fields = [entry.letters as u32, entry.words as u32, flags, entry.checksum];
        bytes.extend(fields.into_iter().flat_map(u32::to_le_bytes));
        bytes.extend(entry.size.to_le_bytes());
    }
    bytes.extend(crc32fast::hash(&bytes[start..]).to_le_bytes());
    bytes
}

pub(super) fn read(file: &mut (impl Read + Seek)) -> Result<Vec<Entry>> {
    let mut magic = Vec::new();
    file.take(MAGIC.len() as u64).read_to_end(&mut magic).map_err(Error::io)?;
    if !MAGIC.starts_with(&magic) {
        return Err(Error::new(ErrorKind::NotAnIndex, "this is not a wordladder index"));
    }
    match read_checked(file, MAGIC, 1)?[0] {
        VERSION => {}
        0 => return Err(damaged("its version is 0")),
        newer => {
            let message = format!(
                "the index is in format {newer}, newer than this release's {VERSION}; upgrade wordladder"
            );
            return Err(Error::new(ErrorKind::NewerIndex, message));
        }
    }
    let sections = read_checked(file, &[], 1)?[0] as usize;
    if sections > MAX_LETTERS {
        return Err(damaged("it has too many sections"));
    }
    let fields = read_checked(file, &[], sections * ENTRY_FIELDS)?;

    let mut offset = file.stream_position().map_err(Error::io)?;
    let mut entries: Vec<Entry> = Vec::new();
    let mut words_left = MAX_WORDS;
    for &[letters, words, flags, checksum, low, high] in fields.as_chunks::<ENTRY_FIELDS>().0 {
        let (letters, words) = (letters as usize, words as usize);
        let shortest = entries.last().map_or(1, |last| last.letters + 1);
        let in_range =
            (shortest..=MAX_LETTERS).contains(&letters) && (1..=words_left).contains(&words);
        if !in_range || flags & !(HAS_NUMBERS | HAS_LABELS) != 0 {
            return Err(damaged("a directory entry is out of range"));
        }
        let (has_numbers, has_labels) = (flags & HAS_NUMBERS != 0, flags & HAS_LABELS != 0);
        let size = u64::from(high) << 32 | u64::from(low);
        entries.push(Entry { letters, words, has_numbers, has_labels, checksum, size, offset });
        offset = offset.saturating_add(size);
        words_left -= words;
    }
    match file.seek(SeekFrom::End(0)).map_err(Error::io)? {
        size if size < offset => Err(truncated()),
        size if size > offset => Err(damaged("bytes follow its end")),
        _ => Ok(entries),
    }
}

/// Reads `count` numbers and the checksum that covers `prefix` and them.
fn read_checked(file: &mut impl Read, prefix: &[u8], count: usize) -> Result<Vec<u32>> {
    let mut numbers = vec![0_u32; count + 1];
    file.read_exact(bytemuck::cast_slice_mut(&mut numbers)).map_err(read_error)?;
    let checksum = crc32fast::hash(&[prefix, bytemuck::cast_slice(&numbers[..count])].concat());
    numbers.iter_mut().for_each(|number| *number = u32::from_le(*number));
    if numbers.pop() == Some(checksum) {
        Ok(numbers)
    } else {
        Err(damaged("its header fails its checksum"))
    }
}
