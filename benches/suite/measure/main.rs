//! The suite's measurements inside one process. `main.py` runs it as `measure FOLDER PART [INDEX LETTERS]`.
//! It prints JSON, and leaves in FOLDER the words, pairs and answers that other processes are given.

mod fast_paths;
mod games;
mod hard_shapes;
mod listing;
mod other_steps;
#[path = "../../support/mod.rs"]
mod support;
mod survey;
mod timing;

use std::fs;
use std::path::Path;
use std::time::Instant;

use serde_json::{Value, json};
use support::contenders::{self, Answer};
use support::graph::Graph;
use support::workload::{self, Workload};
use wordladder::{Dictionary, Index, IndexBuilder};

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
        [folder, "random"] => (4..=7)
            .map(|power| Workload::named(&format!("random-1e{power}")))
            .map(|list| measure_list(&list, Path::new(folder), false))
            .collect(),
        [folder, "one-call"] => workload::judge_inputs()
            .iter()
            .map(|input| measure_one_call(input, Path::new(folder)))
            .collect(),
        [_, "listing"] => listing::measure(),
        [_, "other-steps"] => other_steps::measure(),
        [folder, "fast-paths"] => fast_paths::measure(Path::new(folder)),
        [_, "games"] => games::measure(),
        [folder, "shapes"] => hard_shapes::measure(Path::new(folder)),
        [_, "survey", list, saved, letters, ladder @ ..] => {
            survey::measure(list, saved, letters.parse().unwrap(), ladder).unwrap()
        }
        _ => return eprintln!("run benches/suite/run"),
    };
    println!("{}", json!(results));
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

    let [file, answers] = export(workload, &answers, folder);
    json!({
        "name": workload.name,
        "words": workload.words.len(),
        "file": file,
        "answers": answers,
        "build_seconds": build.as_secs_f64(),
        "bytes": index.heap_size(),
        "extras": costs,
        "timings": timings,
    })
}

fn measure_one_call(workload: &Workload, folder: &Path) -> Value {
    let graph = Graph::of(workload);
    let (answers, timings) = timing::race(workload, contenders::one_call(workload, &graph));
    export(workload, &answers, folder);
    json!({"name": workload.name, "timings": timings})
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
