//! The words of an index that a game never shows.

use super::Index;
use crate::dictionary::{Hidden, hide_every_word, no_number_above_zero};
use crate::error::Result;
use crate::util::watch::{Stop, Watch};

impl Index {
    /// Whether a [`Game`](crate::Game) keeps `word` out of its hints and solutions.
    ///
    /// It does if the word is one of English's coarse words or slurs, unless the list
    /// [allows those](crate::Dictionary::allow_coarse). In a list that has numbers, it also does
    /// unless the word has one above 0.
    ///
    /// ```
    /// use wordladder::{Dictionary, Index};
    ///
    /// let words = Dictionary::new(["slut", "slot"])?;
    /// assert!(Index::new(&words)?.hides("slut")?);
    /// assert!(!Index::new(&words.allow_coarse(true))?.hides("slut")?); // Swedish for "end"
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`preload`](Self::preload).
    pub fn hides(&self, word: &str) -> Result<bool> {
        Ok(self.hidden().has(word, self.number(word)?))
    }

    pub(crate) fn hidden(&self) -> Hidden {
        Hidden::new(self.has_numbers(), self.spelling)
    }

    /// Fails if the numbers cannot say what a game may show.
    pub(crate) fn check_hidden(&self, stop: Stop) -> Result<()> {
        self.provenance.check_doubt()?;
        if self.hides_every_word(stop)? { Err(no_number_above_zero()) } else { Ok(()) }
    }

    pub(crate) fn hides_every_word(&self, stop: Stop) -> Result<bool> {
        let graphs =
            || self.graphs.iter().map(|(_, graph)| graph).filter(|graph| graph.has_numbers);
        // One that is ready nearly always settles it, so that no other is read.
        let ready = graphs().filter_map(|graph| graph.section_if_ready()).map(Ok);
        let all = graphs().map(|graph| graph.section(&mut Watch::new(stop.flag_alone())));
        hide_every_word(ready.chain(all).map(|section| Ok(section?.words.shelves())))
    }
}
