//! Adjacency, components and labels, built once for many queries.

mod builder;
mod components;
mod file;
mod labels;
mod section;

use std::fmt;
use std::fs::File;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub use builder::IndexBuilder;
pub(crate) use components::Components;
pub(crate) use labels::{Held, HubTable, Labels};
pub(crate) use section::Section;

use crate::dictionary::{Dictionary, Shelf, SpellingBits, letters_in};
use crate::error::Result;
use crate::util::watch::{Stop, Watch};

/// A word list with every word's neighbours worked out, for many queries.
///
/// A clone shares the data. Any number of threads can search one index, each with its own
/// [`Searcher`](crate::Searcher), and take no lock to do so.
///
/// The exception is an index from [`lazy`](Self::lazy) or [`open`](Self::open). It prepares each
/// word length when it is first needed, under a lock and with no deadline, and that can fail.
/// [`preload`](Self::preload) gets it over with.
///
/// ```
/// use wordladder::{Dictionary, Index, Query, Searcher};
///
/// let index = Index::new(&Dictionary::new(["cold", "cord", "card", "ward", "warm"])?)?;
/// std::thread::scope(|scope| {
///     for (end, length) in [("card", 3), ("warm", 5)] {
///         let (index, query) = (&index, Query::new("cold", end));
///         scope.spawn(move || assert_eq!(Searcher::new().length(index, &query).unwrap(), length));
///     }
/// });
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone)]
pub struct Index {
    /// Shortest words first.
    slots: Arc<[Slot]>,
    pub(crate) spelling: SpellingBits,
}

struct Slot {
    letters: usize,
    words: usize,
    has_numbers: bool,
    section: OnceLock<Section>,
    origin: Mutex<Origin>,
}

/// Where a section comes from.
enum Origin {
    Shelf(Arc<Shelf>),
    File(Arc<Mutex<File>>, file::Entry),
}

impl Slot {
    fn unbuilt(shelf: &Arc<Shelf>) -> Self {
        Self {
            letters: shelf.rows().letters(),
            words: shelf.len(),
            has_numbers: !shelf.numbers().is_empty(),
            section: OnceLock::new(),
            origin: Mutex::new(Origin::Shelf(shelf.clone())),
        }
    }

    #[inline]
    fn section(&self, stop: Stop) -> Result<&Section> {
        self.section.get().map_or_else(|| self.prepare(stop), Ok)
    }

    #[cold]
    fn prepare(&self, stop: Stop) -> Result<&Section> {
        let mut origin = self.origin.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(section) = self.section.get() {
            return Ok(section);
        }
        let watch = &mut Watch::start(stop)?;
        let section = match &*origin {
            Origin::Shelf(shelf) => Section::build(shelf, 1, watch)?,
            Origin::File(file, entry) => file::read_section(
                &mut *file.lock().unwrap_or_else(PoisonError::into_inner),
                entry,
                watch,
            )?,
        };
        // Let go of the dictionary's shelf, or the file.
        *origin = Origin::Shelf(section.shelf.clone());
        Ok(self.section.get_or_init(|| section))
    }
}

impl Index {
    /// Indexes every word, on this thread, in time and memory linear in their letters. The index
    /// holds its own copy of the words. [`IndexBuilder`] has more options.
    ///
    /// # Errors
    /// [`TooLarge`](crate::ErrorKind::TooLarge) if the words of one length have over 2^32 links.
    pub fn new(dictionary: &Dictionary) -> Result<Self> {
        IndexBuilder::new().build(dictionary)
    }

    /// An index that builds each word length when it is first needed.
    pub fn lazy(dictionary: &Dictionary) -> Self {
        Self {
            slots: dictionary.shelves().iter().map(Slot::unbuilt).collect(),
            spelling: dictionary.spelling,
        }
    }

    fn from_sections(sections: Vec<Section>, spelling: SpellingBits) -> Self {
        let ready = |section: Section| {
            let slot = Slot::unbuilt(&section.shelf);
            Slot { section: section.into(), ..slot }
        };
        Self { slots: sections.into_iter().map(ready).collect(), spelling }
    }

    /// Builds or reads every word length that is not ready yet.
    ///
    /// # Errors
    /// As [`new`](Self::new) and [`open`](Self::open). No other call can fail for those reasons after this.
    pub fn preload(&self) -> Result<()> {
        self.preload_until(Stop::NEVER)
    }

    /// As [`preload`](Self::preload). The word lengths that are ready when it stops stay ready.
    ///
    /// # Errors
    /// As [`preload`](Self::preload), and as `stop` says.
    pub fn preload_until(&self, stop: Stop) -> Result<()> {
        self.sections(stop).map(drop)
    }

    /// The number of distinct words.
    pub fn len(&self) -> usize {
        self.slots.iter().map(|slot| slot.words).sum()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// The lengths that words have, ascending.
    pub fn word_lengths(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().map(|slot| slot.letters)
    }

    /// Whether any word has a number.
    pub fn has_numbers(&self) -> bool {
        self.slots.iter().any(|slot| slot.has_numbers)
    }

    /// As [`Dictionary::contains`].
    ///
    /// # Errors
    /// As [`preload`](Self::preload).
    pub fn contains(&self, word: &str) -> Result<bool> {
        Ok(self
            .section(letters_in(word))?
            .is_some_and(|section| section.shelf.find(word).is_some()))
    }

    /// As [`Dictionary::number`].
    ///
    /// # Errors
    /// As [`preload`](Self::preload).
    pub fn number(&self, word: &str) -> Result<Option<f64>> {
        Ok(self.section(letters_in(word))?.and_then(|section| section.shelf.number(word)))
    }

    /// All the words and their numbers, shared with this index and not copied.
    ///
    /// # Errors
    /// As [`preload`](Self::preload).
    pub fn dictionary(&self) -> Result<Dictionary> {
        let shelves = self.sections(Stop::NEVER)?.into_iter().map(|section| section.shelf.clone());
        let mut dictionary = Dictionary::from_shelves(shelves.collect());
        dictionary.spelling = self.spelling;
        Ok(dictionary)
    }

    /// Bytes held on the heap by the word lengths that are ready, words included.
    pub fn heap_size(&self) -> usize {
        let ready = self.slots.iter().filter_map(|slot| slot.section.get());
        size_of_val(&*self.slots) + ready.map(Section::heap_size).sum::<usize>()
    }

    #[inline]
    pub(crate) fn section(&self, letters: usize) -> Result<Option<&Section>> {
        self.section_until(letters, Stop::NEVER)
    }

    #[inline]
    pub(crate) fn section_until(&self, letters: usize, stop: Stop) -> Result<Option<&Section>> {
        let slot = self.slots.iter().find(|slot| slot.letters == letters);
        slot.map(|slot| slot.section(stop)).transpose()
    }

    pub(crate) fn sections(&self, stop: Stop) -> Result<Vec<&Section>> {
        self.slots.iter().map(|slot| slot.section(stop)).collect()
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").field("words", &self.len()).finish_non_exhaustive()
    }
}
