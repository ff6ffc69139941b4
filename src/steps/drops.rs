//! Finds every word that another becomes by dropping a letter.

use std::ops::Range;

use super::buckets::{Chains, Packed, Partitioner};
use crate::dictionary::{Rows, WordId};
use crate::util::watch::{Watch, Watched};

/// Each row of `longer` with each row of `shorter` that it can become, once. They must share their codes.
pub(super) fn drops(longer: &Rows, shorter: &Rows, watch: &mut Watch) -> Watched<Vec<[WordId; 2]>> {
    let partitioner = Partitioner::new(longer.len().max(shorter.len()));
    let (middle, letters) = (longer.letters() / 2, longer.letters());
    let mut dropper = Dropper::default();
    for (positions, kept, moved_to) in [
        (0..middle, middle..letters, middle - 1..letters - 1),
        (middle..letters, 0..middle, 0..middle),
    ] {
        watch.spend(longer.bytes().len() + shorter.bytes().len())?;
        let buckets =
            [partitioner.partition(longer, kept)?, partitioner.partition(shorter, moved_to)?];
        for (long_ids, short_ids) in buckets[0].iter().zip(buckets[1].iter()) {
            watch.spend((long_ids.len() + short_ids.len()) * 2 * letters)?;
            if long_ids.is_empty() || short_ids.is_empty() {
                continue;
            }
            dropper.chain(shorter, short_ids, partitioner);
            dropper.heads.load(longer, long_ids, 0..letters - 1);
            dropper.tails.load(longer, long_ids, 1..letters);
            dropper.add_pairs([long_ids, short_ids], positions.clone(), letters - 1, partitioner);
        }
    }
    Ok(dropper.pairs)
}

/// Works on one bucket at a time. A word less one letter is its *head* up to there, and then its *tail*.
#[derive(Default)]
struct Dropper {
    /// The longer words without their last letter, and without their first.
    heads: Packed,
    tails: Packed,
    shorter: Packed,
    chains: Chains,
    hashes: Vec<u64>,
    pairs: Vec<[WordId; 2]>,
}

impl Dropper {
    fn chain(&mut self, rows: &Rows, ids: &[WordId], partitioner: Partitioner) {
        self.shorter.load(rows, ids, 0..rows.letters());
        self.hashes.clear();
        self.hashes.resize(ids.len(), 0);
        self.shorter.add_terms(0..self.shorter.chunk_count(), partitioner, &mut self.hashes);
        self.chains.fill(self.hashes.iter().copied());
    }

    fn add_pairs(
        &mut self,
        [long_ids, short_ids]: [&[WordId]; 2],
        positions: Range<usize>,
        last_position: usize,
        partitioner: Partitioner,
    ) {
        let Self { heads, tails, shorter, chains, hashes, pairs } = self;
        let chunks = shorter.chunk_count();
        let mut hashed_without = None;
        for position in positions {
            let is_last = position == last_position;
            let (chunk, letter) = if is_last { (chunks - 1, 0) } else { heads.place_of(position) };
            let from_tail = if is_last { 0 } else { letter | (letter - 1) };
            if hashed_without.replace(chunk) != Some(chunk) {
                hashes.clear();
                hashes.resize(long_ids.len(), 0);
                heads.add_terms(0..chunk, partitioner, hashes);
                tails.add_terms(chunk + 1..chunks, partitioner, hashes);
            }
            let (head, tail) = (heads.chunk(chunk), tails.chunk(chunk));
            let dropped = |word: usize| head[word] & !from_tail | tail[word] & from_tail;
            let is_drop = |long: usize, short: usize| {
                let is_same = |at: usize| {
                    let side = if at < chunk { &heads } else { &tails };
                    at == chunk || side.chunk(at)[long] == shorter.chunk(at)[short]
                };
                // Any letter of a run gives the same word, so only its last is dropped.
                let ends_a_run = is_last | ((head[long] ^ tail[long]) & letter != 0);
                (dropped(long) == shorter.chunk(chunk)[short]) & ends_a_run
                    && (0..chunks).all(is_same)
            };
            for start in (0..long_ids.len()).step_by(64) {
                let run = start..long_ids.len().min(start + 64);
                let words = hashes[run.clone()].iter().zip(&head[run.clone()]).zip(&tail[run]);
                let drops = words.map(|((hash, head), tail)| {
                    hash.wrapping_add(partitioner.term(chunk, head & !from_tail | tail & from_tail))
                });
                let mut firsts = [u32::MAX; 64];
                firsts.iter_mut().zip(drops).for_each(|(first, hash)| *first = chains.head(hash));
                for at in chains.words_among(&firsts) {
                    let (long, mut short) = (start + at, firsts[at]);
                    while let Some(&short_id) = short_ids.get(short as usize) {
                        if is_drop(long, short as usize) {
                            pairs.push([long_ids[long], short_id]);
                            break;
                        }
                        short = chains.earlier()[short as usize];
                    }
                }
            }
        }
    }
}
