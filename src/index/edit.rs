//! A new index with a few words changed, which shares the rest with the old one.

use super::{Index, IndexBuilder};
use crate::dictionary::{
    Dictionary, DictionaryBuilder, MAX_WORDS, Shelf, WordId, Words, too_many_words,
};
use crate::error::Result;

impl Index {
    /// An index of these words, less those of `remove`, with those of `add`. This one is unchanged,
    /// and can go on serving. A word in both lists stays, and an added number replaces the old one.
    ///
    /// Only the lengths that the two lists have are built again, which under
    /// [`Steps::Edit`](crate::Steps::Edit) means all. Those lose their tables and labels, unless
    /// [`IndexBuilder::edit`] is asked for new ones. The rest are shared, with all that they have.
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
}

impl IndexBuilder<'_> {
    /// As [`Index::edited`], but builds the lengths that change with these options. The budgets
    /// count only what is built.
    ///
    /// # Errors
    /// As [`Index::edited`] and [`build`](Self::build).
    pub fn edit(&self, index: &Index, add: &Dictionary, remove: &Dictionary) -> Result<Index> {
        let changed = || add.shelves().iter().chain(remove.shelves()).map(|shelf| shelf.letters());
        let (touched, kept): (Vec<_>, Vec<_>) = index.slots.iter().partition(|(letters, _)| {
            changed().any(|other| index.steps.can_reach(*letters, other))
        });
        let mut builder = DictionaryBuilder::new();
        for (_, slot) in touched {
            for shelf in slot.section(self.stop)?.words.shelves() {
                copy(shelf, &mut builder, |word| {
                    !remove.contains(word) && add.number(word).is_none()
                })?;
            }
        }
        for shelf in add.shelves() {
            copy(shelf, &mut builder, |_| true)?;
        }
        let rebuilt = self.build(&builder.build_until(self.stop)?.with_steps(index.steps))?;
        let slots = kept.into_iter().chain(rebuilt.slots.iter()).map(|(_, slot)| slot.clone());
        let edited = Index::from_slots(slots, index.steps, index.spelling);
        if edited.len() > MAX_WORDS { Err(too_many_words()) } else { Ok(edited) }
    }
}

fn copy(shelf: &Shelf, builder: &mut DictionaryBuilder, keep: impl Fn(&str) -> bool) -> Result<()> {
    let mut word = String::new();
    for id in 0..shelf.len() as WordId {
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
