use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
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

/// Counts the looks that `call` takes at the clock, and then has the time run out halfway through.
#[track_caller]
fn assert_stops_midway<T>(call: impl Fn(Stop) -> Result<T>) {
    static LOOKS_LEFT: AtomicUsize = AtomicUsize::new(0);
    let stop = Stop::NEVER.deadline_by(|| {
        let one_fewer = |left: usize| left.checked_sub(1);
        LOOKS_LEFT.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_fewer).is_err()
    });
    LOOKS_LEFT.store(usize::MAX, Ordering::Relaxed);
    assert!(call(stop).is_ok());
    let looks = usize::MAX - LOOKS_LEFT.load(Ordering::Relaxed);
    assert!(looks >= 4, "it looked at the clock only {looks} times");
    LOOKS_LEFT.store(looks / 2, Ordering::Relaxed);
    assert_eq!(call(stop).err().map(|error| error.kind()), Some(ErrorKind::TimedOut));
}

#[test]
fn every_long_call_stops_midway() {
    let shape = shapes::hypercube(12);
    let dictionary = Dictionary::new(&shape.words).unwrap();
    let index = index_of(&shape.words);
    let found = Searcher::new().solve(&index, &Query::new(&shape.begin, &shape.end)).unwrap();
    assert_stops_midway(|stop| found.picker(stop).heaviest(|_| 0.0));
    assert_stops_midway(|stop| found.picker(stop).nth(&0.into()));
    assert_stops_midway(|stop| {
        found.picker(stop).samples(1)?.take(1000).try_for_each(|it| it.map(drop))
    });
    assert_stops_midway(|stop| {
        PuzzleMaker::new(1).puzzles(&index, stop)?.take(50).try_for_each(|it| it.map(drop))
    });
    assert_stops_midway(|stop| {
        let mut builder = DictionaryBuilder::new();
        shape.words.iter().try_for_each(|word| builder.add(word))?;
        builder.build_until(stop)
    });
    assert_stops_midway(|stop| Index::lazy(&dictionary).preload_until(stop));
    assert_stops_midway(|stop| index.diameter_until(12, 2, stop));
    let few = Dictionary::new(shapes::block(4, 4)).unwrap();
    assert_stops_midway(|stop| IndexBuilder::new().labels([4]).stop(stop).build(&few));
}

#[test]
fn a_batch_delivers_in_order_and_stops_at_the_first_refusal() {
    let jobs = Vec::from_iter(0..100_000);
    for threads in [0, 1, 2, 5] {
        let (mut delivered, answered) = (Vec::new(), AtomicUsize::new(0));
        let answer = |_: &mut Searcher, _: &mut Ladders, &job: &usize| {
            answered.fetch_add(1, Ordering::Relaxed);
            job
        };
        let stopped = Batch::new(threads).run(&jobs, answer, |job| {
            delivered.push(job);
            if job < 50_000 { Ok(()) } else { Err(job) }
        });
        assert!(stopped == Err(50_000) && delivered == jobs[..=50_000]);
        assert!(answered.into_inner() < 50_001 + 2600 * threads.max(1));
    }
}

#[test]
fn shared_rules_give_what_each_querys_own_do_on_any_index() {
    let lists = [crate::english(4), crate::english(4)[500..].to_vec()];
    let (indexes, mut searcher) = (lists.each_ref().map(|list| index_of(list)), Searcher::new());
    for step in [3, 7] {
        let avoid = Vec::from_iter(lists[0].iter().step_by(step).map(String::as_str));
        let rules = Rules::new().avoid(avoid.iter().copied()).max_length(7).require(Require::End);
        for (pair, index) in lists[0].rchunks_exact(50).zip(indexes.iter().cycle()) {
            let own =
                Query::new("cold", &pair[0]).avoid(&avoid).max_length(7).require(Require::End);
            let [shared, own] = [rules.query("cold", &pair[0]), own]
                .map(|query| Vec::from_iter(searcher.solve(index, &query).unwrap()));
            assert_eq!(shared, own);
        }
    }
}
