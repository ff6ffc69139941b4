//! Stored links as a source of neighbours: the one for many queries.

use super::{Adjacency, GroupId, LARGEST_IN_CACHE, Neighbors, Tiles};
use crate::dictionary::{Vocabulary, WordId, Words};
use crate::steps::around;
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Watch, Watched};

pub(crate) struct Linked<'a> {
    pub words: &'a Vocabulary,
    pub adjacency: &'a Adjacency,
    pub tiles: &'a Tiles,
}

impl Neighbors for Linked<'_> {
    fn words(&self) -> &dyn Words {
        self.words
    }

    fn find(&self, word: &str) -> Option<WordId> {
        self.words.find(word)
    }

    fn around(&self, word: &str, out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        around(self.words, word, out, watch)
    }

    fn gather(&self, words: &[WordId], out: &mut IdBuffer, watch: &mut Watch) -> Watched {
        let links = self.adjacency.all_links();
        if links.len() > LARGEST_IN_CACHE {
            // Each copy below waits for the one before it. Here the waits for memory overlap.
            let first_link = |&word: &WordId| links.items[links.span(word).start];
            std::hint::black_box(words.iter().map(first_link).fold(0, |all, link| all | link));
        }
        out.extend_from_spans(&links.items, words.iter().map(|&word| links.span(word)));
        watch.spend(4 * words.len())
    }

    fn links<'a>(
        &'a self,
        word: WordId,
        _: &'a mut IdBuffer,
        _: &mut Watch,
    ) -> Watched<&'a [WordId]> {
        Ok(self.adjacency.links(word))
    }

    fn tiles(&self) -> &Tiles {
        self.tiles
    }

    fn group_count(&self) -> usize {
        self.adjacency.groups().len()
    }

    fn groups_of(&self, word: WordId) -> &[GroupId] {
        self.adjacency.groups_of(word)
    }

    fn members(&self, group: GroupId) -> &[WordId] {
        self.adjacency.groups().get(group)
    }
}
