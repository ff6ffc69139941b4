//! Checks that a loaded graph is one that the search can rely on. Anyone can make a checksum right.
//!
//! What passes is an undirected graph whose every step keeps the rule, so every ladder found in
//! it is a real one. Steps may be missing: finding that out would cost as much as building it again.

use std::hash::BuildHasher;
use std::hint::select_unpredictable;

use hashbrown::DefaultHashBuilder;

use super::{StepKind, Steps};
use crate::dictionary::{Lookup, Rows, Vocabulary, WordId, Words, read_code};
use crate::util::sort::sort;
use crate::util::sparse::FixedRows;
use crate::util::watch::{Watch, Watched};

pub(crate) fn links(words: &Vocabulary, links: &FixedRows, watch: &mut Watch) -> Watched<bool> {
    if links.len() != words.count() {
        return Ok(false);
    }
    // Each link adds its hash at its lower end and takes it away at its higher end. The hash is
    // seeded at random, so a file cannot arrange for one-way links to cancel out.
    let hasher = DefaultHashBuilder::default();
    let mut balance = 0_u64;
    let plain = words.only().filter(|_| words.steps == Steps::Change);
    for (others, word) in links.iter().zip(0..) {
        watch.spend(1 + 8 * others.len())?;
        let is_valid = match plain {
            Some(shelf) => are_changes_in_order(shelf.rows(), word, others),
            None => {
                others.iter().all(|&other| is_step(words, word, other))
                    && others.is_sorted_by(|&a, &b| words.compare(a, b).is_lt())
            }
        };
        if !is_valid {
            return Ok(false);
        }
        for &other in others {
            let hash = hasher.hash_one((word.min(other), word.max(other)));
            balance = balance.wrapping_add(if word < other { hash } else { hash.wrapping_neg() });
        }
    }
    Ok(balance == 0)
}

#[inline]
fn are_changes_in_order(rows: &Rows, word: WordId, others: &[WordId]) -> bool {
    let mut before = Change { turn: isize::MIN, code: 0 };
    others.iter().all(|&other| {
        let Some(step) = step(rows, word, other) else { return false };
        let is_later = step > before;
        before = step;
        is_later
    })
}

fn is_step(words: &Vocabulary, from: WordId, to: WordId) -> bool {
    // Most steps are changes, which need no decoding.
    change(words, from, to).is_some() || kind_between(words, from, to).is_some()
}

/// The kind of step between two words, if both exist and it is one of theirs.
fn kind_between(words: &Vocabulary, from: WordId, to: WordId) -> Option<StepKind> {
    if from.max(to) as usize >= words.count() {
        return None;
    }
    let pair = [from, to].map(|id| words.locate(id));
    let [from, to] = pair.map(|(shelf, row)| shelf.alphabet().letters(shelf.rows().get(row)));
    StepKind::among(words.steps, from, to)
}

/// The change between two words, if both exist, and it is one of their kinds of step.
fn change(words: &Vocabulary, from: WordId, to: WordId) -> Option<Change> {
    if from.max(to) as usize >= words.count() || !words.steps.includes(Steps::Change) {
        return None;
    }
    let [(shelf, from), (other_shelf, to)] = [from, to].map(|id| words.locate(id));
    (shelf.letters() == other_shelf.letters()).then(|| step(shelf.rows(), from, to))?
}

/// What the members of a group have in common. A word has at most one group of each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum GroupKind {
    /// They differ only at this many letters from the end.
    Wildcard(usize),
    Anagrams,
}

/// That of a group which could hold both words.
fn group_kind(words: &Vocabulary, from: WordId, to: WordId) -> Option<GroupKind> {
    if let Some(step) = change(words, from, to) {
        return Some(GroupKind::Wildcard(step.turn.unsigned_abs()));
    }
    let are_anagrams = words.steps.includes(Steps::Anagram)
        && kind_between(words, from, to).and_then(StepKind::as_rearrangement).is_some();
    are_anagrams.then_some(GroupKind::Anagrams)
}

