//! What a game's server asks, each beside the way to it that needs no such call.

use std::time::Instant;

use serde_json::{Value, json};
use wordladder::wordlist::Reader;
use wordladder::{
    Dictionary, DictionaryBuilder, Game, Index, Ladders, Query, Review, Rules, Searcher, Stop,
};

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
    timings.extend(moves(&mut workload, &words, &target));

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

/// Each pair's first word starts a game, untimed. Then one move is played and its hint is asked for.
fn moves(workload: &mut Workload, words: &[&str], target: &str) -> Vec<Value> {
    let mut numbered = DictionaryBuilder::new();
    numbered.numbers_from(Reader::new().numbers_of("english").unwrap().dictionary);
    words.iter().for_each(|word| numbered.add(word).unwrap());
    let numbered = numbered.build();
    let index = Index::new(&numbered).unwrap();
    let is_hidden = |word: &str| word != target && numbered.number(word).is_none_or(|it| it == 0.0);
    let hiding = Rules::new().avoid(workload.words.iter().filter(|word| is_hidden(word)));

    let start_game = || Game::towards(&index, target, &Rules::new(), Stop::NEVER).unwrap();
    let time = |_| {
        let started = Instant::now();
        start_game();
        started.elapsed().as_secs_f64()
    };
    let seconds = median((0..15).map(time).collect());
    let start = json!({"work": "starting a game", "name": "wordladder", "seconds": [seconds]});
    let today = start_game();
    let game_from = |word: &str| today.starting_at(word).unwrap();
    workload.pairs.retain(|pair| game_from(&workload.words[pair[0]]).hint().is_some());
    let workload = &*workload;
    let mut games =
        Vec::from_iter((0..workload.pairs.len()).map(|pair| game_from(workload.ends(pair)[0])));
    let moves = Vec::from_iter(games.iter().map(|game| game.hint().unwrap()));

    // The race compares numbers, so a hint stands as its checksum.
    let checksum = |word: &str| word.bytes().fold(0, |sum, byte| sum << 8 | u64::from(byte));
    let mut searcher = Searcher::new();
    let mut found = Ladders::new();
    let work = "a move and its hint";
    let contenders = vec![
        contender(work, "wordladder", |pair| {
            let game = &mut games[pair];
            game.play(&moves[pair]).unwrap();
            let hint = game.hint();
            game.undo();
            (1, Some(hint.map_or(0, |word| checksum(&word))))
        }),
        contender(work, "a search for each", |pair| {
            searcher.solve_into(&index, &hiding.query(&moves[pair], target), &mut found).unwrap();
            let ladder = found.picker(Stop::NEVER).familiar(&index).unwrap().unwrap();
            (1, Some(ladder.get(1).map_or(0, |word| checksum(word))))
        }),
    ];
    [timing::race(workload, contenders).1, vec![start]].concat()
}
