//! A byte beside each link that names the letter which it puts in, and where. It tells whether the
//! link leads nearer to an end, with no look at the word that it leads to.

use std::ops::Range;

use crate::dictionary::{Lookup, Rows, Shelf, WordId};
use crate::util::array::heap_size;
use crate::util::id_buffer::{IdBuffer, OVERCOPY};
use crate::util::prefetch::prefetch;
use crate::util::sparse::FixedRows;

/// A row's [key](Rows::key) holds so many.
const MOST_LETTERS: usize = 16;
/// A word's links are fetched this many words before they are needed, and the word twice as many.
const AHEAD: usize = 12;

#[derive(Clone, Debug)]
pub(crate) struct Tags {
    /// Padded as the links are.
    of_link: Vec<u8>,
    /// By tag, its position and its letter's code.
    meanings: Vec<[u8; 2]>,
}

impl Tags {
    /// For the links of the first `words`, each of which must change one letter. There are none if
    /// a byte cannot name every letter at every position.
    pub fn of(shelf: &Shelf, links: &FixedRows, words: usize) -> Option<Self> {
        let rows = shelf.rows();
        if rows.code_width() > 1
            || rows.letters() > MOST_LETTERS
            || shelf.columns().items.len() > 256
        {
            return None;
        }
        let mut meanings = Vec::new();
        let mut tags = [[0; 256]; MOST_LETTERS];
        for (position, tags) in tags.iter_mut().enumerate().take(rows.letters()) {
            for &code in shelf.column(position) {
                tags[code as usize] = meanings.len() as u8;
                meanings.push([position as u8, code as u8]);
            }
        }
        let mut of_link = Vec::with_capacity(links.starts[words] as usize + OVERCOPY);
        for word in 0..words as WordId {
            let (span, own) = (links.span(word), rows.key(word));
            of_link.extend(span.map(|at| {
                rows.prefetch(links.items.get(at + 64).copied().unwrap_or(0));
                let other = rows.key(links.items[at]);
                let position = (own ^ other).leading_zeros() as usize / 8 % MOST_LETTERS;
                tags[position][usize::from(other.to_be_bytes()[position])]
            }));
        }
        of_link.extend([0; OVERCOPY]);
        Some(Self { of_link, meanings })
    }

    pub fn toward<'a>(
        &'a self,
        rows: &'a Rows,
        links: &'a FixedRows,
        end: WordId,
    ) -> LinkFilter<'a> {
        let mut positions = [[0; 256], [0; 256], [u16::MAX; 256]];
        for (tag, &[position, code]) in self.meanings.iter().enumerate() {
            let is_the_ends = rows.get(end)[usize::from(position)] == code;
            positions[0][tag] = u16::from(is_the_ends) << 15 >> position;
            positions[1][tag] = 1 << 15 >> position;
        }
        LinkFilter { tags: &self.of_link, rows, links, end: rows.key(end), positions }
    }

    pub fn heap_size(&self) -> usize {
        heap_size(&self.of_link) + heap_size(&self.meanings)
    }
}

/// Picks the links that lead toward one end.
pub(crate) struct LinkFilter<'a> {
    tags: &'a [u8],
    rows: &'a Rows,
    links: &'a FixedRows,
    end: u128,
    /// By tag, for a step that must come nearer, one that must not go farther, and any. The step
    /// will do if the word differs from the end at one of these positions.
    positions: [[u16; 256]; 3],
}

