//! Neighbours from one set of words for each position and letter.
//!
//! The sets of a word's own letters give, in three operations a letter for 64 words at once, the
//! words that differ from it in exactly one place. Building them takes one pass and no hashing,
//! which makes this the best source for one query on a small list.

use smallvec::SmallVec;

use super::Neighbors;
use crate::dictionary::{Row, Rows, WordId, Words};
use crate::util::avx2;
use crate::util::fast_paths::FastPath;
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Watch, Watched};

/// The words of one set that stay in vector registers together.
type Strip = [u64; 8];
const STRIP_WORDS: usize = 512;

/// A word costs time in proportion to the list. Past this size, probing is cheaper.
const MOST_WORDS: usize = 64 * STRIP_WORDS;

/// Rows may repeat. Twins have the same neighbours, so only `links` and `around` need drop them.
pub(crate) struct BitSets<'a> {
    rows: &'a Rows,
    lowest_code: u8,
    /// Sets for each position: one for each code from the lowest to the highest, and an empty one.
    span: usize,
    /// For each strip of words, for each position, `span` strips.
    strips: Vec<Strip>,
}

impl<'a> BitSets<'a> {
    pub fn suit(rows: &Rows) -> bool {
        rows.len() <= MOST_WORDS && rows.code_width() == 1 && FastPath::BitSets.is_on()
    }

    pub fn new(rows: &'a Rows) -> Self {
        let lowest_code = rows.bytes().iter().copied().fold(u8::MAX, u8::min);
        let highest = rows.bytes().iter().copied().fold(0, u8::max);
        let span = usize::from(highest.saturating_sub(lowest_code)) + 2;
        let letters = rows.letters();
        let mut strips = Vec::with_capacity(rows.len().div_ceil(STRIP_WORDS) * letters * span);
        // One lane of every set, where any byte can index it with no check of bounds.
        let mut lanes = vec![[0_u64; 256]; letters];
        for words in rows.bytes().chunks(STRIP_WORDS * letters) {
            let start = strips.len();
            strips.resize(start + letters * span, Strip::default());
            for (lane, block) in words.chunks(64 * letters).enumerate() {
                let mut bit = 1;
                for row in block.chunks_exact(letters) {
                    lanes
                        .iter_mut()
                        .zip(row)
                        .for_each(|(by_code, &code)| by_code[usize::from(code)] |= bit);
                    bit <<= 1;
                }
                for (sets, by_code) in strips[start..].chunks_exact_mut(span).zip(&mut lanes) {
                    for (set, bits) in sets.iter_mut().zip(&mut by_code[lowest_code.into()..]) {
                        set[lane % 8] = std::mem::take(bits);
                    }
                }
            }
        }
        Self { rows, lowest_code, span, strips }
    }

    /// Appends where, within each strip of words, the sets of `row`'s letters are.
    #[inline]
    fn locate(&self, row: &[u8], places: &mut Places) {
        let set = |code: u8| usize::from(code.wrapping_sub(self.lowest_code)).min(self.span - 1);
        places
            .extend(row.iter().enumerate().map(|(at, &code)| (at * self.span + set(code)) as u32));
    }

    fn strips_of_words(&self) -> impl Iterator<Item = (&[Strip], usize)> {
        self.strips.chunks_exact(self.rows.letters() * self.span).zip((0..).step_by(STRIP_WORDS))
    }

    /// Appends, by ascending id, the words one letter from any of the located rows.
    fn near(&self, places: &Places, out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        avx2::if_available(
            #[inline(always)]
            || self.near_inlined(places, out, watch),
        )
    }

    #[inline(always)]
    fn near_inlined(&self, places: &Places, out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        for (sets, first) in self.strips_of_words() {
            watch.spend(places.len())?;
            let mut found = Strip::default();
            for word in places.chunks_exact(self.rows.letters()) {
                let (equal, near) = compare(sets, word);
                for lane in 0..found.len() {
                    found[lane] |= near[lane] & !equal[lane];
                }
            }
            for (mut bits, first) in found.into_iter().zip((first..).step_by(64)) {
                while bits != 0 {
                    let word = first + bits.trailing_zeros() as usize;
                    // The bits past the last word match no letter, which is near a one-letter word.
                    if word < self.rows.len() {
                        out.push(word as WordId);
                    }
                    bits &= bits - 1;
                }
            }
        }
        Ok(())
    }

    fn near_in_order(&self, row: &[u8], out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        let mut places = Places::new();
        let start = out.len();
        self.locate(row, &mut places);
        self.near(&places, out, watch)?;
        self.rows.sort(&mut out[start..], watch)?;
        let mut kept = start;
        for at in start..out.len() {
            if at == start || self.rows.get(out[at]) != self.rows.get(out[kept - 1]) {
                out[kept] = out[at];
                kept += 1;
            }
        }
        out.truncate(kept);
        Ok(())
    }
}

type Places = SmallVec<[u32; 512]>;

/// The words of a strip that equal the located word, and those at most one letter from it.
#[inline(always)]
fn compare(sets: &[Strip], word: &[u32]) -> (Strip, Strip) {
    let mut equal = [u64::MAX; 8];
    let mut near = [u64::MAX; 8];
    for &place in word {
        let set = &sets[place as usize];
        for lane in 0..set.len() {
            near[lane] = near[lane] & set[lane] | equal[lane];
            equal[lane] &= set[lane];
        }
    }
    (equal, near)
}

impl Neighbors for BitSets<'_> {
    fn words(&self) -> &dyn Words {
        self.rows
    }

    fn find(&self, word: &str) -> Option<WordId> {
        let mut places = Places::new();
        self.locate(self.rows.encode(word, &mut Row::new()), &mut places);
        if places.len() != self.rows.letters() {
            return None;
        }
        self.strips_of_words().find_map(|(sets, first)| {
            let (equal, _) = compare(sets, &places);
            let lane = equal.iter().position(|&bits| bits != 0)?;
            Some((first + lane * 64) as WordId + equal[lane].trailing_zeros())
        })
    }

    fn around(&self, word: &str, out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        self.near_in_order(self.rows.encode(word, &mut Row::new()), out, watch)
    }

    fn gather(&self, words: &[WordId], out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        let mut places = Places::new();
        words.iter().for_each(|&word| self.locate(self.rows.get(word), &mut places));
        self.near(&places, out, watch)
    }

    fn links<'a>(
        &'a self,
        word: WordId,
        scratch: &'a mut IdBuffer,
        watch: &mut Watch,
    ) -> Watched<&'a [WordId]> {
        scratch.clear();
        self.near_in_order(self.rows.get(word), scratch, watch)?;
        Ok(scratch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::steps::Steps;

    #[test]
    fn both_builds_of_the_loop_find_what_comparing_each_word_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for size in [1, 63, 64, 65, 511, 512, 513, 1500] {
            let watch = &mut Watch::default();
            let text = (0..4 * size).map(|_| random.char('a'..'f')).collect();
            let rows = Rows::of(text, 4);
            let sets = BitSets::new(&rows);
            let word = random.u32(..size);
            let (mut places, mut chosen, mut portable) = Default::default();
            sets.locate(rows.get(word), &mut places);
            sets.near(&places, &mut chosen, watch).unwrap();
            sets.near_inlined(&places, &mut portable, watch).unwrap();
            let is_near =
                |&other: &WordId| Steps::Change.allows(&rows.text(word), &rows.text(other));
            let wanted: Vec<WordId> = (0..size).filter(is_near).collect();
            assert_eq!([&*chosen, &*portable], [&wanted[..]; 2]);
        }
    }
}
