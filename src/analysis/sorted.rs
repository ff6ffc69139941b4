//! The words of several graphs, in lexicographic order.

use crate::dictionary::{WordId, Words};
use crate::index::Section;
use crate::util::watch::{Watch, Watched};

pub(super) struct Sorted<'a> {
    pub sections: &'a [&'a Section],
    /// All the words, end to end.
    text: String,
    pub words: Vec<Word>,
    /// For each section and id, the word's place in `words`.
    ranks: Vec<Vec<u32>>,
}

#[derive(Clone, Copy)]
pub(super) struct Word {
    pub section: usize,
    pub id: WordId,
    text_start: usize,
    text_end: usize,
}

impl<'a> Sorted<'a> {
    pub fn new(sections: &'a [&'a Section], watch: &mut Watch) -> Watched<Self> {
        let mut text = String::new();
        let mut words = Vec::new();
        let mut ranks = Vec::new();
        for (section, Section { words: own, .. }) in sections.iter().enumerate() {
            for id in 0..own.count() as WordId {
                watch.spend(16)?;
                let text_start = text.len();
                own.spell(id, &mut text);
                words.push(Word { section, id, text_start, text_end: text.len() });
            }
            ranks.push(vec![0; own.count()]);
        }
        let bytes = |word: &Word| &text.as_bytes()[word.text_start..word.text_end];
        watch.sort_by(&mut words, |a, b| bytes(a).cmp(bytes(b)))?;
        for (word, rank) in words.iter().zip(0..) {
            watch.spend(2)?;
            ranks[word.section][word.id as usize] = rank;
        }
        Ok(Self { sections, text, words, ranks })
    }

    pub fn section(&self, word: &Word) -> &'a Section {
        self.sections[word.section]
    }

    pub fn text(&self, word: &Word) -> &str {
        &self.text[word.text_start..word.text_end]
    }

    /// The sum of all the words' degrees, which is twice the steps.
    pub fn degrees(&self, watch: &mut Watch) -> Watched<u64> {
        let mut degrees = 0;
        for word in &self.words {
            watch.spend(4)?;
            degrees += self.section(word).adjacency.degree(word.id) as u64;
        }
        Ok(degrees)
    }

    /// The places of the neighbours of `word`, ascending.
    pub fn neighbors(&self, word: &Word, watch: &mut Watch) -> Watched<Vec<u32>> {
        let mut places = Vec::new();
        for id in self.section(word).adjacency.neighbors(word.id) {
            watch.spend(2)?;
            places.push(self.ranks[word.section][id as usize]);
        }
        watch.sort_by(&mut places, Ord::cmp)?;
        Ok(places)
    }
}
