//! The size and shape of the graph of one word length.

use crate::dictionary::{WordId, Words};
use crate::error::Result;
use crate::index::{Index, table_size};
use crate::util::watch::Stop;

/// The graph of the words of one length. From [`Index::statistics`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Distinct words.
    pub words: usize,
    /// Pairs of words one step apart.
    pub edges: u64,
    /// Connected components, isolated words included.
    pub components: usize,
    /// Words with no neighbour.
    pub isolated: usize,
    /// Words in the largest component.
    pub largest_component: usize,
    /// The most neighbours that a word has.
    pub max_degree: usize,
    /// Bytes in its distance tables.
    pub table_bytes: u64,
    /// Bytes that tables for all of it take: the [budget](crate::IndexBuilder::table_budget) it needs.
    pub full_table_bytes: u64,
}

impl Index {
    /// Describes the words that have this many letters, in time linear in their number. All is 0
    /// if there are none. Under [`Steps::Edit`](crate::Steps::Edit) it describes all the words,
    /// whatever `letters` is.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index};
    ///
    /// let index = Index::new(&Dictionary::new(["cold", "cord", "card", "jazz"])?)?;
    /// let four = index.statistics(4)?;
    /// assert_eq!((four.words, four.edges, four.components, four.isolated), (4, 2, 2, 1));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`preload`](Self::preload).
    pub fn statistics(&self, letters: usize) -> Result<Statistics> {
        let Some(section) = self.section_for_query(letters, Stop::NEVER)? else {
            return Ok(Statistics::default());
        };
        let words = section.words.count();
        let degrees = (0..words as WordId).map(|word| section.adjacency.degree(word));
        Ok(Statistics {
            words,
            edges: section.adjacency.degrees() / 2,
            components: section.components.iter().count(),
            isolated: degrees.clone().filter(|&degree| degree == 0).count(),
            largest_component: section.components.largest(),
            max_degree: degrees.max().unwrap_or(0),
            table_bytes: size_of_val(section.tables.cells()) as u64,
            full_table_bytes: section
                .components
                .iter()
                .filter_map(|words| table_size(words.len()))
                .sum(),
        })
    }
}
