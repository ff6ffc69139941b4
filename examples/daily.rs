//! Plays one day of a schedule. Type a word to move, or `?` for a hint.
//!
//! ```sh
//! cargo run --example daily -- days.json 2027-01-04
//! ```

use std::error::Error;
use std::io::{self, BufRead, Write};

use wordladder::schedule::Schedule;
use wordladder::wordlist::Reader;
use wordladder::{Game, Index};

type Outcome = Result<(), Box<dyn Error>>;

fn play(file: &str, date: &str, moves: impl BufRead, mut out: impl Write) -> Outcome {
    let schedule = Schedule::open(file)?;
    let day = schedule.day(date.parse()?).ok_or("that day has no puzzle")?;
    let words = Index::lazy(&Reader::new().english()?.dictionary);
    let mut game = Game::new(&words, day.begin(), day.end())?;

    writeln!(out, "From {} to {}, in {} moves.", day.begin(), day.end(), day.moves())?;
    for line in moves.lines() {
        let line = line?;
        if line == "?" {
            writeln!(out, "Try {}", game.hint().unwrap_or("another way".into()))?;
        } else if let Err(fault) = game.play_typed(&line) {
            writeln!(out, "{fault}")?;
        } else if game.is_finished() {
            return Ok(writeln!(out, "Done in {} moves.", game.moves())?);
        }
    }
    Ok(())
}

fn main() -> Outcome {
    match &Vec::from_iter(std::env::args().skip(1))[..] {
        [file, date] => play(file, date, io::stdin().lock(), io::stdout()),
        _ => Err("give a schedule and a date, as in: days.json 2027-01-04".into()),
    }
}

#[test]
fn following_the_hints_makes_par() {
    let last_line = |moves: &str| {
        let mut out = Vec::new();
        play("tests/data/schedule-version-1.json", "2027-01-06", moves.as_bytes(), &mut out)
            .unwrap();
        String::from_utf8(out).unwrap().lines().last().unwrap().to_owned()
    };
    let mut moves = "zzzzz\n".to_owned();
    assert!(last_line(&moves).starts_with("not a ladder"));
    for _ in 0..4 {
        moves += &(last_line(&format!("{moves}?\n"))[4..].to_uppercase() + "\n");
    }
    assert_eq!(last_line(&moves), "Done in 4 moves.");
}
