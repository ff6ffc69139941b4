//! Writes one section of a saved index.

use std::io::{self, BufWriter, Write};

use super::Entry;
use crate::index::Section;
use crate::util::sparse::SparseRows;

pub(super) fn section(section: &Section, out: &mut impl Write) -> io::Result<()> {
    let rows = section.shelf.rows();
    let alphabet = rows.alphabet().others();
    numbers(out, [alphabet.len() as u32])?;
    numbers(out, alphabet.iter().map(|&letter| letter.into()))?;
    out.write_all(rows.bytes())?;
    section.shelf.numbers().iter().try_for_each(|number| out.write_all(&number.to_le_bytes()))?;
    lists(out, section.adjacency.all_links())?;
    numbers(out, [section.adjacency.groups().len() as u32])?;
    lists(out, section.adjacency.groups())?;
    section.labels.iter().try_for_each(|labels| lists(out, &labels.entries))
}

fn lists(out: &mut impl Write, lists: &SparseRows) -> io::Result<()> {
    numbers(out, lists.starts[1..].iter().copied())?;
    numbers(out, lists.items[..lists.starts[lists.len()] as usize].iter().copied())
}

fn numbers(out: &mut impl Write, numbers: impl IntoIterator<Item = u32>) -> io::Result<()> {
    numbers.into_iter().try_for_each(|number| out.write_all(&number.to_le_bytes()))
}

/// The section's directory entry. It comes from a dry run, so that saving needs no copy of the
/// section and no seeking.
pub(super) fn measure(measured: &Section) -> io::Result<Entry> {
    let mut out = BufWriter::new(Meter::default());
    section(measured, &mut out)?;
    out.flush()?;
    let Meter { checksum, size } = out.into_parts().0;
    Ok(Entry {
        letters: measured.letters(),
        words: measured.shelf.len(),
        has_numbers: !measured.shelf.numbers().is_empty(),
        has_labels: measured.labels.is_some(),
        checksum: checksum.finalize(),
        size,
        offset: 0,
    })
}

#[derive(Default)]
struct Meter {
    checksum: crc32fast::Hasher,
    size: u64,
}

impl Write for Meter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.checksum.update(bytes);
        self.size += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
