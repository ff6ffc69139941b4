//! Words of one length as fixed-width byte arrays in one flat buffer.

use std::slice::ChunksExact;

use super::alphabet::{Alphabet, Row};
use super::{MAX_LETTERS, WordId, Words, letters_in, spell_each};
use crate::util::array::Array;
use crate::util::prefetch::prefetch;
use crate::util::watch::{Watch, Watched};

/// Bytes that one copy of a fixed size takes.
const WINDOW: usize = 16;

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
    /// `text` is words of `letters` letters each, with nothing between them. The `alphabet` must
    /// have all their letters.
    pub fn from_text(mut text: String, alphabet: Alphabet, letters: usize) -> Self {
        if alphabet.others().is_empty() {
            text.shrink_to_fit();
            return Self::new(text.into_bytes().into(), alphabet, letters);
        }
        let mut codes = Vec::with_capacity(letters_in(&text) * alphabet.code_width());
        alphabet.encode(&text, &mut codes);
        Self::new(codes.into(), alphabet, letters)
    }

    /// The same, in their own alphabet.
    pub fn of(text: String, letters: usize) -> Self {
        let alphabet = Alphabet::of(&text);
        Self::from_text(text, alphabet, letters)
    }

    /// Rows from an untrusted source, if they are whole and every code stands for a letter.
    pub fn from_codes(bytes: Array<u8>, others: &[u32], letters: usize) -> Option<Self> {
        let alphabet = Alphabet::from_others(others)?;
        let are_whole = bytes.len().is_multiple_of(letters * alphabet.code_width());
        (are_whole && alphabet.has_all(&bytes)).then(|| Self::new(bytes, alphabet, letters))
    }

    fn new(bytes: Array<u8>, alphabet: Alphabet, letters: usize) -> Self {
        let width = letters * alphabet.code_width();
        Self { len: bytes.len() / width, bytes, alphabet, letters, width }
    }

    /// The rows with these ids, in this order.
    pub fn select(&self, ids: &[WordId]) -> Self {
        let mut bytes = vec![0; ids.len() * self.width + WINDOW];
        for (at, &id) in ids.iter().enumerate() {
            self.prefetch(ids.get(at + 16).copied().unwrap_or(0));
            let out = &mut bytes[at * self.width..];
            match self.bytes[id as usize * self.width..].first_chunk::<WINDOW>() {
                Some(window) if self.width <= WINDOW => out[..WINDOW].copy_from_slice(window),
                _ => out[..self.width].copy_from_slice(self.get(id)),
            }
        }
        bytes.truncate(ids.len() * self.width);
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

    #[inline(always)]
    pub fn prefetch(&self, id: WordId) {
        prefetch(&self.bytes, id as usize * self.width);
        prefetch(&self.bytes, id as usize * self.width + WINDOW - 1);
    }

    /// Eight bytes of a row from `offset` on, the first lowest. Past the row's end they are anything.
    #[inline(always)]
    pub fn eight_bytes(&self, id: WordId, offset: usize) -> u64 {
        let rest = &self.bytes[id as usize * self.width + offset..];
        u64::from_le_bytes(rest.first_chunk().copied().unwrap_or_else(|| padded(rest)))
    }

    /// The start of a row, as a number that sorts as it does.
    #[inline(always)]
    pub fn key(&self, id: WordId) -> u128 {
        let rest = &self.bytes[id as usize * self.width..];
        let window = rest.first_chunk().copied().unwrap_or_else(|| padded(rest));
        u128::from_be_bytes(window) & u128::MAX << (8 * WINDOW.saturating_sub(self.width))
    }

    /// The same words in the codes of `alphabet`, which must have all their letters.
    pub fn recoded(&self, alphabet: &Alphabet) -> Self {
        let mut bytes = Vec::with_capacity(self.len * self.letters * alphabet.code_width());
        alphabet.encode_letters(self.alphabet.letters(&self.bytes), &mut bytes);
        Self::new(bytes.into(), alphabet.clone(), self.letters)
    }

    pub fn iter(&self) -> ChunksExact<'_, u8> {
        self.bytes.chunks_exact(self.width)
    }

    #[inline]
    pub fn encode<'a>(&self, word: &'a str, buffer: &'a mut Row) -> &'a [u8] {
        self.alphabet.row(word, buffer)
    }

    /// Whether the row at the start of `window` ends within it, and is its own text.
    #[inline]
    fn is_short_ascii(&self, window: &[u8; WINDOW]) -> bool {
        let high_bits = u128::from_le_bytes(*window) & u128::from_le_bytes([0x80; WINDOW]);
        high_bits.trailing_zeros() as usize >= 8 * self.width
    }

    pub fn heap_size(&self) -> usize {
        self.bytes.heap_size() + self.alphabet.heap_size()
    }
}

#[cold]
fn padded<const SIZE: usize>(bytes: &[u8]) -> [u8; SIZE] {
    std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0))
}

impl Words for Rows {
    fn count(&self) -> usize {
        self.len
    }

    #[inline]
    fn spell(&self, id: WordId, out: &mut String) {
        self.alphabet.decode(self.get(id), out);
    }

    /// Works in bytes, with no branch on a letter, and checks many words as text at once.
    fn spell_all(&self, ids: &[WordId], out: &mut String, ends: &mut Vec<usize>) {
        if self.code_width() > 1 {
            return spell_each(self, ids, out, ends);
        }
        let mut bytes = [0; 4 * MAX_LETTERS + WINDOW];
        for ids in ids.chunks(MAX_LETTERS / self.letters) {
            let mut size = 0;
            ends.extend(ids.iter().map(|&id| {
                let window = self.bytes[id as usize * self.width..].first_chunk::<WINDOW>();
                size += match window.filter(|&window| self.is_short_ascii(window)) {
                    Some(window) => {
                        bytes[size..][..WINDOW].copy_from_slice(window);
                        self.width
                    }
                    None => self.alphabet.write_utf8(self.get(id), &mut bytes[size..]),
                };
                out.len() + size
            }));
            out.push_str(str::from_utf8(&bytes[..size]).unwrap_or_default());
        }
    }

    #[inline]
    fn sort(&self, ids: &mut [WordId], watch: &mut Watch) -> Watched {
        watch.sort_by(ids, 1, |&a, &b| self.get(a).cmp(self.get(b)).then(a.cmp(&b)))
    }
}
