//! The words of one graph, numbered as one: a single shelf, or several if steps change a length.

use std::cmp::Ordering;
use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::{Lookup, Shelf, Steps, WordId, Words, letters_in, spell_each};
use crate::util::array::Array;
use crate::util::watch::{Watch, Watched};

/// A word's *place* counts through the shelves in order. It is the word's id too, unless several
/// shelves have been renumbered.
#[derive(Clone, Debug)]
pub(crate) struct Vocabulary {
    /// Shortest words first.
    shelves: SmallVec<[Arc<Shelf>; 1]>,
    starts: SmallVec<[u32; 2]>,
    /// Each id's place, and each place's id. Both are empty where the two are the same.
    pub places: Array<u32>,
    pub ids: Array<WordId>,
    pub steps: Steps,
}

impl Vocabulary {
    pub fn new(shelves: &[Arc<Shelf>], steps: Steps) -> Self {
        let mut starts: SmallVec<_> = smallvec![0];
        shelves.iter().for_each(|shelf| starts.push(starts[starts.len() - 1] + shelf.len() as u32));
        Self {
            shelves: shelves.into(),
            starts,
            places: Array::default(),
            ids: Array::default(),
            steps,
        }
    }

    /// The same words, with the one at place `order[id]` renumbered as `id`. A lone shelf is copied
    /// in that order, so that the words of a search lie together and need no translation.
    pub fn renumbered(&self, order: Vec<u32>, new_ids: Vec<WordId>) -> Self {
        if let Some(shelf) = self.only() {
            let shelf = shelf.renumbered(&order, &new_ids);
            return Self::new(&[Arc::new(shelf)], self.steps);
        }
        Self { places: order.into(), ids: new_ids.into(), ..Self::new(&self.shelves, self.steps) }
    }

    /// Makes it plain, from these words alone, that their list has numbers.
    pub fn mark_as_numbered(&mut self) {
        for shelf in self.shelves.iter_mut().filter(|shelf| shelf.numbers().is_empty()) {
            *shelf = Arc::new(shelf.with_blank_numbers());
        }
    }

    /// Whether untrusted `places` and `ids` undo each other.
    pub fn is_numbered_once(&self) -> bool {
        let size = if self.only().is_some() { 0 } else { self.count() };
        let undoes = |(&place, id)| self.ids.get(place as usize) == Some(&id);
        self.places.len() == size
            && self.ids.len() == size
            && self.places.iter().zip(0..).all(undoes)
    }

    pub fn shelves(&self) -> &[Arc<Shelf>] {
        &self.shelves
    }

    /// The place of each shelf's first word, and then the number of words.
    pub fn starts(&self) -> &[u32] {
        &self.starts
    }

    /// The shelf, if there is just one. Its rows are then the ids.
    #[inline]
    pub fn only(&self) -> Option<&Shelf> {
        if let [shelf] = &self.shelves[..] { Some(shelf) } else { None }
    }

    /// The shelf of words with this many letters, and its first word's place.
    #[inline]
    pub fn shelf(&self, letters: usize) -> Option<(&Shelf, u32)> {
        let at = self.shelves.binary_search_by_key(&letters, |shelf| shelf.letters()).ok()?;
        Some((&self.shelves[at], self.starts[at]))
    }

    #[inline]
    pub fn id_at(&self, place: u32) -> WordId {
        self.ids.get(place as usize).copied().unwrap_or(place)
    }

    /// A word's shelf, and its row there.
    #[inline]
    pub fn locate(&self, id: WordId) -> (&Shelf, WordId) {
        if let Some(shelf) = self.only() {
            return (shelf, id);
        }
        let place = self.places.get(id as usize).copied().unwrap_or(id);
        let at = self.starts.partition_point(|&start| start <= place) - 1;
        (&self.shelves[at], place - self.starts[at])
    }

    #[inline]
    pub fn find(&self, word: &str) -> Option<WordId> {
        if let Some(shelf) = self.only() {
            return shelf.find(word);
        }
        let (shelf, start) = self.shelf(letters_in(word))?;
        Some(self.id_at(start + shelf.find(word)?))
    }

    pub fn number(&self, id: WordId) -> Option<f64> {
        let (shelf, row) = self.locate(id);
        shelf.number(row)
    }

    /// Orders two words by their text. Each shelf has letter codes of its own.
    #[inline]
    pub fn compare(&self, a: WordId, b: WordId) -> Ordering {
        let [(a_shelf, a), (b_shelf, b)] = [a, b].map(|id| self.locate(id));
        let a = a_shelf.rows().get(a);
        let b = b_shelf.rows().get(b);
        match a_shelf.alphabet().is_like(b_shelf.alphabet()) {
            true => a.cmp(b),
            false => a_shelf.alphabet().letters(a).cmp(b_shelf.alphabet().letters(b)),
        }
    }

    /// As [`sort`](Words::sort), for a caller that has no [`Stop`](crate::Stop).
    pub fn sort_unwatched(&self, ids: &mut [WordId]) {
        // Only its watch could stop it.
        let _ = self.sort(ids, &mut Watch::default());
    }

    pub fn heap_size(&self) -> usize {
        let shelves: usize = self.shelves.iter().map(|shelf| shelf.heap_size()).sum();
        shelves + size_of_val(&self.starts[..]) + self.places.heap_size() + self.ids.heap_size()
    }
}

impl Words for Vocabulary {
    #[inline]
    fn count(&self) -> usize {
        self.starts[self.starts.len() - 1] as usize
    }

    #[inline]
    fn spell(&self, id: WordId, out: &mut String) {
        let (shelf, row) = self.locate(id);
        shelf.rows().spell(row, out);
    }

    fn spell_all(&self, ids: &[WordId], out: &mut String, ends: &mut Vec<usize>) {
        match self.only() {
            Some(shelf) => shelf.rows().spell_all(ids, out, ends),
            None => spell_each(self, ids, out, ends),
        }
    }

    fn sort(&self, ids: &mut [WordId], watch: &mut Watch) -> Watched {
        match self.only() {
            Some(shelf) => shelf.rows().sort(ids, watch),
            None => watch.sort_by(ids, 8, |&a, &b| self.compare(a, b)),
        }
    }
}
