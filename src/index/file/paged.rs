//! Answers one question from a large saved graph, reading and checking only the blocks it touches.
//!
//! It has not seen the whole graph, so it trusts none of it. Whatever looks wrong makes it
//! [unsound](Paged::is_sound), and then its answer is dropped: the graph is read whole, which names
//! the fault. Links are only kept in range here; whoever gets ladders from it checks their steps.

use std::cell::{Cell, OnceCell, RefCell};
use std::io::Read;
use std::ops::Range;
use std::sync::Arc;

use bytemuck::Pod;
use hashbrown::{HashMap, hash_map};

use super::directory::{Layout, OfGraph, OfShelf};
use super::part::{BLOCK, Part};
use super::saved::{Entry, Saved};
use super::store::swap_if_big_endian;
use crate::dictionary::{Alphabet, Lookup, Row, Slots, WordId, Words, are_anagrams, letters_in};
use crate::neighbors::{GroupId, Neighbors};
use crate::steps::probe_shelves;
use crate::util::id_buffer::IdBuffer;
use crate::util::sparse::FixedRows;
use crate::util::watch::{Halt, Watch, Watched};

/// A shelf's columns are read whole, with no look at the clock. Only a huge alphabet has more.
const MOST_COLUMN_BYTES: u64 = 16 << 10;

/// Groups are read whole too. A real list has few, and only among its shortest words.
const MOST_GROUP_BYTES: u64 = 16 << 10;

pub(crate) struct Paged {
    pages: Pages,
    groups: OnceCell<Option<Groups>>,
    shelves: Vec<OnceCell<Option<Head>>>,
    /// The place of each shelf's first word, and then the number of words.
    starts: Vec<u32>,
}

/// The blocks that have been read and checked, by their part's offset and their number.
struct Pages {
    saved: Arc<Saved>,
    layout: Layout,
    blocks: RefCell<HashMap<(u64, u64), Vec<u8>>>,
    is_sound: Cell<bool>,
}

impl Pages {
    /// Fills `out` from item `first` of `part`, or else leaves the pages unsound.
    fn read<T: Pod>(&self, part: &Part, first: u64, out: &mut [T]) {
        if self
            .try_read(part, first * size_of::<T>() as u64, bytemuck::cast_slice_mut(out))
            .is_none()
        {
            self.is_sound.set(false);
        }
        swap_if_big_endian(out);
    }

    fn try_read(&self, part: &Part, mut offset: u64, mut out: &mut [u8]) -> Option<()> {
        if !self.is_sound.get() || offset + out.len() as u64 > part.size {
            return None;
        }
        let mut blocks = self.blocks.borrow_mut();
        while !out.is_empty() {
            let number = offset / BLOCK as u64;
            let block = match blocks.entry((part.offset, number)) {
                hash_map::Entry::Occupied(known) => known.into_mut(),
                hash_map::Entry::Vacant(place) => {
                    place.insert(part.read_block(&*self.saved.store, number).ok()?)
                }
            };
            let size = (&block[(offset % BLOCK as u64) as usize..]).read(out).ok()?;
            offset += size as u64;
            out = &mut out[size..];
        }
        Some(())
    }

    fn item<T: Pod>(&self, part: &Part, at: u32) -> T {
        let mut item = [T::zeroed()];
        self.read(part, at.into(), &mut item);
        item[0]
    }

    /// Passes on `found`, but leaves the pages unsound if it is nothing.
    fn needs<T>(&self, found: Option<T>) -> Option<T> {
        self.is_sound.set(self.is_sound.get() && found.is_some());
        found
    }
}

/// The small parts of a shelf, which are read whole.
struct Head {
    alphabet: Alphabet,
    columns: FixedRows,
}

struct Groups {
    members: FixedRows,
    of_word: HashMap<WordId, Vec<GroupId>>,
}

struct PagedShelf<'a> {
    pages: &'a Pages,
    at: usize,
    head: &'a Head,
}

impl PagedShelf<'_> {
    fn row(&self, id: WordId, row: &mut Row) {
        let layout = &self.pages.layout;
        row.resize(layout.shelves[self.at].letters * self.head.alphabet.code_width(), 0);
        let first = u64::from(id) * row.len() as u64;
        self.pages.read(layout.of_shelf(self.at, OfShelf::Codes), first, row);
    }
}

