//! Finds the wildcard groups: words that are equal but for one position, such as `c?ld`.

use std::hash::{BuildHasher, Hasher};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use crate::dictionary::{Shelf, WordId, read_code};
use crate::util::sparse::SparseRows;
use crate::util::watch::{Watch, Watched};

/// The groups of two or more words at `position`, each in text order.
pub(crate) fn groups_at(shelf: &Shelf, position: usize, watch: &mut Watch) -> Watched<SparseRows> {
    let mut groups = SparseRows::default();
    if shelf.columns()[position].len() < 2 {
        return Ok(groups);
    }
    let rows = shelf.rows();
    let (from, to) = (position * rows.code_width(), (position + 1) * rows.code_width());
    let pattern = |word: WordId| (&rows.get(word)[..from], &rows.get(word)[to..]);
    let hasher = DefaultHashBuilder::default();
    let hash = |word: WordId| {
        let (mut state, (head, tail)) = (hasher.build_hasher(), pattern(word));
        state.write(head);
        state.write(tail);
        state.finish()
    };

    // A group is a chain from its first word. Word 0 follows no other, so 0 ends a chain.
    let mut next: Vec<WordId> = vec![0; shelf.len()];
    let mut leaders = Vec::new();
    let mut firsts = HashTable::with_capacity(shelf.len());
    for word in 0..shelf.len() as WordId {
        watch.spend(4 + rows.letters() / 16)?;
        match firsts.entry(
            hash(word),
            |&first| pattern(first) == pattern(word),
            |&first| hash(first),
        ) {
            Entry::Vacant(entry) => drop(entry.insert(word)),
            Entry::Occupied(entry) => {
                let first = *entry.get();
                if next[first as usize] == 0 {
                    leaders.push(first);
                }
                next[word as usize] = next[first as usize];
                next[first as usize] = word;
            }
        }
    }

    let mut members = Vec::new();
    for leader in leaders {
        let chain = std::iter::successors(Some(leader), |&word| {
            Some(next[word as usize]).filter(|&next| next != 0)
        });
        members.clear();
        members.extend(chain.map(|word| (read_code(&rows.get(word)[from..to]), word)));
        watch.spend(4 * members.len())?;
        members.sort_unstable();
        groups.push(members.iter().map(|&(_, word)| word))?;
    }
    Ok(groups)
}
