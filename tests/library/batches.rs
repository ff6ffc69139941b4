//! A long batch builds a table for itself, and answers as a search would.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use wordladder::{Batch, Dictionary, Index, Ladders, Query, Searcher, Stop};

/// How many of the queries were searched for. Each answer must be that of a searcher on its own.
fn searches(mut batch: Batch, queries: usize, stop: Stop, avoid: &[&str]) -> usize {
    let words = crate::english(3);
    let index = Index::new(&Dictionary::new(&words).unwrap()).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let pairs =
        Vec::from_iter((0..queries).map(|_| [(); 2].map(|()| &words[random.usize(..words.len())])));
    let (mut alone, mut searches) = (Searcher::new(), 0);
    let Ok(()) = batch.run(
        &pairs,
        |searcher, found, [begin, end]| {
            let query = Query::new(begin, end).avoid(avoid).stop(stop);
            let length = searcher.length(&index, &query).unwrap();
            searcher.solve_into(&index, &query, found).unwrap();
            (query, length, steps(found), searcher.words_visited())
        },
        |(query, length, ladders, visited)| {
            let wanted = alone.solve(&index, &query).unwrap();
            assert_eq!((length, ladders), (wanted.length(), steps(&wanted)));
            searches += usize::from(visited > 0);
            Ok::<_, Infallible>(())
        },
    );
    searches
}

#[test]
fn only_a_long_batch_stops_searching() {
    assert!(searches(Batch::new(1), 500, Stop::NEVER, &[]) > 450);
    for threads in [1, 3] {
        assert!((500..8000).contains(&searches(Batch::new(threads), 12_000, Stop::NEVER, &[])));
    }
}

#[test]
fn a_deadline_an_avoided_word_or_a_small_budget_keeps_it_searching() {
    let deadline = Stop::NEVER.deadline(Instant::now() + Duration::from_secs(3600));
    for (batch, stop, avoid) in [
        (Batch::new(1), deadline, &[][..]),
        (Batch::new(1), Stop::NEVER, &["cat"]),
        (Batch::with_table_budget(1, 1000), Stop::NEVER, &[]),
    ] {
        assert!(searches(batch, 6000, stop, avoid) > 5400);
    }
}

fn steps(found: &Ladders) -> Vec<String> {
    found.steps().map(|(from, to)| format!("{from} {to}")).collect()
}
