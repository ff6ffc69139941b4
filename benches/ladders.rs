//! Criterion benchmarks of us and our peers. An iteration answers the same pairs for everyone, and
//! every answer is compared with ours.

#[allow(dead_code, reason = "the suite uses the rest")]
mod support;

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use support::contenders::{self, Contender};
use support::graph::Graph;
use support::workload::{self, Workload};
use wordladder::{Dictionary, Index};

/// The first contender gives the answers that the rest must match.
fn compare(
    criterion: &mut Criterion,
    setting: &str,
    workload: &Workload,
    pairs: usize,
    mut contenders: Vec<Contender>,
) {
    let wanted: Vec<_> = (0..pairs).map(&mut contenders[0].run).collect();
    let mut group = criterion.benchmark_group(format!("{setting}/{}", workload.name));
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(pairs as u64));
    for Contender { work, name, mut run } in contenders {
        group.bench_function(format!("{work}/{name}"), |bencher| {
            bencher.iter(|| {
                (0..pairs).for_each(|pair| {
                    contenders::check(run(pair), wanted[pair], name, workload.ends(pair))
                })
            });
        });
    }
}

fn prepared(criterion: &mut Criterion) {
    for workload in workload::real_lists() {
        let (index, graph) =
            (Index::new(&Dictionary::new(&workload.words).unwrap()).unwrap(), Graph::of(&workload));
        let ours = || contenders::ours("wordladder", &workload, &index).into_iter();
        compare(
            criterion,
            "indexed",
            &workload,
            300,
            ours().chain(contenders::libraries(&workload, &graph)).collect(),
        );
        let set = contenders::word_set(&graph);
        compare(
            criterion,
            "textbook",
            &workload,
            5,
            ours().chain(contenders::textbook(&workload, &graph, &set)).collect(),
        );
        criterion.bench_function(&format!("build/{}", workload.name), |bencher| {
            bencher.iter(|| Index::new(&Dictionary::new(&workload.words).unwrap()).unwrap());
        });
    }
}

fn from_strings(criterion: &mut Criterion) {
    for workload in workload::judge_inputs() {
        compare(
            criterion,
            "one call",
            &workload,
            20,
            contenders::one_call(&workload, &Graph::of(&workload)),
        );
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    targets = prepared, from_strings
}
criterion_main!(benches);
