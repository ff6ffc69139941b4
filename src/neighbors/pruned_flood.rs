//! A [flood](super::flood) in which a word may block a source. That source then skips every word to
//! which any of its shortest ladders leads through the one that blocked it.

use std::ops::Range;

use super::arrivals::Arrivals;
use super::{Adjacency, Sources};
use crate::dictionary::WordId;
use crate::util::watch::{Watch, Watched};

/// It can be run again, unless it was stopped. A run costs little more than what it reaches.
pub(crate) struct PrunedFlood<'a> {
    open: Arrivals<'a>,
    /// A blocked source still spreads, to mark the words that its open ways must not come round to.
    blocked: Arrivals<'a>,
    reached: Vec<Sources>,
    /// Which runs of 64 words may have been reached.
    stale: Vec<bool>,
    level: Vec<(u32, Sources)>,
    open_level: Vec<(u32, Sources)>,
}

impl<'a> PrunedFlood<'a> {
    /// The most that it takes for each word that a run covers.
    pub const BYTES_A_WORD: usize = 224;

    pub fn new(adjacency: &'a Adjacency) -> Self {
        Self {
            open: Arrivals::new(adjacency),
            blocked: Arrivals::new(adjacency),
            reached: Vec::new(),
            stale: Vec::new(),
            level: Vec::new(),
            open_level: Vec::new(),
        }
    }

    /// Floods `words`, which are whole components, from up to [`SOURCES`](super::SOURCES) of them.
    /// `pass` is shown a depth, a word and the open sources there, and returns those that stay open.
    /// Returns the work done, in words and links.
    #[inline(always)]
    pub fn run(
        &mut self,
        words: &Range<WordId>,
        sources: impl Iterator<Item = WordId>,
        watch: &mut Watch,
        mut pass: impl FnMut(u32, WordId, Sources) -> Sources,
    ) -> Watched<u64> {
        self.prepare(words);
        let Self { open, blocked, reached, stale, level, open_level } = self;
        let (reached, stale, level) = (&mut reached[..], &mut stale[..], &mut level[..]);
        for (bit, source) in sources.enumerate() {
            open.send(&Sources::only(bit), source);
        }
        let mut work = 0;
        for depth in 0.. {
            let mut still_open = Sources::default();
            open_level.clear();
            open.receive(
                #[inline(always)]
                |place, arrived| {
                    let new = arrived.without(&reached[place]).without(blocked.arriving(place));
                    if !new.is_empty() {
                        let word = words.start + place as WordId;
                        let passed = pass(depth, word, new);
                        blocked.send(&new.without(&passed), word);
                        reached[place].add(&passed);
                        still_open.add(&passed);
                        open_level.extend((!passed.is_empty()).then_some((place as u32, passed)));
                    }
                },
            );
            let mut size = 0;
            blocked.receive(
                #[inline(always)]
                |place, arrived| {
                    let new = arrived.among(&still_open).without(&reached[place]);
                    reached[place].add(&new);
                    stale[place / 64] = true;
                    level[size] = (place as u32, new);
                    size += usize::from(!new.is_empty());
                },
            );
            if open_level.is_empty() {
                break;
            }
            let links = open.spread(open_level) + blocked.spread(&level[..size]);
            let of_level = open_level.len() + size + stale.len() + links;
            watch.spend(2 * of_level)?;
            work += of_level as u64;
        }
        Ok(work)
    }

    fn prepare(&mut self, words: &Range<WordId>) {
        for (is_stale, reached) in self.stale.iter_mut().zip(self.reached.chunks_mut(64)) {
            if std::mem::take(is_stale) {
                reached.fill(Sources::default());
            }
        }
        self.stale.resize(words.len().div_ceil(64), false);
        if self.reached.len() < words.len() {
            self.reached.resize(words.len(), Sources::default());
            self.level.resize(words.len() + 1, Default::default());
        }
        self.open.cover(words);
        self.blocked.cover(words);
    }
}
