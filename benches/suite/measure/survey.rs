//! Every call that a binding offers, as a Rust program makes it. `survey/` has the same in each language.

use std::convert::Infallible;
use std::fs;
use std::hint::black_box;
use std::time::Instant;

use serde_json::{Value, json};
use wordladder::wordlist::Reader;
use wordladder::*;

const ENOUGH_SECONDS: f64 = 0.04;
const NEVER: Stop = Stop::NEVER;

/// Doubles the calls until they take long enough to time. `call` gives a number to compare.
fn time(name: &str, mut call: impl FnMut() -> Result<usize>) -> Value {
    let mut calls = 1;
    loop {
        let started = Instant::now();
        let answer = (0..calls).fold(0, |_, _| black_box(call().unwrap()));
        let seconds = started.elapsed().as_secs_f64();
        if seconds > ENOUGH_SECONDS {
            return json!([name, seconds / f64::from(calls), answer]);
        }
        calls *= 2;
    }
}

pub fn measure(list: &str, saved: &str, letters: usize, ladder: &[&str]) -> Result<Vec<Value>> {
    let index = Index::open(saved)?;
    index.preload()?;
    Ok([
        building(&index, list, saved)?,
        queries(&index, letters, ladder)?,
        results(&index, ladder)?,
        games(&index, ladder)?,
        whole_graph(&index, letters),
    ]
    .concat())
}

fn building(index: &Index, list: &str, saved: &str) -> Result<Vec<Value>> {
    let text = fs::read_to_string(list).unwrap();
    let words = Vec::from_iter(text.lines());
    let (new_word, none) = (Dictionary::new(["qqqqq"])?, Dictionary::default());
    Ok(vec![
        time("new", || Ok(Index::new(&Dictionary::new(&words)?)?.len())),
        time("read", || Ok(Index::new(&Reader::new().open(list).unwrap().dictionary)?.len())),
        time("open", || Index::open(saved).and_then(|it| it.preload().map(|()| it.len()))),
        time("save", || index.save_forced(format!("{saved}.copy")).map(|()| 1)),
        time("edited", || Ok(index.edited(&new_word, &none)?.len())),
        time("each word", || Ok(index.dictionary()?.words().map(black_box).count())),
    ])
}

fn queries(index: &Index, letters: usize, ladder: &[&str]) -> Result<Vec<Value>> {
    let (begin, end) = (ladder[0], ladder[ladder.len() - 1]);
    let (query, mut searcher) = (Query::new(begin, end), Searcher::new());
    let pairs = Vec::from_iter(index.uniform_pairs(Some(letters), 0, NEVER)?.take(1000));
    let banned = Rules::new().avoid(pairs.iter().flatten());
    let batch = || {
        let mut total = 0;
        let answer = |searcher: &mut Searcher, found: &mut Ladders, [begin, end]: &[String; 2]| {
            searcher.solve_into(index, &Query::new(begin, end), found).unwrap();
            found.length()
        };
        let Ok(()) = Batch::new(1).run(&pairs, answer, |length| {
            total += length;
            Ok::<_, Infallible>(())
        });
        Ok(total)
    };
    Ok(vec![
        time("contains", || Ok(index.contains(begin)?.into())),
        time("number", || Ok(index.number(begin)?.unwrap() as usize)),
        time("hides", || Ok(index.hides(begin)?.into())),
        time("missing", || Ok(index.missing(&Dictionary::new(ladder)?)?.len())),
        time("neighbors", || Ok(searcher.neighbors(index, begin)?.len())),
        time("length", || searcher.length(index, &query)),
        time("length, avoiding", || searcher.length(index, &banned.query(begin, end))),
        time("solve", || Ok(searcher.solve(index, &query)?.length())),
        time("batch", batch),
        time("within", || Ok(searcher.within(index, &query, 1, Some(100))?.len())),
        time("cheapest", || Ok(searcher.cheapest_by_rarity(index, &query)?.unwrap().ladder.len())),
        time("trace", || Ok(searcher.trace(index, &query)?.levels().count())),
        time("verify", || {
            Ok((searcher.verify(index, ladder, Require::None)? == Verdict::Shortest).into())
        }),
        time("puzzles", || Ok(PuzzleMaker::new(0).letters(letters).make(index, 10)?.len())),
    ])
}

fn results(index: &Index, ladder: &[&str]) -> Result<Vec<Value>> {
    let found = Searcher::new().solve(index, &Query::new(ladder[0], ladder[ladder.len() - 1]))?;
    let first = Count::from(0_u64);
    Ok(vec![
        time("each ladder", || Ok(found.cursor().map(black_box).count())),
        time("nth", || Ok(found.nth(&first).unwrap().len())),
        time("sample", || Ok(found.samples(0).next().unwrap().len())),
        time("heaviest", || Ok(found.heaviest(|word| word.len() as f64).unwrap().len())),
        time("common", || Ok(found.picker(NEVER).common(index)?.unwrap().len())),
        time("familiar", || Ok(found.picker(NEVER).familiar(index)?.unwrap().len())),
        time("layers", || Ok(Vec::from_iter(found.words()).last().unwrap().0 + 1)),
        time("steps", || Ok(Vec::from_iter(found.steps()).len())),
        time("svg", || Ok(draw::svg(&found)?.is_empty().into())),
        time("dot", || Ok(draw::dot(&found)?.is_empty().into())),
    ])
}

fn games(index: &Index, ladder: &[&str]) -> Result<Vec<Value>> {
    let (begin, end) = (ladder[0], ladder[ladder.len() - 1]);
    let (mut searcher, mut review) = (Searcher::new(), Review::new());
    let distances = searcher.distances(index, end, &Rules::new(), NEVER)?;
    let mut game = Game::new(index, begin, end)?;
    Ok(vec![
        time("distances", || {
            Ok(searcher.distances(index, end, &Rules::new(), NEVER)?.length(begin))
        }),
        time("a distance", || Ok(distances.length(begin))),
        time("each distance", || Ok(distances.iter().map(black_box).count())),
        time("histogram", || Ok(Vec::from_iter(distances.histogram()).len())),
        time("hints", || Ok(distances.hints(begin).len())),
        time("ladders", || Ok(distances.ladders(begin)?.length())),
        time("review", || {
            distances.review(&ladder[..3], &mut review);
            Ok(review.par())
        }),
        time("new game", || Ok(Game::new(index, begin, end)?.par_words().unwrap())),
        time("starting at", || Ok(game.starting_at(ladder[1])?.par_words().unwrap())),
        time("play and undo", || Ok(game.play(ladder[1]).ok().and(game.undo()).is_some().into())),
        time("hint", || Ok(game.hint().is_some().into())),
        time("solution", || Ok(game.solution().map_or(0, |it| it.len()))),
    ])
}

fn whole_graph(index: &Index, letters: usize) -> Vec<Value> {
    vec![
        time("statistics", || Ok(index.statistics(letters)?.components)),
        time("diameter", || Ok(index.diameter(letters, 1)?.unwrap().steps)),
        time("pairs by length", || Ok(index.pairs_by_length(letters, 1, NEVER)?.len())),
        time("uniform pairs", || {
            Ok(index.uniform_pairs(Some(letters), 0, NEVER)?.take(1000).count())
        }),
        time("centrality", || Ok(index.centrality(Some(letters), 1, NEVER)?.len())),
        time("matrix", || Ok(index.matrix(None, NEVER)?.neighbors.len())),
        time("export", || {
            let mut text = Vec::new();
            index.export(None, Export::Edges, &mut text, NEVER).map(|()| text.is_empty().into())
        }),
    ]
}
