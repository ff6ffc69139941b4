//! Steps that change a word's length, and cheapest ladders.

use std::collections::{BTreeSet, HashMap};

use pathfinding::prelude::{astar_bag, dijkstra};
use serde_json::{Value, json};
use wordladder::{Dictionary, Index, Query, Searcher, Steps};

use crate::support::contenders::{self, ALL, contender};
use crate::support::graph::Graph;
use crate::support::workload::{Workload, large_list};
use crate::timing;

pub fn measure() -> Vec<Value> {
    let text = large_list("wamerican-huge").unwrap();
    vec![edit_steps(&text), cheapest(&Workload::from_text("wamerican-huge", &text, 5))]
}

fn edit_steps(text: &str) -> Value {
    let words = text.lines().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
    let workload = &Workload::with_steps(
        "wamerican-huge, edit steps",
        words.map(String::from).collect(),
        Steps::Edit,
    );
    let index =
        Index::new(&Dictionary::new(&workload.words).unwrap().with_steps(Steps::Edit)).unwrap();
    let (words, links) = (&workload.words, &edit_links(&workload.words));
    let sizes = &Vec::from_iter(words.iter().map(|word| word.len() as u8));
    let bag = |pair: usize, heuristic: &dyn Fn(usize) -> u32| {
        let [begin, end] = workload.pairs[pair].map(|id| id as u32);
        let steps = |&word: &u32| links[word as usize].iter().map(|&next| (next, 1));
        let (ladders, steps) =
            astar_bag(&begin, steps, |&word| heuristic(word as usize), |&word| word == end)
                .unwrap();
        (steps as usize + 1, Some(ladders.count() as u64))
    };
    let mut all = Vec::from(contenders::ours("wordladder", workload, &index));
    all.push(contender(ALL, "pathfinding astar_bag, by edit distance", |pair| {
        let to_end = edit_distance_to(workload.ends(pair)[1]);
        bag(pair, &|word| to_end(&words[word]))
    }));
    all.push(contender(ALL, "pathfinding astar_bag, by length", |pair| {
        let end = sizes[workload.pairs[pair][1]];
        bag(pair, &|word| sizes[word].abs_diff(end).into())
    }));
    json!({"name": workload.name, "timings": timing::race(workload, all).1})
}

/// Built without our engine.
fn edit_links(words: &[String]) -> Vec<Vec<u32>> {
    let ids: HashMap<&str, u32> = words.iter().map(String::as_str).zip(0..).collect();
    let (mut links, mut patterns) =
        (vec![BTreeSet::new(); words.len()], HashMap::<_, Vec<u32>>::new());
    for (word, id) in words.iter().zip(0..) {
        for at in 0..word.len() {
            let shorter = ids.get(&[&word[..at], &word[at + 1..]].concat()[..]);
            let alike = patterns.entry((&word[..at], &word[at + 1..])).or_default();
            for &other in alike.iter().chain(shorter) {
                links[id as usize].insert(other);
                links[other as usize].insert(id);
            }
            alike.push(id);
        }
    }
    links.into_iter().map(Vec::from_iter).collect()
}

/// Myers's bit-parallel edit distance, for an `end` of up to 64 bytes.
fn edit_distance_to(end: &str) -> impl Fn(&str) -> u32 + use<> {
    let (mut places, size) = ([0_u64; 256], end.len() as u32);
    end.bytes().enumerate().for_each(|(at, byte)| places[usize::from(byte)] |= 1 << at);
    move |word| {
        let (mut up, mut down) = (u64::MAX, 0_u64);
        for byte in word.bytes() {
            let equal = places[usize::from(byte)] | down;
            let free = ((equal & up).wrapping_add(up) ^ up) | equal;
            let (gain, loss) = ((down | !(free | up)) << 1 | 1, (up & free) << 1);
            (up, down) = (loss | !(free | gain), gain & free);
        }
        let column = |bits: u64| (bits << (64 - size)).count_ones();
        word.len() as u32 + column(up) - column(down)
    }
}

/// Knuth's cost: how far the letter moves in the alphabet. Both sides work it out from the words.
fn cheapest(workload: &Workload) -> Value {
    let ascii = workload.words.iter().filter(|word| word.is_ascii()).cloned().collect();
    let workload = &Workload::new(&workload.name, ascii);
    let (index, graph) =
        (Index::new(&Dictionary::new(&workload.words).unwrap()).unwrap(), Graph::of(workload));
    let moved =
        |a: &[u8], b: &[u8]| a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>();
    let mut searcher = Searcher::new();
    let all = vec![
        contender("cheapest", "wordladder", |pair| {
            let [begin, end] = workload.ends(pair);
            let found = searcher.cheapest(&index, &Query::new(begin, end), |a, b| {
                moved(a.as_bytes(), b.as_bytes()).into()
            });
            (found.unwrap().unwrap().cost as usize, None)
        }),
        contender("cheapest", "pathfinding dijkstra", |pair| {
            let ([begin, end], graph) = (workload.pairs[pair].map(|id| id as u32), &graph);
            let steps = |&word: &u32| {
                graph
                    .neighbors(word)
                    .iter()
                    .map(move |&next| (next, moved(graph.word(word), graph.word(next))))
            };
            (dijkstra(&begin, steps, |&word| word == end).unwrap().1 as usize, None)
        }),
    ];
    json!({"name": workload.name, "timings": timing::race(workload, all).1})
}
