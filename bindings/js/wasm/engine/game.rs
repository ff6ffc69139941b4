//! The calls behind `Game`.

use std::cell::RefCell;

use serde_json::json;
use wordladder::Game;
use wordladder::wordlist::Words;

use super::handles::keep;
use crate::answer::{Answer, reply};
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
    let game = Game::towards(words.index(), &end, &request.rules(&words)?, request.stop)?;
    let bytes = game.heap_size() + request.avoided_bytes()?;
    Ok(json!({"handle": keep(Playing { game: game.into(), words })?, "bytes": bytes, "end": end})
        .into())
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
    let handle = keep(Playing { game: game.into(), words: words.clone() })?;
    reply(&(handle, begin, par))
}

/// 0 if the word was taken as it is, the word if it was spelled otherwise, or else the fault.
fn play(request: &Request) -> Answer {
    let Playing { game, words } = &*request.object("result")?;
    let mut game = game.borrow_mut();
    let word = request.text("word")?;
    match if words.spelling().is_some() { game.play_typed(word) } else { game.play(word) } {
        Ok(()) if game.played().last().is_some_and(|taken| taken == word) => Ok(0.into()),
        Ok(()) => reply(&game.played().last()),
        Err(fault) => {
            Ok(json!({"kind": fault.kind().to_string(), "message": fault.to_string()}).into())
        }
    }
}

fn undo(request: &Request) -> Answer {
    request.object::<Playing>("result")?.game.borrow_mut().undo();
    Ok(0.into())
}

fn hint(request: &Request) -> Answer {
    reply(&request.object::<Playing>("result")?.game.borrow().hint())
}

fn solution(request: &Request) -> Answer {
    reply(&request.object::<Playing>("result")?.game.borrow().solution())
}

fn moves_left(request: &Request) -> Answer {
    let moves = request.object::<Playing>("result")?.game.borrow().moves_left();
    moves.map_or_else(|| reply(&()), |moves| Ok(moves.into()))
}
