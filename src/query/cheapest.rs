//! The ladder of least cost, of any length.

use super::dijkstra::{Dijkstra, Priced};
use super::lexicon::Kind;
use super::ranking::familiarity;
use super::source::{Restart, Source, with_source};
use super::{Lexicon, Query, Searcher};
use crate::dictionary::letters_in;
use crate::error::{Error, ErrorKind, Result};
use crate::util::watch::{Watch, Watched};

/// A ladder of least cost. From [`Searcher::cheapest`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cheapest {
    /// Its words, both ends included.
    pub ladder: Vec<String>,
    /// The sum of its steps' costs.
    pub cost: f64,
}

impl Searcher {
    /// A ladder of any length whose steps cost least, if there is one. `cost` gives that of the step
    /// from its first word to its second, and infinity forbids the step. Ties may go to any ladder,
    /// but to the same one each time.
    ///
    /// Only some steps are priced: those near the two ends, at most twice each.
    ///
    /// ```
    /// use wordladder::{Dictionary, Query, Searcher};
    ///
    /// // Knuth's cost: how far the letter moves in the alphabet.
    /// let moved = |a: &str, b: &str| a.bytes().zip(b.bytes()).map(|(a, b)| f64::from(a.abs_diff(b))).sum();
    /// let words = Dictionary::new(["az", "zz", "zb", "ac", "cc", "cd", "dd", "db"])?;
    /// let found = Searcher::new().cheapest(&words, &Query::new("aa", "bb"), moved)?.unwrap();
    /// assert_eq!((found.ladder.join(" "), found.cost), ("aa ac cc cd dd db bb".into(), 10.0));
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::InvalidCost`] if a cost is negative or NaN, [`ErrorKind::InvalidOption`] if the
    /// query has a [`max_length`](Query::max_length), or as [`length`](Self::length).
    pub fn cheapest(
        &mut self,
        words: &dyn Lexicon,
        query: &Query,
        mut cost: impl FnMut(&str, &str) -> f64,
    ) -> Result<Option<Cheapest>> {
        self.least_cost(words, query, Priced::ByStep, |from, to| Ok(cost(from, to)))
    }

    /// As [`cheapest`](Self::cheapest), where a word costs more the rarer it is: each after the
    /// first costs 1 + log2((1 + greatest) / (1 + its number)). The greatest number is that of any
    /// word that a ladder could use, and a missing or negative number is 0.
    ///
    /// # Errors
    /// As [`cheapest`](Self::cheapest).
    pub fn cheapest_by_rarity(
        &mut self,
        words: &dyn Lexicon,
        query: &Query,
    ) -> Result<Option<Cheapest>> {
        words.kind().need_numbers(query.stop)?;
        let letters = letters_in(query.begin);
        let shelves = match words.kind() {
            Kind::Dictionary(dictionary) => dictionary.graph(letters),
            Kind::Index(index) => index
                .section_for_query(letters, query.stop)?
                .map_or(&[][..], |section| section.words.shelves()),
        };
        let numbers = shelves.iter().map(|shelf| shelf.greatest_number());
        let greatest = numbers.fold(0.0, f64::max).min(f64::MAX);
        self.least_cost(words, query, Priced::ByWord, |_, to| {
            let number = familiarity(words, to, query.stop)?.min(greatest);
            Ok(1.0 + ((1.0 + greatest) / (1.0 + number)).log2())
        })
    }

    fn least_cost(
        &mut self,
        words: &dyn Lexicon,
        query: &Query,
        priced: Priced,
        mut cost: impl FnMut(&str, &str) -> Result<f64>,
    ) -> Result<Option<Cheapest>> {
        if query.max_length != usize::MAX {
            let message = "a cheapest ladder may have any length, so it takes no maximum";
            return Err(Error::new(ErrorKind::InvalidOption, message));
        }
        let (letters, mut watch) = query.start()?;
        with_source(words, letters, Restart::Never, &mut watch, |source, watch| {
            self.least_cost_in(source, query, priced, &mut cost, watch)
        })?
    }

    pub(super) fn least_cost_in(
        &mut self,
        source: Source,
        query: &Query,
        priced: Priced,
        cost: &mut impl FnMut(&str, &str) -> Result<f64>,
        watch: &mut Watch,
    ) -> Watched<Result<Option<Cheapest>>> {
        // This settles the rules about the ends, and is far quicker to find that there is no way.
        let ends = match self.measure(source, query, watch)? {
            0 => return Ok(Ok(None)),
            1 => return Ok(Ok(Some(Cheapest { ladder: vec![query.end.to_owned()], cost: 0.0 }))),
            _ => source.ends(query),
        };
        let avoid = self.avoided.ids(source, query, &[], watch)?;
        self.dijkstra.costs.start(source, ends, avoid, watch)?;
        let search =
            Dijkstra::new(source, ends, priced, &mut self.dijkstra, &mut self.scratch.batch);
        Ok(search.run(cost, watch))
    }
}
