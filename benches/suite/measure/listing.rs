//! Listing every ladder of one pair, against `astar_bag` and against moving the same bytes.

use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::time::Instant;

use pathfinding::prelude::astar_bag;
use serde_json::{Value, json};
use wordladder::{Arena, Dictionary, Index, Ladders, Query, Searcher};

use crate::support::graph::Graph;
use crate::support::workload::{Workload, large_list};
use crate::timing::median;
use wordladder::bench::shapes;

const ROUNDS: usize = 3;
const PIECE: usize = 1 << 16;

pub fn measure() -> Vec<Value> {
    let cube = shapes::hypercube(10);
    let mut measured =
        vec![pair(&Workload::new("hypercube 10", cube.words), [&cube.begin, &cube.end])];
    if let Some(text) = large_list("wpolish") {
        measured.push(pair(&Workload::from_text("wpolish", &text, 8), ["podymają", "uraziłam"]));
    }
    measured
}

fn pair(workload: &Workload, ends: [&str; 2]) -> Value {
    let (words, graph) = (&workload.words, Graph::of(workload));
    let index = Index::new(&Dictionary::new(words).unwrap()).unwrap();
    let solve =
        || -> Ladders { Searcher::new().solve(&index, &Query::new(ends[0], ends[1])).unwrap() };
    let [begin, end] = ends.map(|end| words.iter().position(|word| word == end).unwrap() as u32);
    let bag = || {
        let steps = |&word: &u32| graph.neighbors(word).iter().map(|&next| (next, 1));
        astar_bag(&begin, steps, |&word| graph.hamming(word, end), |&word| word == end).unwrap().0
    };
    let write_ladder = |out: &mut dyn Write, line: &mut Vec<u8>, ladder: &[u32]| {
        line.clear();
        for &word in ladder {
            line.extend_from_slice(words[word as usize].as_bytes());
            line.push(b' ');
        }
        line.pop();
        line.push(b'\n');
        out.write_all(line).unwrap();
    };

    let (mut text, mut peers_text, mut line) = (Vec::new(), Vec::new(), Vec::new());
    solve().write_lines(&mut text, u64::MAX).unwrap();
    let mut sorted = Vec::from_iter(bag());
    sorted.sort_unstable();
    sorted.iter().for_each(|ladder| write_ladder(&mut peers_text, &mut line, ladder));
    assert!(text == peers_text, "{}", workload.name);
    let (count, length) = (sorted.len(), sorted[0].len());
    drop((sorted, peers_text));

    let mut arena = Arena::with_limit(usize::MAX);
    let source = vec![ends[0]; count * (length + 1)];
    let mut copy = source.clone();
    let mut contenders: [(&str, &str, &mut dyn FnMut()); 6] = [
        ("into memory", "wordladder", &mut || {
            arena.reset();
            assert_eq!(solve().list_in(&arena).unwrap().len(), count);
        }),
        ("into memory", "pathfinding astar_bag", &mut || {
            assert_eq!(Vec::from_iter(bag()).len(), count);
        }),
        ("into memory", "copying as many bytes", &mut || {
            black_box(&mut copy).copy_from_slice(&source);
        }),
        ("as lines", "wordladder", &mut || {
            piped(text.len(), |out| solve().write_lines(out, u64::MAX).unwrap());
        }),
        ("as lines", "pathfinding astar_bag", &mut || {
            piped(text.len(), |out| bag().for_each(|ladder| write_ladder(out, &mut line, &ladder)));
        }),
        ("as lines", "writing the finished bytes", &mut || {
            piped(text.len(), |out| out.write_all(&text).unwrap());
        }),
    ];
    let mut times = [const { Vec::new() }; 6];
    for _ in 0..ROUNDS {
        for ((_, _, run), times) in contenders.iter_mut().zip(&mut times) {
            let started = Instant::now();
            run();
            times.push(started.elapsed().as_secs_f64());
        }
    }
    let timings = contenders.iter().zip(times).map(
        |((work, name, _), times)| json!({"work": work, "name": name, "seconds": [median(times)]}),
    );
    let name = format!("{}: {:.1} million ladders", workload.name, count as f64 / 1e6);
    json!({"name": name, "timings": Vec::from_iter(timings)})
}

/// Gives `write` a buffered pipe, from which another thread must get so many `bytes`.
fn piped(bytes: usize, write: impl FnOnce(&mut dyn Write)) {
    let (reader, writer) = io::pipe().unwrap();
    let mut reader = io::BufReader::with_capacity(PIECE, reader);
    let drained = std::thread::spawn(move || io::copy(&mut reader, &mut io::sink()).unwrap());
    write(&mut BufWriter::with_capacity(PIECE, writer));
    assert_eq!(drained.join().unwrap(), bytes as u64);
}
