//! How many pairs of words have a shortest ladder of each length.

use std::sync::{Mutex, PoisonError};

use crate::error::Result;
use crate::index::Index;
use crate::neighbors::{Flood, SOURCES};
use crate::util::parallel;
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
        let Some(section) = self.section_until(letters, stop)? else { return Ok(Vec::new()) };
        let (mut watch, by_steps) = (Watch::start(stop)?, Mutex::new(Vec::<u64>::new()));
        for component in section.components.iter().filter(|words| words.len() > 1) {
            let floods = component.len().div_ceil(SOURCES);
            watch.spend(component.len() * floods)?;
            let counted = parallel::map(floods, threads.min(floods), |flood| {
                let (sources, mut found) = (component.clone().skip(flood * SOURCES), Vec::new());
                let flood =
                    Flood::new(&section.adjacency, component.clone(), sources.take(SOURCES));
                flood.run(
                    &mut watch.clone(),
                    #[inline(always)]
                    |_, level| {
                        found.push(level.iter().map(|(_, new)| u64::from(new.len())).sum::<u64>());
                    },
                )?;
                let mut all = by_steps.lock().unwrap_or_else(PoisonError::into_inner);
                let size = all.len().max(found.len());
                all.resize(size, 0);
                all.iter_mut().zip(found).for_each(|(all, found)| *all += found);
                Ok(())
            });
            counted.into_iter().collect::<Watched>()?;
        }
        let by_steps = by_steps.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok((1..).zip(by_steps).skip(1).map(|(length, ordered)| (length, ordered / 2)).collect())
    }
}
