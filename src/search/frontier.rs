//! The words that one side has reached.

use crate::dictionary::WordId;
use crate::neighbors::BLOCK;
use crate::util::bits::set_bits;
use crate::util::watch::{Watch, Watched};

/// One side's newest whole level. A search by lists keeps the earlier ones before it, to clear
/// their marks. A search by tiles lists a level only when it needs to.
#[derive(Debug, Default)]
pub(crate) struct Frontier {
    /// Has room for every word and a block more, so that adding one never needs a check for growth.
    words: Vec<WordId>,
    len: usize,
    level_start: usize,
    level_end: usize,
    is_listed: bool,
    depth: usize,
    visited: usize,
}

impl Frontier {
    /// Starts at an end, which has no id if it is not listed.
    pub fn start(&mut self, end: Option<WordId>, room: usize) {
        if self.words.len() < room + BLOCK {
            self.words = vec![0; room + BLOCK];
        }
        self.words[0] = end.unwrap_or(0);
        self.len = usize::from(end.is_some());
        self.level_start = 0;
        self.level_end = self.len;
        self.is_listed = true;
        self.depth = 0;
        self.visited = self.len;
    }

    /// Steps from the end to the newest whole level.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The words in the newest whole level. At depth 0 that is the end, listed or not.
    pub fn size(&self) -> usize {
        if self.depth == 0 { 1 } else { self.level_end - self.level_start }
    }

    /// It must be listed.
    pub fn level(&self) -> &[WordId] {
        &self.words[self.level_start..self.level_end]
    }

    /// The same, and the room after it.
    pub fn level_and_room(&mut self) -> &mut [WordId] {
        &mut self.words[self.level_start..]
    }

    /// Where the next level's words go, to be followed by [`grow`](Self::grow).
    pub fn room(&mut self) -> &mut [WordId] {
        &mut self.words[self.len..]
    }

    pub fn grow(&mut self, words: usize) {
        self.len += words;
        self.visited += words;
    }

    pub fn finish_level(&mut self) {
        self.level_start = self.level_end;
        self.level_end = self.len;
        self.depth += 1;
    }

    /// Goes on to a level of so many `words`, which are still to be listed.
    pub fn skip_to_level(&mut self, words: usize) {
        (self.len, self.level_start, self.level_end) = (0, 0, words);
        self.is_listed = false;
        self.depth += 1;
        self.visited += words;
    }

    /// Where the level's words go, the first time that this is asked of a level that was skipped to.
    pub fn room_to_list(&mut self) -> Option<&mut [WordId]> {
        (!std::mem::replace(&mut self.is_listed, true)).then_some(&mut self.words)
    }

    /// Takes from the newest level the words that `choose` moves to its front, and returns them.
    /// They still count as visited.
    pub fn narrow(
        &mut self,
        choose: impl FnOnce(&mut [WordId]) -> Watched<usize>,
    ) -> Watched<&[WordId]> {
        let start = self.level_start;
        self.level_start += choose(&mut self.words[start..self.level_end])?;
        Ok(&self.words[start..self.level_start])
    }

    pub fn visited_count(&self) -> usize {
        self.visited
    }

    /// Takes up to `most` words off the end of those that it keeps.
    pub fn forget(&mut self, most: usize) -> &[WordId] {
        let forgotten = self.len.saturating_sub(most)..self.len;
        self.len = forgotten.start;
        &self.words[forgotten]
    }
}

/// Moves to the front the words that `keep` refuses, and counts them.
/// A run of words is judged before any is moved, so that the waits for memory overlap.
#[inline]
pub(crate) fn sift(
    level: &mut [WordId],
    watch: &mut Watch,
    keep: impl Fn(WordId) -> bool,
) -> Watched<usize> {
    let mut dropped = 0;
    for start in (0..level.len()).step_by(64) {
        let run = &level[start..level.len().min(start + 64)];
        watch.spend(2 * run.len())?;
        let refused = run.iter().rfold(0_u64, |bits, &word| bits << 1 | u64::from(!keep(word)));
        for at in set_bits(refused) {
            level.swap(start + at, dropped);
            dropped += 1;
        }
    }
    Ok(dropped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sifting_puts_just_the_refused_words_first() {
        let mut level = Vec::from_iter(0..200);
        let keep = |word: WordId| !word.is_multiple_of(3);
        let dropped = sift(&mut level, &mut Watch::default(), keep).unwrap();
        assert_eq!(level[..dropped], Vec::from_iter((0..200).step_by(3)));
        level[dropped..].sort();
        assert_eq!(level[dropped..], Vec::from_iter((0..200).filter(|&word| keep(word))));
    }
}
