//! The hard shapes: how long a query takes, and how far past a deadline it runs.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use wordladder::{Dictionary, Index, Ladders, Query, Searcher};

use crate::timing::median;
use crate::write_files;
use wordladder::bench::shapes::{self, Shape};

const DEADLINES: u32 = 300;

pub fn measure(folder: &Path) -> Vec<Value> {
    // Most shapes finish within 10 ms, so larger ones are added that do not.
    let larger = [
        shapes::hypercube(20),
        shapes::chain(1_000_000),
        shapes::diamonds(20_000),
        shapes::crossing(20_000),
    ];
    shapes::all().iter().chain(&larger).map(|shape| measure_shape(shape, folder)).collect()
}

fn measure_shape(shape: &Shape, folder: &Path) -> Value {
    let answer = format!("{}\t{}\t{}\t{}\n", shape.begin, shape.end, shape.length, shape.count);
    let [file, answers] = write_files(
        folder,
        &format!("{} {}", shape.name, shape.words.len()),
        &shape.words,
        &answer,
    );
    let index = Index::new(&Dictionary::new(&shape.words).unwrap()).unwrap();
    let (mut searcher, mut found) = (Searcher::new(), Ladders::new());
    let query = Query::new(&shape.begin, &shape.end);
    let mut solve = |_| {
        let started = Instant::now();
        searcher.solve_into(&index, &query, &mut found).unwrap();
        let seconds = started.elapsed().as_secs_f64();
        assert_eq!(
            (found.length(), &found.count().to_string()),
            (shape.length, &shape.count),
            "{}",
            shape.name
        );
        seconds
    };
    let seconds = median((0..7).map(&mut solve).collect());

    // Deadlines are spread over the whole query, so that they fall in every phase of it.
    let overshoot = |turn: u32| {
        let deadline = Instant::now() + Duration::from_secs_f64(seconds) * turn / DEADLINES;
        let _ = searcher.solve_into(&index, &query.deadline(deadline), &mut found);
        deadline.elapsed().as_secs_f64()
    };
    json!({
        "name": shape.name,
        "words": shape.words.len(),
        "letters": shape.words.iter().map(|word| word.chars().count()).sum::<usize>(),
        "bytes": index.heap_size(),
        "file": file,
        "answers": answers,
        "seconds": seconds,
        "overshoots": Vec::from_iter((1..=DEADLINES).map(overshoot)),
    })
}
