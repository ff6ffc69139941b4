//! A warm query allocates nothing. It is a program of its own because it replaces the allocator.

use std::time::{Duration, Instant};

use allocation_counter::measure;
use wordladder::bench::shapes;
use wordladder::*;

#[test]
fn warm_queries_into_a_reused_result_allocate_nothing() {
    let shapes = [
        shapes::diamonds(300),
        shapes::crossing(300),
        shapes::long_words(256),
        shapes::chain(3000),
    ];
    let english: Vec<&str> = include_str!("../datasets/english.txt")
        .lines()
        .filter(|word| [4, 6].contains(&word.len()))
        .collect();
    let hard = shapes.iter().flat_map(|shape| &shape.words).map(String::as_str);
    let dictionary = Dictionary::new(hard.chain(english.iter().copied())).unwrap();
    let index = IndexBuilder::new().labels([6]).tables([4]).build(&dictionary).unwrap();

    let puzzles = PuzzleMaker::new(1).lengths(2..=40);
    let puzzles =
        [4, 6].map(|letters| puzzles.clone().letters(letters).make(&index, 200).unwrap()).concat();
    let mut queries: Vec<Query> =
        puzzles.iter().map(|puzzle| Query::new(&puzzle.begin, &puzzle.end)).collect();
    queries.extend(shapes.iter().map(|shape| Query::new(&shape.begin, &shape.end)));
    let later = Instant::now() + Duration::from_secs(3600);
    let restricted: Vec<Query> =
        queries.iter().map(|query| query.avoid(&["better", "żż"]).deadline(later)).collect();
    queries.extend(restricted);
    queries.extend([
        Query::new("żatter", "winneż"),
        Query::new("no", "is"),
        queries[0].deadline(Instant::now()),
    ]);

    let (mut searcher, mut found) = (Searcher::new(), Ladders::new());
    let mut listed = 0;
    let mut run_all = || {
        for query in &queries {
            let solved = searcher.solve_into(&index, query, &mut found);
            assert_eq!(searcher.length(&index, query).ok(), solved.ok().map(|()| found.length()));
            if found.length() <= 64 {
                let mut cursor = found.cursor();
                listed += (0..20).filter(|_| cursor.next_ladder().is_some()).count();
            }
        }
    };
    assert!(measure(&mut run_all).count_total > 0, "the counter must see the cold run");
    assert_eq!(measure(&mut run_all).count_total, 0);
    assert!(listed > 1000);
}

#[test]
fn reviews_and_ladders_from_distances_allocate_nothing_once_warm() {
    let words = include_str!("../datasets/english.txt").lines().filter(|word| word.len() == 4);
    let index = Index::new(&Dictionary::new(words).unwrap()).unwrap();
    let (mut searcher, mut review, mut found) = (Searcher::new(), Review::new(), Ladders::new());
    let today =
        searcher.distances(&index, "warm", &Rules::new().avoid(["card"]), Stop::NEVER).unwrap();
    let mut play = || {
        for played in [&["cxld"][..], &["cold", "cord"], &["cold", "gold", "bold"]] {
            today.review(played, &mut review);
            searcher.solve_from(&today, played[0], &mut found, Stop::NEVER).unwrap();
            assert!(review.hints().count() > 0 && found.length() == review.par());
        }
    };
    assert!(measure(&mut play).count_total > 0);
    assert_eq!(measure(&mut play).count_total, 0);
}

#[test]
fn reported_heap_sizes_are_within_a_tenth_of_the_allocators() {
    let words = include_str!("../datasets/english.txt").lines().chain(["żółw"]);
    let (mut dictionary, mut index) = (Dictionary::default(), None);
    let held = measure(|| dictionary = Dictionary::new(words).unwrap()).bytes_current;
    assert!(dictionary.heap_size().abs_diff(held as usize) < held as usize / 10);
    let held =
        measure(|| index = IndexBuilder::new().labels([4]).build(&dictionary).ok()).bytes_current;
    assert!(index.unwrap().heap_size().abs_diff(held as usize) < held as usize / 10);
}
