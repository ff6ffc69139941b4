//! Us and the peers, each set up at its best for one workload.

use std::hint::black_box;

use pathfinding::prelude::{astar_bag, bfs_bidirectional};
use petgraph::csr::Csr;
use wordladder::{
    Arena, Index, Ladders, Query, Require, Searcher, ladder_length, shortest_ladders,
};

use super::graph::Graph;
use super::textbook::{self, Words};
use super::workload::Workload;

/// A pair's length, and its number of ladders if that was asked for.
pub type Answer = (usize, Option<u64>);

pub struct Contender<'a> {
    pub work: &'static str,
    pub name: &'static str,
    /// Answers the pair with this number.
    pub run: Box<dyn FnMut(usize) -> Answer + 'a>,
}

pub const ALL: &str = "all ladders";
pub const LENGTH: &str = "length";

pub fn contender<'a>(
    work: &'static str,
    name: &'static str,
    run: impl FnMut(usize) -> Answer + 'a,
) -> Contender<'a> {
    Contender { work, name, run: Box::new(run) }
}

/// Panics unless `found` agrees with `wanted`.
pub fn check(found: Answer, wanted: Answer, contender: &str, pair: [&str; 2]) {
    assert_eq!(found, (wanted.0, found.1.and(wanted.1)), "{contender} on {pair:?}");
}

/// Our two, which start from the ends' text.
pub fn ours<'a>(
    name: &'static str,
    workload: &'a Workload,
    index: &'a Index,
) -> [Contender<'a>; 2] {
    let query = |pair| {
        let [begin, end] = workload.ends(pair);
        Query::new(begin, end)
    };
    let (mut searcher, mut measurer, mut found) =
        (Searcher::new(), Searcher::new(), Ladders::new());
    [
        contender(ALL, name, move |pair| {
            searcher.solve_into(index, &query(pair), &mut found).unwrap();
            (found.length(), found.count().to_u64())
        }),
        contender(LENGTH, name, move |pair| (measurer.length(index, &query(pair)).unwrap(), None)),
    ]
}

/// The graph libraries, which are given prebuilt adjacency and the ends' ids.
pub fn libraries<'a>(workload: &'a Workload, graph: &'a Graph) -> Vec<Contender<'a>> {
    let ids = |pair: usize| workload.pairs[pair].map(|id| id as u32);
    let bag = move |pair| {
        let [begin, end] = ids(pair);
        let steps = |&word: &u32| graph.neighbors(word).iter().map(|&next| (next, 1));
        astar_bag(&begin, steps, |&word| graph.hamming(word, end), |&word| word == end).unwrap()
    };
    let edges: Vec<(u32, u32)> = (0..graph.len() as u32)
        .flat_map(|a| graph.neighbors(a).iter().map(move |&b| (a, b)))
        .collect();
    let csr: Csr<(), ()> = Csr::from_sorted_edges(&edges).unwrap();
    vec![
        contender(ALL, "pathfinding astar_bag", move |pair| {
            let (ladders, steps) = bag(pair);
            (steps as usize + 1, Some(ladders.count() as u64))
        }),
        // It can count only by listing, so this shows how much of its time that takes.
        contender(ALL, "pathfinding astar_bag, not counted", move |pair| {
            (black_box(bag(pair)).1 as usize + 1, None)
        }),
        contender(LENGTH, "pathfinding bfs_bidirectional", move |pair| {
            let ([begin, end], next) =
                (ids(pair), |&word: &u32| graph.neighbors(word).iter().copied());
            (bfs_bidirectional(&begin, &end, next, next).unwrap().len(), None)
        }),
        contender(LENGTH, "petgraph astar", move |pair| {
            let [begin, end] = ids(pair);
            let found = petgraph::algo::astar(
                &csr,
                begin,
                |word| word == end,
                |_| 1,
                |word| graph.hamming(word, end),
            );
            (found.unwrap().1.len(), None)
        }),
    ]
}

fn listed<T>(ladders: &[impl AsRef<[T]>]) -> Answer {
    (ladders[0].as_ref().len(), Some(ladders.len() as u64))
}

/// The textbook solutions, given a prebuilt set.
pub fn textbook<'a>(
    workload: &'a Workload,
    graph: &'a Graph,
    set: &'a Words,
) -> Vec<Contender<'a>> {
    textbook_with(workload, graph, move |search| search(set))
}

type Search<'a, 's> = &'s dyn Fn(&Words<'a>) -> Answer;

fn textbook_with<'a>(
    workload: &'a Workload,
    graph: &'a Graph,
    with_set: impl Fn(Search<'a, '_>) -> Answer + Copy + 'a,
) -> Vec<Contender<'a>> {
    let (alphabet, end) =
        (&graph.alphabet, |pair: usize, side: usize| graph.word(workload.pairs[pair][side] as u32));
    vec![
        contender(ALL, "textbook two-set", move |pair| {
            with_set(&|set| listed(&textbook::two_set(set, alphabet, end(pair, 0), end(pair, 1))))
        }),
        contender(ALL, "textbook one-way", move |pair| {
            with_set(&|set| listed(&textbook::one_way(set, alphabet, end(pair, 0), end(pair, 1))))
        }),
        contender(LENGTH, "textbook two-set", move |pair| {
            with_set(&|set| {
                (textbook::two_set_length(set, alphabet, end(pair, 0), end(pair, 1)), None)
            })
        }),
    ]
}

pub fn word_set(graph: &Graph) -> Words<'_> {
    (0..graph.len() as u32).map(|id| graph.word(id)).collect()
}

/// One query from strings, set-up included, with every ladder listed.
pub fn one_call<'a>(workload: &'a Workload, graph: &'a Graph) -> Vec<Contender<'a>> {
    let mut contenders = vec![
        contender(ALL, "wordladder", |pair| {
            let [begin, end] = workload.ends(pair);
            listed(
                shortest_ladders(begin, end, &workload.words, Require::End)
                    .unwrap()
                    .list_in(&Arena::new())
                    .unwrap(),
            )
        }),
        contender(LENGTH, "wordladder", |pair| {
            let [begin, end] = workload.ends(pair);
            (ladder_length(begin, end, &workload.words, Require::End).unwrap(), None)
        }),
        contender(ALL, "textbook pairwise", |pair| {
            let [begin, end] = workload.ends(pair).map(str::as_bytes);
            listed(&textbook::pairwise(
                &Vec::from_iter(workload.words.iter().map(String::as_bytes)),
                begin,
                end,
            ))
        }),
    ];
    contenders.extend(textbook_with(workload, graph, |search| search(&word_set(graph))));
    contenders
}
