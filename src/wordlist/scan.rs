//! Passes over the lines that one query cannot need, 64 bytes at a time.
//!
//! A cold query needs only the words of one length, but the notes about a list count all its lines.
//! Most lines are plain ASCII, and what they are can be counted from bit masks with no branch for
//! each. Every line that is wanted, or is in any doubt, goes on to the one reader of lines.

use std::ops::Range;

use wide::u8x16;

/// Lines that were passed over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Passed {
    /// Lines of ASCII letters alone.
    pub words: usize,
    /// Those of them that have a capital.
    pub capitalized: usize,
    /// Lines of ASCII letters with an apostrophe after the first.
    pub not_words: usize,
}

/// A bit for each byte of a block.
#[derive(Default)]
struct Masks {
    breaks: u64,
    letters: u64,
    capitals: u64,
    apostrophes: u64,
}

impl Masks {
    #[inline]
    fn of(block: &[u8; 64]) -> Self {
        let mut masks = Self::default();
        for (&bytes, shift) in block.as_chunks::<16>().0.iter().zip((0..).step_by(16)) {
            let bytes = u8x16::new(bytes);
            let bits = |lanes: u8x16| u64::from(lanes.move_mask() as u16) << shift;
            let is = |byte: u8| bytes.cmp_eq(u8x16::splat(byte));
            let is_in_alphabet = |bytes: u8x16, first: u8| {
                let rank = bytes - u8x16::splat(first);
                rank.min(u8x16::splat(25)).cmp_eq(rank)
            };
            masks.breaks |= bits(is(b'\n') | is(b'\r'));
            masks.letters |= bits(is_in_alphabet(bytes | u8x16::splat(0x20), b'a'));
            masks.capitals |= bits(is_in_alphabet(bytes, b'A'));
            masks.apostrophes |= bits(is(b'\''));
        }
        masks
    }
}

/// Finds the lines that hold a certain kind of byte.
#[derive(Default)]
struct Holding {
    carry: bool,
}

impl Holding {
    /// The breaks that end such lines. Adding a bit to a run of ones carries to the run's end.
    #[inline]
    fn ends(&mut self, bytes: u64, breaks: u64) -> u64 {
        let sum = u128::from(!breaks) + u128::from(bytes) + u128::from(self.carry);
        self.carry = sum >> 64 != 0;
        sum as u64 & breaks
    }
}

/// Calls `read` on each line of `text` that is not empty, but for some that are surely not words of
/// `letters` letters, which it counts. The first line that it finds not to be a word is always read.
pub fn lines<E>(
    text: &str,
    letters: Option<usize>,
    mut read: impl FnMut(Range<usize>) -> Result<(), E>,
) -> Result<Passed, E> {
    let (blocks, rest) = text.as_bytes().as_chunks::<64>();
    let mut last = [b'\n'; 64];
    last[..rest.len()].copy_from_slice(rest);

    let [mut doubts, mut capitals, mut apostrophes]: [Holding; 3] = Default::default();
    let (mut passed, mut has_read_a_non_word) = (Passed::default(), false);
    let (mut breaks_before, mut line_start) = (1_u64 << 63, 0);
    for (block, base) in blocks.iter().chain([&last]).zip((0..).step_by(64)) {
        let masks = Masks::of(block);
        let breaks = masks.breaks;
        let after_break = |bytes: usize| breaks << bytes | breaks_before >> (64 - bytes);
        let ends = breaks & !after_break(1);

        let strange =
            !(breaks | masks.letters | masks.apostrophes) | masks.apostrophes & after_break(1);
        // A line that fills a block may be too long to be a word.
        let doubtful = doubts.ends(if breaks == 0 { 1 } else { strange }, breaks);
        let not_words = apostrophes.ends(masks.apostrophes, breaks) & !doubtful;
        let capitalized = capitals.ends(masks.capitals, breaks);
        let mut wanted = match letters {
            Some(letters) if letters < 63 => {
                doubtful | ends & after_break(letters + 1) & !not_words
            }
            _ => ends,
        };
        if !has_read_a_non_word && not_words != 0 {
            (wanted, has_read_a_non_word) = (wanted | not_words, true);
        }

        let words = ends & !wanted & !not_words;
        passed.words += words.count_ones() as usize;
        passed.capitalized += (words & capitalized).count_ones() as usize;
        passed.not_words += (not_words & !wanted).count_ones() as usize;
        let start_after =
            |breaks: u64| breaks.checked_ilog2().map_or(line_start, |at| base + at as usize + 1);
        while wanted != 0 {
            let end = wanted.trailing_zeros();
            read(start_after(breaks & ((1 << end) - 1))..base + end as usize)?;
            wanted &= wanted - 1;
        }
        (line_start, breaks_before) = (start_after(breaks), breaks);
    }
    Ok(passed)
}
