//! What a game's server asks, each beside the way to it that needs no such call.

use std::time::Instant;

use serde_json::{Value, json};
use wordladder::{Dictionary, Index, Ladders, Query, Review, Rules, Searcher, Stop};

use crate::support::contenders::contender;
use crate::support::workload::{Workload, large_list};
use crate::timing::{self, median};

pub fn measure() -> Vec<Value> {
    let text = large_list("wamerican-huge").unwrap();
    let mut workload = Workload::from_text("wamerican-huge", &text, 5);
    let words = Vec::from_iter(text.lines().filter(|word| word.chars().all(char::is_lowercase)));
    let index = Index::new(&Dictionary::new(&words).unwrap()).unwrap();
    let target = workload.ends(0)[1].to_owned();
    let today = Searcher::new().distances(&index, &target, &Rules::new(), Stop::NEVER).unwrap();
    workload.pairs.retain(|pair| today.length(&workload.words[pair[0]]) > 1);

    let (mut review, mut searcher, mut found) = (Review::new(), Searcher::new(), Ladders::new());
    let hints = vec![
        contender("hints", "wordladder", |pair| {
            today.review(&workload.ends(pair)[..1], &mut review);
            (review.par(), Some(review.hints().count() as u64))
        }),
        contender("hints", "a search for each", |pair| {
            searcher
                .solve_into(&index, &Query::new(workload.ends(pair)[0], &target), &mut found)
                .unwrap();
            (found.length(), Some(found.words().filter(|&(place, _)| place == 1).count() as u64))
        }),
    ];
    let mut timings = timing::race(&workload, hints).1;

    let edit = || index.edited(&Dictionary::new(["cxlds"]).unwrap(), &Dictionary::default());
    let rebuild = || Index::new(&Dictionary::new(words.iter().chain(&["cxlds"])).unwrap());
    for (name, make) in
        [("wordladder", &edit as &dyn Fn() -> _), ("indexing the whole list", &rebuild)]
    {
        let time = |_| {
            let started = Instant::now();
            let edited = make().unwrap();
            let seconds = started.elapsed().as_secs_f64();
            assert_eq!(edited.statistics(5).unwrap().words, workload.words.len() + 1);
            seconds
        };
        timings.push(json!({"work": "adding a word", "name": name, "seconds": [median((0..15).map(time).collect())]}));
    }
    vec![json!({"name": workload.name, "timings": timings})]
}
