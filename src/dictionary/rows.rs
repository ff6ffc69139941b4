//! Words of one length as fixed-width byte arrays in one flat buffer.

use std::slice::ChunksExact;

use smallvec::SmallVec;

use super::alphabet::Alphabet;
use super::{MAX_LETTERS, WordId, Words};
use crate::util::array::Array;

/// One word's row. The longest word at the widest code fits without the heap.
pub(crate) type Row = SmallVec<[u8; 3 * MAX_LETTERS]>;

/// A word's id is its row number. Rows may repeat; a [`Shelf`](super::Shelf)'s do not.
#[derive(Debug)]
pub(crate) struct Rows {
    bytes: Array<u8>,
    alphabet: Alphabet,
    letters: usize,
    width: usize,
    len: usize,
}

impl Rows {
    /// `text` is words of `letters` letters each, with nothing between them.
    pub fn from_text(text: String, letters: usize) -> Self {
        if text.is_ascii() {
            return Self::new(text.into_bytes().into(), Alphabet::ASCII, letters);
        }
        let alphabet = Alphabet::of(&text);
        let mut bytes = Vec::with_capacity(text.chars().count() * alphabet.code_width());
        alphabet.encode(&text, &mut bytes);
        Self::new(bytes.into(), alphabet, letters)
    }

    /// Rows from an untrusted source, if they are whole and every code stands for a letter.
    pub fn from_codes(bytes: Array<u8>, others: &[u32], letters: usize) -> Option<Self> {
        let alphabet = Alphabet::from_others(others)?;
        let is_whole = bytes.len().is_multiple_of(letters * alphabet.code_width());
        (is_whole && alphabet.has_all(&bytes)).then(|| Self::new(bytes, alphabet, letters))
    }

    fn new(bytes: Array<u8>, alphabet: Alphabet, letters: usize) -> Self {
        let width = letters * alphabet.code_width();
        Self { len: bytes.len() / width, bytes, alphabet, letters, width }
    }

    /// The rows with these ids, in this order.
    pub fn select(&self, ids: &[WordId]) -> Self {
        let mut bytes = Vec::with_capacity(ids.len() * self.width);
        ids.iter().for_each(|&id| bytes.extend_from_slice(self.get(id)));
        Self::new(bytes.into(), self.alphabet.clone(), self.letters)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn letters(&self) -> usize {
        self.letters
    }

    /// Bytes in one letter's code.
    pub fn code_width(&self) -> usize {
        self.alphabet.code_width()
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[inline]
    pub fn get(&self, id: WordId) -> &[u8] {
        &self.bytes[id as usize * self.width..][..self.width]
    }

    pub fn iter(&self) -> ChunksExact<'_, u8> {
        self.bytes.chunks_exact(self.width)
    }

    #[inline]
    pub fn encode<'a>(&self, word: &'a str, buffer: &'a mut Row) -> &'a [u8] {
        self.alphabet.row(word, buffer)
    }

    pub fn heap_size(&self) -> usize {
        self.bytes.heap_size() + self.alphabet.heap_size()
    }
}

impl Words for Rows {
    fn count(&self) -> usize {
        self.len
    }

    #[inline]
    fn spell(&self, id: WordId, out: &mut String) {
        self.alphabet.decode(self.get(id), out);
    }

    fn sort(&self, ids: &mut [WordId]) {
        ids.sort_unstable_by_key(|&id| (self.get(id), id));
    }
}
