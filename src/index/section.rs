//! All that an index holds for one graph: a word length, or every word if steps change a length.

use std::sync::OnceLock;

use super::graded::Graded;
use super::landmarks::LEAST_MEAN_DEPTH;
use super::numbering::Numbering;
use super::{Components, Labels, Landmarks, Tables};
use crate::dictionary::{Hidden, Vocabulary, next_serial};
use crate::neighbors::{Adjacency, Linked, Tiles};
use crate::steps::{Steps, Tags};
use crate::util::fast_paths::FastPath;
use crate::util::watch::{Watch, Watched};

/// In a smaller component, the search is over before counting letters pays.
const FEWEST_WORDS_FOR_LETTERS: usize = 1 << 18;
/// In a sparser list the ladders are longer than the letters say, and the tries that fail cost more
/// than the last one saves. Tags make a try cheaper.
const LEAST_DENSITY: f64 = 1.0;
const LEAST_DENSITY_FOR_TAGS: f64 = 0.75;

#[derive(Debug)]
pub(crate) struct Section {
    /// Two sections of this process have the same one only if they number their words alike.
    pub serial: u64,
    pub words: Vocabulary,
    pub adjacency: Adjacency,
    pub tiles: Tiles,
    pub components: Components,
    /// Whether the letters that differ from an end are a bound that pays, in the first component.
    pub is_guided_by_letters: bool,
    /// They apply that bound sooner, where there are no groups.
    pub tags: Option<Tags>,
    pub landmarks: Landmarks,
    pub labels: Option<Labels>,
    pub tables: Tables,
    /// By whether words are hidden for their numbers, and for being coarse.
    pub graded: [[OnceLock<Graded>; 2]; 2],
}

impl Section {
    /// Links `words`, and numbers them by component.
    pub fn build(words: &Vocabulary, threads: usize, watch: &mut Watch) -> Watched<Self> {
        let adjacency = Adjacency::build(words, threads, watch)?;
        let Numbering { order, new_ids, adjacency, components, mean_depth } =
            Numbering::of(adjacency, watch)?;
        watch.spend(8 * order.len())?;
        let words = words.renumbered(order, new_ids);
        let mut section = Self::with(words, adjacency, components, watch)?;
        if mean_depth >= LEAST_MEAN_DEPTH {
            section.add_landmarks(watch)?;
        }
        Ok(section)
    }

    pub fn new(words: Vocabulary, adjacency: Adjacency, watch: &mut Watch) -> Watched<Self> {
        watch.spend(adjacency.all_links().items.len())?;
        let components = Components::of(&adjacency);
        Self::with(words, adjacency, components, watch)
    }

    fn with(
        words: Vocabulary,
        adjacency: Adjacency,
        components: Components,
        watch: &mut Watch,
    ) -> Watched<Self> {
        watch.spend(16 * components.first())?;
        let tiles = Tiles::build(&adjacency, components.first());
        if words.steps.includes(Steps::Anagram) {
            // An unlisted word needs them, and a query must not wait for them.
            for shelf in words.shelves() {
                watch.spend(shelf.rows().bytes().len())?;
                shelf.anagrams();
            }
        }
        let may_count_letters = words.steps == Steps::Change
            && components.first() >= FEWEST_WORDS_FOR_LETTERS
            && FastPath::Letters.is_on();
        let has_groups = adjacency.groups().len() > 0;
        let density = density(&words, &adjacency);
        let may_tag = may_count_letters
            && !has_groups
            && density >= LEAST_DENSITY_FOR_TAGS
            && tiles.blocks() == 0;
        let tagged = words.only().filter(|_| may_tag && FastPath::Tags.is_on());
        let tags =
            tagged.and_then(|shelf| Tags::of(shelf, adjacency.all_links(), components.first()));
        let is_guided_by_letters =
            tags.is_some() || may_count_letters && (has_groups || density >= LEAST_DENSITY);
        Ok(Self {
            serial: next_serial(),
            is_guided_by_letters,
            tags,
            words,
            tiles,
            components,
            adjacency,
            landmarks: Landmarks::default(),
            labels: None,
            tables: Tables::default(),
            graded: Default::default(),
        })
    }

    /// A copy with no tables or labels.
    pub fn bare_copy(&self) -> Self {
        Self {
            serial: self.serial,
            is_guided_by_letters: self.is_guided_by_letters,
            words: self.words.clone(),
            adjacency: self.adjacency.clone(),
            tiles: self.tiles.clone(),
            tags: self.tags.clone(),
            components: self.components.clone(),
            landmarks: self.landmarks.clone(),
            labels: None,
            tables: Tables::default(),
            graded: Default::default(),
        }
    }

    /// Adds them if they would pay, and are not there.
    pub fn add_landmarks(&mut self, watch: &mut Watch) -> Watched {
        if self.landmarks.0.is_empty() {
            self.landmarks = Landmarks::build(&self.adjacency, self.components.first(), watch)?;
        }
        Ok(())
    }

    pub fn graded(&self, hidden: Hidden) -> &Graded {
        // Indexes that hide differently may share a section.
        let known = &self.graded[usize::from(hidden.by_number)][usize::from(hidden.coarse)];
        known.get_or_init(|| Graded::of(&self.words, hidden))
    }

    /// For messages: `5-letter words`, or `words`.
    pub fn name(&self) -> String {
        self.words
            .only()
            .map_or("words".into(), |shelf| format!("{}-letter words", shelf.letters()))
    }

    #[inline]
    pub fn source(&self) -> Linked<'_> {
        Linked { words: &self.words, adjacency: &self.adjacency, tiles: &self.tiles }
    }

    pub fn heap_size(&self) -> usize {
        let graph = self.words.heap_size()
            + self.adjacency.heap_size()
            + self.tiles.heap_size()
            + self.tags.as_ref().map_or(0, Tags::heap_size)
            + self.components.heap_size();
        let labels = self.labels.as_ref().map_or(0, |labels| labels.entries.heap_size());
        let graded = self.graded.iter().flatten().filter_map(OnceLock::get);
        let graded: usize = graded.map(Graded::heap_size).sum();
        size_of::<Self>()
            + graph
            + labels
            + graded
            + self.landmarks.0.heap_size()
            + self.tables.heap_size()
    }
}

/// The links for each letter of the words.
fn density(words: &Vocabulary, adjacency: &Adjacency) -> f64 {
    let letters: usize = words.shelves().iter().map(|shelf| shelf.len() * shelf.letters()).sum();
    adjacency.all_links().items.len() as f64 / letters as f64
}
