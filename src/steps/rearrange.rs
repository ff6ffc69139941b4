//! Steps that put a word's letters in another order. Two such words differ in two letters at least,
//! so no change gives the same pair.

use super::{Steps, swaps};
use crate::dictionary::{Lookup, Row, Shelf, WordId};
use crate::util::sparse::SparseRows;
use crate::util::watch::{Watch, Watched};

/// Shows `found` each row that `row` becomes by one of these `steps` that rearranges it, once.
pub(super) fn probe(
    steps: Steps,
    shelf: &impl Lookup,
    row: &[u8],
    mut found: impl FnMut(WordId),
    watch: &mut Watch,
) -> Watched {
    if steps.includes(Steps::Anagram) {
        return shelf.find_anagrams(row, found, watch);
    }
    let width = shelf.alphabet().code_width();
    let letters = row.len() / width;
    let place = |position: usize| position * width..(position + 1) * width;
    let mut trial = Row::from_slice(row);
    for first in 0..letters {
        for second in (first + 1..letters).take(reach(steps)) {
            watch.spend(2 + row.len() / 16)?;
            if row[place(first)] == row[place(second)] {
                continue;
            }
            let swap = |trial: &mut Row| {
                place(first).zip(place(second)).for_each(|(a, b)| trial.swap(a, b))
            };
            swap(&mut trial);
            if let Some(id) = shelf.find_row(&trial) {
                found(id);
            }
            swap(&mut trial);
        }
    }
    Ok(())
}

/// How far apart two letters may stand and be swapped.
fn reach(steps: Steps) -> usize {
    if steps.includes(Steps::Swap) { usize::MAX } else { 1 }
}

/// About how many lookups [`probe`] takes.
pub(super) fn probes(steps: Steps, letters: usize) -> usize {
    match steps.includes(Steps::Anagram) {
        true => letters,
        false => letters * reach(steps).min(letters / 2),
    }
}

/// Sets of words that are all one such step apart, in text order. Each step is in exactly one.
pub(super) fn groups(steps: Steps, shelf: &Shelf, watch: &mut Watch) -> Watched<SparseRows> {
    let rows = shelf.rows();
    watch.spend(rows.bytes().len())?;
    let anagrams = shelf.anagrams();
    watch.spend(rows.bytes().len())?;
    let classes = anagrams.classes(rows)?;
    if steps.includes(Steps::Anagram) {
        return Ok(classes);
    }
    let letters = |word| rows.alphabet().letters(rows.get(word));
    let (mut pairs, mut others) = (SparseRows::default(), Vec::new());
    for class in classes.iter() {
        if steps.includes(Steps::Swap) && class.len() > rows.letters() {
            swaps::add_pairs(shelf, class, &mut pairs, watch)?;
            continue;
        }
        for (at, &word) in class.iter().enumerate() {
            let later = &class[at + 1..];
            // Most words have few anagrams, and it is quicker to compare those than to try each swap.
            if later.len() <= rows.letters() {
                watch.spend(later.len() * rows.letters())?;
                let is_step =
                    |&&other: &&WordId| steps.allows_letters(letters(word), letters(other));
                others.extend(later.iter().filter(is_step));
            } else {
                probe(steps, shelf, rows.get(word), |other| others.push(other), watch)?;
            }
            for other in others.drain(..).filter(|&other| rows.get(word) < rows.get(other)) {
                pairs.push([word, other])?;
            }
        }
    }
    Ok(pairs)
}
