//! The eccentricities (greatest distances) of many words at once: one breadth-first search in which
//! each source has a bit.

use std::ops::Range;

use crate::dictionary::WordId;
use crate::neighbors::Adjacency;
use crate::util::watch::{Watch, Watched};

/// Sources in one search.
pub(super) const SOURCES: usize = 256;
type Bits = [u64; SOURCES / 64];

fn union(a: Bits, b: &Bits) -> Bits {
    std::array::from_fn(|lane| a[lane] | b[lane])
}

/// The greatest eccentricity among `sources`, and the first of them that has it.
///
/// Each round, every word of the component takes the bits of its neighbours. The last round that
/// changes anything is the greatest eccentricity.
pub(super) fn greatest(
    adjacency: &Adjacency,
    component: Range<WordId>,
    sources: &[WordId],
    watch: &mut Watch,
) -> Watched<(u32, WordId)> {
    let place = |word: WordId| (word - component.start) as usize;
    let mut reached = vec![Bits::default(); component.len()];
    for (bit, &source) in sources.iter().enumerate() {
        reached[place(source)][bit / 64] = 1 << (bit % 64);
    }
    let everyone = reached.iter().fold(Bits::default(), union);
    let mut next = reached.clone();
    // Each group's union, and the round for which it was worked out.
    let mut groups = vec![(Bits::default(), 0); adjacency.groups().len()];
    let mut farthest = (0, sources[0]);
    for round in 1.. {
        let collect = |bits, words: &[WordId]| {
            words.iter().map(|&word| &reached[place(word)]).fold(bits, union)
        };
        let mut news = Bits::default();
        for (word, (next, &old)) in component.clone().zip(next.iter_mut().zip(&reached)) {
            watch.spend(8)?;
            *next = if old == everyone { old } else { collect(old, adjacency.links(word)) };
            for &group in adjacency.groups_of(word) {
                let known = &mut groups[group as usize];
                if known.1 != round {
                    *known = (collect(Bits::default(), adjacency.groups().get(group)), round);
                }
                *next = union(*next, &known.0);
            }
            news = std::array::from_fn(|lane| news[lane] | next[lane] ^ old[lane]);
        }
        let Some(lane) = news.iter().position(|&bits| bits != 0) else { break };
        farthest = (round, sources[lane * 64 + news[lane].trailing_zeros() as usize]);
        std::mem::swap(&mut reached, &mut next);
    }
    Ok(farthest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::neighbors::Sweep;
    use crate::{Dictionary, Index};

    #[test]
    fn many_sources_at_once_agree_with_one_sweep_each() {
        let mut random = fastrand::Rng::with_seed(1);
        // The last list has wildcard groups that stay groups.
        for (letters, alphabet, size) in [(7, 3, 700), (2, 400, 3000), (2, 90, 7000)] {
            let mut word = || {
                (0..letters)
                    .map(|_| random.char('Ā'..('Ā'..).nth(alphabet).unwrap()))
                    .collect::<String>()
            };
            let index = Index::new(&Dictionary::new((0..size).map(|_| word())).unwrap()).unwrap();
            let section = index.section(letters).unwrap().unwrap();
            let component = section.components.iter().next().unwrap();
            let mut sweep = Sweep::new(&section.adjacency);
            for count in [1, 2, 63, 65, 200, SOURCES] {
                let sources = random.choose_multiple(component.clone(), count);
                let each = sources.iter().rev().map(|&word| {
                    (sweep.all(word, &mut Watch::default()).unwrap().last().unwrap().depth, word)
                });
                let wanted = each.max_by_key(|&(steps, _)| steps).unwrap();
                assert_eq!(
                    greatest(
                        &section.adjacency,
                        component.clone(),
                        &sources,
                        &mut Watch::default()
                    ),
                    Ok(wanted)
                );
            }
        }
    }
}
