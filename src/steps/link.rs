//! Works out every step among a graph's words, as links and groups.

use super::drops::drops;
use super::text_order::{self, SameCodes};
use super::{Steps, rearrange, wildcards};
use crate::dictionary::{Vocabulary, WordId, Words};
use crate::util::id_buffer::OVERCOPY;
use crate::util::parallel;
use crate::util::prefetch::prefetch;
use crate::util::sort::sort_by;
use crate::util::sparse::SparseRows;
use crate::util::watch::{Halt, Watch, Watched};

/// Links are quadratic in a group's size, but faster to follow than groups. A shelf gets
/// links alone while they stay within these bounds, as they do in real word lists.
const MOST_LINKS_PER_LETTER: u64 = 12;
const LARGEST_GROUP_OF_A_LINKED_SHELF: usize = 64;
/// On any other shelf, larger groups than this stay groups.
const LARGEST_LINKED_GROUP: usize = 8;
/// Past a gigabyte of links, memory matters more than speed.
const MOST_LINKS: u64 = 1 << 28;
/// Up to this size, a group takes less memory as links.
const LARGEST_THRIFTY_GROUP: usize = 3;

/// Each word's links, [padded](OVERCOPY), and each group's members, both in text order. Ids must
/// still be places.
pub(crate) fn link(
    words: &Vocabulary,
    threads: usize,
    watch: &mut Watch,
) -> Watched<(SparseRows, SparseRows)> {
    let shelves = SameCodes::of(words, threads, watch)?;
    let mut found = parallel::try_map(shelves.len(), threads, watch, |at, watch| {
        let threads = if shelves.len() == 1 { threads } else { 1 };
        ShelfSteps::among(words, &shelves, at, threads, watch)
    })?;

    let mut groups = SparseRows::default();
    let mut starts = Vec::with_capacity(words.count() + 1);
    let mut total = 0_u32;
    for at in 0..found.len() {
        found[at].add_large_groups(shelves.first(at), &mut groups)?;
        let mut degrees = std::mem::take(&mut found[at].degrees);
        for &[_, shorter] in found.get(at + 1).map_or(&[][..], |longer| &longer.drops) {
            degrees[shorter as usize] += 1;
        }
        for degree in degrees {
            starts.push(total);
            total = total.checked_add(degree).ok_or(Halt::Overflow)?;
        }
    }
    starts.push(total);

    let mut items = vec![0; total as usize + OVERCOPY];
    let mut rest = items.as_mut_slice();
    let drops = Vec::from_iter(found.iter_mut().map(|found| std::mem::take(&mut found.drops)));
    let jobs = found.into_iter().enumerate().map(|(at, found)| {
        let starts = &starts[shelves.first(at) as usize..][..=shelves.rows(at).len()];
        let items = rest.split_off_mut(..(starts[starts.len() - 1] - starts[0]) as usize);
        (at, found, starts, items.unwrap_or_default())
    });
    parallel::try_map_each(jobs, threads, watch, |(at, found, starts, items), watch| {
        let mut lists = Lists::new(starts, items);
        lists.add_groups(found, shelves.first(at), watch)?;
        if shelves.len() == 1 && !words.steps.rearranges() {
            return Ok(());
        }
        watch.spend(8 * lists.items.len())?;
        for &[word, shorter] in &drops[at] {
            lists.add(word, shelves.first(at - 1) + shorter);
        }
        for &[longer, word] in drops.get(at + 1).into_iter().flatten() {
            lists.add(word, shelves.first(at + 1) + longer);
        }
        text_order::sort_lists(&shelves, at, starts, items);
        Watched::Ok(())
    })?;
    Ok((SparseRows { starts, items }, groups))
}

/// The steps within one shelf, and from it to the next shorter, between row numbers.
struct ShelfSteps {
    /// Sets of words that are all one step apart, in parts, each with the size of its largest set
    /// that becomes links.
    cliques: Vec<(SparseRows, usize)>,
    large_groups: SparseRows,
    drops: Vec<[WordId; 2]>,
    /// Each word's links among these.
    degrees: Vec<u32>,
}