impl Lookup for PagedShelf<'_> {
    fn alphabet(&self) -> &Alphabet {
        &self.head.alphabet
    }

    fn column(&self, position: usize) -> &[u32] {
        self.head.columns.get(position as u32)
    }

    fn find_row(&self, row: &[u8]) -> Option<WordId> {
        let Self { pages, at, .. } = *self;
        let slots = pages.layout.of_shelf(at, OfShelf::Slots);
        let words = pages.layout.shelves[at].words;
        let is_row = |id: WordId| {
            let mut own = Row::new();
            self.row(id, &mut own);
            (id as usize) < words && *own == *row
        };
        Slots::find_with(Slots::size(words), |at| pages.item(slots, at as u32), row, is_row)
    }

    /// A file has no table of them, but one shelf's words are a small part of it.
    fn find_anagrams(
        &self,
        row: &[u8],
        mut found: impl FnMut(WordId),
        watch: &mut Watch,
    ) -> Watched {
        let width = self.alphabet().code_width();
        let sum = |row: &[u8]| row.iter().copied().fold(0, u8::wrapping_add);
        let mut other = Row::new();
        for id in 0..self.pages.layout.shelves[self.at].words as WordId {
            watch.spend(16 + row.len())?;
            self.row(id, &mut other);
            if sum(&other) == sum(row)
                && *other != *row
                && are_anagrams(other.chunks(width), row.chunks(width))
            {
                found(id);
            }
        }
        Ok(())
    }
}

impl Paged {
    pub(in crate::index) fn new(saved: &Arc<Saved>, least_size: u64) -> Option<Self> {
        let Entry::Version2(layout) = &saved.entry else { return None };
        let has_many_groups = [OfGraph::GroupStarts, OfGraph::Groups]
            .iter()
            .any(|&part| layout.of_graph(part).size > MOST_GROUP_BYTES);
        if layout.size() < least_size || has_many_groups {
            return None;
        }
        let is_large = |at| layout.of_shelf(at, OfShelf::Columns).size > MOST_COLUMN_BYTES;
        if (0..layout.shelves.len()).any(is_large) {
            return None;
        }
        let mut starts = vec![0];
        for shelf in &layout.shelves {
            starts.push(starts[starts.len() - 1] + shelf.words as u32);
        }
        let shelves = layout.shelves.iter();
        let pages = Pages {
            saved: saved.clone(),
            layout: layout.clone(),
            blocks: RefCell::default(),
            is_sound: Cell::new(true),
        };
        Some(Self {
            pages,
            groups: OnceCell::new(),
            shelves: shelves.map(|_| OnceCell::new()).collect(),
            starts,
        })
    }

    /// Whether all that was read so far could be, and made sense.
    pub fn is_sound(&self) -> bool {
        self.pages.is_sound.get()
    }

    pub fn number(&self, id: WordId) -> Option<f64> {
        let (at, row) = self.locate(id)?;
        let numbers = self.pages.layout.of_shelf(at, OfShelf::Numbers);
        (numbers.size > 0)
            .then(|| self.pages.item::<f64>(numbers, row))
            .filter(|number| !number.is_nan())
    }

    fn shelf(&self, at: usize) -> Option<PagedShelf<'_>> {
        let Pages { saved, layout, .. } = &self.pages;
        let head = self.shelves[at].get_or_init(|| {
            let read = |part| layout.of_shelf(at, part).read(&*saved.store).ok();
            let others = read(OfShelf::Alphabet)?;
            let starts = read(OfShelf::ColumnStarts)?;
            let codes = read(OfShelf::Columns)?;
            let alphabet = Alphabet::from_others(&others)?;
            let columns = FixedRows::checked(starts, codes, 0)?;
            let is_valid = columns.len() == layout.shelves[at].letters
                && columns.iter().all(|codes| codes.is_sorted_by(|a, b| a < b));
            is_valid.then_some(Head { alphabet, columns })
        });
        Some(PagedShelf { pages: &self.pages, at, head: self.pages.needs(head.as_ref())? })
    }

    fn groups(&self) -> Option<&Groups> {
        self.pages.needs(self.groups.get_or_init(|| self.read_groups()).as_ref())
    }

    fn read_groups(&self) -> Option<Groups> {
        let Pages { saved, layout, .. } = &self.pages;
        let starts = layout.of_graph(OfGraph::GroupStarts).read(&*saved.store).ok()?;
        let items = layout.of_graph(OfGraph::Groups).read(&*saved.store).ok()?;
        let members = FixedRows::checked(starts, items, 0)?;
        let mut of_word = HashMap::<_, Vec<_>>::new();
        for (words, group) in members.iter().zip(0..) {
            for &word in words {
                of_word.entry(word).or_default().push(group);
            }
        }
        let are_ids = of_word.keys().all(|&word| (word as usize) < self.count());
        are_ids.then_some(Groups { members, of_word })
    }

    fn shelf_of(&self, letters: usize) -> Option<(PagedShelf<'_>, u32)> {
        let at = self.pages.layout.shelves.iter().position(|shelf| shelf.letters == letters)?;
        Some((self.shelf(at)?, self.starts[at]))
    }

    /// Turns a place into an id, or back, by `part`.
    fn translate(&self, part: OfGraph, number: u32) -> Option<u32> {
        let other = match self.shelves.len() {
            1 => number,
            _ => self.pages.item(self.pages.layout.of_graph(part), number),
        };
        self.pages.needs(Some(other).filter(|&other| (other as usize) < self.count()))
    }

    fn id_at(&self, place: u32) -> Option<WordId> {
        let id = self.translate(OfGraph::Ids, place)?;
        self.pages.needs(Some(id).filter(|&id| self.translate(OfGraph::Places, id) == Some(place)))
    }

    fn locate(&self, id: WordId) -> Option<(usize, u32)> {
        let place = self.translate(OfGraph::Places, id)?;
        let at = self.starts.partition_point(|&start| start <= place) - 1;
        Some((at, place - self.starts[at]))
    }

    fn span(&self, word: WordId) -> Range<u32> {
        let mut bounds = [0; 2];
        self.pages.read(self.pages.layout.of_graph(OfGraph::LinkStarts), word.into(), &mut bounds);
        bounds[0]..bounds[1]
    }

    /// Goes on only if `others` are all one step from `word`, and in order with none twice.
    fn check_steps(&self, word: &str, others: &[WordId], watch: &mut Watch) -> Watched {
        let mut before = String::new();
        for &other in others {
            watch.spend(64)?;
            let other = self.text(other);
            self.go_on_if(before < other && self.pages.layout.steps.allows(word, &other))?;
            before = other;
        }
        self.go_on_if(true)
    }

    fn go_on_if(&self, holds: bool) -> Watched {
        self.pages.needs((holds && self.is_sound()).then_some(())).ok_or(Halt::Inconsistent)
    }
}

