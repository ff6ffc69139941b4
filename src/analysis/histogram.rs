//! How many pairs of words have a shortest ladder of each length.

use std::sync::{Mutex, PoisonError};

use crate::error::Result;
use crate::index::Index;
use crate::neighbors::Flood;
use crate::util::watch::{Stop, Watch};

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
        let Some(section) = self.section(letters, watch)? else { return Ok(Vec::new()) };
        // Ordered pairs, by the steps between them.
        let all = Mutex::new(Vec::<u64>::new());
        let count = |flood: Flood, _, watch: &mut Watch| {
            let mut found = Vec::new();
            flood.run(
                watch,
                #[inline(always)]
                |_, level| found.push(level.iter().map(|(_, new)| u64::from(new.len())).sum()),
            )?;
            let mut all = all.lock().unwrap_or_else(PoisonError::into_inner);
            let longest = all.len().max(found.len());
            all.resize(longest, 0);
            all.iter_mut().zip(found).for_each(|(total, pairs): (_, u64)| *total += pairs);
            Ok(())
        };
        for component in section.components.iter() {
            Flood::from_every_word(&section.adjacency, &component, threads, watch, count)?;
        }
        let all = all.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok((1..).zip(all).skip(1).map(|(length, ordered)| (length, ordered / 2)).collect())
    }
}