/// Whether each group's members have one same kind, and ascend.
pub(crate) fn groups(words: &Vocabulary, groups: &FixedRows) -> bool {
    groups.iter().all(|members| {
        let kind_of = |pair: &[WordId]| group_kind(words, pair[0], pair[1]);
        let first = members.get(..2).and_then(kind_of);
        let fits =
            |pair: &[WordId]| kind_of(pair) == first && words.compare(pair[0], pair[1]).is_le();
        first.is_some() && members.windows(2).all(fits)
    })
}

/// Whether a word that has a group has no other group and no link with the same kind. A pair that
/// is stored twice would be counted twice, and listed once.
pub(crate) fn each_pair_once(
    words: &Vocabulary,
    links: &FixedRows,
    groups: &FixedRows,
    memberships: &FixedRows,
) -> bool {
    let kinds =
        Vec::from_iter(groups.iter().map(|members| group_kind(words, members[0], members[1])));
    let mut taken = Vec::new();
    for (groups, word) in memberships.iter().zip(0..) {
        if groups.is_empty() {
            continue;
        }
        taken.clear();
        taken.extend(groups.iter().map(|&group| kinds[group as usize]));
        sort(&mut taken);
        let is_in_a_group =
            |&other: &WordId| taken.binary_search(&group_kind(words, word, other)).is_ok();
        if !taken.is_sorted_by(|a, b| a < b) || links.get(word).iter().any(is_in_a_group) {
            return false;
        }
    }
    true
}

/// A change of one letter. The steps from one word sort as the words that they lead to do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Change {
    /// The letters from the changed one to the end, negated if it changes to a smaller one.
    turn: isize,
    code: u32,
}

/// The step between two words, if both exist and are one letter apart.
#[inline(always)]
fn step(rows: &Rows, from: WordId, to: WordId) -> Option<Change> {
    if from.max(to) as usize >= rows.len() {
        return None;
    }
    let from = rows.get(from);
    let to = rows.get(to);
    let width = rows.code_width();
    let position = match width {
        1 => changed_position::<1>(from, to),
        2 => changed_position::<2>(from, to),
        _ => changed_position::<3>(from, to),
    }?;
    let [old, code] = [from, to].map(|row| read_code(&row[position * width..][..width]));
    let left = (rows.letters() - position) as isize;
    Some(Change { turn: select_unpredictable(code < old, -left, left), code })
}

