//! Ranks shortest ladders by the numbers that a word list gives its words.

use super::Lexicon;
use crate::error::Result;
use crate::ladders::Picker;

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
    /// As the [`Stop`](crate::Stop) says, or as [`Lexicon::number`].
    pub fn common(self, words: &dyn Lexicon) -> Result<Option<Vec<&'a str>>> {
        self.at_least(0.0, words)
    }

    /// The ladder whose rarest inner word has the greatest number, so that common words cannot hide
    /// a rare one. Ties go as with [`common`](Self::common).
    ///
    /// # Errors
    /// As [`common`](Self::common).
    pub fn familiar(self, words: &dyn Lexicon) -> Result<Option<Vec<&'a str>>> {
        let floor = with_numbers(words, |number| self.greatest_least(number))?;
        self.at_least(floor, words)
    }

    fn at_least(self, floor: f64, words: &dyn Lexicon) -> Result<Option<Vec<&'a str>>> {
        with_numbers(words, |number| {
            self.heaviest(|word| match number(word) {
                number if number < floor => f64::NEG_INFINITY,
                number => number.ln_1p(),
            })
        })
    }
}

/// Lends `rank` a way to look numbers up that cannot fail, and reports a failure afterwards.
fn with_numbers<T>(
    words: &dyn Lexicon,
    rank: impl FnOnce(&mut dyn FnMut(&str) -> f64) -> Result<T>,
) -> Result<T> {
    let mut failure = None;
    let ranked = rank(&mut |word| {
        familiarity(words, word).unwrap_or_else(|error| {
            failure = Some(error);
            0.0
        })
    });
    failure.map_or(ranked, Err)
}

pub(super) fn familiarity(words: &dyn Lexicon, word: &str) -> Result<f64> {
    Ok(words.number(word)?.unwrap_or(0.0).max(0.0))
}
