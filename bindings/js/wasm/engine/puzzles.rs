//! Sets puzzles.

use serde_json::{Value, json};
use wordladder::PuzzleMaker;

use crate::call::{Answer, Call};

export!(puzzles);

fn puzzles(call: &mut Call) -> Answer {
    let words = call.words()?;
    let mut maker = PuzzleMaker::new(call.seed());
    maker = maker.unique(call.flag()).no_repeats(call.flag()).clean(call.flag());
    if let Some(letters) = call.size() {
        maker = maker.letters(letters);
    }
    if let Some((shortest, longest)) = call.size().zip(call.size()) {
        maker = maker.lengths(shortest..=longest);
    }
    if let Some(number) = call.number() {
        words.need_numbers()?;
        maker = maker.min_number(number);
    }
    if let Some(end) = call.all_typed(&words)?.pop() {
        maker = maker.end(end);
    }
    let mut found = Vec::new();
    for puzzle in maker.puzzles(&words.index, call.stop)?.take(call.size().unwrap_or(0)) {
        let puzzle = puzzle?;
        found.push(json!({"begin": puzzle.begin, "end": puzzle.end, "length": puzzle.length}));
    }
    Ok(Value::Array(found).into())
}
