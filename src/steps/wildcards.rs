//! Finds the wildcard groups: words that are equal but for one position, such as `c?ld`.

use std::ops::Range;

use super::buckets::{Chains, Packed, Partitioner};
use crate::dictionary::{Rows, WordId};
use crate::util::parallel;
use crate::util::sort::sort_by;
use crate::util::sparse::SparseRows;
use crate::util::watch::{Watch, Watched};

/// The groups of two or more words, in several parts. Members are in text order, and each word's
/// groups come by ascending position.
pub(super) fn groups(rows: &Rows, threads: usize, watch: &mut Watch) -> Watched<Vec<SparseRows>> {
    let partitioner = Partitioner::new(rows.len());
    let halves = [0..rows.letters() / 2, rows.letters() / 2..rows.letters()];
    let buckets = parallel::try_map(2, threads, watch, |half, watch| {
        watch.spend(rows.bytes().len())?;
        partitioner.partition(rows, halves[1 - half].clone())
    })?;
    let parts = threads.clamp(1, buckets[0].len());
    parallel::try_map(2 * parts, threads, watch, |job, watch| {
        let (half, part) = (job / parts, job % parts);
        let mut grouper = Grouper::default();
        for bucket in (part..buckets[half].len()).step_by(parts) {
            let ids = buckets[half].get(bucket as u32);
            if ids.len() > 1 {
                grouper.words.load(rows, ids, 0..rows.letters());
                grouper.add_groups(ids, halves[half].clone(), partitioner, watch)?;
            }
        }
        Ok(grouper.groups)
    })
}

/// Works on one bucket at a time, and knows a word by its place there.
#[derive(Default)]
struct Grouper {
    words: Packed,
    /// Of all but the chunk with the wildcard.
    hashes: Vec<u64>,
    chains: Chains,
    /// The last position, from 1, at which each word was put in a group.
    grouped_at: Vec<u16>,
    groups: SparseRows,
}

impl Grouper {
    fn add_groups(
        &mut self,
        ids: &[WordId],
        positions: Range<usize>,
        partitioner: Partitioner,
        watch: &mut Watch,
    ) -> Watched {
        self.grouped_at.clear();
        self.grouped_at.resize(ids.len(), 0);
        let mut hashed_without = None;
        for position in positions {
            watch.spend(4 * ids.len())?;
            let (chunk, wildcard) = self.words.place_of(position);
            if hashed_without.replace(chunk) != Some(chunk) {
                self.hashes.clear();
                self.hashes.resize(ids.len(), 0);
                let others = (0..self.words.chunk_count()).filter(|&other| other != chunk);
                self.words.add_terms(others, partitioner, &mut self.hashes);
            }
            let words = self.hashes.iter().zip(self.words.chunk(chunk));
            self.chains.fill(words.map(|(hash, letters)| {
                hash.wrapping_add(partitioner.term(chunk, letters & !wildcard))
            }));
            self.follow_chains(ids, position)?;
        }
        Ok(())
    }

    /// A chain runs backwards, so the last word of a group leads to all the others.
    fn follow_chains(&mut self, ids: &[WordId], position: usize) -> Watched {
        let Self { words, chains, groups, grouped_at, .. } = self;
        let (chunk, wildcard) = words.place_of(position);
        let (letters, chunks) = (words.chunk(chunk), words.chunk_count());
        let are_alike = |a: usize, b: usize| {
            (letters[a] ^ letters[b]) & !wildcard == 0
                && (0..chunks).all(|at| at == chunk || words.chunk(at)[a] == words.chunk(at)[b])
        };
        let turn = position as u16 + 1;
        let earlier = chains.earlier();
        let runs = earlier.chunks(64).enumerate().rev();
        for last in runs
            .flat_map(|(run, some)| chains.words_among(some).map(move |at| (64 * run + at) as u32))
        {
            if grouped_at[last as usize] == turn {
                continue;
            }
            let start = groups.items.len();
            groups.items.push(last);
            let mut other = earlier[last as usize];
            while (other as usize) < ids.len() {
                if are_alike(last as usize, other as usize) {
                    grouped_at[other as usize] = turn;
                    groups.items.push(other);
                }
                other = earlier[other as usize];
            }
            let members = &mut groups.items[start..];
            match members {
                [_] => groups.items.truncate(start),
                [a, b] => {
                    let is_swapped = letters[*a as usize] > letters[*b as usize];
                    let pair = [*a, *b].map(|word| ids[word as usize]);
                    (*a, *b) = (pair[usize::from(is_swapped)], pair[usize::from(!is_swapped)]);
                    groups.close()?;
                }
                _ => {
                    // Most lists come sorted.
                    members.reverse();
                    sort_by(members, |&a, &b| letters[a as usize].cmp(&letters[b as usize]));
                    members.iter_mut().for_each(|word| *word = ids[*word as usize]);
                    groups.close()?;
                }
            }
        }
        Ok(())
    }
}
