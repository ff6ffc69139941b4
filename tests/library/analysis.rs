use std::collections::{BTreeMap, BTreeSet};

use wordladder::*;

use crate::puzzles::random;
use crate::{index_of, oracle, shapes};

fn distinct_words(seed: u64) -> Vec<String> {
    BTreeSet::from_iter(random(seed).words).into_iter().collect()
}

#[test]
fn statistics_and_diameter_agree_with_brute_force() {
    for seed in 0..200 {
        let (words, letters) = (distinct_words(seed), random(seed).begin.chars().count());
        let index = index_of(&words);
        let reach: BTreeMap<_, _> =
            words.iter().map(|word| (word, oracle::distances(&words, word))).collect();
        let degrees: Vec<usize> =
            reach.values().map(|to| to.values().filter(|&&steps| steps == 1).count()).collect();
        let found = index.statistics(letters).unwrap();
        assert_eq!(
            (found.words, found.edges as usize),
            (words.len(), degrees.iter().sum::<usize>() / 2)
        );
        assert_eq!(
            found.components,
            BTreeSet::from_iter(reach.values().map(|to| to.keys().next())).len()
        );
        assert_eq!(found.isolated, degrees.iter().filter(|&&degree| degree == 0).count());
        assert_eq!(found.largest_component, reach.values().map(BTreeMap::len).max().unwrap_or(0));
        assert_eq!(found.max_degree, degrees.iter().copied().max().unwrap_or(0));

        let diameter = index.diameter(letters, 1).unwrap();
        assert_eq!(
            diameter.as_ref().map(|found| found.steps),
            reach.values().flat_map(BTreeMap::values).copied().max()
        );
        if let Some(Diameter { steps, farthest_pair: [a, b], .. }) = diameter {
            assert_eq!(reach[&a][&b], steps);
        }
    }
}

#[test]
fn large_groups_count_as_all_their_edges() {
    let found = index_of(&shapes::bucket(20_000).words).statistics(3).unwrap();
    assert_eq!(found.edges, 20_000 * 19_999 + 19_998 * 19_997 / 2 + 2 * 19_998);
    assert_eq!((found.components, found.max_degree), (1, 20_000));
}

/// Bounds rule out almost nothing in these, so most words go through the bit-parallel search.
#[test]
fn the_diameter_of_a_regular_graph_with_two_spurs_is_found() {
    for corner in ["abbabaabab", "bbbabbabba", "aaabaaaaba"] {
        let mut words = shapes::hypercube(10).words;
        let opposite: String =
            corner.chars().map(|letter| if letter == 'a' { 'b' } else { 'a' }).collect();
        words.iter_mut().for_each(|word| word.push('a'));
        // A spur at each of two opposite corners.
        words.extend([format!("{corner}b"), format!("{opposite}b")]);
        let found = index_of(&words).diameter(11, 2).unwrap().unwrap();
        assert_eq!(
            (found.steps, BTreeSet::from(found.farthest_pair)),
            (12, words[1024..].iter().cloned().collect())
        );
    }
    assert_eq!(index_of(&shapes::dense(3).words).diameter(3, 2).unwrap().unwrap().steps, 3);
    assert_eq!(
        index_of(&shapes::chain(100_000).words).diameter(8, 2).unwrap().unwrap().steps,
        99_999
    );
}

#[test]
fn a_maker_finds_exactly_the_puzzles_that_brute_force_does() {
    // The last has wildcard groups large enough to be kept as groups.
    for (seed, words) in (0..60)
        .map(distinct_words)
        .filter(|words| words.len() < 30)
        .chain([shapes::crossing(35).words])
        .enumerate()
    {
        let (length, unique) =
            (if words.len() > 30 { 3 } else { 2 + seed % 4 }, seed % 3 > 0 || words.len() > 30);
        let mut wanted = BTreeSet::new();
        for (at, begin) in words.iter().enumerate() {
            let distances = oracle::distances(&words, begin);
            for end in words[..at].iter().filter(|end| distances.get(*end) == Some(&(length - 1))) {
                let between = || {
                    words
                        .iter()
                        .filter(|word| oracle::adjacent(begin, word) && oracle::adjacent(word, end))
                        .count()
                };
                if !unique
                    || 1 == if length == 3 {
                        between()
                    } else {
                        oracle::ladders(&words, begin, end, 0).len()
                    }
                {
                    wanted.insert(BTreeSet::from([begin.clone(), end.clone()]));
                }
            }
        }
        let (index, maker) = (
            index_of(&words),
            PuzzleMaker::new(seed as u64).lengths(length..=length).unique(unique),
        );
        let found = maker.make(&index, wanted.len()).unwrap();
        assert_eq!(found, maker.make(&index, wanted.len()).unwrap());
        assert_eq!(
            BTreeSet::from_iter(
                found.into_iter().map(|puzzle| BTreeSet::from([puzzle.begin, puzzle.end]))
            ),
            wanted
        );
        assert_eq!(maker.make(&index, wanted.len() + 1).unwrap_err().kind(), ErrorKind::NoPuzzle);
    }
}

#[test]
fn an_impossible_puzzle_says_what_the_list_lacks() {
    let error = PuzzleMaker::new(1)
        .letters(4)
        .lengths(40..=40)
        .make(&index_of(&crate::english(4)), 1)
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the list has no pair of 4-letter words with a shortest ladder of length 40"
    );
}

#[test]
fn centrality_and_the_matrix_agree_with_brute_force() {
    for (seed, _, dictionary, adjacent) in crate::random_cases(80) {
        let index = Index::new(&dictionary).unwrap();
        let mut words = Vec::from_iter(dictionary.words());
        words.sort();
        let matrix = index.matrix(None, Stop::NEVER).unwrap();
        let all = index.centrality(None, 1 + seed as usize % 2, Stop::NEVER).unwrap();
        assert_eq!((&matrix.words, all.len()), (&words, words.len()));
        for (at, (word, found)) in words.iter().zip(all).enumerate() {
            let steps = Vec::from_iter(oracle::distances_by(adjacent, &words, word).into_values());
            let wanted = (word, steps.len() - 1, steps.iter().max().copied(), steps.iter().sum());
            assert_eq!(
                (&found.word, found.reach, Some(found.eccentricity), found.farness as usize),
                wanted
            );
            let row = &matrix.neighbors[matrix.starts[at] as usize..matrix.starts[at + 1] as usize];
            let near = words.iter().filter(|other| adjacent(word, other));
            assert!(row.iter().map(|&other| &words[other as usize]).eq(near), "seed {seed}");
        }
    }
}

#[test]
fn each_connected_pair_is_drawn_about_as_often_as_any_other() {
    // Twelve ordered pairs in a chain of four, and two of another length.
    let index = index_of(&["cold", "cord", "card", "ward", "jazz", "at", "it"]);
    let mut counts = std::collections::BTreeMap::<_, usize>::new();
    for pair in index.uniform_pairs(None, 1, Stop::NEVER).unwrap().take(14_000) {
        *counts.entry(pair).or_default() += 1;
    }
    assert_eq!(counts.len(), 14);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}
