//! Letter codes: as narrow as the alphabet allows, and in the order of the text.

use smallvec::SmallVec;

use super::MAX_LETTERS;
use crate::util::array::heap_size;
use crate::util::bits::set_bits;

/// One word's row. The longest word at the widest code fits without the heap.
pub(crate) type Row = SmallVec<[u8; 3 * MAX_LETTERS]>;

/// The code of a letter that the alphabet lacks. No listed letter has it, at any width.
const FOREIGN: u32 = u32::MAX;
const ASCII_CODES: usize = 128;

/// Letters below this are encoded by table: all of Latin, Greek, Cyrillic, Hebrew and Arabic.
const TABLE_LETTERS: usize = 0x800;

/// An ASCII letter is its own code, so most English words need no encoding. Other letters follow in
/// order. Wide codes are big-endian, so that comparing encoded words compares their text.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    /// The letters beyond ASCII, ascending.
    others: Vec<char>,
    table: Vec<u32>,
    /// For each one-byte code, its letter's UTF-8 and the size of that. Empty for ASCII alone.
    utf8: Vec<([u8; 4], u8)>,
    code_width: usize,
}

impl Alphabet {
    pub const ASCII: Self =
        Self { others: Vec::new(), table: Vec::new(), utf8: Vec::new(), code_width: 1 };

    pub fn of(text: &str) -> Self {
        if text.is_ascii() {
            return Self::ASCII;
        }
        // A bit for each letter, so that they come out in order.
        let mut seen: Vec<u64> = Vec::new();
        for letter in text.chars().filter(|letter| !letter.is_ascii()) {
            let block = letter as usize / 64;
            if block >= seen.len() {
                seen.resize(block + 1, 0);
            }
            seen[block] |= 1 << (letter as usize % 64);
        }
        let blocks = seen.into_iter().zip((0..).step_by(64));
        let letters =
            blocks.flat_map(|(bits, first)| set_bits(bits).map(move |at| first + at as u32));
        Self::with(letters.filter_map(char::from_u32).collect())
    }

    pub fn union<'a>(parts: impl Iterator<Item = &'a Self>) -> Self {
        Self::of(&String::from_iter(parts.flat_map(Self::others)))
    }

    /// The inverse of [`others`](Self::others), for untrusted input.
    pub fn from_others(codes: &[u32]) -> Option<Self> {
        let letter = |&code| char::from_u32(code).filter(|letter| !letter.is_ascii());
        let others: Vec<char> = codes.iter().map(letter).collect::<Option<_>>()?;
        others.is_sorted_by(|a, b| a < b).then(|| Self::with(others))
    }

    /// `others` must ascend.
    pub fn with(others: Vec<char>) -> Self {
        let mut table: Vec<u32> = (0..ASCII_CODES as u32).collect();
        for (&letter, code) in others.iter().zip(ASCII_CODES as u32..) {
            if letter as usize >= TABLE_LETTERS {
                break;
            }
            table.resize(letter as usize, FOREIGN);
            table.push(code);
        }
        let spelled = |letter: char| {
            let mut bytes = [0; 4];
            let size = letter.encode_utf8(&mut bytes).len();
            (bytes, size as u8)
        };
        let utf8 = ('\0'..='\x7F').chain(others.iter().copied()).take(256).map(spelled).collect();
        Self { code_width: code_width(others.len()), others, table, utf8 }
    }

    pub fn others(&self) -> &[char] {
        &self.others
    }

    /// Whether it is plain at a glance that both give each letter the same code.
    #[inline]
    pub fn is_like(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.others.is_empty() && other.others.is_empty()
    }

    /// Every code is below this.
    pub fn codes(&self) -> usize {
        ASCII_CODES + self.others.len()
    }

    #[inline]
    pub fn code_width(&self) -> usize {
        self.code_width
    }

    #[inline]
    fn code(&self, letter: char) -> u32 {
        match self.table.get(letter as usize) {
            Some(&code) => code,
            None if letter.is_ascii() => letter.into(),
            None => self
                .others
                .binary_search(&letter)
                .map_or(FOREIGN, |rank| (ASCII_CODES + rank) as u32),
        }
    }

    pub fn encode(&self, text: &str, out: &mut impl Extend<u8>) {
        self.encode_letters(text.chars(), out);
    }

    #[inline]
    pub fn encode_letters(&self, letters: impl Iterator<Item = char>, out: &mut impl Extend<u8>) {
        let codes = letters.map(|letter| self.code(letter));
        match self.code_width {
            1 => out.extend(codes.map(|code| code as u8)),
            width => {
                out.extend(codes.flat_map(|code| code.to_be_bytes().into_iter().skip(4 - width)))
            }
        }
    }

    /// The row that `word` has or would have. A letter that no row has gets a code that none has.
    #[inline]
    pub fn row<'a>(&self, word: &'a str, buffer: &'a mut Row) -> &'a [u8] {
        if self.code_width == 1 && word.is_ascii() {
            return word.as_bytes();
        }
        self.encode(word, buffer);
        buffer
    }

    /// Whether every one of these untrusted codes stands for a letter.
    pub fn has_all(&self, codes: &[u8]) -> bool {
        let greatest = match self.code_width {
            1 => codes.iter().copied().max().map(u32::from),
            width => codes.chunks_exact(width).map(read_code).max(),
        };
        (greatest.unwrap_or(0) as usize) < self.codes()
    }

    #[inline]
    pub fn letter(&self, code: u32) -> char {
        match code.checked_sub(ASCII_CODES as u32) {
            None => char::from(code as u8),
            Some(rank) => self.others[rank as usize],
        }
    }

    #[inline]
    pub fn letters(&self, codes: &[u8]) -> impl Iterator<Item = char> + Clone {
        codes.chunks_exact(self.code_width).map(|code| self.letter(read_code(code)))
    }

    #[inline]
    pub fn decode(&self, codes: &[u8], out: &mut String) {
        match self.code_width {
            1 => codes.iter().for_each(|&code| out.push(self.letter(code.into()))),
            _ => out.extend(self.letters(codes)),
        }
    }

    /// Writes one-byte `codes` as UTF-8, and returns its size. `out` needs four bytes for each.
    #[inline]
    pub fn write_utf8(&self, codes: &[u8], out: &mut [u8]) -> usize {
        codes.iter().fold(0, |size, &code| {
            let (bytes, used) = self.utf8.get(usize::from(code)).copied().unwrap_or(([code; 4], 1));
            out[size..][..4].copy_from_slice(&bytes);
            size + usize::from(used)
        })
    }

    pub fn heap_size(&self) -> usize {
        heap_size(&self.others) + heap_size(&self.table) + heap_size(&self.utf8)
    }
}

/// Bytes in one code of an alphabet with this many letters beyond ASCII.
pub(crate) fn code_width(others: usize) -> usize {
    match others.saturating_add(ASCII_CODES) {
        0..=0xFF => 1,
        0x100..=0xFFFF => 2,
        _ => 3,
    }
}

#[inline]
pub(crate) fn read_code(bytes: &[u8]) -> u32 {
    match *bytes {
        [code] => code.into(),
        _ => bytes.iter().fold(0, |code, &byte| code << 8 | u32::from(byte)),
    }
}

#[inline]
pub(crate) fn write_code(code: u32, bytes: &mut [u8]) {
    match bytes {
        [byte] => *byte = code as u8,
        _ => bytes.copy_from_slice(&code.to_be_bytes()[4 - bytes.len()..]),
    }
}
