//! The start of a saved index: what it is, and where its arrays are.

use super::part::Part;
use super::store::{Store, swap_if_big_endian};
use crate::dictionary::{MAX_LETTERS, SpellingBits, Steps};
use crate::error::{Error, Result};

/// Not ASCII and with a newline, so that a transfer in text mode spoils it.
pub(super) const MAGIC: &[u8; 8] = b"\x89LADDER\n";
/// The newest format. It differs from 2 only in its kinds of step.
pub(super) const VERSION: u32 = 3;
/// Where the directory's numbers start.
pub(super) const NUMBERS_OFFSET: u64 = 24;

/// A shelf's parts, in the order of the file.
#[derive(Clone, Copy)]
pub(super) enum OfShelf {
    Alphabet,
    Codes,
    Numbers,
    Slots,
    ColumnStarts,
    Columns,
}
pub(super) const SHELF_PARTS: usize = OfShelf::Columns as usize + 1;

/// The parts that follow a graph's shelves.
#[derive(Clone, Copy)]
pub(super) enum OfGraph {
    Places,
    Ids,
    LinkStarts,
    Links,
    GroupStarts,
    Groups,
    LabelStarts,
    Labels,
    Landmarks,
    Tabled,
    Tables,
}
pub(super) const GRAPH_PARTS: usize = OfGraph::Tables as usize + 1;

const MOST_NUMBERS: usize = 3 + MAX_LETTERS * (2 + 3 * (SHELF_PARTS + GRAPH_PARTS));

pub(super) struct Graphs {
    pub steps: Steps,
    pub spelling: SpellingBits,
    pub layouts: Vec<Layout>,
}

#[derive(Clone, Copy)]
pub(in crate::index) struct ShelfSize {
    pub letters: usize,
    pub words: usize,
    pub has_numbers: bool,
}

#[derive(Clone)]
pub(in crate::index) struct Layout {
    pub(super) steps: Steps,
    pub(super) shelves: Vec<ShelfSize>,
    parts: Vec<Part>,
}

impl Layout {
    pub(super) fn of_shelf(&self, shelf: usize, part: OfShelf) -> &Part {
        &self.parts[shelf * SHELF_PARTS + part as usize]
    }

    pub(super) fn of_graph(&self, part: OfGraph) -> &Part {
        &self.parts[self.shelves.len() * SHELF_PARTS + part as usize]
    }

    pub(super) fn size(&self) -> u64 {
        self.parts.iter().map(|part| part.size).sum()
    }
}

/// The oldest format that has these kinds of step, so that the most releases can open the file, and
/// their number in it.
fn version_and_number(steps: Steps) -> (u32, u32) {
    match steps {
        Steps::Change => (2, 0),
        Steps::Edit => (2, 1),
        _ => (3, steps.0.into()),
    }
}

/// The header and the directory. `shelves` gives letters and words.
pub(super) fn to_bytes(
    steps: Steps,
    spelling: SpellingBits,
    shelves: &[[u32; 2]],
    parts: impl Iterator<Item = Part>,
) -> Vec<u8> {
    let (version, moves) = version_and_number(steps);
    let mut numbers = vec![moves, spelling.0, shelves.len() as u32];
    numbers.extend(shelves.as_flattened());
    numbers.extend(parts.flat_map(|part| [part.size as u32, (part.size >> 32) as u32, part.stamp]));
    let mut bytes = Vec::new();
    for (prefix, numbers) in
        [(&MAGIC[..], &[version][..]), (&[], &[numbers.len() as u32]), (&[], &numbers)]
    {
        let start = bytes.len();
        bytes.extend(prefix);
        bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        bytes.extend(crc32fast::hash(&bytes[start..]).to_le_bytes());
    }
    bytes
}

/// The directory of `count` numbers, and where it says that the file ends.
pub(super) fn read(store: &dyn Store, version: u32, count: usize) -> Result<(Graphs, u64)> {
    if count > MOST_NUMBERS {
        return Err(out_of_range());
    }
    let numbers = read_checked(store, NUMBERS_OFFSET, &[], count)?;
    let (&[moves, spelling, shelves], rest) =
        numbers.split_first_chunk().ok_or_else(out_of_range)?;
    let steps = Steps::all()
        .find(|&steps| version_and_number(steps) == (version, moves))
        .ok_or_else(out_of_range)?;
    let (shelves, parts) =
        rest.split_at_checked((shelves as usize).saturating_mul(2)).ok_or_else(out_of_range)?;
    let graphs =
        shelves.as_chunks::<2>().0.chunk_by(|a, b| steps.can_reach(a[0] as usize, b[0] as usize));
    let part_count = |graph: &[[u32; 2]]| graph.len() * SHELF_PARTS + GRAPH_PARTS;
    if parts.len() != 3 * graphs.clone().map(part_count).sum::<usize>() {
        return Err(out_of_range());
    }
    let mut end = NUMBERS_OFFSET + 4 * (count as u64 + 1);
    let mut parts = parts.as_chunks().0.iter().map(|&[low, high, stamp]| {
        let part = Part { offset: end, size: u64::from(high) << 32 | u64::from(low), stamp };
        end = part.end();
        part
    });
    let layout = |graph: &[[u32; 2]]| {
        let parts: Vec<Part> = parts.by_ref().take(part_count(graph)).collect();
        let size = |(&[letters, words], parts): (&[u32; 2], &[Part])| ShelfSize {
            letters: letters as usize,
            words: words as usize,
            has_numbers: parts[OfShelf::Numbers as usize].size > 0,
        };
        let shelves = graph.iter().zip(parts.chunks(SHELF_PARTS)).map(size).collect();
        Layout { steps, shelves, parts }
    };
    let layouts = graphs.map(layout).collect();
    Ok((Graphs { steps, spelling: SpellingBits(spelling), layouts }, end))
}

pub(super) fn out_of_range() -> Error {
    Error::damaged("its directory is out of range")
}

/// Reads `count` numbers, and the checksum that covers `prefix` and them.
pub(super) fn read_checked(
    store: &dyn Store,
    offset: u64,
    prefix: &[u8],
    count: usize,
) -> Result<Vec<u32>> {
    let mut numbers = vec![0_u32; count + 1];
    store.fill(offset, bytemuck::cast_slice_mut(&mut numbers))?;
    let checksum = crc32fast::hash(&[prefix, bytemuck::cast_slice(&numbers[..count])].concat());
    swap_if_big_endian(&mut numbers);
    match numbers.pop() == Some(checksum) {
        true => Ok(numbers),
        false => Err(Error::damaged("its header fails its checksum")),
    }
}
