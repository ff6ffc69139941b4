//! Words of one length as fixed-width byte arrays in one flat buffer.

use std::slice::ChunksExact;

use smallvec::SmallVec;

use super::alphabet::{Alphabet, read_code};
use super::{MAX_LETTERS, WordId};
use crate::lists::heap_size;

/// One word's row. The longest word at the widest code fits without the heap.
pub(crate) type Row = SmallVec<[u8; 3 * MAX_LETTERS]>;

#[derive(Clone, Debug)]
enum Codes {
    /// ASCII is its own code, so neither encoding nor decoding costs anything.
    Ascii(String),
    Ranked(Vec<u8>, Alphabet),
}

/// A word's id is its row number. Rows may repeat; a [`Shelf`](super::Shelf)'s do not.
#[derive(Clone, Debug)]
pub(crate) struct Rows {
    codes: Codes,
    letters: usize,
    width: usize,
    len: usize,
}

impl Rows {
    pub const EMPTY: Self =
        Self { codes: Codes::Ascii(String::new()), letters: 1, width: 1, len: 0 };

    /// `text` is words of `letters` letters each, with nothing between them.
    pub fn from_text(text: String, letters: usize) -> Self {
        if text.is_ascii() {
            return Self::new(Codes::Ascii(text), letters);
        }
        let alphabet = Alphabet::of(&text);
        let mut bytes = Vec::with_capacity(text.chars().count() * alphabet.code_width());
        alphabet.encode(&text, &mut bytes);
        Self::new(Codes::Ranked(bytes, alphabet), letters)
    }

    /// The inverse of [`bytes`](Self::bytes) and [`alphabet`](Self::alphabet), for untrusted input.
    pub fn from_codes(bytes: Vec<u8>, alphabet: Vec<char>, letters: usize) -> Option<Self> {
        let codes = if alphabet.is_empty() {
            Codes::Ascii(String::from_utf8(bytes).ok().filter(|text| text.is_ascii())?)
        } else {
            let size = alphabet.len();
            let alphabet = Alphabet::from_sorted(alphabet);
            let mut codes = bytes.chunks_exact(alphabet.code_width());
            let valid = alphabet.letters().is_sorted_by(|a, b| a < b)
                && codes.all(|code| (read_code(code) as usize) < size);
            valid.then_some(Codes::Ranked(bytes, alphabet))?
        };
        Some(Self::new(codes, letters)).filter(|rows| rows.len * rows.width == rows.bytes().len())
    }

    fn new(codes: Codes, letters: usize) -> Self {
        let (bytes, width) = match &codes {
            Codes::Ascii(text) => (text.len(), letters),
            Codes::Ranked(bytes, alphabet) => (bytes.len(), letters * alphabet.code_width()),
        };
        Self { codes, letters, width, len: bytes / width }
    }

    /// The rows with these ids, in this order.
    pub fn select(&self, ids: &[WordId]) -> Self {
        let size = ids.len() * self.width;
        let codes = match &self.codes {
            Codes::Ascii(_) => {
                let mut text = String::with_capacity(size);
                ids.iter().for_each(|&id| self.spell(id, &mut text));
                Codes::Ascii(text)
            }
            Codes::Ranked(_, alphabet) => {
                let mut bytes = Vec::with_capacity(size);
                ids.iter().for_each(|&id| bytes.extend_from_slice(self.get(id)));
                Codes::Ranked(bytes, alphabet.clone())
            }
        };
        Self::new(codes, self.letters)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn letters(&self) -> usize {
        self.letters
    }

    /// Bytes in one letter's code.
    pub fn code_width(&self) -> usize {
        match &self.codes {
            Codes::Ascii(_) => 1,
            Codes::Ranked(_, alphabet) => alphabet.code_width(),
        }
    }

    /// The letter of each code. Empty for ASCII.
    pub fn alphabet(&self) -> &[char] {
        match &self.codes {
            Codes::Ascii(_) => &[],
            Codes::Ranked(_, alphabet) => alphabet.letters(),
        }
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        match &self.codes {
            Codes::Ascii(text) => text.as_bytes(),
            Codes::Ranked(bytes, _) => bytes,
        }
    }

    #[inline]
    pub fn get(&self, id: WordId) -> &[u8] {
        &self.bytes()[id as usize * self.width..][..self.width]
    }

    /// Puts `ids` in the order of their text.
    pub fn sort(&self, ids: &mut [WordId]) {
        ids.sort_unstable_by_key(|&id| (self.get(id), id));
    }

    pub fn iter(&self) -> ChunksExact<'_, u8> {
        self.bytes().chunks_exact(self.width)
    }

    /// The row that `word` has or would have. A letter that no row has gets a code that none has.
    #[inline]
    pub fn encode<'a>(&self, word: &'a str, buffer: &'a mut Row) -> &'a [u8] {
        match &self.codes {
            Codes::Ascii(_) if word.is_ascii() => return word.as_bytes(),
            Codes::Ascii(_) => buffer.extend(word.chars().map(|letter| letter.min('\u{ff}') as u8)),
            Codes::Ranked(_, alphabet) => alphabet.encode(word, buffer),
        }
        buffer
    }

    /// Appends the word's text to `out`.
    #[inline]
    pub fn spell(&self, id: WordId, out: &mut String) {
        match &self.codes {
            Codes::Ascii(text) => out.push_str(&text[id as usize * self.width..][..self.width]),
            Codes::Ranked(_, alphabet) => alphabet.decode(self.get(id), out),
        }
    }

    pub fn text(&self, id: WordId) -> String {
        let mut text = String::new();
        self.spell(id, &mut text);
        text
    }

    pub fn heap_size(&self) -> usize {
        match &self.codes {
            Codes::Ascii(text) => text.capacity(),
            Codes::Ranked(bytes, alphabet) => heap_size(bytes) + alphabet.heap_size(),
        }
    }
}
