//! Reads one whole graph of a saved index, trusting nothing in it.

use std::sync::Arc;

use super::directory::{Layout, OfGraph, OfShelf, ShelfSize};
use super::part::Part;
use super::store::Store;
use crate::dictionary::{Rows, Shelf, Slots, Vocabulary, WordId, Words};
use crate::error::{Error, Result};
use crate::index::landmarks::LANDMARKS;
use crate::index::{Labels, Landmarks, Section, Tables};
use crate::neighbors::Adjacency;
use crate::steps::audit;
use crate::util::array::Array;
use crate::util::id_buffer::OVERCOPY;
use crate::util::sparse::FixedRows;
use crate::util::watch::Watch;

pub(super) fn read(store: &dyn Store, layout: &Layout, watch: &mut Watch) -> Result<Section> {
    let shelves = (0..layout.shelves.len()).map(|at| read_shelf(store, layout, at, watch));
    let mut words = Vocabulary::new(&shelves.collect::<Result<Vec<_>>>()?, layout.steps);
    let part = |part| layout.of_graph(part);
    words.places = part(OfGraph::Places).read(store)?;
    words.ids = part(OfGraph::Ids).read(store)?;
    ensure(words.is_numbered_once(), "its words are misnumbered")?;

    watch.spend(8 * words.count())?;
    let links = read_lists(store, [OfGraph::LinkStarts, OfGraph::Links].map(part), OVERCOPY)?;
    let groups = read_lists(store, [OfGraph::GroupStarts, OfGraph::Groups].map(part), 0)?;
    let mut section = checked_section(words, links, groups, watch)?;

    let labels = [OfGraph::LabelStarts, OfGraph::Labels].map(part);
    if labels.iter().any(|part| part.size > 0) {
        section.labels = Some(checked_labels(read_lists(store, labels, 0)?, &section)?);
    }
    section.landmarks = Landmarks(part(OfGraph::Landmarks).read(store)?);
    let size = section.landmarks.0.len();
    ensure(
        [0, section.components.first() * LANDMARKS].contains(&size),
        "its landmarks do not fit",
    )?;

    let firsts: Array<WordId> = part(OfGraph::Tabled).read(store)?;
    let cells = part(OfGraph::Tables).read(store)?;
    let are_ids = firsts.iter().all(|&first| (first as usize) < section.words.count());
    let tables = are_ids.then(|| Tables::checked(&firsts, cells, &section.components)).flatten();
    section.tables = tables.ok_or_else(|| Error::damaged("its tables do not fit"))?;
    Ok(section)
}

fn read_shelf(
    store: &dyn Store,
    layout: &Layout,
    at: usize,
    watch: &mut Watch,
) -> Result<Arc<Shelf>> {
    let part = |part| layout.of_shelf(at, part);
    let alphabet: Array<u32> = part(OfShelf::Alphabet).read(store)?;
    let rows = checked_rows(part(OfShelf::Codes).read(store)?, &alphabet, layout.shelves[at])?;
    let numbers = part(OfShelf::Numbers).read(store)?;
    ensure([0, rows.len()].contains(&numbers.len()), "its numbers do not match its words")?;
    let slots = Slots(part(OfShelf::Slots).read(store)?);
    watch.spend(16 * rows.len())?;
    ensure(slots.fits(&rows), "a word is repeated or cannot be found")?;
    let shelf = Shelf::saved(rows, slots, numbers);
    let columns = read_lists(store, [OfShelf::ColumnStarts, OfShelf::Columns].map(part), 0)?;
    ensure(columns.iter().eq(shelf.columns().iter()), "its columns do not match its words")?;
    Ok(Arc::new(shelf))
}

fn read_lists(store: &dyn Store, [starts, items]: [&Part; 2], padding: usize) -> Result<FixedRows> {
    FixedRows::checked(starts.read(store)?, items.read(store)?, padding)
        .ok_or_else(|| Error::damaged("its lists are out of order"))
}

pub(super) fn checked_rows(codes: Array<u8>, alphabet: &[u32], size: ShelfSize) -> Result<Rows> {
    let rows = Rows::from_codes(codes, alphabet, size.letters);
    rows.filter(|rows| rows.len() == size.words)
        .ok_or_else(|| Error::damaged("its words are not text"))
}

pub(super) fn checked_section(
    words: Vocabulary,
    links: FixedRows,
    groups: FixedRows,
    watch: &mut Watch,
) -> Result<Section> {
    let are_steps = audit::links(&words, &links, watch)? && audit::groups(&words, &groups);
    ensure(are_steps, "its links do not match its words")?;
    let adjacency = Adjacency::new(links, groups)?;
    let links = adjacency.all_links();
    let groups = adjacency.groups();
    let is_once = audit::each_pair_once(&words, links, groups, adjacency.memberships());
    ensure(is_once, "it holds a step twice")?;
    Ok(Section::new(words, adjacency, watch)?)
}

pub(super) fn checked_labels(entries: FixedRows, section: &Section) -> Result<Labels> {
    ensure(entries.len() == section.words.count(), "its labels do not match its words")?;
    Labels::checked(entries, section.components.largest())
        .ok_or_else(|| Error::damaged("a label is out of range"))
}

fn ensure(holds: bool, otherwise: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::damaged(otherwise)) }
}
