//! The buffer that a neighbour source fills.

use std::ops::{Deref, DerefMut, Range};

use crate::dictionary::WordId;

/// Ids that [`Batch::extend_from_spans`] copies at a time, and so may read past a span's end.
pub(crate) const OVERCOPY: usize = 16;

/// A list of ids whose spare room stays initialised, so that it can be written past its end.
#[derive(Debug, Default)]
pub(crate) struct Batch {
    room: Vec<WordId>,
    len: usize,
}

impl Batch {
    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline]
    pub fn push(&mut self, word: WordId) {
        self.extend(&[word]);
    }

    #[inline]
    pub fn extend(&mut self, words: &[WordId]) {
        let end = self.len + words.len();
        if end > self.room.len() {
            self.grow(end);
        }
        self.room[self.len..end].copy_from_slice(words);
        self.len = end;
    }

    /// Appends each span of `items`, which must end with [`OVERCOPY`] ids of padding.
    ///
    /// Most spans fit one fixed-size copy. That spares the mispredicted branch that ends a loop
    /// of unknown length, which costs more than all the rest of visiting a word.
    #[inline]
    pub fn extend_from_spans(
        &mut self,
        items: &[WordId],
        spans: impl Iterator<Item = Range<usize>>,
    ) {
        let mut len = self.len;
        for Range { start, end } in spans {
            let size = end - start;
            if len + size + OVERCOPY > self.room.len() {
                self.grow(len + size + OVERCOPY);
            }
            let mut copied = 0;
            loop {
                self.room[len + copied..][..OVERCOPY]
                    .copy_from_slice(&items[start + copied..][..OVERCOPY]);
                copied += OVERCOPY;
                if copied >= size {
                    break;
                }
            }
            len += size;
        }
        self.len = len;
    }

    #[cold]
    fn grow(&mut self, size: usize) {
        self.room.resize(size + 1024, 0);
    }
}

impl Deref for Batch {
    type Target = [WordId];

    #[inline]
    fn deref(&self) -> &[WordId] {
        &self.room[..self.len]
    }
}

impl DerefMut for Batch {
    fn deref_mut(&mut self) -> &mut [WordId] {
        &mut self.room[..self.len]
    }
}
