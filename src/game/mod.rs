//! A game in progress.

mod fault;

use std::sync::Arc;

pub use fault::{Fault, FaultKind};

use crate::dictionary::checked_letters;
use crate::error::{Error, ErrorKind, Result};
use crate::index::Index;
use crate::query::{Distances, Rules, Searcher, Solutions};
use crate::util::watch::Stop;

/// One player's way from a first word to an end.
///
/// A word that the index [hides](Index::hides), such as a coarse one, may be played, but is never in a
/// hint or a solution.
///
/// Starting a game measures every word's distance from the end, and no later call searches. A clone
/// shares those distances, so start the day's game once and give each player a clone.
///
/// ```
/// use wordladder::{Dictionary, FaultKind, Game, Index};
///
/// let index = Index::new(&Dictionary::new(["cord", "card", "ward", "bold"])?)?;
/// let mut game = Game::new(&index, "cold", "warm")?;
/// assert_eq!((game.par_moves(), game.par_words()), (Some(4), Some(5)));
///
/// game.play("cord")?;
/// assert_eq!(game.play("ward").unwrap_err().kind(), FaultKind::NotAStep);
/// assert_eq!((game.moves_left(), game.hint().as_deref()), (Some(3), Some("card")));
/// assert_eq!(game.undo().as_deref(), Some("cord"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    target: Arc<Target>,
    played: Vec<String>,
}

/// What all games with the same end share.
#[derive(Debug)]
struct Target {
    distances: Distances,
    solutions: Solutions,
}

impl Game {
    /// A game from `begin` to `end`, neither of which need be listed.
    ///
    /// # Errors
    /// As [`Searcher::distances`], or if `begin` is empty or too long.
    pub fn new(index: &Index, begin: &str, end: &str) -> Result<Self> {
        Self::towards(index, end, &Rules::new(), Stop::NEVER)?.starting_at(begin)
    }

    /// A game under `rules` that has no first word yet. The first word that is played becomes it.
    ///
    /// # Errors
    /// As [`Searcher::distances`]. [`ErrorKind::InvalidOption`] if the list's numbers could not be
    /// read, or none is above 0.
    pub fn towards(index: &Index, end: &str, rules: &Rules, stop: Stop) -> Result<Self> {
        let game = Self::restored(index, end, rules, stop)?;
        index.check_hidden(stop).map(|()| game)
    }

    /// As [`towards`](Self::towards), for a game that was stored, and so must open whatever its numbers are.
    #[doc(hidden)]
    pub fn restored(index: &Index, end: &str, rules: &Rules, stop: Stop) -> Result<Self> {
        let distances = Searcher::with_spare(|it| it.distances(index, end, rules, stop))?;
        let solutions = Solutions::new(index, &distances, stop)?;
        Ok(Self { target: Arc::new(Target { distances, solutions }), played: Vec::new() })
    }

    /// A new game with the same end and rules, and this first word. It measures nothing again.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidWord`] if the word is empty or too long, or the rules refuse it.
    pub fn starting_at(&self, begin: &str) -> Result<Self> {
        let mut game = Self { target: self.target.clone(), played: Vec::new() };
        game.play(begin).map_err(|fault| Error::new(ErrorKind::InvalidWord, fault.to_string()))?;
        Ok(game)
    }

    /// Plays `word`, exactly as it is given. It must be one step from the last word, and be listed
    /// or be the end.
    ///
    /// # Errors
    /// If the move is refused. The game is then unchanged.
    pub fn play(&mut self, word: &str) -> std::result::Result<(), Fault> {
        checked_letters(word).map_err(|error| Fault::not_a_word(&error))?;
        self.played.push(word.to_owned());
        let Some(verdict) = self.target.distances.fault_at(self.played.len() - 1, &self.played)
        else {
            return Ok(());
        };
        let fault = Fault::of(verdict, &self.played, self.index().steps());
        self.played.pop();
        Err(fault)
    }

    /// As [`play`](Self::play), for what a player typed: `" Cord\n"` is the word `cord`. It is
    /// spelled by the list's [`Spelling`](crate::wordlist::Spelling).
    ///
    /// # Errors
    /// As [`play`](Self::play).
    #[cfg(feature = "wordlist")]
    pub fn play_typed(&mut self, text: &str) -> std::result::Result<(), Fault> {
        let spelled = crate::wordlist::Spelling::of(self.index()).normalize_for(self.index(), text);
        self.play(&spelled.map_err(|error| Fault::not_a_word(&error))?)
    }

    /// Takes back the last move, and returns its word. The first word is not a move, and stays.
    pub fn undo(&mut self) -> Option<String> {
        if self.moves() > 0 { self.played.pop() } else { None }
    }

    /// The first word, once there is one.
    pub fn begin(&self) -> Option<&str> {
        self.played.first().map(String::as_str)
    }

    /// The word to reach.
    pub fn end(&self) -> &str {
        self.target.distances.word()
    }

    /// The words so far, the first one included.
    pub fn played(&self) -> &[String] {
        &self.played
    }

    /// The moves so far, which is one fewer than the words.
    pub fn moves(&self) -> usize {
        self.played.len().saturating_sub(1)
    }

    /// Whether the player has come to the end.
    pub fn is_finished(&self) -> bool {
        self.moves_left() == Some(0)
    }

    /// The fewest moves from the first word to the end, if there is a way.
    pub fn par_moves(&self) -> Option<usize> {
        self.moves_from(self.played.first()?)
    }

    /// The words in a shortest ladder from the first word, if there is one.
    pub fn par_words(&self) -> Option<usize> {
        self.par_moves().map(|moves| moves + 1)
    }

    /// The fewest moves from the last word to the end, if there is a way.
    pub fn moves_left(&self) -> Option<usize> {
        self.moves_from(self.played.last()?)
    }

    /// The next word of the [`solution`](Self::solution) that starts at the last word played.
    pub fn hint(&self) -> Option<String> {
        self.moves_left()?;
        let second = |ladder: &[&str]| ladder.get(1).map(|&word| word.to_owned());
        self.target.solutions.with_ladder(self.played.last()?, second)?
    }

    /// The [familiar](crate::Picker::familiar) ladder from the first word, once the hidden
    /// words are avoided. It is longer than par if every shortest ladder has such a word.
    pub fn solution(&self) -> Option<Vec<String>> {
        self.par_moves()?;
        let owned = |ladder: &[&str]| ladder.iter().map(|&word| word.to_owned()).collect();
        self.target.solutions.with_ladder(self.played.first()?, owned)
    }

    /// Every word's distance from the end. Its hints are all the best moves, hidden words included.
    pub fn distances(&self) -> &Distances {
        &self.target.distances
    }

    /// The bytes that it shares with its clones, besides the index and the rules.
    #[doc(hidden)]
    pub fn heap_size(&self) -> usize {
        self.target.distances.heap_size() + self.target.solutions.heap_size()
    }

    fn index(&self) -> &Index {
        self.target.solutions.index()
    }

    fn moves_from(&self, word: &str) -> Option<usize> {
        self.target.distances.length(word).checked_sub(1)
    }
}
