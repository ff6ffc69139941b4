//! The parent map that both directions share.

use std::hint::select_unpredictable;

use super::bitmaps::Bitmaps;
use super::ends::Side;
use super::frontier::Frontier;
use crate::dictionary::WordId;
use crate::neighbors::{GroupId, LARGEST_IN_CACHE, Tiles};
use crate::util::bits::pack_flags;
use crate::util::prefetch::prefetch;
use crate::util::watch::{STRIDE, Watch, Watched};

/// What the map knows of one word or group. 0 is nothing.
pub(crate) type Mark = u8;

/// A neighbour's depth is within one of a word's own, so two bits of it tell parents from
/// children in a ladder of any length. That keeps a mark to a byte, and the map in the cache.
const DEPTH: Mark = 0b11;
/// The search may not enter this word.
pub(super) const BLOCKED: Mark = 1 << 4;
/// Backtracking found that this word is on a shortest ladder, or has opened this group.
pub(crate) const KEPT: Mark = 1 << 5;

/// The bit that says that `side` has reached a word or opened a group.
pub(crate) fn reached(side: Side) -> Mark {
    1 << (2 + side as u8)
}

/// Whether `side` has reached any of the words whose marks make up `marks`.
pub(crate) fn has_reached(side: Side, marks: Mark) -> bool {
    marks & reached(side) != 0
}

/// The mark of the words `depth` steps from `side`'s end.
pub(crate) fn level(side: Side, depth: usize) -> Mark {
    reached(side) | depth as u8 & DEPTH
}

/// A test of whether a mark is of one level, which takes no branch.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    mark: Mark,
    ignored: Mark,
}

impl Wanted {
    pub fn kept(level: Mark) -> Self {
        Self { mark: level | KEPT, ignored: 0 }
    }

    pub fn kept_or_not(level: Mark) -> Self {
        Self { mark: level | KEPT, ignored: KEPT }
    }

    #[inline]
    pub fn accepts(self, mark: Mark) -> bool {
        mark | self.ignored == self.mark
    }
}

/// Each reached word's side and depth. A word's parents are its neighbours one level nearer its
/// side's end, so they need not be stored: the few that lie on a ladder are found again later.
///
/// A search by lists has a byte for each word. A search by tiles has [`Bitmaps`] in their place.
#[derive(Debug, Default)]
pub(crate) struct ParentMap {
    /// By word id, and then by group id.
    marks: Vec<Mark>,
    words: usize,
    /// These two hold what has a mark, besides the words of the frontiers.
    blocked: Vec<WordId>,
    opened: Vec<u32>,
    pub(super) bitmaps: Bitmaps,
}

impl ParentMap {
    /// Clears the last search's marks, given its words. Each list shrinks as its marks go, so a
    /// reset that runs out of time is taken up again by the next.
    #[inline]
    pub fn reset(&mut self, frontiers: &mut [Frontier; 2], watch: &mut Watch) -> Watched {
        for frontier in frontiers.iter_mut().filter(|_| !self.bitmaps.are_in_use()) {
            while let words @ [_, ..] = frontier.forget(STRIDE) {
                words.iter().for_each(|&word| self.marks[word as usize] = 0);
                watch.spend(words.len())?;
            }
        }
        while let Some(id) = self.blocked.pop().or_else(|| self.opened.pop()) {
            self.marks[id as usize] = 0;
            watch.spend(1)?;
        }
        Ok(())
    }

    /// Makes room for a graph, and marks the ends. The map must be clear.
    #[inline]
    pub fn start(
        &mut self,
        words: usize,
        groups: usize,
        tiles: Option<&Tiles>,
        ends: [Option<WordId>; 2],
    ) {
        self.words = if tiles.is_some() { 0 } else { words };
        if self.marks.len() < self.words + groups {
            // Fresh zeroed memory costs nothing until it is touched; resizing would touch it all.
            self.marks = vec![0; self.words + groups];
        }
        self.bitmaps.start(tiles, ends);
        for (side, end) in [Side::Begin, Side::End].into_iter().zip(ends) {
            if let (Some(end), None) = (end, tiles) {
                self.marks[end as usize] = level(side, 0);
            }
        }
    }

