//! Words to keep out of ladders, and their ids.

use hashbrown::HashSet;

use super::Query;
use super::source::Source;
use crate::dictionary::{WordId, next_serial};
use crate::util::watch::{Watch, Watched};

/// Sets of ids that a searcher remembers: enough for the word lengths of a game.
const REMEMBERED: usize = 16;

/// The words that [`Rules`](super::Rules) avoid.
#[derive(Clone, Debug, Default)]
pub(super) struct AvoidSet {
    words: HashSet<String>,
    /// Changes whenever the words do.
    serial: u64,
}

impl AvoidSet {
    pub fn insert(&mut self, word: String) {
        self.words.insert(word);
        self.serial = next_serial();
    }

    pub fn contains(&self, word: &str) -> bool {
        self.words.contains(word)
    }
}

/// A searcher's memory of which ids a set's words have in which section. Looking them up would
/// otherwise cost more than the search.
#[derive(Debug, Default)]
pub(super) struct Avoided {
    /// The most recently used comes last.
    remembered: Vec<Remembered>,
    ids: Vec<WordId>,
}

#[derive(Debug, Default)]
struct Remembered {
    /// Those of the set and the section, once `ids` is whole.
    serials: Option<(u64, u64)>,
    ids: Vec<WordId>,
}

impl Avoided {
    /// The listed words that `query` avoids.
    #[inline]
    pub fn ids(&mut self, source: Source, query: &Query, watch: &mut Watch) -> Watched<&[WordId]> {
        self.ids.clear();
        find_all(source, query.avoid, &mut self.ids, watch)?;
        if let Some(set) = query.avoid_set {
            self.add(source, set, watch)?;
        }
        Ok(&self.ids)
    }

    fn add(&mut self, source: Source, set: &AvoidSet, watch: &mut Watch) -> Watched {
        let Some(section) = source.section else {
            return find_all(source, &set.words, &mut self.ids, watch);
        };
        let serials = Some((set.serial, section.serial));
        let place = self.remembered.iter().position(|known| known.serials == serials);
        match place {
            None if self.remembered.len() < REMEMBERED => {
                self.remembered.push(Remembered::default())
            }
            _ => self.remembered[place.unwrap_or(0)..].rotate_left(1),
        }
        let Some(known) = self.remembered.last_mut() else { return Ok(()) };
        if place.is_none() {
            known.serials = None;
            known.ids.clear();
            find_all(source, &set.words, &mut known.ids, watch)?;
            known.serials = serials;
        }
        self.ids.extend(&known.ids);
        Ok(())
    }
}

#[inline]
fn find_all(
    source: Source,
    words: impl IntoIterator<Item = impl AsRef<str>>,
    ids: &mut Vec<WordId>,
    watch: &mut Watch,
) -> Watched {
    for word in words {
        watch.spend(word.as_ref().len() + 16)?;
        ids.extend(source.neighbors.find(word.as_ref()));
    }
    Ok(())
}
