//! What every game on one graph needs to know of its words. It is worked out for the first.

use super::Section;
use crate::dictionary::{Hidden, WordId, Words};
use crate::util::watch::{Watch, Watched};

#[derive(Debug)]
pub(crate) struct Graded {
    pub hidden: Vec<WordId>,
    /// Each word's [`grade`], or none if the list has no numbers.
    pub grades: Vec<u8>,
}

impl Graded {
    pub fn heap_size(&self) -> usize {
        size_of_val(&self.hidden[..]) + self.grades.len()
    }
}

impl Section {
    pub fn graded(&self, hidden: Hidden, watch: &mut Watch) -> Watched<&Graded> {
        // Indexes that hide differently may share a section.
        let known = &self.graded[usize::from(hidden.by_number)][usize::from(hidden.coarse)];
        if let Some(graded) = known.get() {
            return Ok(graded);
        }
        let mut graded = Graded { hidden: Vec::new(), grades: Vec::new() };
        for (word, is_hidden) in
            (0..self.words.count() as WordId).zip(hidden.among(&self.words, watch)?)
        {
            watch.spend(4)?;
            graded.hidden.extend(is_hidden.then_some(word));
            graded.grades.extend(hidden.by_number.then(|| grade(self.words.number(word))));
        }
        Ok(known.get_or_init(|| graded))
    }
}

/// A number in one byte, with four grades to each doubling from 2^-24. A greater number never has a
/// lower grade.
fn grade(number: Option<f64>) -> u8 {
    let quarters = |number: f64| number.to_bits() >> (f64::MANTISSA_DIGITS - 3);
    let number = number.filter(|&number| number > 0.0).unwrap_or(0.0);
    quarters(number).saturating_sub(quarters(2_f64.powi(-24))).try_into().unwrap_or(u8::MAX)
}
