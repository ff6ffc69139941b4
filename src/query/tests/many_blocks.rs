//! Graphs of thousands of words, where a level spans many blocks and a word's tiles many records.

use std::collections::{BTreeSet, VecDeque};

use crate::dictionary::Vocabulary;
use crate::index::Section;
use crate::neighbors::Tiles;
use crate::query::source::Source;
use crate::query::{Query, Searcher};
use crate::search::End;
use crate::util::watch::Watch;
use crate::util::width::Width;
use crate::{Dictionary, Ladders, Steps};

/// Every pair of words compared once, since the usual oracle would do that for each query.
struct PlainGraph {
    words: Vec<String>,
    neighbors: Vec<Vec<usize>>,
}

/// The words in a shortest ladder from one word, or 0, and how many such ladders there are.
#[derive(Clone, Copy, Default)]
struct Reach {
    length: usize,
    count: u64,
}

impl PlainGraph {
    /// A random share of the words that have these numbers of letters to choose from.
    fn random(choices: &[u32], share: f64) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut spelled = vec![Vec::new()];
        for &choices in choices {
            let longer = |word: &Vec<char>| {
                let letters = ('!'..).take(choices as usize);
                Vec::from_iter(letters.map(|letter| [&word[..], &[letter]].concat()))
            };
            spelled = spelled.iter().flat_map(longer).collect();
        }
        spelled.retain(|_| random.f64() < share);
        let mut neighbors = vec![Vec::new(); spelled.len()];
        for (a, word) in spelled.iter().enumerate() {
            for (b, other) in spelled[..a].iter().enumerate() {
                if word.iter().zip(other).filter(|(a, b)| a != b).take(2).count() == 1 {
                    neighbors[a].push(b);
                    neighbors[b].push(a);
                }
            }
        }
        Self { words: spelled.iter().map(String::from_iter).collect(), neighbors }
    }

    fn reach(&self, from: usize, avoided: &[usize]) -> Vec<Reach> {
        let mut reach = vec![Reach::default(); self.words.len()];
        reach[from] = Reach { length: 1, count: 1 };
        let mut queue = VecDeque::from([from]);
        while let Some(word) = queue.pop_front() {
            let Reach { length, count } = reach[word];
            for &next in self.neighbors[word].iter().filter(|next| !avoided.contains(next)) {
                if reach[next].length == 0 {
                    reach[next].length = length + 1;
                    queue.push_back(next);
                }
                if reach[next].length == length + 1 {
                    reach[next].count += count;
                }
            }
        }
        reach
    }
}

fn check_query(plain: &PlainGraph, source: Source, searcher: &mut Searcher, seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut any_word = || random.usize(..plain.words.len());
    let [begin, end] = [any_word(), any_word()];
    let mut avoided = Vec::from_iter((0..seed % 2 * 8).map(|_| any_word()));
    avoided.retain(|word| ![begin, end].contains(word));
    let [from_begin, from_end] = [begin, end].map(|word| plain.reach(word, &avoided));
    let Reach { length, count } = from_begin[end];

    let avoid = Vec::from_iter(avoided.iter().map(|&word| &*plain.words[word]));
    let query = Query::new(&plain.words[begin], &plain.words[end]).avoid(&avoid);
    let watch = &mut Watch::default();
    assert_eq!(searcher.measure(source, &query, watch), Ok(length), "seed {seed}");

    let mut found = Ladders::new();
    searcher.fill(source, &query, &mut found, watch).unwrap();
    assert_eq!(found.count().to_u64(), Some(count), "seed {seed}");
    let is_on_a_ladder =
        |&word: &usize| length > 0 && from_begin[word].length + from_end[word].length == length + 1;
    let placed = |word: usize| (from_begin[word].length - 1, &*plain.words[word]);
    let wanted = BTreeSet::from_iter((0..plain.words.len()).filter(is_on_a_ladder).map(placed));
    assert_eq!(BTreeSet::from_iter(found.words()), wanted, "seed {seed}");

    // The end's side alone, as `Distances` grows it.
    let id_of = |word: usize| source.neighbors.find(&plain.words[word]).unwrap();
    let ends = [End { text: "", id: None }, End { text: query.end, id: Some(id_of(end)) }];
    let mut bfs = searcher.start_search(source, &query, &[], ends, watch).unwrap();
    let mut lengths: Vec<u32> = vec![0; plain.words.len()];
    lengths[id_of(end) as usize] = 1;
    for length in 2.. {
        let note = |words: &[u32]| words.iter().for_each(|&it| lengths[it as usize] = length);
        if bfs.spread_from_end(note).unwrap() == 0 {
            break;
        }
        for word in (0..plain.words.len()).step_by(50).filter(|&it| from_end[it].length > 0) {
            let is_ahead = from_end[word].length > length as usize;
            assert_eq!(bfs.parents.is_open(id_of(word)), is_ahead, "seed {seed}");
        }
    }
    for (word, wanted) in from_end.iter().enumerate() {
        assert_eq!(lengths[id_of(word) as usize] as usize, wanted.length, "seed {seed}");
    }
}

