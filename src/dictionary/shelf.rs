//! The interned words of one length.

use std::sync::OnceLock;

use super::alphabet::{Alphabet, Row, read_code};
use super::finder::Finder;
use super::rows::Rows;
use super::{Anagrams, Slots, WordId};
use crate::util::array::Array;
use crate::util::sparse::{FixedRows, SparseRows};
use crate::util::watch::{Watch, Watched};

/// Words of one length that can be looked up, in memory or in a file.
pub(crate) trait Lookup {
    fn alphabet(&self) -> &Alphabet;

    /// The codes that some word has at `position`, ascending.
    fn column(&self, position: usize) -> &[u32];

    fn find_row(&self, row: &[u8]) -> Option<WordId>;

    /// Shows `found` the rows that are another order of `row`.
    fn find_anagrams(&self, row: &[u8], found: impl FnMut(WordId), watch: &mut Watch) -> Watched;

    #[inline]
    fn find(&self, word: &str) -> Option<WordId> {
        self.find_row(self.alphabet().row(word, &mut Row::new()))
    }
}

/// Distinct rows, and the table that finds a row's id.
#[derive(Debug)]
pub(crate) struct Shelf {
    rows: Rows,
    finder: Finder,
    columns: FixedRows,
    /// Each word's number, NaN if it has none. It is empty if the list has no numbers, and may be if no word here has one.
    numbers: Array<f64>,
    /// The greatest of those and 0.
    greatest_number: f64,
    anagrams: OnceLock<Anagrams>,
}

impl Shelf {
    /// Interns `rows`. A repeated word keeps its first place and its greatest number.
    pub fn new(rows: Rows, mut numbers: Vec<f64>) -> Self {
        let mut repeats = Vec::new();
        let note_repeat = |first: WordId, repeat: WordId| {
            repeats.push(repeat);
            if let Some(&number) = numbers.get(repeat as usize) {
                numbers[first as usize] = numbers[first as usize].max(number);
            }
        };
        let finder = Finder::of(&rows, note_repeat);
        if repeats.is_empty() {
            return Self::with_finder(rows, finder, numbers.into());
        }
        let mut firsts = Vec::with_capacity(rows.len() - repeats.len());
        let mut new_ids = Vec::with_capacity(rows.len());
        let mut repeats = repeats.into_iter().peekable();
        for id in 0..rows.len() as WordId {
            new_ids.push(firsts.len() as WordId);
            if repeats.next_if_eq(&id).is_none() {
                firsts.push(id);
            }
        }
        let rows = rows.select(&firsts);
        let finder = finder.renumbered(&rows, &new_ids);
        Self::with_finder(rows, finder, select_numbers(&numbers, &firsts).into())
    }

    /// A shelf as it was saved. `slots` must [fit](Slots::fits) the rows.
    pub fn saved(rows: Rows, slots: Slots, numbers: Array<f64>) -> Self {
        Self::with_finder(rows, Finder::Slots(slots), numbers)
    }

    fn with_finder(rows: Rows, finder: Finder, numbers: Array<f64>) -> Self {
        let greatest_number = numbers.iter().copied().fold(f64::NAN, f64::max);
        let columns = columns(&rows);
        Self { columns, rows, finder, numbers, greatest_number, anagrams: OnceLock::new() }
    }

    /// The same words, with `order[id]` renumbered as `id`. `new_ids` is the inverse of `order`.
    pub fn renumbered(&self, order: &[WordId], new_ids: &[WordId]) -> Self {
        let rows = self.rows.select(order);
        Self {
            finder: self.finder.renumbered(&rows, new_ids),
            rows,
            columns: self.columns.clone(),
            numbers: select_numbers(&self.numbers, order).into(),
            greatest_number: self.greatest_number,
            anagrams: OnceLock::new(),
        }
    }

    /// The same words and ids, as part of a list that has numbers, of which these words have none.
    pub fn with_blank_numbers(&self) -> Self {
        let ids = Vec::from_iter(0..self.len() as WordId);
        let numbers = vec![f64::NAN; self.len()].into();
        Self { numbers, ..self.renumbered(&ids, &ids) }
    }

    /// They are worked out when first needed, since only some kinds of step need them.
    pub fn anagrams(&self) -> &Anagrams {
        self.anagrams.get_or_init(|| Anagrams::of(&self.rows))
    }

    pub fn letters(&self) -> usize {
        self.rows.letters()
    }

    pub fn rows(&self) -> &Rows {
        &self.rows
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn columns(&self) -> &FixedRows {
        &self.columns
    }

    /// Whether lower case would change some word.
    #[cfg(feature = "wordlist")]
    pub fn has_capitals(&self) -> bool {
        let mut letters = self.columns.iter().flatten().map(|&code| self.alphabet().letter(code));
        letters.any(|letter| letter.to_lowercase().ne([letter]))
    }

    pub fn numbers(&self) -> &[f64] {
        &self.numbers
    }

    /// NaN if no word has a number.
    pub fn greatest_number(&self) -> f64 {
        self.greatest_number
    }

    pub fn number(&self, id: WordId) -> Option<f64> {
        self.numbers.get(id as usize).copied().filter(|number| !number.is_nan())
    }

    pub fn heap_size(&self) -> usize {
        let words = self.rows.heap_size() + self.numbers.heap_size();
        let anagrams = self.anagrams.get().map_or(0, Anagrams::heap_size);
        size_of::<Self>() + words + self.finder.heap_size() + self.columns.heap_size() + anagrams
    }
}

impl Lookup for Shelf {
    #[inline]
    fn alphabet(&self) -> &Alphabet {
        self.rows.alphabet()
    }

    fn column(&self, position: usize) -> &[u32] {
        self.columns.get(position as u32)
    }

    #[inline]
    fn find_row(&self, row: &[u8]) -> Option<WordId> {
        self.finder.find(&self.rows, row)
    }

    fn find_anagrams(&self, row: &[u8], found: impl FnMut(WordId), watch: &mut Watch) -> Watched {
        self.anagrams().find(&self.rows, row, found, watch)
    }
}

fn select_numbers(numbers: &[f64], ids: &[WordId]) -> Vec<f64> {
    if numbers.is_empty() {
        return Vec::new();
    }
    ids.iter().map(|&id| numbers[id as usize]).collect()
}

fn columns(rows: &Rows) -> FixedRows {
    let width = rows.code_width();
    let codes = rows.alphabet().codes();
    let mut columns = SparseRows::default();
    let mut add = |seen: &[bool]| {
        columns.items.extend((0..codes as u32).filter(|&code| seen[code as usize]));
        columns.starts.push(columns.items.len() as u32);
    };
    if width == 1 {
        let mut seen = vec![[false; 256]; rows.letters()];
        for row in rows.iter() {
            for (seen, &code) in seen.iter_mut().zip(row) {
                seen[usize::from(code)] = true;
            }
        }
        seen.iter().for_each(|seen| add(seen));
    } else {
        for position in 0..rows.letters() {
            let mut seen = vec![false; codes];
            for row in rows.iter() {
                seen[read_code(&row[position * width..][..width]) as usize] = true;
            }
            add(&seen);
        }
    }
    columns.fix()
}
