//! The calls behind `Distances`.

use serde_json::json;
use wordladder::wordlist::Words;
use wordladder::{Distances, Ladders, Review, Searcher, Verdict};

use super::dictionary::as_strs;
use super::handles::keep;
use super::ladders::describe;
use crate::answer::{Answer, reply};
use crate::request::Request;

export!(distances, distance, length_from, hints, ladders_from, histogram, by_distance, review);

struct Measured {
    found: Distances,
    words: Words,
}

fn distances(request: &Request) -> Answer {
    let words = Words::clone(&*request.words()?);
    let word = request.typed("word", &words)?;
    let rules = request.rules(&words)?;
    let found = Searcher::with_spare(|searcher| {
        searcher.distances(words.index(), &word, &rules, request.stop)
    })?;
    let bytes = found.heap_size() + request.avoided_bytes()?;
    let size = found.len();
    Ok(json!({"handle": keep(Measured { found, words })?, "bytes": bytes, "word": word, "size": size}).into())
}

fn distance(request: &Request) -> Answer {
    let Measured { found, words } = &*request.object("result")?;
    Ok(found.get(&words.key(request.text("word")?)?).unwrap_or(0).into())
}

fn length_from(request: &Request) -> Answer {
    let Measured { found, words } = &*request.object("result")?;
    Ok(found.length(&request.typed("word", words)?).into())
}

fn hints(request: &Request) -> Answer {
    let Measured { found, words } = &*request.object("result")?;
    reply(&found.hints(&request.typed("word", words)?))
}

fn ladders_from(request: &Request) -> Answer {
    let Measured { found, words } = &*request.object("result")?;
    let begin = request.typed("begin", words)?;
    let mut ladders = Ladders::new();
    Searcher::with_spare(|searcher| {
        searcher.solve_from(found, &begin, &mut ladders, request.stop)
    })?;
    describe(ladders, 0)
}

fn histogram(request: &Request) -> Answer {
    reply(&Vec::from_iter(request.object::<Measured>("result")?.found.histogram()))
}

fn by_distance(request: &Request) -> Answer {
    reply(&Vec::from_iter(request.object::<Measured>("result")?.found.iter()))
}

fn review(request: &Request) -> Answer {
    let Measured { found, words } = &*request.object("result")?;
    let played = request.get::<Vec<&str>>("played")?.into_iter().map(|word| words.key(word));
    let played = played.collect::<Result<Vec<_>, _>>()?;
    let played = as_strs(&played);
    let mut review = Review::new();
    found.review(&played, &mut review);
    Ok(json!({
        "valid": review.fault().is_none(),
        "finished": review.is_finished(),
        "length": played.len(),
        "par": review.par(),
        "stepsLeft": review.steps_left(),
        "hints": Vec::from_iter(review.hints()),
        "faultAt": review.fault().and_then(Verdict::fault_at),
        "fault": review.fault().map(|fault| fault.describe(&played, words.index().steps())),
    })
    .into())
}
