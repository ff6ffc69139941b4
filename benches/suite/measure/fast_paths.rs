//! Each fast path, with and without. The library must be built with `--cfg wordladder_ablation`.

use std::convert::Infallible;
use std::path::Path;
use std::time::Instant;

use serde_json::{Value, json};
use wordladder::wordlist::Reader;
use wordladder::{Batch, Dictionary, Index, Ladders, Query, Require, Rules, Searcher, Stop};

use crate::support::workload::{self, Workload, large_list};
use crate::timing::median;

const ROUNDS: usize = 15;
const PAIRS: usize = 2000;

/// The seconds that some work took, and a sum of its answers.
type Outcome = (f64, u64);

pub fn measure(folder: &Path) -> Vec<Value> {
    let [english, polish] = ["wamerican-huge", "wpolish"].map(|name| large_list(name).unwrap());
    let huge = &Workload::from_text("wamerican-huge", &english, 5);
    let deep = &Workload::from_text("wpolish", &polish, 8);
    let random = &Workload::named("random-1e6");
    let largest = &Workload::named("random-1e7");
    let dense = &Workload::new("dense", Workload::named("dense").words);
    let judged = &workload::judge_inputs().swap_remove(1);
    let saved = &folder.join("pages.index");
    index_of(deep).save(saved).unwrap();
    let read = |reader: Reader| {
        let found = |list: &Dictionary| Searcher::new().length(list, &Query::new("kotek", "płyta"));
        timed(1, |_| {
            found(&reader.read("wpolish", polish.as_bytes()).unwrap().dictionary).unwrap() as u64
        })
    };
    vec![
        without("Tiles", "Tiles", "all ladders, wamerican-huge 5", || ladders(huge)),
        without("Tiles", "Tiles", "all ladders, wpolish 8", || ladders(deep)),
        without("Vectors", "Wide vectors", "all ladders, wamerican-huge 5", || ladders(huge)),
        without("SmallCounts", "Counting in one loop", "all ladders, wamerican-huge 5", || {
            ladders(huge)
        }),
        without("Landmarks", "Landmarks", "all ladders, wpolish 8", || ladders(deep)),
        without("Letters", "The guide by letters", "all ladders, the dense shape", || {
            ladders(dense)
        }),
        without("Tags", "Tags", "all ladders, random-1e6", || ladders(random)),
        without("Flags", "Flags for wide levels", "distances, random-1e6", || distances(random)),
        without("BitSets", "Bit sets", "one call, 5,000 words", || one_call(judged)),
        without("Pages", "Pages", "a first query, wpolish 8", || first_query(deep, saved)),
        without("Slots", "Slots", "interning random-1e7", || interning(largest)),
        compare("Passing over lines", "reading wpolish for one query", |is_on| {
            read(if is_on { Reader::new().letters(5) } else { Reader::new() })
        }),
        compare("A batch's own table", "10^6 pairs, wamerican-huge 5", |is_on| {
            batch(huge, if is_on { Batch::new(1) } else { Batch::with_table_budget(1, 0) })
        }),
    ]
}

fn without(path: &str, name: &str, work: &str, run: impl Fn() -> Outcome + Sync) -> Value {
    compare(name, work, |is_on| {
        let thread = std::thread::Builder::new()
            .name(format!("{} {path}", ["without", "with"][usize::from(is_on)]));
        std::thread::scope(|scope| thread.spawn_scoped(scope, &run).unwrap().join().unwrap())
    })
}

fn compare(name: &str, work: &str, run: impl Fn(bool) -> Outcome) -> Value {
    eprintln!("{name}");
    let turn = |_| {
        let (with, without) = (run(true), run(false));
        assert_eq!(with.1, without.1, "{name}");
        without.0 / with.0
    };
    // The machine's speed drifts, so each time is compared with the one taken beside it.
    json!({"name": name, "work": work, "gain": median((0..ROUNDS).map(turn).collect())})
}

/// The mean time of so many calls.
fn timed(calls: usize, call: impl FnMut(usize) -> u64) -> Outcome {
    let started = Instant::now();
    let sum = (0..calls).map(call).fold(0, u64::wrapping_add);
    (started.elapsed().as_secs_f64() / calls as f64, sum)
}

fn index_of(workload: &Workload) -> Index {
    Index::new(&Dictionary::new(&workload.words).unwrap()).unwrap()
}

fn query(workload: &Workload, pair: usize) -> Query<'_> {
    let [begin, end] = workload.ends(pair % workload.pairs.len());
    Query::new(begin, end)
}

fn summary(found: &Ladders) -> u64 {
    found.count().to_u64().unwrap().wrapping_mul(found.length() as u64)
}

fn ladders(workload: &Workload) -> Outcome {
    let (index, mut searcher, mut found) = (index_of(workload), Searcher::new(), Ladders::new());
    let mut solve = |pair| {
        searcher.solve_into(&index, &query(workload, pair), &mut found).unwrap();
        summary(&found)
    };
    timed(PAIRS, |pair| solve(PAIRS + pair));
    timed(PAIRS, solve)
}

fn distances(workload: &Workload) -> Outcome {
    let (index, mut searcher) = (index_of(workload), Searcher::new());
    timed(10, |pair| {
        let [begin, end] = workload.ends(pair);
        searcher.distances(&index, end, &Rules::new(), Stop::NEVER).unwrap().length(begin) as u64
    })
}

fn one_call(workload: &Workload) -> Outcome {
    timed(PAIRS / 4, |pair| {
        let [begin, end] = workload.ends(pair);
        summary(&wordladder::shortest_ladders(begin, end, &workload.words, Require::None).unwrap())
    })
}

fn first_query(workload: &Workload, saved: &Path) -> Outcome {
    timed(20, |pair| {
        summary(
            &Searcher::new().solve(&Index::open(saved).unwrap(), &query(workload, pair)).unwrap(),
        )
    })
}

fn interning(workload: &Workload) -> Outcome {
    timed(1, |_| Dictionary::new(&workload.words).unwrap().len() as u64)
}

fn batch(workload: &Workload, mut batch: Batch) -> Outcome {
    let index = index_of(workload);
    let queries = Vec::from_iter((0..1_000_000).map(|pair| query(workload, pair)));
    timed(1, |_| {
        let mut sum = 0;
        let Ok(()) = batch.run(
            &queries,
            |searcher, found, query| {
                searcher.solve_into(&index, query, found).unwrap();
                summary(found)
            },
            |answer| {
                sum += answer;
                Ok::<_, Infallible>(())
            },
        );
        sum
    })
}
