//! One query from plain strings, as a judge asks it.

use super::source::{Restart, Source, unprepared};
use super::{Query, Require, Searcher};
use crate::dictionary::{MAX_WORDS, Rows, Shelf, Steps, Vocabulary, letters_in, too_many_words};
use crate::error::Result;
use crate::ladders::Ladders;
use crate::neighbors::BitSets;
use crate::util::watch::{Watch, Watched};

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
    let rows = Rows::of(collect_text(words, letters)?, letters);
    // Bit sets put up with repeated words, so a small list is never hashed.
    if BitSets::suit(&rows) {
        let sets = BitSets::new(&rows);
        return Ok(search(Source::plain(&sets, Steps::Change), &mut watch)?);
    }
    let words = Vocabulary::new(&[Shelf::new(rows, Vec::new()).into()], Steps::Change);
    Ok(unprepared(&words, Restart::Allowed, &mut watch, search)?)
}

fn collect_text(
    words: impl IntoIterator<Item = impl AsRef<str>>,
    letters: usize,
) -> Result<String> {
    let words = words.into_iter();
    let mut text = String::with_capacity(words.size_hint().0.min(1 << 16) * letters);
    let mut kept = 0;
    for word in words {
        if append_if_long_as(&mut text, word.as_ref(), letters) {
            kept += 1;
            if kept > MAX_WORDS {
                return Err(too_many_words());
            }
        }
    }
    Ok(text)
}

/// Copying the list is a quarter of a judge's call. For a short ASCII word, a copy of known size is a
/// few instructions, where any other is a call.
#[inline(always)]
fn append_if_long_as(text: &mut String, word: &str, letters: usize) -> bool {
    macro_rules! by_size {
        ($($size:literal)*) => {
            match word.len() {
                $($size if $size == letters && is_ascii::<$size>(word) => text.push_str(word),)*
                _ if letters_in(word) == letters => text.push_str(word),
                _ => return false,
            }
        };
    }
    by_size!(1 2 3 4 5 6 7 8 9 10);
    true
}

/// Tests all `SIZE` bytes at once.
#[inline(always)]
fn is_ascii<const SIZE: usize>(word: &str) -> bool {
    word.as_bytes().first_chunk::<SIZE>().is_some_and(|bytes| {
        let mut padded = [0; 16];
        padded[..SIZE].copy_from_slice(bytes);
        u128::from_le_bytes(padded) & u128::from_le_bytes([0x80; 16]) == 0
    })
}
