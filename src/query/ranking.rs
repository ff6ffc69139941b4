//! Ranks shortest ladders by the numbers that a word list gives its words.

use super::Lexicon;
use super::lexicon::Kind;
use crate::error::Result;
use crate::ladders::Picker;
use crate::util::watch::{Stop, Watch};

impl<'a> Picker<'a, '_> {
    /// The ladder whose inner words are most familiar: the greatest sum of log(1 + number), where a
    /// missing or negative number is 0. Ties go to the first.
    ///
    /// ```
    /// use wordladder::{DictionaryBuilder, Query, Searcher, Stop};
    ///
    /// let mut words = DictionaryBuilder::new();
    /// words.add_with_number("dot", 20.0)?;
    /// words.add_with_number("hog", 50.0)?;
    /// let words = words.build();
    /// let found = Searcher::new().solve(&words, &Query::new("hot", "dog"))?;
    /// assert_eq!(found.picker(Stop::NEVER).common(&words)?, Some(vec!["hot", "hog", "dog"]));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As the [`Stop`] says, or as [`Lexicon::number`]. Also if the words were read from a table that
    /// did not show which column to take their numbers from, or no number is above 0.
    pub fn common(self, words: &dyn Lexicon) -> Result<Option<Vec<&'a str>>> {
        words.kind().need_numbers(self.stop)?;
        self.most_common(words)
    }

    /// As [`common`](Self::common), for a caller that can do without numbers.
    pub(crate) fn most_common(self, words: &dyn Lexicon) -> Result<Option<Vec<&'a str>>> {
        self.at_least(0.0, words, &mut Watch::start(self.stop)?)
    }

    /// The ladder whose rarest inner word has the greatest number, so that common words cannot hide
    /// a rare one. Ties go as with [`common`](Self::common).
    ///
    /// # Errors
    /// As [`common`](Self::common).
    pub fn familiar(self, words: &dyn Lexicon) -> Result<Option<Vec<&'a str>>> {
        words.kind().need_numbers(self.stop)?;
        self.most_familiar(words)
    }

    /// As [`familiar`](Self::familiar), for a caller that can do without numbers.
    pub(crate) fn most_familiar(self, words: &dyn Lexicon) -> Result<Option<Vec<&'a str>>> {
        let watch = &mut Watch::start(self.stop)?;
        let weight = &mut |word: &str| familiarity(words, word, self.stop);
        let floor = self.ladders.greatest_least(weight, watch)?;
        self.at_least(floor, words, watch)
    }

    fn at_least(
        self,
        floor: f64,
        words: &dyn Lexicon,
        watch: &mut Watch,
    ) -> Result<Option<Vec<&'a str>>> {
        let weight = &mut |word: &str| {
            let number = familiarity(words, word, self.stop)?;
            Ok(if number < floor { f64::NEG_INFINITY } else { number.ln_1p() })
        };
        self.ladders.heaviest_by(weight, watch)
    }
}

/// A word's number, or 0 if that is missing or negative.
pub(super) fn familiarity(words: &dyn Lexicon, word: &str, stop: Stop) -> Result<f64> {
    let number = match words.kind() {
        Kind::Dictionary(dictionary) => dictionary.number(word),
        Kind::Index(index) => index.look_up(word, stop)?.and_then(|listing| listing.number),
    };
    Ok(number.unwrap_or(0.0).max(0.0))
}
