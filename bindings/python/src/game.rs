//! `wordladder.Game` and `wordladder.Fault`.

use std::time::Instant;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use wordladder::{Index, Rules, Stop};

use crate::convert::{Reduced, exception, reduce};
use crate::dictionary::Dictionary;
use crate::rules::to_deadline;
use crate::waiting::search;

/// One player's way from `begin` to `end`, neither of which need be listed.
///
/// The words in `avoid` may not be played. A word that the dictionary `hides`, such as a coarse one,
/// may be played, but is never in a hint or a solution.
///
/// Starting a game measures every word's distance from the end, and no later call searches.
/// `starting_at` shares that work, so start the day's game once.
#[pyclass(module = "wordladder")]
pub struct Game {
    game: wordladder::Game,
    words: Dictionary,
}

/// A move that a game refused. `str` says why, in English.
#[pyclass(frozen, get_all, module = "wordladder")]
pub struct Fault {
    /// "not-a-word", "not-a-step", "not-listed", "avoided" or "after-the-end".
    kind: String,
    message: String,
}

#[pymethods]
impl Fault {
    fn __str__(&self) -> &str {
        &self.message
    }

    fn __repr__(&self) -> String {
        format!("<wordladder.Fault: {}>", self.kind)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        reduce(this, (&this.get().kind, &this.get().message))
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<PyType>, kind: String, message: String) -> Self {
        Self { kind, message }
    }
}

impl Game {
    /// A game with no first word. `end` and the avoided words must be spelled as `words` has them.
    fn towards(
        py: Python,
        words: &Dictionary,
        end: &str,
        rules: Rules,
        deadline: Option<Instant>,
        start: fn(&Index, &str, &Rules, Stop) -> wordladder::Result<wordladder::Game>,
    ) -> PyResult<Self> {
        let game = search(py, deadline, |_, stop| start(words.index(), end, &rules, stop))?;
        Ok(Self { game, words: words.clone() })
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (words, begin, end, *, avoid = None, timeout = None))]
    fn new(
        py: Python,
        words: &Dictionary,
        begin: &str,
        end: &str,
        avoid: Option<&Bound<PyAny>>,
        timeout: Option<f64>,
    ) -> PyResult<Self> {
        let deadline = to_deadline(timeout)?;
        Self::towards(
            py,
            words,
            &words.typed(end)?,
            words.avoiding(avoid)?,
            deadline,
            wordladder::Game::towards,
        )?
        .starting_at(begin)
    }

    /// A new game with the same end and rules, and this first word. It measures nothing again.
    fn starting_at(&self, begin: &str) -> PyResult<Self> {
        let game = self.game.starting_at(&self.words.typed(begin)?).map_err(exception)?;
        Ok(Self { game, words: self.words.clone() })
    }

    /// Plays a word. Returns None, or the Fault for which it was refused; the game is then unchanged.
    fn play(&mut self, word: &str) -> Option<Fault> {
        let played =
            if self.words.normalizes() { self.game.play_typed(word) } else { self.game.play(word) };
        let fault = played.err()?;
        Some(Fault { kind: fault.kind().to_string(), message: fault.to_string() })
    }

    /// Takes back the last move and returns its word, or None if there has been no move.
    fn undo(&mut self) -> Option<String> {
        self.game.undo()
    }

    /// The next word of the `solution` from the last word played, or None.
    fn hint(&self) -> Option<String> {
        self.game.hint()
    }

    /// The familiar ladder from the first word, once the hidden words are avoided; or None.
    fn solution(&self) -> Option<Vec<String>> {
        self.game.solution()
    }

    /// The first word.
    #[getter]
    fn begin(&self) -> Option<&str> {
        self.game.begin()
    }

    /// The word to reach.
    #[getter]
    fn end(&self) -> &str {
        self.game.end()
    }

    /// The words so far, the first one included.
    #[getter]
    fn played(&self) -> &[String] {
        self.game.played()
    }

    /// The moves so far, which is one fewer than the words.
    #[getter]
    fn moves(&self) -> usize {
        self.game.moves()
    }

    /// Whether the player has come to the end.
    #[getter]
    fn finished(&self) -> bool {
        self.game.is_finished()
    }

    /// The fewest moves from the first word to the end, or None if there is no way.
    #[getter]
    fn par_moves(&self) -> Option<usize> {
        self.game.par_moves()
    }

    /// The words in a shortest ladder from the first word, or None if there is none.
    #[getter]
    fn par_words(&self) -> Option<usize> {
        self.game.par_words()
    }

    /// The fewest moves from the last word to the end, or None if there is no way.
    #[getter]
    fn moves_left(&self) -> Option<usize> {
        self.game.moves_left()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let end = PyString::new(py, self.game.end()).repr()?;
        Ok(format!("<wordladder.Game to {end}: {}>", self.game.played().join(" ")))
    }

    /// A pickle is the one graph that the game is on, and the words, which are played again.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let Self { game, words } = &*this.try_borrow()?;
        let graph = words.with_index(game.distances().graph());
        reduce(this, (graph, game.end(), game.distances().rules().avoided(), game.played()))
    }

    #[classmethod]
    fn _unpickle(
        class: &Bound<PyType>,
        graph: &Dictionary,
        end: &str,
        avoid: Vec<String>,
        played: Vec<String>,
    ) -> PyResult<Self> {
        let mut copy = Self::towards(
            class.py(),
            graph,
            end,
            Rules::new().avoid(avoid),
            None,
            wordladder::Game::restored,
        )?;
        for word in played {
            copy.game.play(&word).map_err(|fault| PyValueError::new_err(fault.to_string()))?;
        }
        Ok(copy)
    }
}
