//! The calls behind `Game`.

use std::cell::RefCell;

use serde_json::{Value, json};
use wordladder::Game;

use super::dictionary::Words;
use super::distances::BYTES_A_WORD;
use super::handles::keep;
use crate::call::{Answer, Call};

export!(towards, resume, play, undo, hint, solution, moves_left);

struct Playing {
    game: RefCell<Game>,
    words: Words,
}

/// A game with no first word, which all those with the same end and rules start from.
fn towards(call: &mut Call) -> Answer {
    let words = Words::clone(&*call.words()?);
    let end = words.typed(call.text())?;
    let game = Game::towards(&words.index, &end, &call.rules(&words)?, call.stop)?.into();
    // Two sets of distances, and a number for each word.
    let bytes = words.index.len() * 3 * BYTES_A_WORD;
    Ok(json!([keep(Playing { game, words })?, bytes, end]).into())
}

/// A game of its own, with a first word and any moves that were made before.
fn resume(call: &mut Call) -> Answer {
    let Playing { game, words } = &*call.object()?;
    let begin = words.typed(call.text())?;
    let mut game = game.borrow().starting_at(&begin)?;
    for word in call.list(Call::text) {
        // Each was good when it was first played.
        let _ = game.play(word);
    }
    let par = game.par_moves();
    // It keeps the distances alive.
    let bytes = words.index.len() * 3 * BYTES_A_WORD;
    Ok(json!([keep(Playing { game: game.into(), words: words.clone() })?, bytes, begin, par])
        .into())
}

/// The word as it was taken, or else the fault.
fn play(call: &mut Call) -> Answer {
    let Playing { game, words } = &*call.object()?;
    let mut game = game.borrow_mut();
    let word = call.text();
    Ok(match if words.normalizes { game.play_typed(word) } else { game.play(word) } {
        Ok(()) => json!(game.played().last()),
        Err(fault) => json!({"kind": fault.kind().to_string(), "message": fault.to_string()}),
    }
    .into())
}

fn ask(call: &mut Call, question: fn(&mut Game) -> Value) -> Answer {
    Ok(question(&mut call.object::<Playing>()?.game.borrow_mut()).into())
}

fn undo(call: &mut Call) -> Answer {
    ask(call, |game| json!(game.undo()))
}

fn hint(call: &mut Call) -> Answer {
    ask(call, |game| json!(game.hint()))
}

fn solution(call: &mut Call) -> Answer {
    ask(call, |game| json!(game.solution()))
}

fn moves_left(call: &mut Call) -> Answer {
    ask(call, |game| json!(game.moves_left()))
}