impl ShelfSteps {
    fn among(
        words: &Vocabulary,
        shelves: &SameCodes,
        at: usize,
        threads: usize,
        watch: &mut Watch,
    ) -> Watched<Self> {
        let (steps, rows) = (words.steps, shelves.rows(at));
        let shorter = shelves.shorter(at);
        let drops = shorter.map_or(Ok(Vec::new()), |shorter| drops(rows, shorter, watch))?;
        let letters = rows.len() as u64 * rows.letters() as u64;
        let mut cliques = Vec::new();
        if steps.includes(Steps::Change) {
            cliques.extend(with_limit(wildcards::groups(rows, threads, watch)?, letters));
        }
        if steps.rearranges() {
            let groups = rearrange::groups(steps, &words.shelves()[at], watch)?;
            cliques.extend(with_limit(vec![groups], letters));
        }

        let mut degrees = vec![0; rows.len()];
        let mut large_groups = SparseRows::default();
        for &(ref part, largest_linked) in &cliques {
            watch.spend(2 * part.items.len())?;
            for span in (0..part.len() as u32).map(|group| part.span(group)) {
                if let Some(ahead) = part.items[span.start..].first_chunk::<50>() {
                    ahead[48..].iter().for_each(|&word| prefetch(&degrees, word as usize));
                }
                let group = &part.items[span];
                if group.len() > largest_linked {
                    large_groups.push(group.iter().copied())?;
                } else {
                    group.iter().for_each(|&word| degrees[word as usize] += group.len() as u32 - 1);
                }
            }
        }
        drops.iter().for_each(|&[longer, _]| degrees[longer as usize] += 1);
        Ok(Self { cliques, large_groups, drops, degrees })
    }

    /// They were found in an order that a random seed chose, and go in a fixed one.
    fn add_large_groups(&mut self, first: WordId, groups: &mut SparseRows) -> Watched {
        let large = std::mem::take(&mut self.large_groups);
        let mut order = Vec::from_iter(large.iter());
        sort_by(&mut order, |a, b| a[..2].cmp(&b[..2]));
        order.iter().try_for_each(|members| groups.push(members.iter().map(|word| first + word)))
    }
}

/// Gives each part the size of the largest of all these groups to link, on a shelf of so many letters.
fn with_limit(
    parts: Vec<SparseRows>,
    letters: u64,
) -> impl Iterator<Item = (SparseRows, usize)> + use<> {
    let (mut all_links, mut largest) = (0, 0);
    for group in parts.iter().flat_map(SparseRows::iter) {
        all_links += group.len() as u64 * (group.len() as u64 - 1);
        largest = largest.max(group.len());
    }
    let largest_linked = largest_to_link(letters, all_links, largest);
    parts.into_iter().map(move |part| (part, largest_linked))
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

/// One shelf's lists of links, while they are filled.
struct Lists<'a> {
    items: &'a mut [WordId],
    /// The part of each list that is still empty.
    gaps: Vec<[u32; 2]>,
}

impl<'a> Lists<'a> {
    /// The `items` begin at the first of the `starts`.
    fn new(starts: &[u32], items: &'a mut [WordId]) -> Self {
        let gap = |bounds: &[u32]| [bounds[0] - starts[0], bounds[1] - starts[0]];
        Self { items, gaps: starts.windows(2).map(gap).collect() }
    }

