//! Works out every step among a graph's words, as links and groups.

use super::resize::drops;
use super::rule::Changes;
use super::wildcards::Patterns;
use crate::dictionary::{Shelf, Vocabulary, WordId, Words};
use crate::util::parallel;
use crate::util::sparse::SparseRows;
use crate::util::watch::{Watch, Watched};

/// Links are quadratic in a wildcard group's size, but faster to follow than groups. A shelf gets
/// links alone while they stay within these bounds, as they do in real word lists.
const MOST_LINKS_PER_LETTER: u64 = 12;
const LARGEST_GROUP_OF_A_LINKED_SHELF: usize = 64;
/// On any other shelf, larger groups than this stay groups.
const LARGEST_LINKED_GROUP: usize = 8;
/// Past a gigabyte of links, memory matters more than speed.
const MOST_LINKS: u64 = 1 << 28;
/// Up to this size, a group takes less memory as links.
const LARGEST_THRIFTY_GROUP: usize = 3;

/// Each word's links, and each group's members, both in text order. Ids must still be places.
pub(crate) fn link(
    words: &Vocabulary,
    threads: usize,
    watch: &mut Watch,
) -> Watched<(SparseRows, SparseRows)> {
    let Changes::ToAnyLetter = words.steps.changes();
    match words.only() {
        Some(shelf) => link_changes(shelf, threads, watch),
        None => link_shelves(words, threads, watch),
    }
}

/// Joins each shelf's own graph to those of the next lengths.
fn link_shelves(
    words: &Vocabulary,
    threads: usize,
    watch: &mut Watch,
) -> Watched<(SparseRows, SparseRows)> {
    let shelves = words.shelves();
    let first_of = |shelf: &Shelf| words.shelf(shelf.letters()).map_or(0, |(_, first)| first);
    let found = parallel::try_map(shelves.len(), threads, watch, |at, watch| {
        let shelf = &*shelves[at];
        let mut pairs = Vec::new();
        if let Some((shorter, first_shorter)) = words.shelf(shelf.letters() - 1) {
            let first = first_of(shelf);
            let add = |row, shorter_row| pairs.push([first + row, first_shorter + shorter_row]);
            drops(shelf, shorter, add, watch)?;
        }
        Ok((link_changes(shelf, 1, watch)?, pairs))
    })?;
    let (changes, pairs): (Vec<_>, Vec<_>) = found.into_iter().unzip();

    let mut gaps = Vec::with_capacity(words.count());
    for list in changes.iter().flat_map(|(links, _)| links.iter()) {
        watch.spend(1)?;
        gaps.push(list.len() as u32);
    }
    for &word in pairs.iter().flatten().flatten() {
        watch.spend(1)?;
        gaps[word as usize] += 1;
    }
    let mut links = SparseRows::with_sizes(&gaps, watch)?;
    let mut groups = SparseRows::default();
    let mut add = |word: WordId, other: WordId| {
        links.items[(links.starts[word as usize + 1] - gaps[word as usize]) as usize] = other;
        gaps[word as usize] -= 1;
    };
    for ((own_links, own_groups), shelf) in changes.into_iter().zip(shelves) {
        let first = first_of(shelf);
        for (others, word) in own_links.iter().zip(first..) {
            watch.spend(1 + others.len())?;
            others.iter().for_each(|other| add(word, first + other));
        }
        for group in own_groups.iter() {
            watch.in_runs(group.len(), |run| {
                groups.items.extend(group[run].iter().map(|word| first + word));
            })?;
            groups.close()?;
        }
    }
    for [longer, shorter] in pairs.into_iter().flatten() {
        watch.spend(4)?;
        add(longer, shorter);
        add(shorter, longer);
    }
    for word in 0..words.count() as WordId {
        let span = links.span(word);
        watch.spend(1)?;
        words.sort(&mut links.items[span], watch)?;
    }
    Ok((links, groups))
}

