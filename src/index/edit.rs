//! A new index from an old one: with a few words changed, or with other tables and labels.

use std::sync::Arc;

use super::{Index, IndexBuilder, LazySection, Section};
use crate::dictionary::{
    Dictionary, DictionaryBuilder, MAX_WORDS, Shelf, WordId, Words, too_many_words,
};
use crate::error::Result;
use crate::util::sort::sort;
use crate::util::text::quote;
use crate::util::watch::Watch;

impl Index {
    /// An index of these words, less those of `remove`, with those of `add`. This one is unchanged,
    /// and can go on serving. A word in both lists stays, and an added number replaces the old one.
    /// If the list has numbers, give each new word one, or it is [hidden](Self::hides).
    ///
    /// Only the lengths whose words or numbers change are built again, which under
    /// [`Steps::Edit`](crate::Steps::Edit) means all. Those lose their tables and labels;
    /// [`IndexBuilder::edit`] can build new ones, or say which were lost. The other lengths are
    /// shared, with all that they have.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index};
    ///
    /// let old = Index::new(&Dictionary::new(["cold", "cord", "hot"])?)?;
    /// let new = old.edited(&Dictionary::new(["bold"])?, &Dictionary::new(["cord"])?)?;
    /// assert!(new.contains("bold")? && !new.contains("cord")? && old.contains("cord")?);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`preload`](Self::preload), or if there would be over [`MAX_WORDS`].
    pub fn edited(&self, add: &Dictionary, remove: &Dictionary) -> Result<Self> {
        IndexBuilder::new().edit(self, add, remove)
    }

    /// Those of `words` that are not listed, in sorted order: the ones that [`edited`](Self::edited)
    /// could not remove.
    ///
    /// # Errors
    /// As [`preload`](Self::preload).
    pub fn missing(&self, words: &Dictionary) -> Result<Vec<String>> {
        let mut missing = Vec::new();
        for word in words.words() {
            if !self.contains(&word)? {
                missing.push(word);
            }
        }
        sort(&mut missing);
        Ok(missing)
    }
}

