//! The calls behind `Ladders`.

use std::cell::RefCell;

use wordladder::{IntoIter, Ladders};

use super::handles::keep;
use crate::answer::{Answer, Reply, reply};
use crate::boundary::ask_caller;
use crate::request::Request;

/// About what a word on a ladder holds, with its steps.
const BYTES_A_WORD: usize = 64;

export!(ladders_of, count, nth, sample, heaviest, common, familiar, layers, steps, walk, page);

pub fn describe(found: Ladders, visited: usize) -> Answer {
    let bytes = bytes_of(&found);
    let length = found.length();
    let exact = found.count().to_u64().filter(|&count| count < 1 << f64::MANTISSA_DIGITS);
    let count = exact.map_or(f64::INFINITY, |count| count as f64);
    Ok(Reply::Ladders { handle: keep(found)?, bytes, length, visited, count })
}

/// As digits, where a number cannot hold it.
fn count(request: &Request) -> Answer {
    reply(&request.object::<Ladders>("result")?.count().to_string())
}

fn bytes_of(found: &Ladders) -> usize {
    found.words().map(|(_, word)| BYTES_A_WORD + word.len()).sum()
}

fn ladders_of(request: &Request) -> Answer {
    describe(request.ladders()?, 0)
}

fn nth(request: &Request) -> Answer {
    reply(&request.object::<Ladders>("result")?.nth(&request.text("place")?.parse()?))
}

fn sample(request: &Request) -> Answer {
    let found = request.object::<Ladders>("result")?;
    let samples = found.picker(request.stop).samples(request.get("seed")?)?.take(request.get("n")?);
    reply(&samples.collect::<Result<Vec<_>, _>>()?)
}

fn heaviest(request: &Request) -> Answer {
    reply(&request.object::<Ladders>("result")?.heaviest(|word| ask_caller(&[word])))
}

fn common(request: &Request) -> Answer {
    let words = request.words()?;
    words.need_numbers()?;
    reply(&request.object::<Ladders>("result")?.picker(request.stop).common(words.index())?)
}

fn familiar(request: &Request) -> Answer {
    let words = request.words()?;
    words.need_numbers()?;
    reply(&request.object::<Ladders>("result")?.picker(request.stop).familiar(words.index())?)
}

fn layers(request: &Request) -> Answer {
    let found = request.object::<Ladders>("result")?;
    let mut layers = vec![Vec::new(); found.length()];
    for (place, word) in found.words() {
        layers[place].push(word);
    }
    for layer in &mut layers {
        wordladder::sort(layer);
    }
    reply(&layers)
}

fn steps(request: &Request) -> Answer {
    reply(&Vec::from_iter(request.object::<Ladders>("result")?.steps()))
}

/// Starts to list the ladders, after those that have been seen.
fn walk(request: &Request) -> Answer {
    let found = request.object::<Ladders>("result")?;
    let mut walk = Ladders::clone(&found).into_iter();
    for _ in 0..request.get::<usize>("listed")? {
        walk.next_places();
    }
    let words = Vec::from_iter(found.words().map(|(_, word)| word));
    reply(&(keep(RefCell::new(walk))?, bytes_of(&found), words))
}

/// The next ladders, end to end, with four bytes for each word's place among those of `walk`.
fn page(request: &Request) -> Answer {
    let walk = request.object::<RefCell<IntoIter>>("result")?;
    let mut walk = walk.borrow_mut();
    let mut places = Vec::new();
    for _ in 0..request.get::<usize>("n")? {
        let Some(ladder) = walk.next_places() else { break };
        ladder.for_each(|place| places.extend_from_slice(&place.to_le_bytes()));
    }
    Ok(Reply::Bytes(places))
}
