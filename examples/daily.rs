//! A daily word-ladder game. Type a word to move, or `?` for a hint.
//!
//! ```sh
//! cargo run --example daily
//! ```

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::time::{SystemTime, UNIX_EPOCH};

use wordladder::wordlist::{Reader, Spelling};
use wordladder::{Index, PuzzleMaker, Review, Rules, Searcher, Stop};

fn play(day: u64, moves: impl BufRead, mut out: impl Write) -> Result<(), Box<dyn Error>> {
    let words = Reader::new().letters(4).english()?.dictionary;
    let index = Index::new(&words)?;
    let year =
        PuzzleMaker::new(1).lengths(5..=5).min_number(4.0).no_repeats(true).make(&index, 366)?;
    let puzzle = &year[day as usize % year.len()];
    let no_coarse_words =
        Rules::new().avoid(words.words().filter(|word| words.number(word) == Some(0.0)));
    let today = Searcher::new().distances(&index, &puzzle.end, &no_coarse_words, Stop::NEVER)?;

    writeln!(out, "From {} to {}, in {} words.", puzzle.begin, puzzle.end, puzzle.length)?;
    let mut played = vec![puzzle.begin.clone()];
    let mut review = Review::new();
    for line in moves.lines() {
        let Ok(word) = Spelling::of(&index).normalize(&line?).map(String::from) else {
            writeln!(out, "Try {}", today.hints(&played[played.len() - 1]).join(" or "))?;
            continue;
        };
        let tried = Vec::from_iter(played.iter().chain([&word]).map(String::as_str));
        today.review(&tried, &mut review);
        if let Some(fault) = review.fault() {
            writeln!(out, "{}", fault.describe(&tried, index.steps()))?;
        } else if review.is_finished() {
            return Ok(writeln!(out, "Done in {} words; par is {}.", tried.len(), review.par())?);
        } else {
            writeln!(out, "Steps left: {}", review.steps_left().unwrap_or(0))?;
            played.push(word);
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let day = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs() / 86_400;
    play(day, io::stdin().lock(), io::stdout())
}

#[test]
fn following_the_hints_makes_par() {
    let last_line = |moves: &str| {
        let mut out = Vec::new();
        play(7, moves.as_bytes(), &mut out).unwrap();
        String::from_utf8(out).unwrap().lines().last().unwrap().to_owned()
    };
    let mut moves = "zzzzz\n".to_owned();
    assert!(last_line(&moves).starts_with("not a ladder"));
    for _ in 0..4 {
        moves += &(last_line(&format!("{moves}?\n"))[4..8].to_uppercase() + "\n");
    }
    assert_eq!(last_line(&moves), "Done in 5 words; par is 5.");
}
