//! The calls behind `Game`.

use std::cell::RefCell;

use serde_json::{Value, json};
use wordladder::Game;
use wordladder::wordlist::Words;

use super::distances::BYTES_A_WORD;
use super::handles::keep;
use crate::answer::Answer;
use crate::request::Request;

export!(towards, resume, play, undo, hint, solution, moves_left);

struct Playing {
    game: RefCell<Game>,
    words: Words,
}

/// A game with no first word, which all those with the same end and rules start from.
fn towards(request: &Request) -> Answer {
    let words = Words::clone(&*request.words()?);
    words.check_doubt()?;
    let end = request.typed("end", &words)?;
    let game = Game::towards(words.index(), &end, &request.rules(&words)?, request.stop)?.into();
    // Two sets of distances, and a number for each word.
    let bytes = words.index().len() * 3 * BYTES_A_WORD;
    Ok(json!({"handle": keep(Playing { game, words })?, "bytes": bytes, "end": end}).into())
}

/// A game of its own, with a first word and any moves that were made before.
fn resume(request: &Request) -> Answer {
    let Playing { game, words } = &*request.object("result")?;
    let begin = request.typed("begin", words)?;
    let mut game = game.borrow().starting_at(&begin)?;
    for word in request.get::<Vec<&str>>("moves")? {
        // Each was good when it was first played.
        let _ = game.play(word);
    }
    let par = game.par_moves();
    // It keeps the distances alive.
    let bytes = words.index().len() * 3 * BYTES_A_WORD;
    let handle = keep(Playing { game: game.into(), words: words.clone() })?;
    Ok(json!({"handle": handle, "bytes": bytes, "begin": begin, "parMoves": par}).into())
}

/// The word as it was taken, or else the fault.
fn play(request: &Request) -> Answer {
    let Playing { game, words } = &*request.object("result")?;
    let mut game = game.borrow_mut();
    let word = request.text("word")?;
    Ok(match if words.spelling().is_some() { game.play_typed(word) } else { game.play(word) } {
        Ok(()) => json!(game.played().last()),
        Err(fault) => json!({"kind": fault.kind().to_string(), "message": fault.to_string()}),
    }
    .into())
}

fn ask(request: &Request, question: fn(&mut Game) -> Value) -> Answer {
    Ok(question(&mut request.object::<Playing>("result")?.game.borrow_mut()).into())
}

fn undo(request: &Request) -> Answer {
    ask(request, |game| json!(game.undo()))
}

fn hint(request: &Request) -> Answer {
    ask(request, |game| json!(game.hint()))
}

fn solution(request: &Request) -> Answer {
    ask(request, |game| json!(game.solution()))
}

fn moves_left(request: &Request) -> Answer {
    ask(request, |game| json!(game.moves_left()))
}
