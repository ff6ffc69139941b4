//! Lower bounds on distances, from each word's distance to a few outlying words (Goldberg and
//! Harrelson, 2005). Two words are at least as far apart as their distances to any third differ.

use crate::dictionary::WordId;
use crate::neighbors::{Adjacency, Sweep};
use crate::util::array::Array;
use crate::util::fast_paths::FastPath;
use crate::util::watch::{Watch, Watched};

/// As many as fill two vector registers of any processor.
pub(crate) const LANDMARKS: usize = 32;

/// Landmarks pay in a component that is large, deep and wide. In a shallow one, such as any of
/// English, the bounds are loose, and in a narrow one the search has few words to drop.
const FEWEST_WORDS: usize = 30_000;
pub(super) const LEAST_MEAN_DEPTH: u64 = 20;
const LEAST_MEAN_WIDTH: u64 = 100;

/// A byte for each landmark, for each word of the first component; or nothing. Distances stop at
/// 255, which keeps the bounds true.
#[derive(Clone, Debug, Default)]
pub(crate) struct Landmarks(pub Array<u8>);

impl Landmarks {
    /// Landmarks for the first `words`, which are a component, if they would pay.
    pub fn build(adjacency: &Adjacency, words: usize, watch: &mut Watch) -> Watched<Self> {
        if words < FEWEST_WORDS || !FastPath::Landmarks.is_on() {
            return Ok(Self::default());
        }
        let mut sweep = Sweep::new(adjacency);
        // Outlying words are numbered last, so this one is likely to be an ordinary word.
        let visits = sweep.all(words as WordId / 2, watch)?;
        let total: u64 = visits.iter().map(|visit| u64::from(visit.depth)).sum();
        let mean_depth = total / words as u64;
        if mean_depth < LEAST_MEAN_DEPTH || words as u64 / mean_depth < LEAST_MEAN_WIDTH {
            return Ok(Self::default());
        }
        Self::place(adjacency, words, visits.last().map_or(0, |visit| visit.word), watch)
    }

    /// After the one given, each landmark is the word farthest from all those before it.
    pub fn place(
        adjacency: &Adjacency,
        words: usize,
        mut landmark: WordId,
        watch: &mut Watch,
    ) -> Watched<Self> {
        let mut sweep = Sweep::new(adjacency);
        let mut bytes = vec![0; words * LANDMARKS];
        let mut nearest = vec![u32::MAX; words];
        for at in 0..LANDMARKS {
            for visit in sweep.all(landmark, watch)? {
                let word = visit.word as usize;
                bytes[word * LANDMARKS + at] = visit.depth.min(255) as u8;
                nearest[word] = nearest[word].min(visit.depth);
            }
            landmark = (0..words).max_by_key(|&word| nearest[word]).unwrap_or(0) as WordId;
        }
        Ok(Self(bytes.into()))
    }

    pub fn covers(&self, word: WordId) -> bool {
        (word as usize) < self.0.len() / LANDMARKS
    }

    /// Whether a word could be within so many steps of `end`. Both must be [covered](Self::covers).
    #[inline]
    pub fn could_reach(&self, end: WordId) -> impl Fn(WordId, usize) -> bool {
        let all = self.0.as_chunks::<LANDMARKS>().0;
        let end = all[end as usize];
        #[inline(always)]
        move |word, steps| {
            let steps = steps.min(255) as u8;
            let own = all[word as usize];
            let excess = |at: usize| own[at].abs_diff(end[at]).saturating_sub(steps);
            // In this form it is a few vector instructions.
            let folded: [u8; 16] = std::array::from_fn(|at| excess(at) | excess(at + 16));
            let [low, high] = bytemuck::cast::<_, [u64; 2]>(folded);
            low | high == 0
        }
    }

    /// A bound on the steps between two words that are covered.
    pub fn fewest_steps(&self, words: [WordId; 2]) -> usize {
        let [a, b] = words.map(|word| self.0.as_chunks::<LANDMARKS>().0[word as usize]);
        a.iter().zip(b).map(|(a, b)| a.abs_diff(b)).fold(0, u8::max).into()
    }
}
