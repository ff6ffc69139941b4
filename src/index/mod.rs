//! Adjacency, components, tables and labels, built once for many queries.

mod builder;
mod cluster;
mod components;
mod edit;
mod file;
mod graded;
mod hidden;
mod labels;
mod landmarks;
mod lazy_section;
mod numbering;
mod prepare;
mod section;
mod tables;

use std::fmt;
use std::sync::Arc;

pub use builder::IndexBuilder;
pub(crate) use components::Components;
pub(crate) use file::Paged;
pub(crate) use labels::{HubTable, Labels};
pub(crate) use landmarks::Landmarks;
use lazy_section::LazySection;
pub(crate) use lazy_section::Use;
pub(crate) use section::Section;
pub(crate) use tables::{TableRow, Tables, table_size};

use crate::dictionary::{Dictionary, Provenance, SpellingBits, Steps, Vocabulary, letters_in};
use crate::error::Result;
use crate::neighbors::Neighbors;
use crate::util::fast_paths::FastPath;
use crate::util::sort::sort_by;
use crate::util::watch::{Stop, Watch};

/// A smaller graph is read whole in about a millisecond. A fuzzer's small graphs are all paged.
const LEAST_PAGED_BYTES: u64 = if cfg!(fuzzing) { 0 } else { 1 << 20 };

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
    /// Each graph, after the letters in its shortest words. Ascending.
    graphs: Arc<[(usize, Arc<LazySection>)]>,
    steps: Steps,
    pub(crate) spelling: SpellingBits,
    pub(crate) provenance: Provenance,
}

/// What an index says of a word that it lists.
pub(crate) struct Listing {
    pub number: Option<f64>,
}

impl Index {
    /// Indexes every word, on this thread, in time and memory linear in their letters.
    /// [`IndexBuilder`] has more options.
    ///
    /// # Errors
    /// [`TooLarge`](crate::ErrorKind::TooLarge) if the words of one length have over 2^32 links.
    pub fn new(dictionary: &Dictionary) -> Result<Self> {
        IndexBuilder::new().build(dictionary)
    }

    /// An index that builds each word length when it is first needed.
    pub fn lazy(dictionary: &Dictionary) -> Self {
        let unbuilt = |shelves| LazySection::unbuilt(Vocabulary::new(shelves, dictionary.steps()));
        let graphs = dictionary.graphs().map(unbuilt).map(Arc::new);
        Self::of_dictionary(graphs, dictionary)
    }

    fn of_dictionary(graphs: impl Iterator<Item = Arc<LazySection>>, words: &Dictionary) -> Self {
        let provenance = words.provenance.clone();
        Self { provenance, ..Self::from_graphs(graphs, words.steps(), words.spelling) }
    }

    /// An index of other graphs, that is otherwise like this one.
    fn with_graphs(&self, graphs: impl Iterator<Item = Arc<LazySection>>) -> Self {
        let provenance = self.provenance.clone();
        Self { provenance, ..Self::from_graphs(graphs, self.steps, self.spelling) }
    }

    /// A copy of the graph that has the words of so many letters, with no tables or labels.
    #[doc(hidden)]
    pub fn graph_of(&self, letters: usize) -> Result<Self> {
        let section = self.section_for_query(letters, Stop::NEVER)?.map(|section| &**section);
        Ok(Self::of_graph(section, self.steps, self.spelling, self.has_numbers()))
    }

    /// An index of one graph of another, with no tables or labels.
    pub(crate) fn of_graph(
        section: Option<&Section>,
        steps: Steps,
        spelling: SpellingBits,
        has_numbers: bool,
    ) -> Self {
        let copy = |section: &Section| {
            let mut copy = section.bare_copy();
            // Otherwise a game on the copy would show the words that the whole list hides.
            if has_numbers {
                copy.words.mark_as_numbered();
            }
            Arc::new(LazySection::ready(copy))
        };
        let graph = section.map(copy);
        Self::from_graphs(graph.into_iter(), steps, spelling)
    }

    fn from_graphs(
        graphs: impl Iterator<Item = Arc<LazySection>>,
        steps: Steps,
        spelling: SpellingBits,
    ) -> Self {
        let mut graphs: Vec<_> = graphs.map(|graph| (graph.lengths[0], graph)).collect();
        sort_by(&mut graphs, |a, b| a.0.cmp(&b.0));
        Self { graphs: graphs.into(), steps, spelling, provenance: Provenance::default() }
    }

    /// What a step may do among these words.
    pub fn steps(&self) -> Steps {
        self.steps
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
        self.sections(&mut Watch::new(stop)).map(drop)
    }

    /// The number of distinct words.
    pub fn len(&self) -> usize {
        self.graphs.iter().map(|(_, graph)| graph.words).sum()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.graphs.is_empty()
    }

