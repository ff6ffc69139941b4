//! Works out every step among a shelf's words, as links and groups.

use super::wildcards::groups_at;
use crate::dictionary::{Shelf, WordId};
use crate::util::parallel;
use crate::util::sparse::SparseRows;
use crate::util::watch::{Watch, Watched};

/// Links are quadratic in a wildcard group's size, but faster to follow than groups. A shelf gets
/// links alone while they stay within these bounds, as they do in real word lists.
const MOST_LINKS_PER_LETTER: usize = 12;
const LARGEST_GROUP_OF_A_LINKED_SHELF: usize = 64;
/// On any other shelf, larger groups than this stay groups.
const LARGEST_LINKED_GROUP: usize = 8;
/// Past a gigabyte of links, memory matters more than speed.
const MOST_LINKS: usize = 1 << 28;
/// Up to this size, a group takes less memory as links.
const LARGEST_THRIFTY_GROUP: usize = 3;

/// Each word's links, and each group's members, both in text order.
pub(crate) fn link(
    shelf: &Shelf,
    threads: usize,
    watch: &mut Watch,
) -> Watched<(SparseRows, SparseRows)> {
    let letters = shelf.rows().letters();
    let found =
        parallel::map(letters, threads, |position| groups_at(shelf, position, &mut watch.clone()));
    let by_position: Vec<SparseRows> = found.into_iter().collect::<Watched<_>>()?;
    let wildcards = || by_position.iter().flat_map(SparseRows::iter);

    let (mut all_links, mut largest) = (0, 0);
    for group in wildcards() {
        watch.spend(1)?;
        all_links += group.len() * (group.len() - 1);
        largest = largest.max(group.len());
    }
    let largest_linked = largest_to_link(shelf.len() * letters, all_links, largest);

    let mut groups = SparseRows::default();
    for group in wildcards().filter(|group| group.len() > largest_linked) {
        watch.spend(group.len())?;
        groups.push(group.iter().copied())?;
    }
    let linked = || wildcards().filter(|group| group.len() <= largest_linked);
    Ok((link_pairs(shelf.len(), linked, watch)?, groups))
}

/// The size of the largest group to store as links, given what linking every group would take.
fn largest_to_link(letters: usize, all_links: usize, largest_group: usize) -> usize {
    let is_sparse = all_links <= MOST_LINKS_PER_LETTER * letters
        && largest_group <= LARGEST_GROUP_OF_A_LINKED_SHELF;
    if all_links.min((LARGEST_LINKED_GROUP - 1) * letters) > MOST_LINKS {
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
        watch.spend(group.len())?;
        group.iter().for_each(|&word| degrees[word as usize] += group.len() as u32 - 1);
    }
    let mut links = SparseRows::with_sizes(&degrees)?;
    drop(degrees);
    let mut gaps: Vec<(u32, u32)> =
        links.starts.windows(2).map(|pair| (pair[0], pair[1])).collect();
    for group in groups() {
        watch.spend(4 * group.len())?;
        for (at, &word) in group.iter().enumerate() {
            let (smaller, greater) = (&group[..at], &group[at + 1..]);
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
            let letters = alphabet.pow(length as u32) * length;
            largest_to_link(letters, letters * (alphabet - 1), alphabet) >= alphabet
        };
        assert!(is_linked(10, 6) && is_linked(8, 7) && is_linked(2, 25));
        // As links, each of these would take gigabytes.
        assert!(!is_linked(10, 7) && !is_linked(8, 8) && !is_linked(4, 12));
    }
}
