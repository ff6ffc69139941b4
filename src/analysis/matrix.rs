//! The graph as the arrays of a sparse matrix.

use super::sorted::Sorted;
use crate::error::{Error, ErrorKind, Result};
use crate::index::Index;
use crate::util::watch::{Stop, Watch};

/// A graph in compressed sparse rows. From [`Index::matrix`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Matrix {
    /// In lexicographic order, isolated ones included.
    pub words: Vec<String>,
    /// Word `i` has `neighbors[starts[i]..starts[i + 1]]`.
    pub starts: Vec<u32>,
    /// Places in `words`, ascending for each word.
    pub neighbors: Vec<u32>,
}

impl Index {
    /// The graph that [`export`](Self::export) would write, with each step in both directions.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index, Stop};
    ///
    /// let index = Index::new(&Dictionary::new(["cord", "cold", "jazz"])?)?;
    /// let matrix = index.matrix(None, Stop::NEVER)?;
    /// assert_eq!((matrix.starts, matrix.neighbors), (vec![0, 1, 2, 2], vec![1, 0]));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::TooLarge`] if it has 2^31 entries or more, or as [`preload_until`](Self::preload_until).
    pub fn matrix(&self, letters: Option<usize>, stop: Stop) -> Result<Matrix> {
        let mut words = Vec::new();
        let matrix =
            self.matrix_lending_words(letters, stop, |word| words.push(word.to_owned()))?;
        Ok(Matrix { words, ..matrix })
    }

    /// As [`matrix`](Self::matrix), but shows `visit` each word and keeps none.
    #[doc(hidden)]
    pub fn matrix_lending_words(
        &self,
        letters: Option<usize>,
        stop: Stop,
        mut visit: impl FnMut(&str),
    ) -> Result<Matrix> {
        let watch = &mut Watch::start(stop)?;
        let sections = self.sections_of(letters, watch)?;
        let sorted = Sorted::new(&sections, watch)?;
        let entries = sorted.degrees();
        let mut neighbors = Vec::new();
        if entries > i32::MAX as u64 || neighbors.try_reserve_exact(entries as usize).is_err() {
            let message = format!("the matrix would have {entries} entries, which is too many");
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        let mut starts = vec![0; sorted.words.len() + 1];
        for (section, id, place) in sorted.by_id() {
            starts[place + 1] = sections[section].adjacency.degree(id) as u32;
        }
        for (place, word) in sorted.texts().enumerate() {
            watch.spend(32)?;
            visit(word);
            starts[place + 1] += starts[place];
        }
        // Cliques can make this far longer than the list.
        while neighbors.len() < entries as usize {
            watch.spend(1 << 13)?;
            neighbors.resize((entries as usize).min(neighbors.len() + (1 << 16)), 0);
        }
        let mut others = Vec::new();
        for (section, id, place) in sorted.by_id() {
            sorted.neighbors(section, id, &mut others);
            watch.spend(8 + others.len())?;
            neighbors[starts[place] as usize..][..others.len()].copy_from_slice(&others);
        }
        Ok(Matrix { words: Vec::new(), starts, neighbors })
    }
}
