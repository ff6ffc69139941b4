//! Compares the words of different shelves, whose letter codes may differ.

use crate::dictionary::{Alphabet, Lookup, Rows, Vocabulary, WordId};
use crate::util::parallel;
use crate::util::sort::sort_by;
use crate::util::watch::{Watch, Watched};

/// A graph's shelves, all in the codes of one alphabet.
pub(super) struct SameCodes<'a> {
    words: &'a Vocabulary,
    /// For each shelf whose own codes differ.
    recoded: Vec<Option<Rows>>,
}

impl<'a> SameCodes<'a> {
    pub fn of(words: &'a Vocabulary, threads: usize, watch: &mut Watch) -> Watched<Self> {
        let shelves = words.shelves();
        if shelves.len() == 1 {
            return Ok(Self { words, recoded: vec![None] });
        }
        let all = Alphabet::union(shelves.iter().map(|shelf| shelf.alphabet()));
        let recoded = parallel::try_map(shelves.len(), threads, watch, |at, watch| {
            let own = shelves[at].alphabet();
            let is_same =
                own.code_width() == all.code_width() && all.others().starts_with(own.others());
            let rows = shelves[at].rows();
            watch.spend(rows.bytes().len()).map(|()| (!is_same).then(|| rows.recoded(&all)))
        })?;
        Ok(Self { words, recoded })
    }

    pub fn len(&self) -> usize {
        self.recoded.len()
    }

    pub fn rows(&self, at: usize) -> &Rows {
        self.recoded[at].as_ref().unwrap_or(self.words.shelves()[at].rows())
    }

    /// The place of that shelf's first word.
    #[inline]
    pub fn first(&self, at: usize) -> WordId {
        self.words.starts()[at]
    }

    /// The words with one letter fewer, if there are any.
    pub fn shorter(&self, at: usize) -> Option<&Rows> {
        let shorter = self.rows(at.checked_sub(1)?);
        (shorter.letters() + 1 == self.rows(at).letters()).then_some(shorter)
    }
}

/// Sorts each list of shelf `at`. They hold only words of that shelf and of the two beside it.
pub(super) fn sort_lists(shelves: &SameCodes, at: usize, starts: &[u32], items: &mut [WordId]) {
    let near = [at.saturating_sub(1), at, (at + 1).min(shelves.len() - 1)];
    let near = near.map(|at| (shelves.rows(at), shelves.first(at)));
    let (own, later) = (shelves.first(at), shelves.first(at + 1));
    let locate = |word: WordId| {
        let (rows, first) = near[usize::from(word >= own) + usize::from(word >= later)];
        (rows, word - first)
    };
    let key = |word| {
        let (rows, id) = locate(word);
        rows.key(id)
    };
    let row = |word| {
        let (rows, id) = locate(word);
        rows.get(id)
    };
    let mut keyed = Vec::new();
    for bounds in starts.windows(2) {
        let list = &mut items[(bounds[0] - starts[0]) as usize..(bounds[1] - starts[0]) as usize];
        if list.len() < 2 {
            continue;
        }
        keyed.clear();
        keyed.extend(list.iter().map(|&word| (key(word), word)));
        sort_by(&mut keyed, |a, b| a.0.cmp(&b.0).then_with(|| row(a.1).cmp(row(b.1))));
        list.iter_mut().zip(&keyed).for_each(|(place, &(_, word))| *place = word);
    }
}
