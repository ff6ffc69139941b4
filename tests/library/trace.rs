//! The levels of a search, and a deadline by the caller's clock.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use wordladder::*;

use crate::{english, index_of, oracle, random_cases};

#[test]
fn each_level_is_the_oracles_and_the_smaller_frontier_grows() {
    let mut meetings = 0;
    for (seed, case, dictionary, adjacent) in random_cases(300) {
        let query = Query::new(&case.begin, &case.end);
        let trace = Searcher::new().trace(&Index::new(&dictionary).unwrap(), &query).unwrap();
        let levels = Vec::from_iter(trace.levels());
        let unindexed = Searcher::new().trace(&dictionary, &query).unwrap();
        assert_eq!(Vec::from_iter(unindexed.levels()), levels, "seed {seed}");

        let ladders = oracle::ladders_by(adjacent, &case.words, &case.begin, &case.end, 0);
        let steps =
            [&case.end, &case.begin].map(|end| oracle::distances_by(adjacent, &case.words, end));
        let mut sizes = [1, 1];
        let mut depths = [0, 0];
        for level in &levels {
            let side = usize::from(level.from_begin);
            assert!(sizes[side] <= sizes[1 - side], "seed {seed}");
            sizes[side] = level.words.len();
            depths[side] += 1;
            let depth = depths[side];
            let wanted = if level.meets {
                let place = if level.from_begin { depth } else { ladders[0].len() - 1 - depth };
                BTreeSet::from_iter(ladders.iter().map(|ladder| &ladder[place]))
            } else {
                steps[side]
                    .iter()
                    .filter(|&(_, &steps)| steps == depth)
                    .map(|(word, _)| word)
                    .collect()
            };
            assert!(level.words.iter().eq(wanted), "seed {seed}: {level:?}");
        }
        let has_met = levels.last().is_some_and(|level| level.meets);
        assert_eq!(has_met, ladders.first().is_some_and(|ladder| ladder.len() > 2), "seed {seed}");
        meetings += usize::from(has_met);
    }
    assert!(meetings > 100, "{meetings}");
}

#[test]
fn a_clock_of_ones_own_is_asked_until_it_says_that_time_is_up() {
    static LOOKS: AtomicUsize = AtomicUsize::new(0);
    let stop = Stop::NEVER.deadline_by(|| LOOKS.fetch_add(1, Ordering::Relaxed) >= 5);
    let error = index_of(&english(5)).pairs_by_length(5, 1, stop).unwrap_err();
    assert_eq!((error.kind(), LOOKS.load(Ordering::Relaxed)), (ErrorKind::TimedOut, 6));
}
