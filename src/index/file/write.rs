//! Writes an index in the oldest format that can hold it, from 2 on.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use bytemuck::Pod;

use super::directory::{self, GRAPH_PARTS, SHELF_PARTS};
use super::part::Part;
use super::store::swap_if_big_endian;
use crate::dictionary::{Lookup, Shelf, Slots};
use crate::error::{Error, Result};
use crate::index::{Index, Section};

type Bytes<'a> = Cow<'a, [u8]>;

pub(super) fn write(index: &Index, sections: &[&Section], out: impl Write) -> Result<()> {
    index.provenance.check_doubt()?;
    let mut shelves = Vec::new();
    let mut arrays = Vec::new();
    for section in sections {
        for shelf in section.words.shelves() {
            shelves.push([shelf.letters() as u32, shelf.len() as u32]);
            arrays.extend(shelf_arrays(shelf)?);
        }
        arrays.extend(graph_arrays(section));
    }
    let described: Vec<_> = arrays.iter().map(|bytes| Part::describe(bytes)).collect();
    let parts = described.iter().map(|(part, _)| *part);
    let directory = directory::to_bytes(index.steps, index.spelling, &shelves, parts);
    write_parts(&directory, &described, &arrays, out).map_err(Error::io)
}

fn write_parts(
    directory: &[u8],
    described: &[(Part, Vec<u8>)],
    arrays: &[Bytes],
    out: impl Write,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    out.write_all(directory)?;
    let mut offset = directory.len() as u64;
    for ((part, sums), bytes) in described.iter().zip(arrays) {
        let part = Part { offset, ..*part };
        part.write(sums, bytes, &mut out)?;
        offset = part.end();
    }
    out.flush()
}

/// In the order of [`directory::OfShelf`].
fn shelf_arrays(shelf: &Shelf) -> Result<[Bytes<'_>; SHELF_PARTS]> {
    let alphabet: Vec<u32> =
        shelf.alphabet().others().iter().map(|&letter| letter.into()).collect();
    let slots = Slots::build(shelf.rows());
    Ok([
        bytes(&alphabet).into_owned().into(),
        bytes(shelf.rows().bytes()),
        bytes(shelf.numbers()),
        bytes(&slots.0).into_owned().into(),
        bytes(&shelf.columns().starts),
        bytes(&shelf.columns().items),
    ])
}

/// In the order of [`directory::OfGraph`].
fn graph_arrays(section: &Section) -> [Bytes<'_>; GRAPH_PARTS] {
    let links = section.adjacency.all_links();
    let groups = section.adjacency.groups();
    let labels = section.labels.as_ref().map(|labels| &labels.entries);
    [
        bytes(&section.words.places),
        bytes(&section.words.ids),
        bytes(&links.starts),
        bytes(&links.items),
        bytes(&groups.starts),
        bytes(&groups.items),
        labels.map(|labels| bytes(&labels.starts)).unwrap_or_default(),
        labels.map(|labels| bytes(&labels.items)).unwrap_or_default(),
        bytes(&section.landmarks.0),
        bytes(&section.tables.firsts()).into_owned().into(),
        bytes(section.tables.cells()),
    ]
}

fn bytes<T: Pod>(items: &[T]) -> Bytes<'_> {
    if cfg!(target_endian = "little") {
        return bytemuck::cast_slice(items).into();
    }
    let mut swapped = items.to_vec();
    swap_if_big_endian(&mut swapped);
    bytemuck::cast_slice(&swapped).to_vec().into()
}
