//! Judges a ladder that someone proposes.

use super::lexicon::{Job, with_source};
use super::{Lexicon, Query, Require, Searcher};
use crate::dictionary::{checked_letters, letters_in};
use crate::error::Result;
use crate::neighbors::one_step_apart;
use crate::watch::Watch;

/// What [`Searcher::verify`] finds. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is a shortest ladder.
    Shortest,
    /// It is a ladder, but the shortest have this many words.
    Longer(usize),
    /// The word at this place is not one step from the word before it.
    BadStep(usize),
    /// The word at this place must be listed, and is not.
    NotListed(usize),
}

impl Searcher {
    /// Says whether `ladder` is a ladder and a shortest one, or else what its first fault is.
    /// A ladder that comes back to a word is merely longer.
    ///
    /// ```
    /// use wordladder::{Dictionary, Require, Searcher, Verdict};
    ///
    /// let words = Dictionary::new(["cord", "card", "ward"])?;
    /// let verdict = Searcher::new().verify(&words, &["cold", "cord", "ward", "warm"], Require::None)?;
    /// assert_eq!(verdict, Verdict::BadStep(2));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `ladder` has no words, or as [`length`](Self::length).
    pub fn verify(
        &mut self,
        words: &dyn Lexicon,
        ladder: &[&str],
        require: Require,
    ) -> Result<Verdict> {
        let (begin, end) = (ladder.first().unwrap_or(&""), ladder.last().unwrap_or(&""));
        let (_, _) = (checked_letters(begin)?, checked_letters(end)?);
        let query = Query::new(begin, end);
        with_source(
            words,
            letters_in(begin),
            Job::Repeatable,
            &mut Watch::default(),
            |source, watch| {
                for (at, word) in ladder.iter().enumerate() {
                    if at > 0 && !one_step_apart(ladder[at - 1], word) {
                        return Ok(Verdict::BadStep(at));
                    }
                    let (is_first, is_last) = (at == 0, at + 1 == ladder.len());
                    let is_excused = (is_first || is_last) && require.allows(!is_first, !is_last);
                    if !is_excused && source.neighbors.find(word).is_none() {
                        return Ok(Verdict::NotListed(at));
                    }
                }
                let shortest = self.measure(source, &query, watch)?;
                Ok(if shortest == ladder.len() {
                    Verdict::Shortest
                } else {
                    Verdict::Longer(shortest)
                })
            },
        )
    }
}
