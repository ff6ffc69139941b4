//! The words that one side has reached.

use crate::dictionary::WordId;
use crate::neighbors::BLOCK;
use crate::util::watch::{Watch, Watched};

/// One side's words in the order it reached them. Its newest whole level is a window on them.
#[derive(Debug, Default)]
pub(crate) struct Frontier {
    /// Has room for every word and a block more, so that adding one never needs a check for growth.
    words: Vec<WordId>,
    len: usize,
    level_start: usize,
    level_end: usize,
    depth: usize,
}

impl Frontier {
    /// Starts at an end, which has no id if it is not listed.
    pub fn start(&mut self, end: Option<WordId>, word_count: usize) {
        if self.words.len() < word_count + BLOCK {
            self.words = vec![0; word_count + BLOCK];
        }
        self.words[0] = end.unwrap_or(0);
        self.len = usize::from(end.is_some());
        self.level_start = 0;
        self.level_end = self.len;
        self.depth = 0;
    }

    /// Steps from the end to the newest whole level.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The words in the newest whole level. At depth 0 that is the end, listed or not.
    pub fn size(&self) -> usize {
        if self.depth == 0 { 1 } else { self.level().len() }
    }

    pub fn level(&self) -> &[WordId] {
        &self.words[self.level_start..self.level_end]
    }

    /// Where the next level's words go, to be followed by [`grow`](Self::grow).
    pub fn room(&mut self) -> &mut [WordId] {
        &mut self.words[self.len..]
    }

    pub fn grow(&mut self, words: usize) {
        self.len += words;
    }

    pub fn finish_level(&mut self) {
        self.level_start = self.level_end;
        self.level_end = self.len;
        self.depth += 1;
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
        self.len
    }

    /// Takes up to `most` words off the end of the visited ones.
    pub fn forget(&mut self, most: usize) -> &[WordId] {
        let forgotten = self.len.saturating_sub(most)..self.len;
        self.len = forgotten.start;
        &self.words[forgotten]
    }
}

/// Moves to the front the words that `keep` refuses, each for this much `work`, and counts them.
/// A run of words is judged before any is moved, so that the waits for memory overlap.
#[inline]
pub(crate) fn sift(
    level: &mut [WordId],
    work: usize,
    watch: &mut Watch,
    keep: impl Fn(WordId) -> bool,
) -> Watched<usize> {
    let mut dropped = 0;
    let mut verdicts = [false; 64];
    for start in (0..level.len()).step_by(verdicts.len()) {
        let run = start..level.len().min(start + verdicts.len());
        watch.spend(work * run.len())?;
        for (verdict, &word) in verdicts.iter_mut().zip(&level[run.clone()]) {
            *verdict = keep(word);
        }
        for (at, is_kept) in run.zip(verdicts) {
            level.swap(at, dropped);
            dropped += usize::from(!is_kept);
        }
    }
    Ok(dropped)
}
