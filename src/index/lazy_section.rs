//! One graph of an index, which is built or read when it is first needed.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::Section;
use super::file::{Paged, Saved};
use crate::dictionary::{Vocabulary, Words};
use crate::error::{Error, ErrorKind, Result};
use crate::util::watch::Watch;

/// What a question costs when it is answered from the pages of a file, against [`PAGING_BUDGET`].
#[derive(Clone, Copy)]
pub(crate) enum Use {
    Lookup = 1,
    Search = 200,
}

/// One search, and the lookups around it. More than that, and the graph is worth reading whole.
const PAGING_BUDGET: usize = 300;

pub(super) struct LazySection {
    /// Ascending, and never empty.
    pub lengths: Vec<usize>,
    pub words: usize,
    pub has_numbers: bool,
    section: OnceLock<Arc<Section>>,
    /// `None` once the section is ready, which lets go of the dictionary's shelves or the file.
    origin: Mutex<Option<Origin>>,
    paging_spent: AtomicUsize,
}

enum Origin {
    Words(Vocabulary),
    File(Arc<Saved>),
    /// What was wrong with the file. Finding it again would cost every later question a whole read.
    Damaged(String),
}

impl LazySection {
    fn describing(words: &Vocabulary) -> Self {
        Self {
            lengths: words.shelves().iter().map(|shelf| shelf.letters()).collect(),
            words: words.count(),
            has_numbers: words.shelves().iter().any(|shelf| !shelf.numbers().is_empty()),
            section: OnceLock::new(),
            origin: Mutex::new(None),
            paging_spent: AtomicUsize::new(0),
        }
    }

    pub fn ready(section: Section) -> Self {
        let graph = Self::describing(&section.words);
        Self { section: Arc::new(section).into(), ..graph }
    }

    pub fn unbuilt(words: Vocabulary) -> Self {
        let graph = Self::describing(&words);
        Self { origin: Mutex::new(Some(Origin::Words(words))), ..graph }
    }

    pub fn unread(saved: Saved) -> Self {
        let shelves = saved.entry.shelves();
        Self {
            lengths: shelves.iter().map(|shelf| shelf.letters).collect(),
            words: shelves.iter().map(|shelf| shelf.words).sum(),
            has_numbers: shelves.iter().any(|shelf| shelf.has_numbers),
            section: OnceLock::new(),
            origin: Mutex::new(Some(Origin::File(Arc::new(saved)))),
            paging_spent: AtomicUsize::new(0),
        }
    }

    #[inline]
    pub fn section_if_ready(&self) -> Option<&Arc<Section>> {
        self.section.get()
    }

    #[inline]
    pub fn section(&self, watch: &mut Watch) -> Result<&Arc<Section>> {
        self.section.get().map_or_else(|| self.prepare(watch), Ok)
    }

    /// The graph as its file has it, if it is large, is not read yet, and has been asked little.
    #[cold]
    pub fn paged(&self, cost: Use, least_size: u64) -> Option<Paged> {
        let spent = self.paging_spent.fetch_add(cost as usize, Ordering::Relaxed);
        match &*self.origin() {
            Some(Origin::File(saved)) if spent + cost as usize <= PAGING_BUDGET => {
                Paged::new(saved, least_size)
            }
            _ => None,
        }
    }

    fn origin(&self) -> MutexGuard<'_, Option<Origin>> {
        self.origin.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cold]
    fn prepare(&self, watch: &mut Watch) -> Result<&Arc<Section>> {
        let mut origin = self.origin();
        watch.spend(0)?;
        let section = match &*origin {
            None => return Ok(self.section.wait()),
            Some(Origin::Words(words)) => Section::build(words, 1, watch)?,
            Some(Origin::File(saved)) => match saved.entry.read(&*saved.store, watch) {
                Err(error) if error.kind() == ErrorKind::DamagedIndex => {
                    *origin = Some(Origin::Damaged(error.to_string()));
                    return Err(error);
                }
                read => read?,
            },
            Some(Origin::Damaged(message)) => {
                return Err(Error::new(ErrorKind::DamagedIndex, &**message));
            }
        };
        let section = self.section.get_or_init(|| Arc::new(section));
        *origin = None;
        Ok(section)
    }
}
