//! A length for each word, in a byte where that will do. A server may hold thousands of these.

use crate::dictionary::WordId;

/// In `short`, it says to look in `long`.
const LONG: u8 = u8::MAX;

/// A word that was given none has 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Lengths {
    short: Vec<u8>,
    long: Vec<u32>,
}

impl Lengths {
    /// Only ids below `words` can be set.
    pub fn new(words: usize) -> Self {
        Self { short: vec![0; words], long: Vec::new() }
    }

    pub fn words(&self) -> usize {
        self.short.len()
    }

    #[inline]
    pub fn get(&self, word: WordId) -> usize {
        match self.short.get(word as usize) {
            None => 0,
            Some(&LONG) => self.long[word as usize] as usize,
            Some(&length) => length.into(),
        }
    }

    #[inline]
    pub fn set(&mut self, words: &[WordId], length: usize) {
        let (short, byte) = (&mut self.short[..], u8::try_from(length).unwrap_or(LONG));
        words.iter().for_each(|&word| short[word as usize] = byte);
        if byte == LONG {
            if self.long.is_empty() {
                self.long = vec![0; short.len()];
            }
            words.iter().for_each(|&word| self.long[word as usize] = length as u32);
        }
    }

    pub fn heap_size(&self) -> usize {
        size_of_val(&self.short[..]) + size_of_val(&self.long[..])
    }
}
