//! Options for building an index.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Index, LazySection, Section};
use crate::dictionary::{Dictionary, MAX_LETTERS, Vocabulary, Words};
use crate::error::Result;
use crate::util::parallel;
use crate::util::sort::sort_by;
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
    pub(super) threads: usize,
    pub(super) labelled: WordLengths,
    pub(super) label_budget: usize,
    pub(super) tabled: WordLengths,
    pub(super) table_budget: usize,
    pub(super) table_progress: &'a (dyn Fn(u64, u64) + Sync),
    pub(super) progress: &'a (dyn Fn(usize) + Sync),
    pub(super) notes: Option<&'a (dyn Fn(&str) + Sync)>,
    pub(super) stop: Stop<'a>,
}

impl<'a> IndexBuilder<'a> {
    /// The budget for tables, and that for labels, unless they are set.
    #[doc(hidden)]
    pub const DEFAULT_BUDGET_MIB: usize = 256;

    /// One thread, and no tables or labels.
    pub fn new() -> Self {
        Self {
            threads: 1,
            labelled: WordLengths::NONE,
            label_budget: Self::DEFAULT_BUDGET_MIB << 20,
            tabled: WordLengths::NONE,
            table_budget: Self::DEFAULT_BUDGET_MIB << 20,
            table_progress: &|_, _| {},
            progress: &|_| {},
            notes: None,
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

    /// The most bytes that all tables together may take. The largest components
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

    /// The most bytes that all labels together may take. Building them takes up to five times that,
    /// and for each word length at most 64 visits to a word or a link for each byte. Labels that will
    /// not fit are refused from a sample, before most of that is spent. Where they are too near the
    /// budget for a sample to tell, see [`notes`](Self::notes).
    pub fn label_budget(mut self, bytes: usize) -> Self {
        self.label_budget = bytes;
        self
    }

    /// Calls `report` as each word length is done, with its number of words.
    pub fn progress(mut self, report: &'a (dyn Fn(usize) + Sync)) -> Self {
        self.progress = report;
        self
    }

    /// Calls `report` with a sentence for the user when tables or labels are left out:
    ///
    /// - [`edit`](Self::edit) or [`rebuild`](Self::rebuild) dropped some that the old index had.
    /// - Labels passed their forecast, and then came out just over their budget. The word lengths
    ///   that fit keep theirs. With nobody to tell, that is an error instead.
    pub fn notes(mut self, report: &'a (dyn Fn(&str) + Sync)) -> Self {
        self.notes = Some(report);
        self
    }

    /// Has `build` make an index with this builder, and returns its [`notes`](Self::notes) with it.
    ///
    /// # Errors
    /// Those of `build`.
    #[doc(hidden)]
    pub fn with_notes(
        self,
        build: impl FnOnce(&IndexBuilder) -> Result<Index>,
    ) -> Result<(Index, Vec<String>)> {
        let notes = Mutex::new(Vec::new());
        let keep =
            |note: &str| notes.lock().unwrap_or_else(PoisonError::into_inner).push(note.to_owned());
        let index = build(&IndexBuilder { notes: Some(&keep), ..self })?;
        Ok((index, notes.into_inner().unwrap_or_default()))
    }

    /// Gives up as `stop` says.
    pub fn stop(mut self, stop: Stop<'a>) -> Self {
        self.stop = stop;
        self
    }

    /// Builds the index, which does not need `dictionary` afterwards.
    ///
    /// # Errors
    /// [`TooLarge`](crate::ErrorKind::TooLarge) if labels do not fit their budget, as [`stop`](Self::stop) says,
    /// or as [`Index::new`].
    pub fn build(&self, dictionary: &Dictionary) -> Result<Index> {
        self.build_watched(dictionary, &mut Watch::new(self.stop))
    }

    pub(super) fn build_watched(
        &self,
        dictionary: &Dictionary,
        watch: &mut Watch,
    ) -> Result<Index> {
        let graphs =
            dictionary.graphs().map(|shelves| Vocabulary::new(shelves, dictionary.steps()));
        let mut graphs: Vec<Vocabulary> = graphs.collect();
        // The longest jobs go first, so that threads finish together.
        let size = |words: &Vocabulary| (self.labelled.has_any_of(words), words.count());
        sort_by(&mut graphs, |a, b| size(b).cmp(&size(a)));
        let mut sections = parallel::try_map(graphs.len(), self.threads, watch, |at, watch| {
            let words = &graphs[at];
            let threads = self.threads.saturating_mul(words.count()).div_ceil(dictionary.len());
            let section = Section::build(words, threads, watch)?;
            if !self.labelled.has_any_of(words) {
                (self.progress)(words.count());
            }
            Watched::Ok(section)
        })?;
        self.add_labels(&mut sections, watch)?;
        self.add_tables(&mut sections, watch)?;
        let graphs = sections.into_iter().map(LazySection::ready).map(Arc::new);
        Ok(Index::of_dictionary(graphs, dictionary))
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

/// A set of word lengths.
pub(super) struct WordLengths([bool; MAX_LETTERS + 1]);

impl WordLengths {
    pub const NONE: Self = Self([false; MAX_LETTERS + 1]);

    pub fn extend(&mut self, lengths: impl IntoIterator<Item = usize>) {
        for letters in lengths.into_iter().filter(|&letters| letters <= MAX_LETTERS) {
            self.0[letters] = true;
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.0.contains(&true)
    }

    pub fn has_any_of(&self, words: &Vocabulary) -> bool {
        words.shelves().iter().any(|shelf| self.0[shelf.letters()])
    }
}
