//! Passes over the lines that are too long or too short for one query, 64 bytes at a time.
//!
//! This only measures. It passes over a line that is one run of letters, of another length than
//! the one wanted. Every other line goes on to the one reader of lines, which says what it is.

use std::ops::Range;

use memchr::memchr2;
use wide::u8x16;

use crate::util::avx2;

/// A bit for each byte of a window that starts at the start of a line.
#[derive(Default)]
struct Masks {
    breaks: u64,
    /// The bytes after the first of a character.
    continuations: u64,
    /// Bytes that could split a line, or join two characters into one.
    doubts: u64,
}

impl Masks {
    #[inline(always)]
    fn of(window: &[u8; 64]) -> Self {
        let quarters: [u8x16; 4] = bytemuck::cast(*window);
        let is = |bytes: u8x16, byte: u8| bytes.cmp_eq(u8x16::splat(byte));
        let breaks = bits(quarters.map(|bytes| is(bytes, b'\n') | is(bytes, b'\r')));
        let apostrophes = bits(quarters.map(|bytes| is(bytes, b'\'')));
        let mut letters =
            bits(quarters.map(|bytes| is_between(bytes | u8x16::splat(0x20), b'a', b'z')));
        let mut continuations = 0;
        let is_ascii = (quarters[0] | quarters[1] | quarters[2] | quarters[3]).move_mask() == 0;
        if !is_ascii {
            continuations = bits(quarters.map(|bytes| is_between(bytes, 0x80, 0xBF)));
            // From Latin-1's letters to Hebrew, less the combining accents.
            let leads =
                quarters.map(|bytes| is_between(bytes, 0xC3, 0xCB) | is_between(bytes, 0xCE, 0xD7));
            letters |= continuations | bits(leads);
        }
        let mut masks = Self { breaks, continuations, doubts: 0 };
        // An apostrophe that starts a line may be a quote.
        masks.doubts = !(breaks | letters | apostrophes) | apostrophes & masks.starts();
        masks
    }

    fn starts(&self) -> u64 {
        self.breaks << 1 | 1
    }

    /// The breaks that end lines of this many characters. A marker starts at each line, and all
    /// move on together. Adding a bit to a run of ones carries it to the run's end.
    #[inline]
    fn ends_after(&self, characters: usize) -> u64 {
        let mut markers = self.starts();
        for _ in 0..characters {
            markers = ((markers & !self.breaks) << 1).wrapping_add(self.continuations)
                & !self.continuations;
        }
        markers & self.breaks
    }

    fn ends_in_doubt(&self) -> u64 {
        (!self.breaks).wrapping_add(self.doubts) & self.breaks
    }
}

#[inline(always)]
fn is_between(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    let rank = bytes - u8x16::splat(first);
    rank.min(u8x16::splat(last - first)).cmp_eq(rank)
}

#[inline(always)]
fn bits(quarters: [u8x16; 4]) -> u64 {
    quarters.iter().rfold(0, |bits, lanes| bits << 16 | u64::from(lanes.move_mask() as u16))
}

/// Calls `read` on each line of `text` that is not empty, but for some that cannot hold a word of
/// `letters` letters. Returns how many those are.
pub fn lines<E>(
    text: &str,
    letters: Option<usize>,
    mut read: impl FnMut(Range<usize>) -> Result<(), E>,
) -> Result<usize, E> {
    avx2::if_available(
        #[inline(always)]
        || scan(text.as_bytes(), letters, &mut read),
    )
}

#[inline(always)]
fn scan<E>(
    bytes: &[u8],
    letters: Option<usize>,
    mut read: impl FnMut(Range<usize>) -> Result<(), E>,
) -> Result<usize, E> {
    let mut base = 0;
    let mut passed = 0;
    while base < bytes.len() {
        let masks = match bytes[base..].first_chunk() {
            Some(window) => Masks::of(window),
            None => Masks::default(),
        };
        let Some(last_break) = masks.breaks.checked_ilog2() else {
            // The line is long, or near the end.
            let end = memchr2(b'\n', b'\r', &bytes[base..]).map_or(bytes.len(), |at| base + at);
            if end > base {
                read(base..end)?;
            }
            base = end + 1;
            continue;
        };
        let ends = masks.breaks & !masks.starts();
        let mut wanted =
            letters.map_or(ends, |letters| masks.ends_after(letters) | masks.ends_in_doubt());
        passed += (ends & !wanted).count_ones() as usize;
        while wanted != 0 {
            let end = wanted.trailing_zeros();
            let start = (masks.starts() & ((1 << end) - 1)).ilog2();
            read(base + start as usize..base + end as usize)?;
            wanted &= wanted - 1;
        }
        base += last_break as usize + 1;
    }
    Ok(passed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wordlist::Spelling;
    use crate::wordlist::syntax::fields::{Line, parse};

    #[test]
    fn no_line_that_holds_a_wanted_word_is_passed_over() {
        let long = "x".repeat(62);
        let common = ["a", "b", "z", "ż", "A", "İ", "я", "\n", "\n", "\r\n", "\r"];
        let rare = ["'", "'", "\u{301}", "\u{A0}", " ", "#", "7", ",", "語", "“", "/", &long];
        let (mut all_passed, mut all_wanted) = (0, 0);
        for seed in 0..3000 {
            let mut random = fastrand::Rng::with_seed(seed);
            let piece =
                |_| if random.u8(..12) == 0 { random.choice(rare) } else { random.choice(common) };
            let text: String = (0..seed % 300).filter_map(piece).collect();
            let (letters, first_field) =
                ([1, 2, 3, 5, 62, 63, 64][seed as usize % 7], seed % 2 == 0);
            let scan = |letters| {
                let mut read = Vec::new();
                let keep = |line| {
                    read.push(&text[line]);
                    Ok::<_, ()>(())
                };
                (lines(&text, letters, keep).unwrap(), read)
            };
            let all = Vec::from_iter(text.split(['\n', '\r']).filter(|line| !line.is_empty()));
            assert_eq!(scan(None), (0, all.clone()));

            let spelling = Spelling::new().allow("'").unwrap();
            let is_wanted = |line: &&&str| match parse(line, first_field) {
                Line::Entry(field, _) => {
                    spelling.word(field).is_ok_and(|word| word.letters == letters)
                }
                _ => false,
            };
            let (passed, read) = scan(Some(letters));
            assert!(read.iter().filter(is_wanted).eq(all.iter().filter(is_wanted)), "{text:?}");
            assert_eq!(passed + read.len(), all.len());
            (all_passed, all_wanted) =
                (all_passed + passed, all_wanted + read.iter().filter(is_wanted).count());
        }
        assert!(all_passed > 20_000 && all_wanted > 5000, "{all_passed} {all_wanted}");
    }
}
