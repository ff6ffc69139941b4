//! Answers and games as JSON, in the shapes that the command prints. An object may gain keys.
//!
//! ```
//! use wordladder::{Require, json, shortest_ladders};
//!
//! let found = shortest_ladders("hot", "dog", ["dot", "hog"], Require::None)?;
//! let mut text = Vec::new();
//! json::write_answer(&mut text, ["hot", "dog"], &found, 1)?;
//! assert_eq!(
//!     text,
//!     br#"{"begin":"hot","end":"dog","length":3,"count":"2","ladders":[["hot","dot","dog"]]}"#
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::{self, Write};

use serde_json::json;

use crate::{Cheapest, Fault, Game, Ladders};

/// An answer whose ladders are written one at a time, because they may not fit in memory.
#[derive(Debug)]
#[must_use = "the JSON is not whole until `finish` is called"]
#[doc(hidden)]
pub struct Answer<W> {
    out: W,
    is_empty: bool,
}

impl<W: Write> Answer<W> {
    /// Writes all that comes before the ladders. The count is a string, since it can be huge.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn start(mut out: W, ends: [&str; 2], found: &Ladders) -> io::Result<Self> {
        for (before, end) in [r#"{"begin":"#, r#","end":"#].into_iter().zip(ends) {
            out.write_all(before.as_bytes())?;
            serde_json::to_writer(&mut out, end)?;
        }
        write!(out, r#","length":{},"count":"{}","ladders":["#, found.length(), found.count())?;
        Ok(Self { out, is_empty: true })
    }

    /// Adds a ladder.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn push(&mut self, ladder: &[&str]) -> io::Result<()> {
        if !self.is_empty {
            self.out.write_all(b",")?;
        }
        self.is_empty = false;
        Ok(serde_json::to_writer(&mut self.out, ladder)?)
    }

    /// Closes the ladders and the answer.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn finish(mut self) -> io::Result<()> {
        self.out.write_all(b"]}")
    }
}

/// Writes an answer with its first ladders, up to `limit` of them.
///
/// # Errors
/// Those of `out`.
pub fn write_answer(
    out: impl Write,
    ends: [&str; 2],
    found: &Ladders,
    limit: u64,
) -> io::Result<()> {
    let mut answer = Answer::start(out, ends, found)?;
    found.write_arrays(limit, &mut answer.out)?;
    answer.finish()
}

/// As an answer, with a cost in place of a count.
#[doc(hidden)]
pub fn cheapest([begin, end]: [&str; 2], found: Option<&Cheapest>) -> String {
    let ladder = found.map(|found| &found.ladder);
    let object = json!({
        "begin": begin,
        "end": end,
        "length": ladder.map_or(0, Vec::len),
        "cost": found.map(|found| found.cost),
        "ladders": ladder.as_slice(),
    });
    object.to_string()
}

/// The state of a game, or else the `fault` of the move that it has just refused.
pub fn game(game: &Game, fault: Option<&Fault>) -> String {
    let played = game.played();
    let object = match fault {
        Some(fault) => json!({
            "valid": false,
            "fault_at": played.len(),
            "fault": fault.to_string(),
            "fault_kind": fault.kind().to_string(),
        }),
        None => json!({
            "valid": true,
            "finished": game.is_finished(),
            "length": played.len(),
            "par": game.par_words().unwrap_or(0),
            "steps_left": game.moves_left(),
            "hints": played.last().map_or(Vec::new(), |word| game.distances().hints(word)),
            "hint": game.hint(),
        }),
    };
    object.to_string()
}