    #[inline]
    pub(super) fn get(&self, word: WordId) -> Mark {
        self.marks[word as usize]
    }

    /// Whether the end's side could still reach `word`, when it grows alone.
    #[inline]
    pub fn is_open(&self, word: WordId) -> bool {
        if self.bitmaps.are_in_use() { self.bitmaps.is_open(word) } else { self.get(word) == 0 }
    }

    /// Keeps the search out of `words`.
    #[inline]
    pub fn block(&mut self, words: &[WordId], watch: &mut Watch) -> Watched {
        for words in words.chunks(STRIDE) {
            if self.bitmaps.are_in_use() {
                self.bitmaps.block(words);
            } else {
                self.set_all(words, BLOCKED);
                self.blocked.extend(words);
            }
            watch.spend(words.len())?;
        }
        Ok(())
    }

    /// Returns true the first time that a group is opened for `purpose`.
    #[inline]
    pub fn open(&mut self, group: GroupId, purpose: Mark) -> bool {
        let id = self.words + group as usize;
        let mark = self.marks[id];
        if mark == 0 {
            self.opened.push(id as u32);
        }
        self.marks[id] |= purpose;
        mark & purpose == 0
    }

    /// Gives `mark` to each of `words` that has none, and lists those at the start of `out`, which
    /// needs one place to spare. Returns how many they are, and the union of the others' marks.
    ///
    /// Whether a word is new is a coin toss, so this loop never branches on it.
    #[inline]
    pub fn claim(&mut self, words: &[WordId], mark: Mark, out: &mut [WordId]) -> (usize, Mark) {
        let marks = self.marks.as_mut_slice();
        if self.words > LARGEST_IN_CACHE {
            // Below, each store waits for the mark before it. Here the waits for memory overlap.
            words.iter().for_each(|&word| prefetch(marks, word as usize));
        }
        let mut claimed = 0;
        let mut found = 0;
        for &word in words {
            let old = marks[word as usize];
            marks[word as usize] = select_unpredictable(old == 0, mark, old);
            out[claimed] = word;
            claimed += usize::from(old == 0);
            found |= old;
        }
        (claimed, found)
    }

    /// Gives `mark` to words that a frontier holds.
    #[inline]
    pub fn set_all(&mut self, words: &[WordId], mark: Mark) {
        let marks = self.marks.as_mut_slice();
        for &word in words {
            marks[word as usize] = mark;
        }
    }

    /// As [`claim`](Self::claim) for the words from `first` on whose byte in `flags` is 1, of which
    /// there are 64. It compares them all at once, and lists the new words in the order of their ids.
    #[inline]
    pub fn claim_flagged(
        &mut self,
        first: usize,
        flags: &[u8; 64],
        mark: Mark,
        out: &mut [WordId],
    ) -> usize {
        let marks = &mut self.marks[first..self.words.min(first + 64)];
        let mut is_new = [0; 64];
        for ((is_new, &flag), &old) in is_new.iter_mut().zip(flags).zip(&*marks) {
            *is_new = flag & u8::from(old == 0);
        }
        let mut bits = pack_flags(&is_new);
        let claimed = bits.count_ones() as usize;
        for place in &mut out[..claimed] {
            let at = bits.trailing_zeros() as usize;
            marks[at] = mark;
            *place = (first + at) as WordId;
            bits &= bits - 1;
        }
        claimed
    }

    /// Marks as [`KEPT`] each of `words` whose mark is exactly `mark`, and appends it to `out`.
    #[inline]
    pub fn keep(&mut self, words: &[WordId], mark: Mark, out: &mut Vec<WordId>) {
        let marks = self.marks.as_mut_slice();
        for &word in words {
            if marks[word as usize] == mark {
                marks[word as usize] |= KEPT;
                out.push(word);
            }
        }
    }
}
