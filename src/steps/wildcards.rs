//! Finds the wildcard groups: words that are equal but for one position, such as `c?ld`.
//!
//! Two words are in one group at a position if they share the letters before it and the letters
//! after it. Sorting the words a letter at a time, from the last, gives each ending a number on the
//! way. Among sorted words, those that share a beginning lie together. So a word's group is the
//! words of its run whose endings have the same number, and nothing is hashed or compared.

use std::hint::select_unpredictable;

use crate::dictionary::{Lookup, Shelf, WordId, read_code};
use crate::util::sparse::SparseRows;
use crate::util::watch::{STRIDE, Watch, Watched};

/// A shelf's words in text order, and the numbers of their endings.
pub(super) struct Patterns {
    sorted: Vec<WordId>,
    /// For each sorted word, the letters at its start that it shares with the one before.
    shared: Vec<u8>,
    /// For each position, each word's number for what follows that position.
    endings: Vec<Endings>,
}

struct Endings {
    /// By id. Empty where no two words could make a group.
    of_word: Vec<u32>,
    count: usize,
}

impl Patterns {
    pub fn new(shelf: &Shelf, watch: &mut Watch) -> Watched<Self> {
        let words = shelf.len();
        let mut ranked = Vec::with_capacity(words);
        watch.in_runs(words, |run| ranked.extend(run.map(|word| [word as WordId, 0])))?;
        let mut sorter = Sorter {
            shelf,
            spare: vec![[0; 2]; words],
            codes: vec![0; words],
            next: vec![0; shelf.alphabet().codes()],
        };
        let mut endings = Vec::new();
        let mut count = 1;
        for position in (0..shelf.letters()).rev() {
            let has_choice = shelf.column(position).len() > 1;
            let mut of_word = vec![0; if has_choice && count < words { words } else { 0 }];
            if !of_word.is_empty() {
                watch.in_runs(words, |run| {
                    ranked[run].iter().for_each(|&[word, ending]| of_word[word as usize] = ending)
                })?;
            }
            endings.push(Endings { of_word, count });
            if has_choice {
                count = sorter.sort_by_letter(&mut ranked, position, watch)?;
            }
        }
        drop(sorter);
        endings.reverse();
        let sorted = watch.map(&ranked, |&[word, _]| word)?;
        let shared = shared_letters(shelf, &sorted, watch)?;
        Ok(Self { sorted, shared, endings })
    }

    /// The groups of two or more words at `position`, each in text order.
    pub fn groups_at(&self, position: usize, watch: &mut Watch) -> Watched<SparseRows> {
        if self.endings[position].of_word.is_empty() {
            return Ok(SparseRows::default());
        }
        self.follow_chains(self.successive_members(position, watch)?, watch)
    }

    /// The place of each word that is not its group's first, after that of the member before it.
    /// Places count from 1 here, so that 0 is none.
    fn successive_members(&self, position: usize, watch: &mut Watch) -> Watched<Vec<[u32; 2]>> {
        let Endings { of_word, count } = &self.endings[position];
        let mut latest = vec![0_u32; *count];
        let mut run_start = 0;
        let mut pairs = Vec::new();
        let mut found = [[0; 2]; STRIDE];
        watch.in_runs(self.sorted.len(), |run| {
            let mut len = 0;
            for ((&word, &shared), place) in self.sorted[run.clone()]
                .iter()
                .zip(&self.shared[run.clone()])
                .zip(run.start as u32 + 1..)
            {
                run_start = select_unpredictable(usize::from(shared) < position, place, run_start);
                let before = std::mem::replace(&mut latest[of_word[word as usize] as usize], place);
                found[len % STRIDE] = [before, place];
                len += usize::from(before >= run_start.max(1));
            }
            pairs.extend_from_slice(&found[..len]);
        })?;
        Ok(pairs)
    }

    fn follow_chains(&self, pairs: Vec<[u32; 2]>, watch: &mut Watch) -> Watched<SparseRows> {
        let mut groups = SparseRows::default();
        let mut next = vec![0_u32; if pairs.is_empty() { 0 } else { self.sorted.len() + 1 }];
        watch.in_runs(pairs.len(), |run| {
            pairs[run].iter().for_each(|&[before, place]| next[before as usize] = place)
        })?;
        for [first, _] in pairs {
            watch.spend(2)?;
            // Following a group takes it away, so its later pairs find nothing.
            let mut place = first as usize;
            if next[place] == 0 {
                continue;
            }
            while place != 0 {
                watch.spend(2)?;
                groups.items.push(self.sorted[place - 1]);
                place = std::mem::take(&mut next[place]) as usize;
            }
            groups.close()?;
        }
        Ok(groups)
    }
}

/// A word's id, and the number of the ending that it has been sorted by.
type Ranked = [u32; 2];

/// The memory of a counting sort.
struct Sorter<'a> {
    shelf: &'a Shelf,
    spare: Vec<Ranked>,
    /// Each word's letter at the position. It is looked at out of order, and is smaller than the rows.
    codes: Vec<u32>,
    /// By code, where its next word goes.
    next: Vec<u32>,
}

impl Sorter<'_> {
    /// Sorts by one more letter, numbers the longer endings, and returns how many differ.
    fn sort_by_letter(
        &mut self,
        ranked: &mut Vec<Ranked>,
        position: usize,
        watch: &mut Watch,
    ) -> Watched<usize> {
        let Self { shelf, spare, codes, next } = self;
        let rows = shelf.rows();
        let width = rows.code_width();
        let column = shelf.column(position);
        watch.in_runs(codes.len(), |run| {
            for (code, row) in codes[run.clone()].iter_mut().zip(rows.iter().skip(run.start)) {
                *code = if width == 1 {
                    row[position].into()
                } else {
                    read_code(&row[position * width..][..width])
                };
                next[*code as usize] += 1;
            }
        })?;
        let mut total = 0;
        watch.in_runs(column.len(), |run| {
            for &code in &column[run] {
                total += std::mem::replace(&mut next[code as usize], total);
            }
        })?;
        watch.in_runs(ranked.len(), |run| {
            for &entry in &ranked[run] {
                let place = &mut next[codes[entry[0] as usize] as usize];
                spare[*place as usize] = entry;
                *place += 1;
            }
        })?;
        let mut count = 0;
        let mut start = 0;
        for &code in column {
            let end = std::mem::take(&mut next[code as usize]) as usize;
            let mut before = u32::MAX;
            watch.in_runs(end - start, |run| {
                for [_, ending] in &mut spare[start..end][run] {
                    count += u32::from(std::mem::replace(&mut before, *ending) != *ending);
                    *ending = count - 1;
                }
            })?;
            start = end;
        }
        std::mem::swap(ranked, spare);
        Ok(count as usize)
    }
}

/// Distinct words of up to 256 letters share at most 255.
fn shared_letters(shelf: &Shelf, sorted: &[WordId], watch: &mut Watch) -> Watched<Vec<u8>> {
    let rows = shelf.rows();
    let mut shared = Vec::with_capacity(sorted.len());
    shared.push(0);
    for pair in sorted.windows(2) {
        watch.spend(rows.letters())?;
        let bytes =
            rows.get(pair[0]).iter().zip(rows.get(pair[1])).take_while(|(a, b)| a == b).count();
        shared.push(if rows.code_width() == 1 { bytes } else { bytes / rows.code_width() } as u8);
    }
    Ok(shared)
}
