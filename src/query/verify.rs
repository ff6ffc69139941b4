//! Judges a ladder that someone proposes.

use super::fault::{Extent, first_fault};
use super::source::{Restart, with_source};
use super::{Lexicon, Query, Require, Searcher, Verdict};
use crate::error::Result;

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
        let begin = ladder.first().unwrap_or(&"");
        let end = ladder.last().unwrap_or(&"");
        let query = Query::new(begin, end).require(require);
        let (letters, mut watch) = query.start()?;
        with_source(words, letters, Restart::Allowed, &mut watch, |source, watch| {
            let is_listed = |word: &str| source.neighbors.find(word).is_some();
            if let Some(fault) = first_fault(ladder, Extent::Whole, &query, source.steps, is_listed)
            {
                return Ok(fault);
            }
            let shortest = self.measure(source, &query, watch)?;
            Ok(if shortest == ladder.len() { Verdict::Shortest } else { Verdict::Longer(shortest) })
        })
    }
}
