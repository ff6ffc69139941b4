//! What can be searched.

use crate::dictionary::{Dictionary, hide_every_word, no_number_above_zero};
use crate::error::Result;
use crate::index::Index;
use crate::steps::Steps;
use crate::util::watch::Stop;

/// A word list that a [`Searcher`](crate::Searcher) can search: a [`Dictionary`] for one query,
/// or an [`Index`] for many. The answers are the same. No other type can implement it.
///
/// ```
/// use wordladder::{Dictionary, Lexicon};
///
/// let words: &dyn Lexicon = &Dictionary::new(["cold"])?;
/// assert!(words.contains("cold")? && words.number("cold")?.is_none());
/// # Ok::<(), wordladder::Error>(())
/// ```
pub trait Lexicon: sealed::Sealed {
    /// Whether `word` is listed.
    ///
    /// # Errors
    /// As [`Index::preload`].
    fn contains(&self, word: &str) -> Result<bool> {
        match self.kind() {
            Kind::Dictionary(dictionary) => Ok(dictionary.contains(word)),
            Kind::Index(index) => index.contains(word),
        }
    }

    /// The number that was listed with `word`.
    ///
    /// # Errors
    /// As [`Index::preload`].
    fn number(&self, word: &str) -> Result<Option<f64>> {
        match self.kind() {
            Kind::Dictionary(dictionary) => Ok(dictionary.number(word)),
            Kind::Index(index) => index.number(word),
        }
    }

    /// What a step may do among these words.
    fn steps(&self) -> Steps {
        match self.kind() {
            Kind::Dictionary(dictionary) => dictionary.steps(),
            Kind::Index(index) => index.steps(),
        }
    }
}

impl Kind<'_> {
    /// Fails if a question that goes by the numbers would get an answer that only looks right.
    pub(crate) fn need_numbers(self, stop: Stop) -> Result<()> {
        let (provenance, hides_all) = match self {
            Self::Dictionary(words) => {
                (&words.provenance, hide_every_word([Ok(words.shelves())].into_iter())?)
            }
            Self::Index(index) => (&index.provenance, index.hides_every_word(stop)?),
        };
        if hides_all { Err(no_number_above_zero()) } else { provenance.need_numbers() }
    }
}

impl Lexicon for Dictionary {}
impl Lexicon for Index {}

pub(crate) use sealed::Kind;

mod sealed {
    use super::{Dictionary, Index};

    #[derive(Debug)]
    pub enum Kind<'a> {
        Dictionary(&'a Dictionary),
        Index(&'a Index),
    }

    pub trait Sealed {
        fn kind(&self) -> Kind<'_>;
    }

    impl Sealed for Dictionary {
        fn kind(&self) -> Kind<'_> {
            Kind::Dictionary(self)
        }
    }

    impl Sealed for Index {
        fn kind(&self) -> Kind<'_> {
            Kind::Index(self)
        }
    }
}