    /// The lengths that words have, ascending.
    pub fn word_lengths(&self) -> impl Iterator<Item = usize> {
        self.graphs.iter().flat_map(|(_, graph)| graph.lengths.iter().copied())
    }

    /// As [`Dictionary::has_numbers`].
    pub fn has_numbers(&self) -> bool {
        self.graphs.iter().any(|(_, graph)| graph.has_numbers)
    }

    /// As [`Dictionary::contains`].
    ///
    /// # Errors
    /// As [`preload`](Self::preload).
    pub fn contains(&self, word: &str) -> Result<bool> {
        Ok(self.look_up(word, Stop::NEVER)?.is_some())
    }

    /// As [`Dictionary::number`].
    ///
    /// # Errors
    /// As [`preload`](Self::preload).
    pub fn number(&self, word: &str) -> Result<Option<f64>> {
        Ok(self.look_up(word, Stop::NEVER)?.and_then(|listing| listing.number))
    }

    pub(crate) fn look_up(&self, word: &str, stop: Stop) -> Result<Option<Listing>> {
        let letters = letters_in(word);
        if let Some(paged) = self.paged(letters, Use::Lookup) {
            Watch::start(stop.flag_alone())?;
            let found = paged.find(word).map(|id| Listing { number: paged.number(id) });
            if paged.is_sound() {
                return Ok(found);
            }
        }
        let Some(section) = self.section_for_query(letters, stop)? else { return Ok(None) };
        Ok(section.words.find(word).map(|id| Listing { number: section.words.number(id) }))
    }

    /// All the words and their numbers, shared with this index and not copied.
    ///
    /// # Errors
    /// As [`preload`](Self::preload).
    pub fn dictionary(&self) -> Result<Dictionary> {
        let sections = self.sections(&mut Watch::default())?;
        let shelves = sections.iter().flat_map(|section| section.words.shelves()).cloned();
        let mut dictionary = Dictionary::from_shelves(shelves.collect()).with_steps(self.steps);
        dictionary.spelling = self.spelling;
        dictionary.provenance = self.provenance.clone();
        Ok(dictionary)
    }

    /// Bytes held on the heap by the word lengths that are ready, words included. What lies in a
    /// mapped file does not count.
    pub fn heap_size(&self) -> usize {
        let ready = self.graphs.iter().filter_map(|(_, graph)| graph.section_if_ready());
        self.graphs.len() * size_of::<LazySection>()
            + ready.map(|section| section.heap_size()).sum::<usize>()
    }

    /// The graph that a ladder from a word of this many letters can use.
    #[inline]
    fn graph(&self, letters: usize) -> Option<&LazySection> {
        let found = self.graphs.iter().find(|(own, _)| self.steps.can_reach(*own, letters));
        found.map(|(_, graph)| &**graph)
    }

    #[inline]
    pub(crate) fn section(
        &self,
        letters: usize,
        watch: &mut Watch,
    ) -> Result<Option<&Arc<Section>>> {
        self.graph(letters).map(|graph| graph.section(watch)).transpose()
    }

    /// The graph for a query. Preparing it heeds only the query's flag: under short deadlines it
    /// would start again with each query, and never finish.
    pub(crate) fn section_for_query(
        &self,
        letters: usize,
        stop: Stop,
    ) -> Result<Option<&Arc<Section>>> {
        self.section(letters, &mut Watch::new(stop.flag_alone()))
    }

    #[inline]
    pub(crate) fn section_if_ready(&self, letters: usize) -> Option<&Arc<Section>> {
        self.graph(letters)?.section_if_ready()
    }

    /// A way to answer one question that reads only what it needs of a large saved graph.
    #[inline]
    pub(crate) fn paged(&self, letters: usize, cost: Use) -> Option<Paged> {
        // In WebAssembly an index comes whole, and so that code is left out.
        let is_on = FastPath::Pages.is_on() && !cfg!(target_family = "wasm");
        is_on.then(|| self.paged_from(LEAST_PAGED_BYTES, letters, cost))?
    }

    #[inline]
    pub(crate) fn paged_from(&self, least_bytes: u64, letters: usize, cost: Use) -> Option<Paged> {
        let unread = self.graph(letters).filter(|graph| graph.section_if_ready().is_none())?;
        unread.paged(cost, least_bytes)
    }

    pub(crate) fn sections(&self, watch: &mut Watch) -> Result<Vec<&Section>> {
        self.graphs.iter().map(|(_, graph)| Ok(&**graph.section(watch)?)).collect()
    }

    /// The graph that has words of this length, or every graph.
    pub(crate) fn sections_of(
        &self,
        letters: Option<usize>,
        watch: &mut Watch,
    ) -> Result<Vec<&Section>> {
        let Some(letters) = letters else { return self.sections(watch) };
        Ok(self.section(letters, watch)?.map(|section| &**section).into_iter().collect())
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").field("words", &self.len()).finish_non_exhaustive()
    }
}
