//! Options for building an index.

use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::labels::build::{self as labelling, Budget, Refusal};
use super::{Index, Section, Slot, Tables, table_size};
use crate::dictionary::{Dictionary, MAX_LETTERS, Vocabulary, Words};
use crate::error::{Error, ErrorKind, Result};
use crate::util::parallel;
use crate::util::watch::{Stop, Watch, Watched};

/// Builds an [`Index`] on several threads, or with distance tables or labels.
///
/// ```
/// use wordladder::{Dictionary, IndexBuilder};
///
/// let dictionary = Dictionary::new(["cold", "cord", "card", "ward", "warm"])?;
/// let index = IndexBuilder::new().threads(2).tables([4]).build(&dictionary)?;
/// assert_eq!(index.len(), 5);
/// # Ok::<(), wordladder::Error>(())
/// ```
#[must_use]
pub struct IndexBuilder<'a> {
    threads: usize,
    labelled: Lengths,
    label_budget: usize,
    tabled: Lengths,
    table_budget: usize,
    table_progress: &'a (dyn Fn(u64, u64) + Sync),
    progress: &'a (dyn Fn(usize) + Sync),
    pub(super) stop: Stop<'a>,
}

/// A set of word lengths.
struct Lengths([bool; MAX_LETTERS + 1]);

impl Lengths {
    const NONE: Self = Self([false; MAX_LETTERS + 1]);

    fn extend(&mut self, lengths: impl IntoIterator<Item = usize>) {
        for letters in lengths.into_iter().filter(|&letters| letters <= MAX_LETTERS) {
            self.0[letters] = true;
        }
    }

    fn has_any_of(&self, words: &Vocabulary) -> bool {
        words.shelves().iter().any(|shelf| self.0[shelf.letters()])
    }
}

impl<'a> IndexBuilder<'a> {
    /// One thread, and no tables or labels.
    pub fn new() -> Self {
        Self {
            threads: 1,
            labelled: Lengths::NONE,
            label_budget: 256 << 20,
            tabled: Lengths::NONE,
            table_budget: 256 << 20,
            table_progress: &|_, _| {},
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
        self.labelled.extend(letters);
        self
    }

    /// Adds distance tables for the words of these lengths, which answer any query between listed
    /// words with no search, unless it avoids words. A component of *n* words takes *n*² / 4 bytes.
    ///
    /// Under [`Steps::Edit`](crate::Steps::Edit) all words make one graph, which gets tables or
    /// labels if any of its lengths is named.
    pub fn tables(mut self, letters: impl IntoIterator<Item = usize>) -> Self {
        self.tabled.extend(letters);
        self
    }

    /// The most bytes that all tables together may take: 256 MiB unless set. The largest components
    /// come first, and one that does not fit is searched as usual. [`Index::statistics`] tells.
    pub fn table_budget(mut self, bytes: usize) -> Self {
        self.table_budget = bytes;
        self
    }

    /// Calls `report` as tables are filled, with the bytes that are done and the bytes in all.
    pub fn table_progress(mut self, report: &'a (dyn Fn(u64, u64) + Sync)) -> Self {
        self.table_progress = report;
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

    /// Builds the index, which does not need `dictionary` afterwards.
    ///
    /// # Errors
    /// [`ErrorKind::TooLarge`] if labels do not fit their budget, as [`stop`](Self::stop) says,
    /// or as [`Index::new`].
    pub fn build(&self, dictionary: &Dictionary) -> Result<Index> {
        let graphs =
            dictionary.graphs().map(|shelves| Vocabulary::new(shelves, dictionary.steps()));
        let mut graphs: Vec<Vocabulary> = graphs.collect();
        // The longest jobs go first, so that threads finish together.
        graphs.sort_by_key(|words| Reverse((self.labelled.has_any_of(words), words.count())));
        let built = parallel::map(graphs.len(), self.threads.min(graphs.len()), |at| {
            let words = &graphs[at];
            let share = self.threads.saturating_mul(words.count()).div_ceil(dictionary.len());
            let section = Section::build(words, share, &mut Watch::start(self.stop)?)?;
            if !self.labelled.has_any_of(words) {
                (self.progress)(words.count());
            }
            Ok(section)
        });
        let mut sections = built.into_iter().collect::<Watched<Vec<_>>>()?;
        let labelled = sections.partition_point(|section| self.labelled.has_any_of(&section.words));
        self.add_labels(&mut sections[..labelled])?;
        self.add_tables(&mut sections)?;
        let slots = sections.into_iter().map(Slot::ready).map(Arc::new);
        Ok(Index::from_slots(slots, dictionary.steps(), dictionary.spelling))
    }

    fn add_tables(&self, sections: &mut [Section]) -> Result<()> {
        let mut wanted = Vec::new();
        for (at, section) in sections.iter().enumerate() {
            if self.tabled.has_any_of(&section.words) {
                let sized =
                    |words: std::ops::Range<u32>| Some((table_size(words.len())?, at, words.start));
                wanted.extend(section.components.iter().filter_map(sized));
            }
        }
        wanted.sort_by_key(|&(size, ..)| Reverse(size));
        let (mut total, mut firsts) = (0, vec![Vec::new(); sections.len()]);
        for (size, at, first) in wanted {
            if size <= self.table_budget as u64 - total {
                total += size;
                firsts[at].push(first);
            }
        }
        let done = AtomicU64::new(0);
        let report =
            |bytes| (self.table_progress)(done.fetch_add(bytes, Ordering::Relaxed) + bytes, total);
        for (Section { adjacency, components, tables, .. }, firsts) in
            sections.iter_mut().zip(firsts)
        {
            *tables =
                Tables::build(adjacency, components, &firsts, self.threads, self.stop, &report)?;
        }
        Ok(())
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
                .inspect(|_| (self.progress)(sections[at].words.count()))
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
        why => Error::new(ErrorKind::TooLarge, format!("no labels for {}: {why}", section.name())),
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
