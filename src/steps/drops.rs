//! Finds every word that another becomes by dropping a letter.

use super::buckets::{Chains, Dealer, Packed};
use crate::dictionary::{Rows, WordId};
use crate::util::watch::{Watch, Watched};
use std::ops::Range;

/// Each row of `longer` with each row of `shorter` that it can become, once. They must share their codes.
pub(super) fn drops(longer: &Rows, shorter: &Rows, watch: &mut Watch) -> Watched<Vec<[WordId; 2]>> {
    let dealer = Dealer::new(longer.len().max(shorter.len()));
    let (middle, letters) = (longer.letters() / 2, longer.letters());
    let mut dropper = Dropper::default();
    for (positions, kept, moved_to) in [
        (0..middle, middle..letters, middle - 1..letters - 1),
        (middle..letters, 0..middle, 0..middle),
    ] {
        let buckets = [dealer.deal(longer, kept, watch)?, dealer.deal(shorter, moved_to, watch)?];
        for (long_ids, short_ids) in buckets[0].iter().zip(buckets[1].iter()) {
            watch.spend(1)?;
            if long_ids.is_empty() || short_ids.is_empty() {
                continue;
            }
            dropper.chain(shorter, short_ids, dealer, watch)?;
            dropper.heads.load(longer, long_ids, 0..letters - 1, watch)?;
            dropper.tails.load(longer, long_ids, 1..letters, watch)?;
            dropper.add_pairs(
                [long_ids, short_ids],
                positions.clone(),
                letters - 1,
                dealer,
                watch,
            )?;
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
    fn chain(&mut self, rows: &Rows, ids: &[WordId], dealer: Dealer, watch: &mut Watch) -> Watched {
        self.shorter.load(rows, ids, 0..rows.letters(), watch)?;
        watch.refill(&mut self.hashes, 0, ids.len())?;
        self.shorter.add_terms(0..self.shorter.chunk_count(), dealer, &mut self.hashes, watch)?;
        self.chains.start(ids.len());
        watch.in_runs(ids.len(), |run| {
            let hashes = self.hashes[run.clone()].iter().copied();
            self.chains.add(run, hashes);
        })
    }

    fn add_pairs(
        &mut self,
        [long_ids, short_ids]: [&[WordId]; 2],
        positions: Range<usize>,
        last_position: usize,
        dealer: Dealer,
        watch: &mut Watch,
    ) -> Watched {
        let Self { heads, tails, shorter, chains, hashes, pairs } = self;
        let chunks = shorter.chunk_count();
        let mut hashed_without = None;
        for position in positions {
            let is_last = position == last_position;
            let (chunk, letter) = if is_last { (chunks - 1, 0) } else { heads.place_of(position) };
            let from_tail = if is_last { 0 } else { letter | (letter - 1) };
            if hashed_without.replace(chunk) != Some(chunk) {
                watch.refill(hashes, 0, long_ids.len())?;
                heads.add_terms(0..chunk, dealer, hashes, watch)?;
                tails.add_terms(chunk + 1..chunks, dealer, hashes, watch)?;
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
                watch.spend(run.len())?;
                let words = hashes[run.clone()].iter().zip(&head[run.clone()]).zip(&tail[run]);
                let drops = words.map(|((hash, head), tail)| {
                    hash.wrapping_add(dealer.term(chunk, head & !from_tail | tail & from_tail))
                });
                let mut firsts = [u32::MAX; 64];
                firsts.iter_mut().zip(drops).for_each(|(first, hash)| *first = chains.head(hash));
                for at in chains.words_among(&firsts) {
                    let (long, mut short) = (start + at, firsts[at]);
                    while let Some(&short_id) = short_ids.get(short as usize) {
                        watch.spend(4 + chunks)?;
                        if is_drop(long, short as usize) {
                            pairs.push([long_ids[long], short_id]);
                            break;
                        }
                        short = chains.earlier()[short as usize];
                    }
                }
            }
        }
        Ok(())
    }
}
