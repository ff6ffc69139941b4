//! Sets puzzles.

use serde_json::{Value, json};
use wordladder::{Dictionary, PuzzleMaker};

use crate::answer::Answer;
use crate::request::{Request, Values};

export!(puzzles);

fn puzzles(request: &Request) -> Answer {
    let words = request.words()?;
    words.check_doubt()?;
    let mut maker = PuzzleMaker::new(request.get("seed")?);
    maker = maker
        .unique(request.get("unique")?)
        .no_repeats(request.get("noRepeats")?)
        .no_plurals(request.get("noPlurals")?)
        .clean(request.get("clean")?);
    if let Some(moves) = request.get("detour")? {
        maker = maker.detour(moves);
    }
    if request.get::<Option<Values>>("ends")?.is_some() {
        maker = maker.ends(Dictionary::new(request.keys("ends", &words)?)?);
    }
    if let Some(letters) = request.get("letters")? {
        maker = maker.letters(letters);
    }
    if let Some(&[shortest, longest]) = request.get::<Option<Vec<usize>>>("lengths")?.as_deref() {
        maker = maker.lengths(shortest..=longest);
    }
    if let Some(number) = request.get("minNumber")? {
        words.need_numbers()?;
        maker = maker.min_number(number);
    }
    if let Some(end) = request.get("end")? {
        maker = maker.end(words.typed(end)?);
    }
    let mut found = Vec::new();
    for puzzle in maker.puzzles(words.index(), request.stop)?.take(request.get("n")?) {
        let puzzle = puzzle?;
        found.push(json!({"begin": puzzle.begin, "end": puzzle.end, "length": puzzle.length}));
    }
    Ok(Value::Array(found).into())
}