    /// The earlier the position at which a neighbour differs, the further out it sorts. So filling
    /// each list from both ends inward leaves changes in text order, with no sorting.
    fn add_groups(&mut self, found: ShelfSteps, first: WordId, watch: &mut Watch) -> Watched {
        let (items, gaps) = (&mut *self.items, self.gaps.as_mut_slice());
        for (part, largest_linked) in found.cliques {
            watch.spend(8 * part.items.len())?;
            let spans = (0..part.len() as u32).map(|group| part.span(group));
            for span in spans.filter(|span| span.len() <= largest_linked) {
                for member in span.clone() {
                    if let Some(ahead) = part.items[member..].first_chunk::<64>() {
                        prefetch(gaps, ahead[63] as usize);
                        gaps[ahead[31] as usize]
                            .iter()
                            .for_each(|&end| prefetch(items, end as usize));
                    }
                    let word = part.items[member];
                    for &greater in part.items[member + 1..span.end].iter().rev() {
                        let [_, high] = &mut gaps[word as usize];
                        *high -= 1;
                        items[*high as usize] = first + greater;
                        let [low, _] = &mut gaps[greater as usize];
                        items[*low as usize] = first + word;
                        *low += 1;
                    }
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, word: WordId, other: WordId) {
        let [low, _] = &mut self.gaps[word as usize];
        self.items[*low as usize] = other;
        *low += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::Dictionary;

    /// Each is a few random edits from an earlier one.
    fn related_words(letters: usize, alphabet: &[char], random: &mut fastrand::Rng) -> Vec<String> {
        let letter = |random: &mut fastrand::Rng| alphabet[random.usize(..alphabet.len())];
        let mut words = vec![Vec::from_iter((0..letters).map(|_| letter(random)))];
        for _ in 0..1500 {
            // The first word gets enough changes to make large groups.
            let mut word = words[random.usize(..words.len()) * usize::from(random.bool())].clone();
            let at = random.usize(..word.len());
            match random.u8(..5) {
                0 if word.len() <= letters => word.insert(at + random.usize(..2), letter(random)),
                1 if word.len() >= letters.max(2) => _ = word.remove(at),
                2 => {
                    let other = random.usize(..word.len());
                    word.swap(at, other);
                }
                _ => word[at] = letter(random),
            }
            words.push(word);
        }
        words.into_iter().map(String::from_iter).collect()
    }

    #[test]
    fn the_steps_are_those_that_comparing_every_pair_finds() {
        let mut random = fastrand::Rng::with_seed(1);
        let (narrow, wide) = (['\0', 'a', 'b', 'ż'], Vec::from_iter('\u{4E00}'..'\u{5000}'));
        let mut all_groups = 0;
        let others = [
            Steps::Edit | Steps::Anagram,
            Steps::Resize | Steps::Swap,
            Steps::Edit | Steps::Transpose,
        ];
        let mut sets = [Steps::Edit].into_iter().chain(others).cycle();
        for (letters, alphabet) in [(1, &wide[..]), (2, &wide), (4, &wide), (9, &wide)]
            .into_iter()
            .chain([6, 8, 9, 17, 40].map(|letters| (letters, &narrow[..])))
        {
            let dictionary =
                Dictionary::new(related_words(letters, alphabet, &mut random)).unwrap();
            let words = Vocabulary::new(dictionary.shelves(), sets.next().unwrap());
            let texts = Vec::from_iter((0..words.count()).map(|id| words.text(id as WordId)));
            let (links, groups) = link(&words, 1, &mut Watch::default()).unwrap();
            assert_eq!(
                link(&words, 3, &mut Watch::default()).unwrap(),
                (links.clone(), groups.clone())
            );
            let text = |&id: &WordId| &texts[id as usize];
            assert!(
                links.iter().chain(groups.iter()).all(|list| list.iter().map(text).is_sorted())
            );
            for (word, id) in texts.iter().zip(0..) {
                let members = groups.iter().filter(|group| group.contains(&id)).flatten();
                let mut found =
                    Vec::from_iter(links.get(id).iter().chain(members.filter(|&&it| it != id)));
                found.sort();
                let wanted = texts.iter().filter(|other| words.steps.allows(word, other));
                assert!(found.into_iter().map(text).eq(wanted), "{word:?}");
            }
            all_groups += groups.len();
        }
        assert!(all_groups > 5);
    }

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
