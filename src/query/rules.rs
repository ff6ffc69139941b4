//! Restrictions that many queries share.

use std::sync::Arc;
use std::time::Duration;

use super::avoid::AvoidSet;
use super::{Query, Require};
use crate::util::sort::sort;

/// Owned restrictions for any number of queries, on any thread. A clone shares the avoided words.
///
/// A [`Searcher`](crate::Searcher) looks the avoided words up once for each word length of an
/// [`Index`](crate::Index), where it looks up those of [`Query::avoid`] for each query.
///
/// ```
/// use wordladder::{Dictionary, Index, Rules, Searcher};
///
/// let index = Index::new(&Dictionary::new(["hot", "dot", "dog", "lot", "log"])?)?;
/// let rules = Rules::new().avoid(["dot"]).max_length(8);
/// let found = Searcher::new().solve(&index, &rules.query("hit", "cog"))?;
/// assert!(found.cursor().eq([["hit", "hot", "lot", "log", "cog"]]));
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Rules {
    require: Require,
    avoid: Option<Arc<AvoidSet>>,
    max_length: Option<usize>,
    timeout: Option<Duration>,
}

impl Rules {
    /// Rules that restrict nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`Query::require`].
    pub fn require(self, require: Require) -> Self {
        Self { require, ..self }
    }

    /// Adds words to keep out of ladders, as [`Query::avoid`] does.
    pub fn avoid(mut self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        for word in words {
            Arc::make_mut(self.avoid.get_or_insert_default()).insert(word.into());
        }
        self
    }

    /// The words that it avoids, sorted.
    #[doc(hidden)]
    pub fn avoided(&self) -> Vec<&str> {
        let mut words = Vec::from_iter(self.avoid.iter().flat_map(|set| set.words()));
        sort(&mut words);
        words
    }

    /// As [`Query::max_length`].
    pub fn max_length(self, words: usize) -> Self {
        Self { max_length: Some(words), ..self }
    }

    /// Gives each query this long, from when a searcher starts on it. WebAssembly with no system
    /// has no clock, so there it limits nothing: give the query a [`Stop::deadline_by`](crate::Stop::deadline_by).
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// A query under these rules. Its own methods can add to them.
    #[inline]
    pub fn query<'a>(&'a self, begin: &'a str, end: &'a str) -> Query<'a> {
        let query = Query::new(begin, end).require(self.require);
        Query {
            avoid_set: self.avoid.as_deref(),
            max_length: self.max_length.unwrap_or(usize::MAX),
            timeout: self.timeout.as_ref(),
            ..query
        }
    }
}
