//! Finds a word's neighbours with nothing prepared, by trying each letter at each position.

use std::borrow::Borrow;
use std::cmp::Ordering;

use super::resize::{probe_longer, probe_shorter};
use super::{Steps, rearrange};
use crate::dictionary::{
    Lookup, Row, Shelf, Vocabulary, WordId, Words, letters_in, read_code, write_code,
};
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Watch, Watched};

/// Appends the ids of the neighbours of any `word`, listed or not, in text order.
pub(crate) fn around(
    words: &Vocabulary,
    word: &str,
    out: &mut IdBuffer,
    watch: &mut Watch,
) -> Watched {
    let start = out.len();
    let found = |place| out.push(words.id_at(place));
    probe_shelves::<Shelf, _>(words.steps, word, |letters| words.shelf(letters), found, watch)?;
    if words.steps != Steps::Change {
        words.sort(&mut out[start..], watch)?;
    }
    Ok(())
}

/// Shows `found` the place of each neighbour of `word`. `shelf` gives the words of a length, and
/// the place of the first.
pub(crate) fn probe_shelves<L: Lookup, S: Borrow<L>>(
    steps: Steps,
    word: &str,
    shelf: impl Fn(usize) -> Option<(S, u32)>,
    mut found: impl FnMut(u32),
    watch: &mut Watch,
) -> Watched {
    let letters = letters_in(word);
    for other in letters.saturating_sub(1)..=letters + 1 {
        let in_reach = steps.can_reach(letters, other).then(|| shelf(other)).flatten();
        let Some((shelf, first)) = in_reach else { continue };
        let shelf = shelf.borrow();
        let mut buffer = Row::new();
        let row = shelf.alphabet().row(word, &mut buffer);
        let mut found = |row| found(first + row);
        match other.cmp(&letters) {
            Ordering::Less => probe_shorter(shelf, row, found, watch)?,
            Ordering::Greater => probe_longer(shelf, row, found, watch)?,
            Ordering::Equal => {
                if steps.includes(Steps::Change) {
                    probe_changes(shelf, row, &mut found, watch)?;
                }
                if steps.rearranges() {
                    rearrange::probe(steps, shelf, row, found, watch)?;
                }
            }
        }
    }
    Ok(())
}

/// About how many lookups it takes to find one word's neighbours.
pub(crate) fn probes_per_word(words: &Vocabulary) -> u64 {
    let steps = words.steps;
    let of_a_word = |shelf: &Shelf| {
        let kinds = usize::from(steps.includes(Steps::Change)) + usize::from(steps.resizes());
        let swaps = if steps.rearranges() { rearrange::probes(steps, shelf.letters()) } else { 0 };
        (kinds * shelf.columns().items.len() + swaps) as u64
    };
    let all: u64 = words.shelves().iter().map(|shelf| of_a_word(shelf) * shelf.len() as u64).sum();
    (all / words.count().max(1) as u64).max(1)
}

/// Shows `found` the rows one letter away from `row`, in text order: the smaller ones from the
/// first position to the last, then the greater ones from the last position to the first.
pub(crate) fn probe_changes(
    shelf: &impl Lookup,
    row: &[u8],
    mut found: impl FnMut(WordId),
    watch: &mut Watch,
) -> Watched {
    let code_width = shelf.alphabet().code_width();
    let mut trial = Row::from_slice(row);
    let positions = 0..row.len() / code_width;
    let smaller = positions.clone().map(|position| (position, false));
    for (position, greater) in smaller.chain(positions.rev().map(|position| (position, true))) {
        let place = position * code_width..(position + 1) * code_width;
        let own = read_code(&row[place.clone()]);
        let column = shelf.column(position);
        let codes = if greater {
            &column[column.partition_point(|&code| code <= own)..]
        } else {
            &column[..column.partition_point(|&code| code < own)]
        };
        for &code in codes {
            watch.spend(2 + row.len() / 16)?;
            write_code(code, &mut trial[place.clone()]);
            if let Some(id) = shelf.find_row(&trial) {
                found(id);
            }
        }
        write_code(own, &mut trial[place]);
    }
    Ok(())
}
