//! The calls behind `Ladders`.

use std::cell::RefCell;

use serde_json::{Value, json};
use wordladder::{IntoIter, Ladders};

use super::handles::keep;
use crate::boundary::ask_caller;
use crate::call::{Answer, Call};

/// About what a word on a ladder holds, with its steps.
const BYTES_A_WORD: usize = 64;

export!(ladders_of, nth, sample, heaviest, common, familiar, layers, steps, walk, page);

/// Its handle and bytes, its length and its count.
pub fn describe(found: Ladders) -> Answer {
    let bytes = bytes_of(&found);
    let length = found.length();
    let count = found.count().to_string();
    Ok(json!([keep(found)?, bytes, length, count]).into())
}

fn bytes_of(found: &Ladders) -> usize {
    found.words().map(|(_, word)| BYTES_A_WORD + word.len()).sum()
}

fn ladders_of(call: &mut Call) -> Answer {
    call.words()?;
    describe(call.ladders()?)
}

fn nth(call: &mut Call) -> Answer {
    Ok(json!(call.object::<Ladders>()?.nth(&call.text().parse()?)).into())
}

fn sample(call: &mut Call) -> Answer {
    let found = call.object::<Ladders>()?;
    let samples = found.picker(call.stop).samples(call.seed())?.take(call.size().unwrap_or(0));
    Ok(json!(samples.collect::<Result<Vec<_>, _>>()?).into())
}

fn heaviest(call: &mut Call) -> Answer {
    Ok(json!(call.object::<Ladders>()?.heaviest(|word| ask_caller(&[word]))).into())
}

fn common(call: &mut Call) -> Answer {
    let words = call.words()?;
    words.need_numbers()?;
    Ok(json!(call.object::<Ladders>()?.picker(call.stop).common(&words.index)?).into())
}

fn familiar(call: &mut Call) -> Answer {
    let words = call.words()?;
    words.need_numbers()?;
    Ok(json!(call.object::<Ladders>()?.picker(call.stop).familiar(&words.index)?).into())
}

fn layers(call: &mut Call) -> Answer {
    let found = call.object::<Ladders>()?;
    let mut layers = vec![Vec::new(); found.length()];
    for (place, word) in found.words() {
        layers[place].push(word);
    }
    for layer in &mut layers {
        layer.sort_unstable();
    }
    Ok(json!(layers).into())
}

fn steps(call: &mut Call) -> Answer {
    Ok(Value::from_iter(call.object::<Ladders>()?.steps().map(|step| json!(step))).into())
}

/// Starts to list the ladders, after those that have been seen.
fn walk(call: &mut Call) -> Answer {
    let found = call.object::<Ladders>()?;
    let mut walk = Ladders::clone(&found).into_iter();
    walk.by_ref().take(call.size().unwrap_or(0)).for_each(drop);
    Ok(json!([keep(RefCell::new(walk))?, bytes_of(&found)]).into())
}

fn page(call: &mut Call) -> Answer {
    let walk = call.object::<RefCell<IntoIter>>()?;
    Ok(Value::from_iter(walk.borrow_mut().by_ref().take(call.size().unwrap_or(0))).into())
}