fn link_changes(
    shelf: &Shelf,
    threads: usize,
    watch: &mut Watch,
) -> Watched<(SparseRows, SparseRows)> {
    let letters = shelf.rows().letters();
    let patterns = Patterns::new(shelf, watch)?;
    let by_position = parallel::try_map(letters, threads, watch, |position, watch| {
        patterns.groups_at(position, watch)
    })?;
    drop(patterns);
    let wildcards = || by_position.iter().flat_map(SparseRows::iter);

    let mut all_links = 0;
    let mut largest = 0;
    for group in wildcards() {
        watch.spend(1)?;
        all_links += group.len() as u64 * (group.len() as u64 - 1);
        largest = largest.max(group.len());
    }
    let largest_linked = largest_to_link(shelf.len() as u64 * letters as u64, all_links, largest);

    let mut groups = SparseRows::default();
    for group in wildcards() {
        watch.spend(1)?;
        if group.len() > largest_linked {
            watch.in_runs(group.len(), |run| groups.items.extend(&group[run]))?;
            groups.close()?;
        }
    }
    let linked =
        || wildcards().map(|group| if group.len() <= largest_linked { group } else { &[] });
    Ok((link_pairs(shelf.len(), linked, watch)?, groups))
}

/// The size of the largest group to store as links, given what linking every group would take.
fn largest_to_link(letters: u64, all_links: u64, largest_group: usize) -> usize {
    let is_sparse = all_links <= MOST_LINKS_PER_LETTER * letters
        && largest_group <= LARGEST_GROUP_OF_A_LINKED_SHELF;
    if all_links.min((LARGEST_LINKED_GROUP as u64 - 1) * letters) > MOST_LINKS {
        LARGEST_THRIFTY_GROUP
    } else if is_sparse && all_links <= MOST_LINKS {
        largest_group
    } else {
        LARGEST_LINKED_GROUP
    }
}

/// Links every two members of each group. Groups must come by ascending position.
///
/// The earlier the position at which a neighbour differs, the further out it sorts. So filling
/// each list from both ends inward leaves it in text order, with no sorting.
fn link_pairs<'a, Groups: Iterator<Item = &'a [WordId]>>(
    words: usize,
    groups: impl Fn() -> Groups,
    watch: &mut Watch,
) -> Watched<SparseRows> {
    let mut degrees = vec![0; words];
    for group in groups() {
        watch.spend(1 + group.len())?;
        group.iter().for_each(|&word| degrees[word as usize] += group.len() as u32 - 1);
    }
    let mut links = SparseRows::with_sizes(&degrees, watch)?;
    drop(degrees);
    let mut gaps = Vec::with_capacity(words);
    watch.in_runs(words, |run| {
        gaps.extend(run.map(|at| (links.starts[at], links.starts[at + 1])))
    })?;
    for group in groups() {
        watch.spend(1 + 4 * group.len())?;
        for (at, &word) in group.iter().enumerate() {
            let smaller = &group[..at];
            let greater = &group[at + 1..];
            let (low, high) = &mut gaps[word as usize];
            *high -= greater.len() as u32;
            links.items[*low as usize..][..smaller.len()].copy_from_slice(smaller);
            links.items[*high as usize..][..greater.len()].copy_from_slice(greater);
            *low += smaller.len() as u32;
        }
    }
    Ok(links)
}

#[cfg(test)]
mod tests {
    use super::largest_to_link;

    #[test]
    fn all_the_words_of_a_small_alphabet_are_linked_only_while_they_are_few() {
        let is_linked = |alphabet: usize, length: usize| {
            let letters = (alphabet.pow(length as u32) * length) as u64;
            largest_to_link(letters, letters * (alphabet as u64 - 1), alphabet) >= alphabet
        };
        assert!(is_linked(10, 6) && is_linked(8, 7) && is_linked(2, 25));
        // As links, each of these would take gigabytes.
        assert!(!is_linked(10, 7) && !is_linked(8, 8) && !is_linked(4, 12));
    }
}
