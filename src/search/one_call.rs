//! One query from plain strings, as a judge asks it.

use super::lexicon::{Job, Source, unprepared};
use super::{Query, Require, Searcher};
use crate::dictionary::{MAX_WORDS, Rows, Shelf, letters_in, too_many_words};
use crate::error::Result;
use crate::ladders::Ladders;
use crate::neighbors::BitSets;
use crate::watch::{Watch, Watched};

/// The words in a shortest ladder, or 0 if there is none (LeetCode 127, LintCode 120).
///
/// It copies the `words` that are as long as `begin` and ignores the rest. For one query, that is
/// faster than making a [`Dictionary`](crate::Dictionary).
///
/// ```
/// use wordladder::{Require, ladder_length};
///
/// let words = ["hot", "dot", "dog", "lot", "log"];
/// assert_eq!(ladder_length("hit", "cog", words, Require::None)?, 5);
/// assert_eq!(ladder_length("hit", "cog", words, Require::End)?, 0);
/// # Ok::<(), wordladder::Error>(())
/// ```
///
/// # Errors
/// If an end is empty or too long, or over [`MAX_WORDS`] words are as long as `begin`.
pub fn ladder_length(
    begin: &str,
    end: &str,
    words: impl IntoIterator<Item = impl AsRef<str>>,
    require: Require,
) -> Result<usize> {
    let query = Query::new(begin, end).require(require);
    run(&query, words, &mut |source, watch| Searcher::new().measure(source, &query, watch))
}

/// Every shortest ladder (LeetCode 126, LintCode 121). It takes `words` as [`ladder_length`] does.
///
/// ```
/// use wordladder::{Require, shortest_ladders};
///
/// let found = shortest_ladders("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"], Require::End)?;
/// let ladders: Vec<Vec<String>> = found.into_iter().collect();
/// assert_eq!(ladders, [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot", "log", "cog"]]);
/// # Ok::<(), wordladder::Error>(())
/// ```
///
/// # Errors
/// As [`ladder_length`].
pub fn shortest_ladders(
    begin: &str,
    end: &str,
    words: impl IntoIterator<Item = impl AsRef<str>>,
    require: Require,
) -> Result<Ladders> {
    let query = Query::new(begin, end).require(require);
    let mut ladders = Ladders::new();
    run(&query, words, &mut |source, watch| {
        Searcher::new().fill(source, &query, &mut ladders, watch)
    })?;
    Ok(ladders)
}

fn run<T>(
    query: &Query,
    words: impl IntoIterator<Item = impl AsRef<str>>,
    search: &mut dyn FnMut(Source, &mut Watch) -> Watched<T>,
) -> Result<T> {
    let (letters, mut watch) = query.start()?;
    let rows = collect_rows(words, letters)?;
    // Bit sets put up with repeated words, so a small list is never hashed.
    if BitSets::suit(&rows) {
        return Ok(search(Source::plain(&BitSets::new(&rows, &mut watch)?), &mut watch)?);
    }
    Ok(unprepared(&Shelf::new(rows, Vec::new()), Job::Repeatable, &mut watch, search)?)
}

fn collect_rows(words: impl IntoIterator<Item = impl AsRef<str>>, letters: usize) -> Result<Rows> {
    let words = words.into_iter();
    let mut text = String::with_capacity(words.size_hint().0.min(1 << 16) * letters);
    let mut kept = 0;
    for word in words {
        if letters_in(word.as_ref()) == letters {
            text.push_str(word.as_ref());
            kept += 1;
            if kept > MAX_WORDS {
                return Err(too_many_words());
            }
        }
    }
    Ok(Rows::from_text(text, letters))
}
