//! What every game on one graph needs to know of its words. It is worked out for the first.

use crate::dictionary::{Hidden, Vocabulary, WordId, Words};

#[derive(Debug)]
pub(crate) struct Graded {
    pub hidden: Vec<WordId>,
    /// Each word's [`grade`], or none if the list has no numbers.
    pub grades: Vec<u8>,
}

impl Graded {
    pub fn of(words: &Vocabulary, hidden: Hidden) -> Self {
        let is_hidden = hidden.among(words);
        let ids = 0..words.count() as WordId;
        let numbered = if hidden.by_number { ids.clone() } else { 0..0 };
        Self {
            hidden: ids.filter(|&word| is_hidden[word as usize]).collect(),
            grades: numbered.map(|word| grade(words.number(word))).collect(),
        }
    }

    pub fn heap_size(&self) -> usize {
        size_of_val(&self.hidden[..]) + self.grades.len()
    }
}

/// A number in one byte, with four grades to each doubling from 2^-24. A greater number never has a
/// lower grade.
fn grade(number: Option<f64>) -> u8 {
    let quarters = |number: f64| number.to_bits() >> (f64::MANTISSA_DIGITS - 3);
    let number = number.filter(|&number| number > 0.0).unwrap_or(0.0);
    quarters(number).saturating_sub(quarters(2_f64.powi(-24))).try_into().unwrap_or(u8::MAX)
}
