//! The calls behind `Ladders`.

use std::cell::RefCell;

use serde_json::{Value, json};
use wordladder::Ladders;
use wordladder::json::Pages;

use super::handles::keep;
use crate::answer::{Answer, Reply};
use crate::boundary::ask_caller;
use crate::request::Request;

/// About what a word on a ladder holds, with its steps.
const BYTES_A_WORD: usize = 64;

export!(ladders_of, nth, sample, heaviest, common, familiar, layers, steps, walk, page);

pub fn describe(found: Ladders, visited: usize) -> Answer {
    let bytes = bytes_of(&found);
    let length = found.length();
    let count = found.count().to_string();
    Ok(json!({"handle": keep(found)?, "bytes": bytes, "length": length, "count": count, "visited": visited}).into())
}

fn bytes_of(found: &Ladders) -> usize {
    found.words().map(|(_, word)| BYTES_A_WORD + word.len()).sum()
}

fn ladders_of(request: &Request) -> Answer {
    describe(request.ladders()?, 0)
}

fn nth(request: &Request) -> Answer {
    Ok(json!(request.object::<Ladders>("result")?.nth(&request.text("place")?.parse()?)).into())
}

fn sample(request: &Request) -> Answer {
    let found = request.object::<Ladders>("result")?;
    let samples = found.picker(request.stop).samples(request.get("seed")?)?.take(request.get("n")?);
    Ok(json!(samples.collect::<Result<Vec<_>, _>>()?).into())
}

fn heaviest(request: &Request) -> Answer {
    Ok(json!(request.object::<Ladders>("result")?.heaviest(|word| ask_caller(&[word]))).into())
}

fn common(request: &Request) -> Answer {
    let words = request.words()?;
    words.need_numbers()?;
    Ok(json!(request.object::<Ladders>("result")?.picker(request.stop).common(words.index())?)
        .into())
}

fn familiar(request: &Request) -> Answer {
    let words = request.words()?;
    words.need_numbers()?;
    Ok(json!(request.object::<Ladders>("result")?.picker(request.stop).familiar(words.index())?)
        .into())
}

fn layers(request: &Request) -> Answer {
    let found = request.object::<Ladders>("result")?;
    let mut layers = vec![Vec::new(); found.length()];
    for (place, word) in found.words() {
        layers[place].push(word);
    }
    for layer in &mut layers {
        layer.sort_unstable();
    }
    Ok(json!(layers).into())
}

fn steps(request: &Request) -> Answer {
    Ok(Value::from_iter(request.object::<Ladders>("result")?.steps().map(|step| json!(step)))
        .into())
}

/// Starts to list the ladders, after those that have been seen.
fn walk(request: &Request) -> Answer {
    let found = request.object::<Ladders>("result")?;
    let mut walk = Pages::new(Ladders::clone(&found));
    // Neither a sink nor memory fails to take a write.
    let _ = walk.write_next(std::io::sink(), request.get::<usize>("listed")? as u64);
    Ok(json!({"handle": keep(RefCell::new(walk))?, "bytes": bytes_of(&found)}).into())
}

fn page(request: &Request) -> Answer {
    let walk = request.object::<RefCell<Pages>>("result")?;
    let mut text = Vec::new();
    let _ = walk.borrow_mut().write_next(&mut text, request.get::<usize>("n")? as u64);
    Ok(Reply::JsonText(text))
}
