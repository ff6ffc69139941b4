//! Saved indexes with their checksums made right: one that opens gives only real ladders.

#![no_main]

use std::ops::ControlFlow;

use wordladder::{Index, PuzzleMaker, Query, Searcher};
use wordladder_fuzz::{oracle, seal};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut bytes = data.to_vec();
    seal::seal(&mut bytes);
    let Ok(index) = Index::from_bytes(&bytes) else { return };
    let words: Vec<String> = index.dictionary().unwrap().words().collect();
    let (mut searcher, few) = (Searcher::new(), || words.iter().step_by(words.len() / 6 + 1));
    for (begin, end) in few().flat_map(|begin| few().map(move |end| (begin, end))) {
        for begin in [begin.clone(), begin.replacen(|_| true, "~", 1)] {
            let query = Query::new(&begin, end);
            let found = searcher.solve(&index, &query).unwrap();
            assert!(found.steps().all(|(a, b)| oracle::adjacent(a, b)));
            assert_eq!(found.samples(1).next().is_none(), found.heaviest(|_| 1.0).is_none());
            searcher.length(&index, &query).unwrap();
            searcher.for_each_within(&index, &query, 1, |_| ControlFlow::Break(())).unwrap();
        }
    }
    for letters in index.word_lengths() {
        index.statistics(letters).unwrap();
        index.diameter(letters, 1).unwrap();
    }
    let _ = PuzzleMaker::new(1).lengths(3..=9).unique(true).make(&index, 2);
    index.write_to(std::io::sink()).unwrap();
});