impl LinkFilter<'_> {
    /// Appends the links of a `run` of the `level` that differ from the end in at most `steps_left`
    /// letters. The end must not be in the level, and the runs must come in order, since each
    /// fetches for the next.
    #[inline(always)]
    pub fn gather(
        &self,
        level: &[WordId],
        run: Range<usize>,
        steps_left: usize,
        out: &mut IdBuffer,
    ) {
        if run.start == 0 {
            level.iter().take(2 * AHEAD).for_each(|&word| self.fetch_word(word));
            level.iter().take(AHEAD).for_each(|&word| self.fetch_links(word));
        }
        let (tags, items) = (self.tags, &self.links.items[..]);
        for at in run {
            level.get(at + 2 * AHEAD).inspect(|&&word| self.fetch_word(word));
            level.get(at + AHEAD).inspect(|&&word| self.fetch_links(word));
            let differs = differing(self.rows.key(level[at]) ^ self.end);
            let slack = (steps_left + 1).saturating_sub(differs.count_ones() as usize);
            let positions = &self.positions[slack.min(2)];
            let span = self.links.span(level[at]);
            for first in span.clone().step_by(OVERCOPY) {
                // A loop of a fixed length is never mispredicted.
                let passes = |&tag: &u8| u32::from(positions[usize::from(tag)] & differs != 0);
                let all =
                    tags[first..][..OVERCOPY].iter().rfold(0, |all, tag| all << 1 | passes(tag));
                let mut passed = all & ((1 << (span.end - first).min(OVERCOPY)) - 1);
                let (links, len) = (&items[first..][..OVERCOPY], out.len());
                let size = passed.count_ones() as usize;
                for four in out.append_room(OVERCOPY).as_chunks_mut::<4>().0 {
                    for link in four {
                        *link = links[passed.trailing_zeros() as usize % OVERCOPY];
                        passed &= passed.wrapping_sub(1);
                    }
                    if passed == 0 {
                        break;
                    }
                }
                out.truncate(len + size);
            }
        }
    }

    #[inline(always)]
    fn fetch_word(&self, word: WordId) {
        prefetch(&self.links.starts, word as usize);
        self.rows.prefetch(word);
    }

    #[inline(always)]
    fn fetch_links(&self, word: WordId) {
        let first = self.links.starts[word as usize] as usize;
        for at in [first, first + OVERCOPY - 1] {
            prefetch(self.tags, at);
            prefetch(&self.links.items, at);
        }
    }
}

/// A bit for each byte that is not 0.
#[inline(always)]
fn differing(bytes: u128) -> u16 {
    const LOW: u64 = 0x7F7F_7F7F_7F7F_7F7F;
    let of_half = |half: u64| {
        let flags = (((half & LOW) + LOW) | half) >> 7 & 0x0101_0101_0101_0101;
        (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u16
    };
    of_half(bytes as u64) | of_half((bytes >> 64) as u64) << 8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::{Dictionary, Vocabulary, Words};
    use crate::steps::{Steps, link};
    use crate::util::watch::Watch;

    fn tagged(words: impl IntoIterator<Item = String>) -> (Vocabulary, FixedRows, Option<Tags>) {
        let words = Vocabulary::new(Dictionary::new(words).unwrap().shelves(), Steps::Change);
        let watch = &mut Watch::default();
        let links = link(&words, 1, watch).unwrap().0.fix();
        let tags = Tags::of(words.only().unwrap(), &links, words.count());
        (words, links, tags)
    }

    /// A search would hide a filter that dropped links, by starting again without it.
    #[test]
    fn a_filter_gives_just_the_links_that_are_near_enough_to_its_end() {
        let mut random = fastrand::Rng::with_seed(1);
        // The letters vary in both halves of a key, and the first word has more links than one copy takes.
        let mut spelled = vec![['a'; MOST_LETTERS]];
        for _ in 0..600 {
            let mut word = spelled[random.usize(..spelled.len()) * usize::from(random.bool())];
            word[random.usize(..MOST_LETTERS)] = ['a', 'b', 'ż'][random.usize(..3)];
            spelled.push(word);
        }
        let (words, links, tags) = tagged(spelled.iter().map(String::from_iter));
        let (tags, all) = (tags.unwrap(), Vec::from_iter(0..words.count() as WordId));
        assert!(links.get(0).len() > OVERCOPY && tags.heap_size() >= links.items.len());
        for end in (0..20).map(|_| all[random.usize(..all.len())]) {
            let apart = |word: WordId| {
                let [word, end] = [word, end].map(|id| words.text(id));
                word.chars().zip(end.chars()).filter(|(a, b)| a != b).count()
            };
            let filter = tags.toward(words.only().unwrap().rows(), &links, end);
            for steps_left in 0..8 {
                let level = Vec::from_iter(
                    all.iter().copied().filter(|&it| (1..=steps_left + 1).contains(&apart(it))),
                );
                let mut found = IdBuffer::default();
                filter.gather(&level, 0..level.len(), steps_left, &mut found);
                let wanted = level.iter().flat_map(|&word| links.get(word));
                assert!(found.iter().eq(wanted.filter(|&&link| apart(link) <= steps_left)));
            }
        }
    }

    #[test]
    fn there_are_no_tags_where_a_byte_cannot_name_each_letter_at_each_position() {
        let has_tags = |alphabet: usize, letters: usize| {
            let words = ('ā'..).take(alphabet).map(|letter| letter.to_string().repeat(letters));
            tagged(words).2.is_some()
        };
        assert!(has_tags(16, 16) && has_tags(2, 16) && has_tags(100, 1));
        assert!(!has_tags(17, 16) && !has_tags(2, 17) && !has_tags(200, 1));
    }
}
