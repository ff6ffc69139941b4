//! The parent map of a search by lists: a byte for each word.

use std::hint::select_unpredictable;

use super::ends::Side;
use super::frontier::Frontier;
use crate::dictionary::WordId;
use crate::neighbors::LARGEST_IN_CACHE;
use crate::util::bits::pack_flags;
use crate::util::prefetch::prefetch;
use crate::util::watch::{STRIDE, Watch, Watched};

/// What the map knows of one word. 0 is nothing.
pub(super) type Mark = u8;

/// A neighbour's depth is within one of a word's own, so two bits of it tell parents from
/// children in a ladder of any length. That keeps a mark to a byte, and the map in the cache.
const DEPTH: Mark = 0b11;
/// The search may not enter this word.
pub(super) const BLOCKED: Mark = 1 << 4;
/// Backtracking found that this word is on a shortest ladder.
pub(super) const KEPT: Mark = 1 << 5;

/// The bit that says that `side` has reached a word.
fn reached(side: Side) -> Mark {
    1 << (2 + side as u8)
}

/// Whether `side` has reached any of the words whose marks make up `marks`.
pub(super) fn has_reached(side: Side, marks: Mark) -> bool {
    marks & reached(side) != 0
}

/// The mark of the words `depth` steps from `side`'s end.
pub(super) fn level(side: Side, depth: usize) -> Mark {
    reached(side) | depth as u8 & DEPTH
}

#[derive(Debug, Default)]
pub(super) struct Marks {
    marks: Vec<Mark>,
    words: usize,
    /// Whether the frontiers' words have marks. The `blocked` are the only others that do.
    is_in_use: bool,
    blocked: Vec<WordId>,
    /// A byte for each word, for a side that grows alone.
    pub flags: Vec<u8>,
}

impl Marks {
    /// Clears the last search's marks. Each list shrinks as its marks go, so if time runs out, the
    /// next call takes it up again.
    #[inline]
    pub fn clear(&mut self, frontiers: &mut [Frontier; 2], watch: &mut Watch) -> Watched {
        if !self.is_in_use {
            return Ok(());
        }
        for frontier in frontiers {
            while let words @ [_, ..] = frontier.forget(STRIDE) {
                self.set_all(words, 0);
                watch.spend(words.len())?;
            }
        }
        while let Some(word) = self.blocked.pop() {
            self.marks[word as usize] = 0;
            watch.spend(1)?;
        }
        self.flags.clear();
        self.is_in_use = false;
        Ok(())
    }

    /// Makes room for a graph. The map must be clear.
    #[inline]
    pub fn cover(&mut self, words: usize) {
        (self.words, self.is_in_use) = (words, true);
        if self.marks.len() < words {
            // Fresh zeroed memory costs nothing until it is touched; resizing would touch it all.
            self.marks = vec![0; words];
        }
    }

    #[inline]
    pub fn get(&self, word: WordId) -> Mark {
        self.marks[word as usize]
    }

    #[inline]
    pub fn add_blocked(&mut self, words: &[WordId]) {
        self.set_all(words, BLOCKED);
        self.blocked.extend(words);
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
