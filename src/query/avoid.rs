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

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str)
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

#[derive(Debug)]
struct Remembered {
    serials: Serials,
    ids: Vec<WordId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Serials {
    set: u64,
    section: u64,
}

impl Avoided {
    /// The listed words that `query` avoids, and then those of `also`.
    #[inline]
    pub fn ids(
        &mut self,
        source: Source,
        query: &Query,
        also: &[WordId],
        watch: &mut Watch,
    ) -> Watched<&[WordId]> {
        self.ids.clear();
        find_all(source, query.avoid, &mut self.ids, watch)?;
        if let Some(set) = query.avoid_set {
            self.add(source, set, watch)?;
        }
        self.ids.extend(also);
        Ok(&self.ids)
    }

    fn add(&mut self, source: Source, set: &AvoidSet, watch: &mut Watch) -> Watched {
        let Some(section) = source.section else {
            return find_all(source, &set.words, &mut self.ids, watch);
        };
        let serials = Serials { set: set.serial, section: section.serial };
        let known = match self.remembered.iter().position(|known| known.serials == serials) {
            Some(place) => self.remembered.remove(place),
            None => {
                let mut ids = self.take_spare();
                find_all(source, &set.words, &mut ids, watch)?;
                Remembered { serials, ids }
            }
        };
        self.ids.extend(&known.ids);
        self.remembered.push(known);
        Ok(())
    }

    /// An empty list. Once the memory is full, it is the one that was used longest ago.
    fn take_spare(&mut self) -> Vec<WordId> {
        if self.remembered.len() < REMEMBERED {
            return Vec::new();
        }
        let mut ids = self.remembered.remove(0).ids;
        ids.clear();
        ids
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
