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
        let mut failure = None;
        let ladder = self.heaviest(|word| match familiarity(words, word) {
            Ok(number) => number.ln_1p(),
            Err(error) => {
                failure = Some(error);
                0.0
            }
        });
        failure.map_or(ladder, Err)
    }
}

fn familiarity(words: &dyn Lexicon, word: &str) -> Result<f64> {
    Ok(words.number(word)?.unwrap_or(0.0).max(0.0))
}
