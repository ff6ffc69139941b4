//! The buffer that a neighbour source fills.

use std::ops::{Deref, DerefMut, Range};

/// Ids that [`copy_span`] copies at a time, and so may read past a span's end.
pub(crate) const OVERCOPY: usize = 16;

/// Copies a span of `items` to the start of `out`, and up to [`OVERCOPY`] ids more.
///
/// Most spans fit one fixed-size copy. That spares the mispredicted branch that ends a loop
/// of unknown length, which costs more than all the rest of visiting a word.
#[inline(always)]
pub(crate) fn copy_span(items: &[u32], span: Range<usize>, out: &mut [u32]) {
    let mut copied = 0;
    loop {
        out[copied..][..OVERCOPY].copy_from_slice(&items[span.start + copied..][..OVERCOPY]);
        copied += OVERCOPY;
        if copied >= span.end - span.start {
            break;
        }
    }
}

/// A list of ids whose spare room stays initialised, so that it can be written past its end.
#[derive(Debug, Default)]
pub(crate) struct IdBuffer {
    room: Vec<u32>,
    len: usize,
}

impl IdBuffer {
    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline]
    pub fn push(&mut self, word: u32) {
        self.extend(&[word]);
    }

    #[inline]
    pub fn extend(&mut self, words: &[u32]) {
        self.append_room(words.len()).copy_from_slice(words);
    }

    /// Appends this many ids, for the caller to write.
    #[inline]
    pub fn append_room(&mut self, size: usize) -> &mut [u32] {
        let start = self.len;
        let end = self.len + size;
        if end > self.room.len() {
            self.grow(end);
        }
        self.len = end;
        &mut self.room[start..end]
    }

    /// Appends each span of `items`, which must end with [`OVERCOPY`] ids of padding.
    #[inline]
    pub fn extend_from_spans(&mut self, items: &[u32], spans: impl Iterator<Item = Range<usize>>) {
        let mut len = self.len;
        for Range { start, end } in spans {
            let size = end - start;
            if len + size + OVERCOPY > self.room.len() {
                self.grow(len + size + OVERCOPY);
            }
            copy_span(items, start..end, &mut self.room[len..]);
            len += size;
        }
        self.len = len;
    }

    #[cold]
    fn grow(&mut self, size: usize) {
        // Fresh memory comes zeroed, where resizing would write all of it with no look at the clock.
        let mut room = vec![0; (size + 1024).max(self.room.len() * 3 / 2)];
        room[..self.room.len()].copy_from_slice(&self.room);
        self.room = room;
    }
}

impl Deref for IdBuffer {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.room[..self.len]
    }
}

impl DerefMut for IdBuffer {
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.room[..self.len]
    }
}