#[test]
fn tiles_and_lists_agree_with_a_plain_search_on_every_vector_path() {
    let dense = PlainGraph::random(&[5; 6], 0.3);
    let deep = PlainGraph::random(&[3; 9], 0.13);
    let grouped = PlainGraph::random(&[90, 5, 5], 0.8);
    let mut searcher = Searcher::new();
    for (plain, has_groups) in [(deep, false), (dense, false), (grouped, true)] {
        let dictionary = Dictionary::new(&plain.words).unwrap();
        let words = Vocabulary::new(dictionary.shelves(), Steps::Change);
        let mut section = Section::build(&words, 1, &mut Watch::default()).unwrap();
        let words = section.components.first();
        section.tiles = Tiles::of(&section.adjacency, words);
        section.is_guided_by_letters = true;
        assert!(section.tiles.blocks() > 24);
        assert_eq!(section.tiles.has_groups(), has_groups);
        for turn in ["tiles", "lists", "tags"] {
            if turn == "tags" {
                assert_eq!(super::add_tags(&mut section), !has_groups);
            }
            let linked = section.source();
            for seed in 0..24 {
                Width::take_turn(seed / 2);
                check_query(&plain, Source::plain(&linked, Steps::Change), &mut searcher, seed);
                check_query(&plain, Source::indexed(&section, &linked), &mut searcher, seed);
            }
            section.tiles = Default::default();
        }
    }
}

#[test]
fn a_searcher_has_room_for_a_graph_a_little_larger_than_its_last() {
    let mut searcher = Searcher::new();
    for percent in (30..100).step_by(3) {
        let plain = PlainGraph::random(&[4; 4], f64::from(percent) / 100.0);
        let dictionary = Dictionary::new(&plain.words).unwrap();
        let words = Vocabulary::new(dictionary.shelves(), Steps::Change);
        let section = Section::build(&words, 1, &mut Watch::default()).unwrap();
        for seed in 0..20 {
            let linked = section.source();
            check_query(&plain, Source::plain(&linked, Steps::Change), &mut searcher, seed);
        }
    }
}

#[test]
fn the_real_thresholds_give_english_tiles_and_only_a_huge_dense_list_the_letters() {
    let section_of = |words: Vec<String>| {
        let words = Vocabulary::new(Dictionary::new(words).unwrap().shelves(), Steps::Change);
        Section::build(&words, 1, &mut Watch::default()).unwrap()
    };
    for (letters, has_tiles) in [(4, true), (8, false)] {
        let words = include_str!("../../../datasets/english.txt").lines();
        let english =
            section_of(words.filter(|it| it.len() == letters).map(String::from).collect());
        assert_eq!((english.tiles.blocks() > 0, english.is_guided_by_letters), (has_tiles, false));
    }
    let octal = section_of((0..1 << 18).map(|number| format!("{number:06o}")).collect());
    assert!(octal.is_guided_by_letters && octal.tags.is_some());
    let mut found = Ladders::new();
    let linked = octal.source();
    let query = Query::new("012345", "765432");
    let source = Source::indexed(&octal, &linked);
    let mut searcher = Searcher::new();
    searcher.fill(source, &query, &mut found, &mut Watch::default()).unwrap();
    // The six letters can be changed in any order.
    assert_eq!((found.length(), found.count().to_u64()), (7, Some(720)));
    let guided = searcher.words_visited();
    let unguided = Source::plain(&linked, Steps::Change);
    searcher.fill(unguided, &query, &mut found, &mut Watch::default()).unwrap();
    assert!(guided < searcher.words_visited(), "{guided} of {}", searcher.words_visited());
}
