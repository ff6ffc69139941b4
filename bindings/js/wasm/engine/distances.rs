//! The calls behind `Distances`.

use serde_json::json;
use wordladder::{Distances, Ladders, Review, Verdict};

use super::dictionary::{Words, as_strs};
use super::handles::keep;
use super::ladders::describe;
use super::queries::with_searcher;
use crate::call::{Answer, Call};

/// The most that distances hold for each word of their dictionary.
pub const BYTES_A_WORD: usize = 12;

export!(distances, distance, length_from, hints, ladders_from, histogram, by_distance, review);

struct Measured {
    found: Distances,
    words: Words,
}

fn distances(call: &mut Call) -> Answer {
    let words = Words::clone(&*call.words()?);
    let word = words.typed(call.text())?;
    let rules = call.rules(&words)?;
    let found =
        with_searcher(|searcher| searcher.distances(&words.index, &word, &rules, call.stop))?;
    let bytes = words.index.len() * BYTES_A_WORD;
    let size = found.len();
    Ok(json!([keep(Measured { found, words })?, bytes, word, size]).into())
}

fn distance(call: &mut Call) -> Answer {
    let Measured { found, words } = &*call.object()?;
    Ok(found.get(&words.key(call.text())).unwrap_or(0).into())
}

fn length_from(call: &mut Call) -> Answer {
    let Measured { found, words } = &*call.object()?;
    Ok(found.length(&words.typed(call.text())?).into())
}

fn hints(call: &mut Call) -> Answer {
    let Measured { found, words } = &*call.object()?;
    Ok(json!(found.hints(&words.typed(call.text())?)).into())
}

fn ladders_from(call: &mut Call) -> Answer {
    let Measured { found, words } = &*call.object()?;
    let begin = words.typed(call.text())?;
    let mut ladders = Ladders::new();
    with_searcher(|searcher| searcher.solve_from(found, &begin, &mut ladders, call.stop))?;
    describe(ladders)
}

fn histogram(call: &mut Call) -> Answer {
    Ok(json!(Vec::from_iter(call.object::<Measured>()?.found.histogram())).into())
}

fn by_distance(call: &mut Call) -> Answer {
    Ok(json!(Vec::from_iter(call.object::<Measured>()?.found.iter())).into())
}

fn review(call: &mut Call) -> Answer {
    let Measured { found, words } = &*call.object()?;
    let played = call.list(|call| words.key(call.text()));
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
        "fault": review.fault().map(|fault| fault.describe(&played, words.index.steps())),
    })
    .into())
}
