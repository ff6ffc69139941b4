//! Pairs of words drawn so that every pair with a ladder is as likely as any other.

use std::ops::Range;

use crate::dictionary::{WordId, Words};
use crate::error::{Error, ErrorKind, Result};
use crate::index::{Index, Section};
use crate::util::watch::{Stop, Watch};

/// A component of two words or more.
struct Pool<'a> {
    section: &'a Section,
    words: Range<WordId>,
    /// The ordered pairs in this one and those before it.
    pairs_so_far: u64,
}

impl Index {
    /// Endless pairs of different words that have a ladder, each drawn independently and uniformly
    /// from all such pairs, so they may repeat. The words are those of [`export`](Self::export). In
    /// one release, the same seed and word list give the same pairs.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index, Stop};
    ///
    /// let index = Index::new(&Dictionary::new(["cold", "cord", "jazz"])?)?;
    /// let mut pairs = index.uniform_pairs(None, 7, Stop::NEVER)?.take(10);
    /// assert!(pairs.all(|pair| pair == ["cold", "cord"] || pair == ["cord", "cold"]));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::NoPuzzle`] if no two words have a ladder, or as [`preload_until`](Self::preload_until).
    pub fn uniform_pairs(
        &self,
        letters: Option<usize>,
        seed: u64,
        stop: Stop,
    ) -> Result<impl Iterator<Item = [String; 2]> + use<'_>> {
        let watch = &mut Watch::start(stop)?;
        let mut pools = Vec::new();
        let mut pairs = 0;
        for section in self.sections_of(letters, watch)? {
            watch.spend(section.words.count())?;
            for words in section.components.iter().filter(|words| words.len() > 1) {
                pairs += words.len() as u64 * (words.len() as u64 - 1);
                pools.push(Pool { section, words, pairs_so_far: pairs });
            }
        }
        if pairs == 0 {
            return Err(Error::new(ErrorKind::NoPuzzle, "no two of these words have a ladder"));
        }
        let mut random = fastrand::Rng::with_seed(seed);
        Ok(std::iter::repeat_with(move || {
            let drawn = random.u64(..pairs);
            let Pool { section, words, .. } =
                &pools[pools.partition_point(|pool| pool.pairs_so_far <= drawn)];
            let begin = random.u32(words.clone());
            let other = random.u32(words.start..words.end - 1);
            let end = other + WordId::from(other >= begin);
            [begin, end].map(|word| section.words.text(word))
        }))
    }
}
