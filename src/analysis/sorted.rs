//! The words of several graphs, in lexicographic order.

use crate::dictionary::{WordId, Words};
use crate::error::Result;
use crate::index::Section;
use crate::util::prefetch::prefetch;
use crate::util::sort::sort;
use crate::util::watch::{Watch, Watched};

/// How many words ahead a pass in sorted order asks for the text, which lies in the order of the ids.
const LOOK_AHEAD: usize = 32;

pub(super) struct Sorted<'a> {
    pub sections: &'a [&'a Section],
    /// All the words, end to end.
    text: String,
    pub words: Vec<Word>,
    /// For each section and id, the word's place in `words`.
    places: Vec<Vec<u32>>,
}

#[derive(Clone, Copy)]
pub(super) struct Word {
    /// Its first bytes, which settle most comparisons with no look at the text.
    prefix: [u8; 16],
    text_start: usize,
    text_size: u16,
    section: u16,
    pub id: WordId,
}

impl Word {
    pub fn section(&self) -> usize {
        self.section.into()
    }

    fn within<'t>(&self, text: &'t str) -> &'t str {
        &text[self.text_start..][..self.text_size.into()]
    }
}

impl<'a> Sorted<'a> {
    pub fn new(sections: &'a [&'a Section], watch: &mut Watch) -> Watched<Self> {
        let mut text = String::new();
        let mut words = Vec::with_capacity(sections.iter().map(|it| it.words.count()).sum());
        for (Section { words: own, .. }, section) in sections.iter().zip(0..) {
            for id in 0..own.count() as WordId {
                watch.spend(16)?;
                let text_start = text.len();
                own.spell(id, &mut text);
                let bytes = &text.as_bytes()[text_start..];
                let prefix = std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0));
                words.push(Word { prefix, text_start, text_size: bytes.len() as u16, section, id });
            }
        }
        watch.sort_by(&mut words, 1, |a, b| {
            match [a.prefix, b.prefix].map(u128::from_be_bytes) {
                [first, second] if first == second => a.within(&text).cmp(b.within(&text)),
                [first, second] => first.cmp(&second),
            }
        })?;
        let mut places = Vec::from_iter(sections.iter().map(|it| vec![0; it.words.count()]));
        for (word, place) in words.iter().zip(0..) {
            places[word.section()][word.id as usize] = place;
        }
        Ok(Self { sections, text, words, places })
    }

    pub fn section(&self, word: &Word) -> &'a Section {
        self.sections[word.section()]
    }

    pub fn text(&self, word: &Word) -> &str {
        word.within(&self.text)
    }

    /// Each word's text in turn.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.words.iter().enumerate().map(|(place, word)| {
            let later = self.words.get(place + LOOK_AHEAD).unwrap_or(word);
            prefetch(self.text.as_bytes(), later.text_start);
            self.text(word)
        })
    }

    /// The first word that has one of these ASCII `letters`.
    pub fn first_with(&self, letters: [char; 3]) -> Option<&str> {
        let is_one = |found, byte: u8| found | letters.contains(&byte.into());
        let has_any = self.text.bytes().fold(false, is_one);
        has_any.then(|| self.texts().find(|word| word.contains(letters)))?
    }

    /// Each word's section, id and place. A pass in this order reads memory in turn.
    pub fn by_id(&self) -> impl Iterator<Item = (usize, WordId, usize)> {
        self.places.iter().enumerate().flat_map(|(section, places)| {
            places.iter().zip(0..).map(move |(&place, id)| (section, id, place as usize))
        })
    }

    /// The sum of all the words' degrees, which is twice the steps.
    pub fn degrees(&self) -> u64 {
        self.sections.iter().map(|section| section.adjacency.degrees()).sum()
    }

    /// Fills `places` with those of a word's neighbours, ascending.
    pub fn neighbors(&self, section: usize, id: WordId, places: &mut Vec<u32>) {
        let adjacency = &self.sections[section].adjacency;
        places.clear();
        places.extend(adjacency.neighbors(id).map(|other| self.places[section][other as usize]));
        // Links are in text order already.
        if !adjacency.groups_of(id).is_empty() {
            sort(places);
        }
    }

    /// Shows `visit` the places of the two words of each step, the lesser first, in order.
    pub fn each_step(&self, mut visit: impl FnMut(u32, u32) -> Result<()>) -> Result<()> {
        let mut others = Vec::new();
        for (word, place) in self.words.iter().zip(0..) {
            self.neighbors(word.section(), word.id, &mut others);
            others.iter().filter(|&&other| other > place).try_for_each(|&it| visit(place, it))?;
        }
        Ok(())
    }
}