impl IndexBuilder<'_> {
    /// As [`Index::edited`], but builds the lengths that change with these options. The budgets
    /// count only what is built.
    ///
    /// # Errors
    /// As [`Index::edited`] and [`build`](Self::build).
    pub fn edit(&self, index: &Index, add: &Dictionary, remove: &Dictionary) -> Result<Index> {
        let watch = &mut Watch::start(self.stop)?;
        let change = Change { add, remove };
        let mut words = DictionaryBuilder::new();
        words.has_numbers = index.has_numbers();
        let mut graphs = Vec::new();
        let mut replaced = Vec::new();
        for (_, graph) in index.graphs.iter() {
            let can_reach =
                |shelf: &&Shelf| index.steps.can_reach(graph.lengths[0], shelf.letters());
            let named = Vec::from_iter(change.shelves().filter(can_reach));
            if named.is_empty() {
                graphs.push(graph.clone());
                continue;
            }
            let section = &**graph.section(watch)?;
            let is_to_be_prepared =
                self.tabled.has_any_of(&section.words) || self.labelled.has_any_of(&section.words);
            if !is_to_be_prepared && !change.alters(section, &named) {
                graphs.push(graph.clone());
                continue;
            }
            for shelf in section.words.shelves() {
                copy(shelf, &mut words, |word| change.keeps(word), watch)?;
            }
            replaced.push(section);
        }
        for shelf in add.shelves() {
            let has_it =
                |graph: &Arc<LazySection>| index.steps.can_reach(graph.lengths[0], shelf.letters());
            if !graphs.iter().any(has_it) {
                copy(shelf, &mut words, |_| true, watch)?;
            }
        }
        let words = words.build_watched(self.threads, watch)?.with_steps(index.steps);
        let rebuilt = self.build_watched(&words, watch)?;
        graphs.extend(rebuilt.graphs.iter().map(|(_, graph)| graph.clone()));
        let mut edited = index.with_graphs(graphs.into_iter());
        edited.provenance.files.include(&add.provenance.files);
        edited.provenance.files.include(&remove.provenance.files);
        if edited.len() > MAX_WORDS {
            return Err(too_many_words());
        }
        self.note_losses(&replaced, &edited, "those words changed");
        self.note_unnumbered(index, &edited, &change)?;
        Ok(edited)
    }

    /// A copy of `index` with the tables and labels that this builder names. If it names no tables
    /// the old ones are kept, and likewise labels. Labels that are there are not built again.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index, IndexBuilder};
    ///
    /// let words = Dictionary::new(('a'..='z').map(|letter| format!("{letter}at")))?;
    /// let tabled = IndexBuilder::new().tables([3]).build(&words)?;
    /// let both = IndexBuilder::new().labels([3]).rebuild(&tabled)?;
    /// assert!(both.statistics(3)?.table_bytes > 0 && both.heap_size() > tabled.heap_size());
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Index::preload`] and [`build`](Self::build).
    pub fn rebuild(&self, index: &Index) -> Result<Index> {
        let watch = &mut Watch::start(self.stop)?;
        let old_sections = index.sections(watch)?;
        let mut sections = Vec::new();
        for old in &old_sections {
            watch.spend(old.words.count())?;
            let mut section = old.bare_copy();
            // The first format has none.
            section.add_landmarks(watch)?;
            let is_labelled = self.labelled.has_any_of(&old.words);
            if is_labelled || self.labelled.is_empty() {
                section.labels = old.labels.clone();
            }
            if self.tabled.is_empty() {
                section.tables = old.tables.clone();
            }
            if !is_labelled || section.labels.is_some() {
                (self.progress)(section.words.count());
            }
            sections.push(section);
        }
        self.add_labels(&mut sections, watch)?;
        self.add_tables(&mut sections, watch)?;
        let graphs = sections.into_iter().map(LazySection::ready).map(Arc::new);
        let rebuilt = index.with_graphs(graphs);
        self.note_losses(&old_sections, &rebuilt, "the options leave them out");
        Ok(rebuilt)
    }

    fn note_unnumbered(&self, old: &Index, new: &Index, change: &Change) -> Result<()> {
        let Some(report) = self.notes.filter(|_| old.has_numbers()) else { return Ok(()) };
        let mut unnumbered = Vec::new();
        for word in change.add.words() {
            let is_new = !old.contains(&word)? || change.remove.contains(&word);
            if is_new && new.number(&word)?.is_none() {
                unnumbered.push(word);
            }
        }
        if let Some(first) = unnumbered.iter().min() {
            let (word, more) = (quote(first), unnumbered.len() - 1);
            let others = if more > 0 { format!(" and {more} more") } else { String::new() };
            report(&format!(
                "added {word}{others} with no number to a list that has numbers; a game hides such a word, so give each a number above 0"
            ));
        }
        Ok(())
    }

    fn note_losses(&self, old_sections: &[&Section], new: &Index, reason: &str) {
        let Some(report) = self.notes else { return };
        for old in old_sections {
            let Some(new) = new.section_if_ready(old.words.shelves()[0].letters()) else {
                continue;
            };
            let lost_tables = !old.tables.is_empty() && new.tables.is_empty();
            let lost_labels = old.labels.is_some() && new.labels.is_none();
            let lost = match (lost_tables, lost_labels) {
                (true, true) => "tables and labels",
                (true, false) => "tables",
                (false, true) => "labels",
                (false, false) => continue,
            };
            report(&format!("dropped the {lost} of {}, because {reason}", old.name()));
        }
    }
}

/// The words to add and to remove.
struct Change<'a> {
    add: &'a Dictionary,
    remove: &'a Dictionary,
}

impl Change<'_> {
    fn shelves(&self) -> impl Iterator<Item = &Shelf> {
        self.add.shelves().iter().chain(self.remove.shelves()).map(|shelf| &**shelf)
    }

    /// Whether an old word is copied as it is, with its number.
    fn keeps(&self, word: &str) -> bool {
        !self.remove.contains(word) && self.add.number(word).is_none()
    }

    /// Whether any word of the `named` shelves would come, go or get another number.
    fn alters(&self, section: &Section, named: &[&Shelf]) -> bool {
        let is_altered = |word: &str| match section.words.find(word) {
            None => self.add.contains(word),
            Some(_) if self.keeps(word) => false,
            Some(old) => {
                !self.add.contains(word) || self.add.number(word) != section.words.number(old)
            }
        };
        let mut shelves = named.iter();
        shelves.any(|shelf| (0..shelf.len() as WordId).any(|id| is_altered(&shelf.rows().text(id))))
    }
}

fn copy(
    shelf: &Shelf,
    builder: &mut DictionaryBuilder,
    keep: impl Fn(&str) -> bool,
    watch: &mut Watch,
) -> Result<()> {
    let mut word = String::new();
    for id in 0..shelf.len() as WordId {
        watch.spend(32)?;
        word.clear();
        shelf.rows().spell(id, &mut word);
        match shelf.number(id) {
            _ if !keep(&word) => {}
            Some(number) => builder.add_with_number(&word, number)?,
            None => builder.add(&word)?,
        }
    }
    Ok(())
}
