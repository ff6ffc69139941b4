//! What makes a pair of words a puzzle. The hunt and the check of a stored day both ask here.

use std::ops::RangeInclusive;

use super::ways::Way;
use crate::dictionary::{Dictionary, letters_in};
use crate::error::{Error, ErrorKind, Result};
use crate::index::Index;
use crate::query::Kind;
use crate::steps::Steps;
use crate::util::watch::Stop;

#[derive(Clone, Debug)]
pub(super) struct Wanted {
    pub letters: Option<usize>,
    pub lengths: RangeInclusive<usize>,
    pub unique: bool,
    pub min_number: Option<f64>,
    pub clean: bool,
    pub no_repeats: bool,
    pub detour: Option<usize>,
    pub no_plurals: bool,
    pub ends: Option<Dictionary>,
}

impl Wanted {
    /// Refuses what cannot be judged on this list.
    pub fn check(&self, index: &Index, stop: Stop) -> Result<()> {
        let refusal = |message: String| Err(Error::new(ErrorKind::InvalidOption, message));
        index.provenance.check_doubt()?;
        if self.min_number.is_some() {
            Kind::Index(index).need_numbers(stop)?;
        } else if self.clean {
            index.check_hidden(stop)?;
        }
        let steps = index.steps();
        if self.detour.is_some() && steps != Steps::Change {
            return refusal(format!(
                "a detour is counted from the letters in which the ends differ, which says nothing under {steps} steps; leave out detour"
            ));
        }
        if let (true, [letters]) = (self.no_plurals, &Vec::from_iter(index.word_lengths())[..]) {
            return refusal(format!(
                "a plural is known by its singular, but the list has only {letters}-letter words; use a list of all lengths"
            ));
        }
        Ok(())
    }

    pub fn is_familiar(&self, number: Option<f64>) -> bool {
        self.min_number.is_none_or(|least| number.unwrap_or(0.0) >= least)
    }

    pub fn asks_about_spelling(&self) -> bool {
        self.no_plurals || self.ends.is_some()
    }

    /// What keeps a word that is so spelled from being an end, if anything does.
    pub fn flaw_of_end(
        &self,
        word: &str,
        index: &Index,
        stop: Stop,
    ) -> Result<Option<&'static str>> {
        if self.ends.as_ref().is_some_and(|ends| !ends.contains(word)) {
            return Ok(Some("is not among the ends"));
        }
        let singular = word.strip_suffix(['s', 'S']).filter(|_| self.no_plurals);
        let Some(singular) = singular else { return Ok(None) };
        let section = index.section_for_query(letters_in(singular), stop)?;
        Ok(section.and_then(|section| section.words.find(singular)).map(|_| "is a plural"))
    }

    /// Whether a shortest ladder of this `length` goes far enough round.
    pub fn has_detour<Letter: PartialEq>(
        &self,
        [begin, end]: [impl Iterator<Item = Letter>; 2],
        length: usize,
    ) -> bool {
        let differing = begin.zip(end).filter(|(a, b)| a != b);
        self.detour.is_none_or(|detour| differing.count().saturating_add(detour) < length)
    }

    pub fn asks_about_ladders(&self) -> bool {
        self.unique || self.clean || self.min_number.is_some()
    }

    pub fn accepts(&self, way: Way) -> bool {
        way.has_familiar_ladder && !way.has_hidden_word && (!self.unique || way.is_one_ladder())
    }
}