/// Where two words differ is a coin toss, so this does not branch on it.
#[inline]
fn changed_position<const WIDTH: usize>(a: &[u8], b: &[u8]) -> Option<usize> {
    let mut changes = 0;
    let mut position = 0;
    for (at, (a, b)) in a.as_chunks::<WIDTH>().0.iter().zip(b.as_chunks::<WIDTH>().0).enumerate() {
        changes += usize::from(a != b);
        position = select_unpredictable(a != b, at, position);
    }
    (changes == 1).then_some(position)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dictionary;
    use crate::neighbors::Adjacency;
    use crate::util::sparse::SparseRows;

    type Lists<'a> = &'a [&'a [WordId]];

    /// Whether these links and groups pass every check. Ids follow `words`, which are shortest first.
    fn passes(words: &[&str], listed: Lists, grouped: Lists) -> bool {
        passes_under(Steps::Edit, words, listed, grouped)
    }

    fn passes_under(steps: Steps, words: &[&str], listed: Lists, grouped: Lists) -> bool {
        let words = &Vocabulary::new(Dictionary::new(words).unwrap().shelves(), steps);
        let watch = &mut Watch::default();
        let rows = |lists: Lists, count: usize| {
            let mut rows = SparseRows::default();
            for at in 0..count {
                rows.push(lists.get(at).map_or(Vec::new(), |list| list.to_vec())).unwrap();
            }
            rows.fix()
        };
        let listed = rows(listed, words.count());
        let grouped = rows(grouped, grouped.len());
        if !links(words, &listed, watch).unwrap() || !groups(words, &grouped) {
            return false;
        }
        let graph = Adjacency::new(listed, grouped).unwrap();
        each_pair_once(words, graph.all_links(), graph.groups(), graph.memberships())
    }

    #[test]
    fn a_link_passes_only_if_it_is_a_step_and_stored_once_each_way() {
        for step in [&["ab", "ac"][..], &["ab", "axb"], &["ab", "ac", "xyz"]] {
            assert!(passes(step, &[&[1], &[0]], &[]), "{step:?}");
            for wrong in [&[&[1, 1][..], &[0, 0]][..], &[&[1]], &[&[], &[0]], &[&[9]], &[&[0]]] {
                assert!(!passes(step, wrong, &[]), "{step:?} {wrong:?}");
            }
        }
        for leap in [&["ab", "ba"][..], &["ab", "xyz"], &["ab", "abcd"], &["ab", "ba", "xyz"]] {
            assert!(passes(leap, &[], &[]) && !passes(leap, &[&[1], &[0]], &[]), "{leap:?}");
        }
    }

    #[test]
    fn links_pass_only_in_text_order_at_any_width_of_code() {
        for other_letters in [0, 200, 70_000] {
            let others = ('\u{20000}'..).take(other_letters);
            let others = Vec::from_iter(others.map(|letter| letter.to_string().repeat(3)));
            let mut words = vec!["mmm", "amm", "mam", "mma", "mmy", "mmz", "mzm", "zmm"];
            words.extend(others.iter().map(String::as_str));
            let with_order = |order: &[WordId]| {
                let mut lists = vec![order];
                lists.extend([&[0][..]; 7]);
                passes(&words, &lists, &[])
            };
            assert!(with_order(&[1, 2, 3, 4, 5, 6, 7]));
            for at in 0..6 {
                let mut order = [1, 2, 3, 4, 5, 6, 7];
                order.swap(at, at + 1);
                assert!(!with_order(&order), "{order:?}");
            }
        }
    }

    #[test]
    fn a_group_passes_only_if_it_ascends_at_one_position() {
        let words = &["aa", "ab", "ac", "bc", "aab"];
        assert!(passes(words, &[], &[&[0, 1, 2], &[2, 3]]));
        for wrong in
            [&[0][..], &[1, 0], &[0, 2, 1], &[0, 1, 1], &[1, 2, 3], &[0, 3], &[1, 9], &[3, 4]]
        {
            assert!(!passes(words, &[], &[wrong]), "{wrong:?}");
        }
        // The first rows of these two shelves are one letter apart, but the words are not.
        assert!(!passes(&["aa", "ab", "xxx", "yyy"], &[], &[&[0, 3]]));
    }

    #[test]
    fn a_link_or_a_group_passes_only_under_a_move_that_makes_it() {
        for steps in Steps::all() {
            for pair in
                [["abc", "abd"], ["ab", "abc"], ["abc", "acb"], ["abc", "cba"], ["abc", "bca"]]
            {
                let is_step = steps.allows(pair[0], pair[1]);
                assert_eq!(
                    passes_under(steps, &pair, &[&[1], &[0]], &[]),
                    is_step,
                    "{steps} {pair:?}"
                );
            }
            // Each is one transposition from the next, but the first and the last are not.
            let orders = &["abc", "bac", "bca", "bcd"];
            let passes = |listed, grouped| passes_under(steps, orders, listed, grouped);
            assert_eq!(passes(&[], &[&[0, 1, 2]]), steps.includes(Steps::Anagram), "{steps}");
            assert_eq!(passes(&[], &[&[2, 3]]), steps.includes(Steps::Change), "{steps}");
            assert!(!passes(&[], &[&[0, 2, 1]]) && !passes(&[], &[&[1, 2, 3]]));
            assert!(!passes(&[&[1], &[0]], &[&[0, 1, 2]]) && !passes(&[], &[&[0, 1], &[1, 2]]));
        }
    }

    #[test]
    fn a_pair_passes_only_if_no_link_or_group_has_it_again() {
        let words = &["aa", "ab", "ac", "bc"];
        assert!(passes(words, &[&[], &[], &[3], &[2]], &[&[0, 1, 2]]));
        assert!(!passes(words, &[&[1], &[0]], &[&[0, 1, 2]]));
        assert!(!passes(words, &[], &[&[0, 1, 2], &[0, 1]]));
    }
}
