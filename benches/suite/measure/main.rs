//! The suite's measurements inside one process. `main.py` runs it as `measure FOLDER PART [INDEX LETTERS]`.
//! It prints JSON, and leaves in FOLDER the words, pairs and answers that other processes are given.

mod fast_paths;
mod games;
mod hard_shapes;
mod listing;
mod other_steps;
#[path = "../../support/mod.rs"]
mod support;
mod timing;

use std::fs;
use std::path::Path;
use std::time::Instant;

use serde_json::{Value, json};
use support::contenders::{self, Answer};
use support::graph::Graph;
use support::workload::{self, Workload};
use wordladder::{Dictionary, Index, IndexBuilder, Query, Searcher};

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let results: Vec<Value> = match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [folder, "lists"] => workload::real_lists()
            .map(|list| measure_list(&list, Path::new(folder), true))
            .collect(),
        [folder, "lists", path, letters] => {
            let name = Path::new(path).file_stem().unwrap().to_string_lossy();
            // A user's list comes as an index, so that the command's rules for reading it apply.
            let words = Index::open(path).and_then(|index| index.dictionary()).unwrap();
            let wanted = words.words().filter(|word| Ok(word.chars().count()) == letters.parse());
            let list = Workload::new(&format!("{name} {letters}"), wanted.collect());
            vec![measure_list(&list, Path::new(folder), true)]
        }
        [folder, "synthetic"] => {
            (4..=7).map(|power| measure_list(&synthetic(power), Path::new(folder), false)).collect()
        }
        [folder, "one-call"] => workload::judge_inputs()
            .iter()
            .map(|input| measure_one_call(input, Path::new(folder)))
            .collect(),
        [_, "listing"] => listing::measure(),
        [_, "other-steps"] => other_steps::measure(),
        [folder, "fast-paths"] => fast_paths::measure(Path::new(folder)),
        [_, "games"] => games::measure(),
        [folder, "shapes"] => hard_shapes::measure(Path::new(folder)),
        _ => return eprintln!("run benches/suite/run"),
    };
    println!("{}", json!(results));
}

/// 10^power seven-letter words, drawn from the smallest alphabet that leaves six in seven unused.
fn synthetic(power: u32) -> Workload {
    let size = 10_usize.pow(power);
    let alphabet = (2_usize..).find(|alphabet| alphabet.pow(7) >= 7 * size).unwrap();
    let spell = |number: usize| {
        (0..7)
            .map(|place| char::from(b'a' + (number / alphabet.pow(place) % alphabet) as u8))
            .collect()
    };
    let numbers = fastrand::Rng::with_seed(power.into()).choose_multiple(0..alphabet.pow(7), size);
    Workload::new(&format!("synthetic 10^{power}"), numbers.into_iter().map(spell).collect())
}

fn measure_list(workload: &Workload, folder: &Path, is_real: bool) -> Value {
    eprintln!("{}", workload.name);
    let started = Instant::now();
    let dictionary = Dictionary::new(&workload.words).unwrap();
    let index = Index::new(&dictionary).unwrap();
    let build = started.elapsed();
    let lengths = || index.word_lengths();
    let extras = [
        ("labels", "wordladder, labels", IndexBuilder::new().labels(lengths())),
        (
            "tables",
            "wordladder, tables",
            IndexBuilder::new().tables(lengths()).table_budget(2 << 30),
        ),
    ];
    let mut costs = json!({});
    let add = |(extra, name, builder): (&str, _, IndexBuilder)| {
        let started = Instant::now();
        let built = builder.build(&dictionary).ok()?;
        let (seconds, bytes) =
            (started.elapsed().as_secs_f64(), built.heap_size() - index.heap_size());
        costs[extra] = json!({"seconds": seconds, "bytes": bytes});
        Some((name, built))
    };
    let extras = Vec::from_iter(extras.into_iter().filter(|_| is_real).filter_map(add));

    let graph = Graph::of(workload);
    let set = if is_real { contenders::word_set(&graph) } else { Default::default() };
    let mut all = Vec::from(contenders::ours("wordladder", workload, &index));
    all.extend(extras.iter().flat_map(|(name, index)| contenders::ours(name, workload, index)));
    all.extend(contenders::libraries(workload, &graph));
    all.extend(contenders::textbook(workload, &graph, &set).into_iter().filter(|_| is_real));
    let (answers, timings) = timing::race(workload, all);

    let sample = workload.pairs.len().min(if is_real { 200 } else { 10 });
    let (mut searcher, mut visited) = (Searcher::new(), [0, 0]);
    for pair in 0..sample {
        let [begin, end] = workload.ends(pair);
        searcher.length(&index, &Query::new(begin, end)).unwrap();
        visited[0] += searcher.words_visited();
        visited[1] += visited_one_way(&graph, workload.pairs[pair].map(|id| id as u32));
    }
    let [file, answers] = export(workload, &answers, folder);
    json!({
        "name": workload.name,
        "words": workload.words.len(),
        "file": file,
        "answers": answers,
        "build_seconds": build.as_secs_f64(),
        "bytes": index.heap_size(),
        "extras": costs,
        "visited": visited.map(|words| words / sample),
        "timings": timings,
    })
}

fn measure_one_call(workload: &Workload, folder: &Path) -> Value {
    let graph = Graph::of(workload);
    let (answers, timings) = timing::race(workload, contenders::one_call(workload, &graph));
    export(workload, &answers, folder);
    json!({"name": workload.name, "timings": timings})
}

/// The words that a search from the beginning alone has reached when it first sees the end.
fn visited_one_way(graph: &Graph, [begin, end]: [u32; 2]) -> usize {
    let (mut seen, mut queue, mut at) = (vec![false; graph.len()], vec![begin], 0);
    seen[begin as usize] = true;
    while !seen[end as usize] {
        let word = queue[at];
        queue.extend(
            graph
                .neighbors(word)
                .iter()
                .filter(|&&next| !std::mem::replace(&mut seen[next as usize], true)),
        );
        at += 1;
    }
    queue.len()
}

fn export(workload: &Workload, answers: &[Answer], folder: &Path) -> [String; 2] {
    let line = |(pair, (length, count)): (usize, &Answer)| {
        format!("{}\t{length}\t{}\n", workload.ends(pair).join("\t"), count.unwrap())
    };
    let answers: String = answers.iter().enumerate().map(line).collect();
    write_files(folder, &workload.name, &workload.words, &answers)
}

/// Writes the words, and the answers as `batch` would print them. Returns the two paths.
fn write_files(folder: &Path, name: &str, words: &[String], answers: &str) -> [String; 2] {
    [("words", &words.join("\n")[..]), ("answers", answers)].map(|(extension, text)| {
        let path = folder.join(format!("{}.{extension}", name.replace(' ', "-")));
        fs::write(&path, text).unwrap();
        path.display().to_string()
    })
}
