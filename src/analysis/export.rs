//! Writes the graph of words for other tools.

use std::io::{self, BufWriter, Write};

use hashbrown::HashMap;

use crate::dictionary::{WordId, Words};
use crate::error::{Error, ErrorKind, Result};
use crate::index::{Index, Section};
use crate::util::text::quote;
use crate::util::watch::{Stop, Watch};

/// What [`Index::export`] writes. Each is lines of text, with the words in lexicographic order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Export {
    /// `a<TAB>b` for each step, where `a` comes before `b`.
    #[default]
    Edges,
    /// `word<TAB>degree<TAB>component`, and its number if the list has numbers. Components count
    /// from 1, in the order of their first words.
    Words,
    /// Matrix Market's `coordinate pattern symmetric`: the lower triangle, with words from 1.
    MatrixMarket,
}

impl Index {
    /// Writes the graph of the words that have this many letters, or of all words. Under
    /// [`Steps::Edit`](crate::Steps::Edit) it is always all.
    ///
    /// ```
    /// use wordladder::{Dictionary, Export, Index, Stop};
    ///
    /// let (index, mut text) = (Index::new(&Dictionary::new(["cord", "cold", "card"])?)?, Vec::new());
    /// index.export(None, Export::Edges, &mut text, Stop::NEVER)?;
    /// assert_eq!(text, b"card\tcord\ncold\tcord\n");
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::Io`], [`ErrorKind::InvalidWord`] before anything is written if a word has a tab
    /// or a line break, or as [`preload_until`](Self::preload_until).
    pub fn export(
        &self,
        letters: Option<usize>,
        what: Export,
        out: impl Write,
        stop: Stop,
    ) -> Result<()> {
        let (sections, watch) = (self.sections_of(letters, stop)?, &mut Watch::start(stop)?);
        let sorted = Sorted::new(&sections, watch)?;
        let mut texts = sorted.words.iter().map(|word| word.text(&sorted.text));
        if let Some(word) =
            texts.find(|word| what != Export::MatrixMarket && word.contains(['\t', '\n', '\r']))
        {
            let message =
                format!("{} has a tab or a line break, which would split it", quote(word));
            return Err(Error::new(ErrorKind::InvalidWord, message));
        }
        let mut out = BufWriter::with_capacity(64 << 10, out);
        if what == Export::MatrixMarket {
            let degrees =
                sorted.words.iter().map(|word| sections[word.section].adjacency.degree(word.id));
            let (size, edges) =
                (sorted.words.len(), degrees.map(|degree| degree as u64).sum::<u64>() / 2);
            writeln!(
                out,
                "%%MatrixMarket matrix coordinate pattern symmetric\n{size} {size} {edges}"
            )
            .map_err(Error::io)?;
        }
        let (mut components, has_numbers) = (HashMap::new(), self.has_numbers());
        for (rank, word) in sorted.words.iter().enumerate() {
            let section = sections[word.section];
            let (text, degree) = (word.text(&sorted.text), section.adjacency.degree(word.id));
            watch.spend(64 * (1 + degree))?;
            let written: io::Result<()> = match what {
                Export::Edges => sorted.later(section, word).into_iter().try_for_each(|other| {
                    writeln!(out, "{text}\t{}", sorted.words[other].text(&sorted.text))
                }),
                Export::MatrixMarket => (sorted.later(section, word).into_iter())
                    .try_for_each(|other| writeln!(out, "{} {}", other + 1, rank + 1)),
                Export::Words => {
                    let (first, unused) =
                        (section.components.around(word.id).start, components.len() + 1);
                    let component = components.entry((word.section, first)).or_insert(unused);
                    let number = section.words.number(word.id).map(|number| number.to_string());
                    let tab = if has_numbers { "\t" } else { "" };
                    writeln!(
                        out,
                        "{text}\t{degree}\t{component}{tab}{}",
                        number.unwrap_or_default()
                    )
                }
            };
            written.map_err(Error::io)?;
        }
        out.flush().map_err(Error::io)
    }
}

/// The words of several graphs, in lexicographic order.
struct Sorted {
    text: String,
    words: Vec<Word>,
    /// For each section and id, the word's place in that order.
    ranks: Vec<Vec<u32>>,
}

struct Word {
    section: usize,
    id: WordId,
    text: std::ops::Range<usize>,
}

impl Word {
    fn text<'a>(&self, all: &'a str) -> &'a str {
        &all[self.text.clone()]
    }
}

impl Sorted {
    fn new(sections: &[&Section], watch: &mut Watch) -> Result<Self> {
        let (mut text, mut words, mut ranks) = (String::new(), Vec::new(), Vec::new());
        for (section, Section { words: own, .. }) in sections.iter().enumerate() {
            for id in 0..own.count() as WordId {
                watch.spend(16)?;
                let start = text.len();
                own.spell(id, &mut text);
                words.push(Word { section, id, text: start..text.len() });
            }
            ranks.push(vec![0; own.count()]);
        }
        words.sort_unstable_by_key(|word| &text.as_bytes()[word.text.clone()]);
        words.iter().zip(0..).for_each(|(word, rank)| ranks[word.section][word.id as usize] = rank);
        Ok(Self { text, words, ranks })
    }

    /// The places of the neighbours that come after `word`, ascending.
    fn later(&self, section: &Section, word: &Word) -> Vec<usize> {
        let rank = |id: WordId| self.ranks[word.section][id as usize] as usize;
        let others = section.adjacency.neighbors(word.id).map(rank);
        let mut later: Vec<usize> = others.filter(|&other| other > rank(word.id)).collect();
        later.sort_unstable();
        later
    }
}