impl Words for Paged {
    fn count(&self) -> usize {
        self.starts[self.shelves.len()] as usize
    }

    fn spell(&self, id: WordId, out: &mut String) {
        let Some((shelf, id)) = self.locate(id).and_then(|(at, id)| Some((self.shelf(at)?, id)))
        else {
            return;
        };
        let mut row = Row::new();
        shelf.row(id, &mut row);
        if self.go_on_if(shelf.alphabet().has_all(&row)).is_ok() {
            shelf.alphabet().decode(&row, out);
        }
    }

    fn sort(&self, ids: &mut [WordId], watch: &mut Watch) -> Watched {
        watch.sort_by(ids, 8, |&a, &b| self.text(a).cmp(&self.text(b)).then(a.cmp(&b)))
    }
}

impl Neighbors for Paged {
    fn words(&self) -> &dyn Words {
        self
    }

    fn find(&self, word: &str) -> Option<WordId> {
        let (shelf, first) = self.shelf_of(letters_in(word))?;
        self.id_at(first + shelf.find(word)?)
    }

    fn around(&self, word: &str, out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        let start = out.len();
        let steps = self.pages.layout.steps;
        let found = |place| out.extend(self.id_at(place).as_slice());
        probe_shelves(steps, word, |letters| self.shelf_of(letters), found, watch)?;
        self.sort(&mut out[start..], watch)?;
        self.check_steps(word, &out[start..], watch)
    }

    fn gather(&self, words: &[WordId], out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        let links = self.pages.layout.of_graph(OfGraph::Links);
        let start = out.len();
        for span in words.iter().map(|&word| self.span(word)) {
            self.go_on_if(
                span.start <= span.end
                    && span.len() < self.count()
                    && u64::from(span.end) * 4 <= links.size,
            )?;
            watch.spend(32 + span.len())?;
            self.pages.read(links, span.start.into(), out.append_room(span.len()));
        }
        self.go_on_if(out[start..].iter().all(|&word| (word as usize) < self.count()))
    }

    fn group_count(&self) -> usize {
        self.groups().map_or(0, |groups| groups.members.len())
    }

    fn groups_of(&self, word: WordId) -> &[GroupId] {
        self.groups().and_then(|groups| groups.of_word.get(&word)).map_or(&[], Vec::as_slice)
    }

    fn members(&self, group: GroupId) -> &[WordId] {
        self.groups().map_or(&[], |groups| groups.members.get(group))
    }
}

#[cfg(test)]
#[path = "../../../tests/support/seal.rs"]
mod seal;

#[cfg(test)]
mod tests {
    use super::seal::seal;
    use crate::{Dictionary, Index, Query, Searcher, Steps};

    #[test]
    fn no_false_link_becomes_a_step() {
        let words = ["cold", "cord", "card", "ward", "warm", "bold", "word", "wart"];
        let mut whole = Vec::new();
        let file = tempfile::NamedTempFile::new().unwrap();
        Index::new(&Dictionary::new(words).unwrap()).unwrap().write_to(&mut whole).unwrap();
        let mut answered = 0;
        for at in (0..whole.len()).step_by(4) {
            for id in (0..words.len() as u8).filter(|&id| id != whole[at]) {
                let mut bytes = whole.clone();
                bytes[at] = id;
                seal(&mut bytes);
                std::fs::write(&file, bytes).unwrap();
                let solve = |index| Searcher::new().solve(&index, &Query::new("cold", "warm"));
                let found = Index::open(&file).and_then(solve).unwrap_or_default();
                assert!(found.steps().all(|(a, b)| Steps::Change.allows(a, b)), "{id} at {at}");
                let ladders = Vec::from_iter(&found);
                assert!(ladders.is_sorted_by(|a, b| a < b), "{id} at {at}");
                answered += usize::from(!found.is_empty());
            }
        }
        assert!(answered > 10);
    }
}
