//! Neighbours by trying each letter at each position. Nothing is prepared.

use std::cell::Cell;

use super::{Batch, Neighbors};
use crate::dictionary::{Row, Rows, Shelf, WordId, read_code, write_code};
use crate::watch::{Halt, Watch, Watched};

/// What linking a shelf costs for each of its letters, in probes.
const PROBES_PER_LETTER: usize = 3;

/// The source for one query on a large shelf.
///
/// A word costs a probe for each letter of each column, so a wide search or a huge alphabet can
/// cost far more than linking the whole shelf. It stops with [`Halt::OverBudget`] once it has
/// cost about as much as that, which bounds the waste at a small factor.
pub(crate) struct Probes<'a> {
    shelf: &'a Shelf,
    words_left: Cell<usize>,
}

impl<'a> Probes<'a> {
    pub fn new(shelf: &'a Shelf) -> Self {
        let per_word: usize = shelf.columns().iter().map(Vec::len).sum();
        let budget = shelf.len() * shelf.rows().letters() * PROBES_PER_LETTER;
        Self { shelf, words_left: Cell::new(budget / per_word) }
    }

    #[cfg(test)]
    pub fn without_budget(shelf: &'a Shelf) -> Self {
        Self { shelf, words_left: Cell::new(usize::MAX) }
    }
}

impl Neighbors for Probes<'_> {
    fn rows(&self) -> &Rows {
        self.shelf.rows()
    }

    fn find(&self, word: &str) -> Option<WordId> {
        self.shelf.find(word)
    }

    fn around(&self, word: &str, out: &mut Batch, watch: &mut Watch) -> Watched {
        probe(self.shelf, self.rows().encode(word, &mut Row::new()), out, watch)
    }

    fn gather(&self, words: &[WordId], out: &mut Batch, watch: &mut Watch) -> Watched {
        self.words_left
            .set(self.words_left.get().checked_sub(words.len()).ok_or(Halt::OverBudget)?);
        words.iter().try_for_each(|&word| probe(self.shelf, self.rows().get(word), out, watch))
    }

    fn links<'a>(
        &'a self,
        word: WordId,
        scratch: &'a mut Batch,
        watch: &mut Watch,
    ) -> Watched<&'a [WordId]> {
        scratch.clear();
        self.gather(&[word], scratch, watch)?;
        Ok(scratch)
    }
}

/// Appends the listed words one letter away from `row`, in text order: the smaller ones from the
/// first position to the last, then the greater ones from the last position to the first.
pub(crate) fn probe(shelf: &Shelf, row: &[u8], out: &mut Batch, watch: &mut Watch) -> Watched {
    let code_width = shelf.rows().code_width();
    let mut trial = Row::from_slice(row);
    let positions = 0..shelf.rows().letters();
    let smaller = positions.clone().map(|position| (position, false));
    for (position, greater) in smaller.chain(positions.rev().map(|position| (position, true))) {
        let place = position * code_width..(position + 1) * code_width;
        let own = read_code(&row[place.clone()]);
        let column = &shelf.columns()[position];
        let codes = match greater {
            false => &column[..column.partition_point(|&code| code < own)],
            true => &column[column.partition_point(|&code| code <= own)..],
        };
        for &code in codes {
            watch.spend(2 + row.len() / 16)?;
            write_code(code, &mut trial[place.clone()]);
            if let Some(word) = shelf.find_row(&trial) {
                out.push(word);
            }
        }
        write_code(own, &mut trial[place]);
    }
    Ok(())
}
