//! Options for building an index.

use std::cmp::Reverse;
use std::fmt;

use super::labels::build::{self as labelling, Budget, Refusal};
use super::{Index, Section};
use crate::dictionary::{Dictionary, MAX_LETTERS, Shelf};
use crate::error::{Error, ErrorKind, Result};
use crate::util::parallel;
use crate::util::watch::{Stop, Watch, Watched};

/// Builds an [`Index`] on several threads, or with distance labels.
///
/// ```
/// use wordladder::{Dictionary, IndexBuilder};
///
/// let dictionary = Dictionary::new(["cold", "cord", "card", "ward", "warm"])?;
/// let index = IndexBuilder::new().threads(2).labels([4]).build(&dictionary)?;
/// assert_eq!(index.len(), 5);
/// # Ok::<(), wordladder::Error>(())
/// ```
#[must_use]
pub struct IndexBuilder<'a> {
    threads: usize,
    labelled: [bool; MAX_LETTERS + 1],
    label_budget: usize,
    progress: &'a (dyn Fn(usize) + Sync),
    stop: Stop<'a>,
}

impl<'a> IndexBuilder<'a> {
    /// One thread and no labels.
    pub fn new() -> Self {
        Self {
            threads: 1,
            labelled: [false; MAX_LETTERS + 1],
            label_budget: 256 << 20,
            progress: &|_| {},
            stop: Stop::NEVER,
        }
    }

    /// Builds on about this many threads, all of which end before [`build`](Self::build) returns.
    /// The index is the same for any number.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Adds distance labels for the words of these lengths, which answer a length with no search.
    /// They cost up to a thousand times the rest of the index to build, and hundreds of bytes a word.
    pub fn labels(mut self, letters: impl IntoIterator<Item = usize>) -> Self {
        for letters in letters {
            if let Some(labelled) = self.labelled.get_mut(letters) {
                *labelled = true;
            }
        }
        self
    }

    /// The most bytes that all labels together may take: 256 MiB unless set. Building them takes up
    /// to three times that, and time in proportion to it. Labels that will not fit are refused from
    /// a sample, before most of that is spent.
    pub fn label_budget(mut self, bytes: usize) -> Self {
        self.label_budget = bytes;
        self
    }

    /// Calls `report` as each word length is done, with its number of words.
    pub fn progress(mut self, report: &'a (dyn Fn(usize) + Sync)) -> Self {
        self.progress = report;
        self
    }

    /// Gives up as `stop` says.
    pub fn stop(mut self, stop: Stop<'a>) -> Self {
        self.stop = stop;
        self
    }

    /// Builds the index, which holds its own copy of the words.
    ///
    /// # Errors
    /// [`ErrorKind::TooLarge`] if labels do not fit their budget, as [`stop`](Self::stop) says,
    /// or as [`Index::new`].
    pub fn build(&self, dictionary: &Dictionary) -> Result<Index> {
        let mut shelves: Vec<&Shelf> = dictionary.shelves().iter().map(|shelf| &**shelf).collect();
        // The longest jobs go first, so that threads finish together.
        shelves.sort_by_key(|shelf| Reverse((self.labelled[shelf.rows().letters()], shelf.len())));
        let built = parallel::map(shelves.len(), self.threads, |at| {
            let shelf = shelves[at];
            let share = self.threads.saturating_mul(shelf.len()).div_ceil(dictionary.len());
            let section = Section::build(shelf, share, &mut Watch::start(self.stop)?)?;
            if !self.labelled[section.letters()] {
                (self.progress)(shelf.len());
            }
            Ok(section)
        });
        let mut sections = built.into_iter().collect::<Watched<Vec<_>>>()?;
        let labelled = sections.partition_point(|section| self.labelled[section.letters()]);
        self.add_labels(&mut sections[..labelled])?;
        sections.sort_by_key(Section::letters);
        Ok(Index::from_sections(sections, dictionary.spelling))
    }

    /// Every word length is sized up before any is labelled, since they share the budget.
    fn add_labels(&self, sections: &mut [Section]) -> Result<()> {
        let budget = Budget::new(self.label_budget);
        let rankings = parallel::map(sections.len(), self.threads, |at| {
            labelling::rank(&sections[at], &budget, &mut Watch::new(self.stop))
                .map_err(|why| refused(&sections[at], why))
        });
        let rankings = rankings.into_iter().collect::<Result<Vec<_>>>()?;
        let built = parallel::map(sections.len(), self.threads, |at| {
            labelling::build(&sections[at], &rankings[at], &budget, &mut Watch::new(self.stop))
                .inspect(|_| (self.progress)(sections[at].shelf.len()))
                .map_err(|why| refused(&sections[at], why))
        });
        for (section, labels) in sections.iter_mut().zip(built) {
            section.labels = Some(labels?);
        }
        Ok(())
    }
}

fn refused(section: &Section, why: Refusal) -> Error {
    match why {
        Refusal::Stopped(halt) => halt.into(),
        why => Error::new(
            ErrorKind::TooLarge,
            format!("no labels for {}-letter words: {why}", section.letters()),
        ),
    }
}

impl Default for IndexBuilder<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for IndexBuilder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("IndexBuilder").field("threads", &self.threads).finish_non_exhaustive()
    }
}
