//! The library on WebAssembly with no system, where there is no clock and `usize` has 32 bits.

#![allow(unsafe_code)]

use std::time::Duration;

use wordladder::{Dictionary, ErrorKind, Index, IndexBuilder, Rules, Searcher, Steps, Stop};

/// The length from cold to `warm` or `warmer`, or 0 if that takes over `work` units.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
pub extern "C" fn length(by_edit: bool, work: u32) -> usize {
    let (steps, end) = if by_edit { (Steps::Edit, "warmer") } else { (Steps::Change, "warm") };
    let words = Dictionary::new(include_str!("../../datasets/english.txt").lines())
        .unwrap()
        .with_steps(steps);
    let (mut saved, rules) = (Vec::new(), Rules::new().timeout(Duration::ZERO));
    IndexBuilder::new()
        .tables([4])
        .table_budget(2 << 20)
        .build(&words)
        .unwrap()
        .write_to(&mut saved)
        .unwrap();
    let (index, mut searcher) = (Index::from_bytes(&saved).unwrap(), Searcher::new());
    match searcher.solve(&index, &rules.query("cold", end).max_work(work.into())) {
        Err(error) if error.kind() == ErrorKind::OutOfWork => 0,
        found => {
            let all = searcher.distances(&index, end, &rules, Stop::NEVER).unwrap();
            assert_eq!(
                searcher.length(&words, &rules.query("cold", end)).unwrap(),
                all.length("cold")
            );
            found.unwrap().length()
        }
    }
}
