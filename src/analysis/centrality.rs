//! How near each word is to all the others.

use std::sync::{Mutex, PoisonError};

use super::sorted::Sorted;
use crate::error::Result;
use crate::index::{Index, Section};
use crate::neighbors::Flood;
use crate::util::watch::{Stop, Watch, Watched};

/// A word's distances to the words that it reaches, in steps. From [`Index::centrality`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Centrality {
    /// The word.
    pub word: String,
    /// How many other words it reaches.
    pub reach: usize,
    /// The most steps to one of them.
    pub eccentricity: usize,
    /// The sum of the steps to all of them.
    pub farness: u64,
}

#[derive(Clone, Copy, Default)]
struct Totals {
    most: u32,
    sum: u64,
}

impl Index {
    /// The centrality of each word that [`export`](Self::export) would write, in the same order. It
    /// takes time quadratic in the largest component, which it shares among up to `threads` threads.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index, Stop};
    ///
    /// let index = Index::new(&Dictionary::new(["cold", "cord", "card"])?)?;
    /// let card = &index.centrality(None, 1, Stop::NEVER)?[0];
    /// assert_eq!((&*card.word, card.reach, card.eccentricity, card.farness), ("card", 2, 2, 3));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`preload_until`](Self::preload_until).
    pub fn centrality(
        &self,
        letters: Option<usize>,
        threads: usize,
        stop: Stop,
    ) -> Result<Vec<Centrality>> {
        let watch = &mut Watch::start(stop)?;
        let sections = self.sections_of(letters, watch)?;
        Ok(of_each(&Sorted::new(&sections, watch)?, threads, watch)?)
    }
}

pub(super) fn of_each(
    sorted: &Sorted,
    threads: usize,
    watch: &mut Watch,
) -> Watched<Vec<Centrality>> {
    let sections = sorted.sections.iter().map(|section| steps_of_each(section, threads, watch));
    let by_section: Vec<_> = sections.collect::<Watched<_>>()?;
    let mut all = Vec::with_capacity(sorted.words.len());
    for word in &sorted.words {
        watch.spend(32)?;
        let steps = by_section[word.section()][word.id as usize];
        all.push(Centrality {
            word: sorted.text(word).to_owned(),
            reach: sorted.section(word).components.around(word.id).len() - 1,
            eccentricity: steps.most as usize,
            farness: steps.sum,
        });
    }
    Ok(all)
}

/// Distance is symmetric, so a word's steps to some sources are counted as they arrive at it.
fn steps_of_each(section: &Section, threads: usize, watch: &mut Watch) -> Watched<Vec<Totals>> {
    let all = Mutex::new(vec![Totals::default(); section.adjacency.word_count()]);
    for component in section.components.iter() {
        Flood::from_every_word(
            &section.adjacency,
            &component,
            threads,
            watch,
            |flood, _, watch| {
                let mut found = vec![Totals::default(); component.len()];
                flood.run(
                    watch,
                    #[inline(always)]
                    |depth, level| {
                        for (place, new) in level {
                            let steps = &mut found[*place as usize];
                            steps.most = depth as u32;
                            steps.sum += depth as u64 * u64::from(new.len());
                        }
                    },
                )?;
                let mut all = all.lock().unwrap_or_else(PoisonError::into_inner);
                for (total, steps) in all[component.start as usize..].iter_mut().zip(found) {
                    total.most = total.most.max(steps.most);
                    total.sum += steps.sum;
                }
                Ok(())
            },
        )?;
    }
    Ok(all.into_inner().unwrap_or_else(PoisonError::into_inner))
}
