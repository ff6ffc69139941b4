//! Letter codes: as narrow as the alphabet allows, and in the order of the text.

use crate::lists::heap_size;

/// The code of a letter that the alphabet lacks. No listed letter has it, at any width.
const FOREIGN: u32 = u32::MAX;

/// Letters below this are encoded by table: all of Latin, Greek, Cyrillic, Hebrew and Arabic.
const TABLE_LETTERS: usize = 0x800;

/// The distinct letters of some text. A letter's code is its rank, stored big-endian, so that
/// comparing encoded words compares their text.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    letters: Vec<char>,
    table: Vec<u32>,
}

impl Alphabet {
    pub fn of(text: &str) -> Self {
        let mut seen: Vec<u64> = Vec::new();
        let mut letters = Vec::new();
        for letter in text.chars() {
            let (block, bit) = (letter as usize / 64, 1 << (letter as usize % 64));
            if block >= seen.len() {
                seen.resize(block + 1, 0);
            }
            if seen[block] & bit == 0 {
                seen[block] |= bit;
                letters.push(letter);
            }
        }
        letters.sort_unstable();
        Self::from_sorted(letters)
    }

    pub fn from_sorted(letters: Vec<char>) -> Self {
        let mut table = Vec::new();
        for (code, &letter) in letters.iter().enumerate() {
            if (letter as usize) < TABLE_LETTERS {
                table.resize(letter as usize, FOREIGN);
                table.push(code as u32);
            }
        }
        Self { letters, table }
    }

    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    pub fn code_width(&self) -> usize {
        code_width(self.letters.len())
    }

    #[inline]
    fn code(&self, letter: char) -> u32 {
        match self.table.get(letter as usize) {
            Some(&code) => code,
            None => self.letters.binary_search(&letter).map_or(FOREIGN, |code| code as u32),
        }
    }

    pub fn encode(&self, text: &str, out: &mut impl Extend<u8>) {
        let codes = text.chars().map(|letter| self.code(letter));
        match self.code_width() {
            1 => out.extend(codes.map(|code| code as u8)),
            width => {
                out.extend(codes.flat_map(|code| code.to_be_bytes().into_iter().skip(4 - width)))
            }
        }
    }

    pub fn decode(&self, codes: &[u8], out: &mut String) {
        let codes = codes.chunks_exact(self.code_width());
        out.extend(codes.map(|code| self.letters[read_code(code) as usize]));
    }

    pub fn heap_size(&self) -> usize {
        heap_size(&self.letters) + heap_size(&self.table)
    }
}

/// Bytes in one code of an alphabet of this size.
pub(crate) fn code_width(letters: usize) -> usize {
    match letters {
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
