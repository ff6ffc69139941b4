//! How many pairs of words have a shortest ladder of each length.

use std::sync::{Mutex, PoisonError};

use crate::error::Result;
use crate::index::Index;
use crate::neighbors::Flood;
use crate::util::watch::{Stop, Watch, Watched};

impl Index {
    /// Each length from 2, with the number of unordered pairs of listed words whose shortest ladders
    /// have it. The words are those of [`statistics`](Self::statistics). It takes time quadratic in
    /// the largest component, which it shares among up to `threads` threads.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index, Stop};
    ///
    /// let index = Index::new(&Dictionary::new(["cold", "cord", "card", "jazz"])?)?;
    /// assert_eq!(index.pairs_by_length(4, 1, Stop::NEVER)?, [(2, 2), (3, 1)]);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`preload_until`](Self::preload_until).
    pub fn pairs_by_length(
        &self,
        letters: usize,
        threads: usize,
        stop: Stop,
    ) -> Result<Vec<(usize, u64)>> {
        let watch = &mut Watch::start(stop)?;
        let Some(section) = self.section_watched(letters, watch)? else { return Ok(Vec::new()) };
        // Ordered pairs, by the steps between them.
        let all = Mutex::new(Vec::new());
        for component in section.components.iter() {
            Flood::from_every_word(
                &section.adjacency,
                &component,
                threads,
                watch,
                |flood, _, watch| {
                    let found = count_pairs(flood, watch)?;
                    let mut all = all.lock().unwrap_or_else(PoisonError::into_inner);
                    for (steps, pairs) in found.into_iter().enumerate() {
                        add(&mut all, steps, pairs);
                    }
                    Ok(())
                },
            )?;
        }
        let all = all.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok((1..).zip(all).skip(1).map(|(length, ordered)| (length, ordered / 2)).collect())
    }
}

fn count_pairs(flood: Flood, watch: &mut Watch) -> Watched<Vec<u64>> {
    let mut by_steps = Vec::new();
    flood.run(
        watch,
        #[inline(always)]
        |steps, words| {
            add(&mut by_steps, steps, words.iter().map(|(_, new)| u64::from(new.len())).sum());
        },
    )?;
    Ok(by_steps)
}

fn add(by_steps: &mut Vec<u64>, steps: usize, pairs: u64) {
    if by_steps.len() <= steps {
        by_steps.resize(steps + 1, 0);
    }
    by_steps[steps] += pairs;
}
