use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use wordladder::*;

use crate::{index_of, shapes};

#[test]
fn words_may_have_256_letters_and_no_more() {
    let (longest, too_long) = ("語".repeat(256), "a".repeat(257));
    assert!(Dictionary::new([&longest]).unwrap().contains(&longest));
    for word in [&too_long[..], ""] {
        assert_eq!(Dictionary::new([word]).unwrap_err().kind(), ErrorKind::InvalidWord);
        assert_eq!(
            ladder_length(word, "a", ["a"], Require::None).unwrap_err().kind(),
            ErrorKind::InvalidWord
        );
        assert_eq!(
            ladder_length("a", word, ["a"], Require::None).unwrap_err().kind(),
            ErrorKind::InvalidWord
        );
        assert_eq!(ladder_length("a", "b", [word], Require::None).unwrap(), 2);
        assert!(!index_of(&["a"]).contains(word).unwrap());
    }
}

#[test]
fn a_list_may_have_50_million_words_and_no_more() {
    let mut builder = DictionaryBuilder::new();
    (0..MAX_WORDS).for_each(|_| builder.add("a").unwrap());
    assert_eq!(builder.add("b").unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(
        ladder_length("a", "b", std::iter::repeat("a"), Require::None).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}

#[test]
fn shared_types_can_cross_threads() {
    fn check<T: Send + Sync + 'static>() {}
    check::<(Dictionary, Index, Searcher, Ladders, Count, Error, IntoIter)>();
}

#[test]
fn a_past_deadline_or_raised_flag_is_an_error_even_for_a_trivial_query() {
    let (index, flag) = (index_of(&["hot", "dot"]), AtomicBool::new(true));
    let (mut searcher, query) = (Searcher::new(), Query::new("hot", "hot"));
    let mut found = searcher.solve(&index, &query).unwrap();
    let error =
        searcher.solve_into(&index, &query.deadline(Instant::now()), &mut found).unwrap_err();
    assert_eq!(
        (error.kind(), found.is_empty(), found.count().to_u64()),
        (ErrorKind::TimedOut, true, Some(0))
    );
    assert_eq!(
        searcher.length(&index, &query.cancel_on(&flag)).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
}

/// The deadline grows until the query finishes, so it falls in every phase on any machine.
#[test]
fn a_searcher_is_right_after_stopping_at_any_point() {
    let small = shapes::hypercube(5);
    let small_index = index_of(&small.words);
    for shape in [
        shapes::hypercube(15),
        shapes::crossing(10_000),
        shapes::diamonds(5000),
        shapes::chain(300_000),
    ] {
        let dictionary = Dictionary::new(&shape.words).unwrap();
        for lexicon in [&Index::new(&dictionary).unwrap() as &dyn Lexicon, &dictionary] {
            let (mut searcher, mut found) = (Searcher::new(), Ladders::new());
            let (mut allowed, mut stops) = (Duration::from_micros(20), 0);
            let query = Query::new(&shape.begin, &shape.end);
            while let Err(error) =
                searcher.solve_into(lexicon, &query.deadline(Instant::now() + allowed), &mut found)
            {
                assert_eq!((error.kind(), found.is_empty()), (ErrorKind::TimedOut, true));
                if stops % 2 == 0 {
                    let next = searcher
                        .solve(&small_index, &Query::new(&small.begin, &small.end))
                        .unwrap();
                    assert_eq!(next.count().to_string(), small.count);
                }
                (allowed, stops) = (allowed * 3 / 2, stops + 1);
            }
            assert!(stops > 0, "{}", shape.name);
            assert_eq!(found.count().to_string(), shape.count, "{}", shape.name);
        }
    }
}

#[test]
fn a_flag_raised_during_an_endless_walk_stops_it() {
    let (shape, flag) = (shapes::diamonds(200), AtomicBool::new(false));
    let query = Query::new(&shape.begin, &shape.end).cancel_on(&flag);
    let raise = |_: &[&str]| {
        flag.store(true, Ordering::Relaxed);
        ControlFlow::Continue(())
    };
    let error =
        Searcher::new().for_each_within(&index_of(&shape.words), &query, 2, raise).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}
