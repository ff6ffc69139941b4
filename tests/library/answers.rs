use std::collections::BTreeMap;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use wordladder::*;

use crate::shapes::{self, Shape};

fn solve(shape: &Shape) -> Ladders {
    shortest_ladders(&shape.begin, &shape.end, &shape.words, Require::Both).unwrap()
}

/// In a row of two-way forks, a ladder's place in binary says which way it takes at each.
fn place_among_diamonds(found: &Ladders, ladder: &[&str]) -> BigUint {
    let first = found.cursor().next().unwrap();
    let forks = ladder.iter().zip(first).skip(1).step_by(2);
    forks.fold(BigUint::ZERO, |place, (&word, first)| place * 2_u8 + u8::from(word != first))
}

#[test]
fn nth_reaches_places_beyond_any_machine_word() {
    // The larger is past the size at which counts are kept for every layer.
    for forks in [200, 12_000] {
        let found = solve(&shapes::diamonds(forks));
        let last = (BigUint::from(1_u8) << forks) - 1_u8;
        for place in [BigUint::ZERO, BigUint::from(1_u8) << 64, &last / 7_u8, last.clone()] {
            let ladder = found.nth(&place.to_string().parse().unwrap()).unwrap();
            assert_eq!(place_among_diamonds(&found, &ladder), place);
        }
        assert_eq!(found.nth(found.count()), None);
    }
}

#[test]
fn samples_are_uniform_over_ladders_and_not_over_forks() {
    // One branch from the start has two ladders and the other has one.
    let found =
        shortest_ladders("aaa", "bbb", ["aab", "abb", "bab", "baa"], Require::None).unwrap();
    let mut drawn = BTreeMap::new();
    found.samples(1).take(9000).for_each(|ladder| *drawn.entry(ladder).or_insert(0) += 1);
    assert!(
        drawn.len() == 3 && drawn.values().all(|times| (2800..3200).contains(times)),
        "{drawn:?}"
    );
    assert!(found.samples(1).take(50).eq(found.samples(1).take(50)));
    assert!(!found.samples(1).take(50).eq(found.samples(2).take(50)));
    assert_eq!(Ladders::new().samples(1).next(), None);
}

#[test]
fn samples_of_a_huge_count_take_each_way_at_every_fork() {
    let found = solve(&shapes::diamonds(130));
    let places: Vec<BigUint> =
        found.samples(1).take(400).map(|ladder| place_among_diamonds(&found, &ladder)).collect();
    for fork in 0..130 {
        assert!(
            (150..250).contains(&places.iter().filter(|place| place.bit(fork)).count()),
            "fork {fork}"
        );
    }
}

#[test]
fn weights_that_tie_but_for_rounding_go_to_the_first_ladder() {
    let found = shortest_ladders("aa", "bb", ["xa", "xb", "ya", "yb"], Require::None).unwrap();
    let weights = BTreeMap::from([("xa", 0.3), ("xb", 0.0), ("ya", 0.1), ("yb", 0.2)]);
    assert_eq!(found.heaviest(|word| weights[word]).unwrap(), ["aa", "xa", "xb", "bb"]);
    assert_eq!(
        found.heaviest(|word| weights[word] + if word == "yb" { 1e-12 } else { 0.0 }).unwrap()[1],
        "ya"
    );
}

#[test]
fn weights_that_are_not_finite_still_give_a_ladder() {
    let found = shortest_ladders("aa", "bb", ["xa", "xb", "ya", "yb"], Require::None).unwrap();
    let second_word = |x: [f64; 2], y: f64| {
        found
            .heaviest(|word| match word {
                "xa" => x[0],
                "xb" => x[1],
                _ => y,
            })
            .unwrap()[1]
    };
    assert_eq!(second_word([f64::NAN, 1.0], 0.25), "xa");
    assert_eq!(second_word([f64::NEG_INFINITY, 1.0], -9.0), "ya");
    assert_eq!(second_word([1.0, 1.0], f64::INFINITY), "ya");
    assert_eq!(second_word([f64::INFINITY, f64::NEG_INFINITY], f64::NEG_INFINITY), "xa");
}

#[test]
fn an_arena_refuses_more_than_its_limit_and_stays_usable() {
    let arena = Arena::new();
    assert_eq!(
        solve(&shapes::diamonds(200)).list_in(&arena).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
    assert_eq!(
        solve(&shapes::hypercube(12)).list_in(&arena).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
    assert_eq!(solve(&shapes::hypercube(5)).list_in(&arena).unwrap().len(), 120);
    // Six ladders of four words and a header each, and the text of eight three-letter words.
    let bytes = 6 * 5 * size_of::<&str>() + 24;
    assert!(solve(&shapes::hypercube(3)).list_in(&Arena::with_limit(bytes)).is_ok());
    assert!(solve(&shapes::hypercube(3)).list_in(&Arena::with_limit(bytes - 1)).is_err());
    assert!(solve(&shapes::diamonds(50)).list_in(&Arena::with_limit(usize::MAX)).is_err());
}

#[test]
fn endless_slack_ends_when_the_ladders_do() {
    let words = Dictionary::new(shapes::chain(300).words).unwrap();
    let (shape, mut ladders) = (shapes::chain(300), 0);
    let count = |_: &[&str]| {
        ladders += 1;
        ControlFlow::Continue(())
    };
    Searcher::new()
        .for_each_within(&words, &Query::new(&shape.words[50], &shape.words[90]), usize::MAX, count)
        .unwrap();
    assert_eq!(ladders, 1);
}

#[test]
fn verify_names_the_first_fault() {
    use Verdict::*;
    let words = Dictionary::new(["hot", "dot", "dog", "lot"]).unwrap();
    for (ladder, require, wanted) in [
        ("hit hot dot dog cog", Require::None, Shortest),
        ("hit hot dot dog cog", Require::End, NotListed(4)),
        ("hit hot dot dog", Require::End, Shortest),
        ("hit hot dot dog cog", Require::Both, NotListed(0)),
        ("hot lot dot", Require::Both, Longer(2)),
        ("hot lot hot", Require::Both, Longer(1)),
        ("hot hog dog", Require::None, NotListed(1)),
        ("hot hot", Require::None, BadStep(1)),
        ("hot dot dots", Require::None, BadStep(2)),
        ("hat", Require::None, Shortest),
        ("hat", Require::End, NotListed(0)),
    ] {
        let ladder: Vec<&str> = ladder.split(' ').collect();
        assert_eq!(Searcher::new().verify(&words, &ladder, require).unwrap(), wanted, "{ladder:?}");
    }
    assert_eq!(
        Searcher::new().verify(&words, &[], Require::None).unwrap_err().kind(),
        ErrorKind::InvalidWord
    );
}

#[test]
fn count_arithmetic_agrees_with_a_big_integer_library() {
    let edges = [0, 1, 63, 64, 65, 128, 192]
        .into_iter()
        .flat_map(|bits| [0_u8, 1].map(|less| (BigUint::from(1_u8) << bits) - less));
    let edges: Vec<(BigUint, Count)> =
        edges.map(|big: BigUint| (big.clone(), big.to_string().parse().unwrap())).collect();
    for (big, count) in &edges {
        assert_eq!((count.to_string(), count.to_u64()), (big.to_string(), big.try_into().ok()));
        assert_eq!(
            (
                &Count::from_le_bytes(&big.to_bytes_le()),
                &BigUint::from_bytes_le(&count.to_le_bytes())
            ),
            (count, big)
        );
        for (other_big, other) in &edges {
            assert_eq!(count.cmp(other), big.cmp(other_big));
            let difference =
                (big >= other_big).then(|| (big - other_big).to_string().parse().unwrap());
            assert_eq!(count.checked_sub(other), difference);
        }
    }
    for text in ["", "-1", "+1", "1_0", "1.0"] {
        assert_eq!(text.parse::<Count>().unwrap_err().kind(), ErrorKind::InvalidCount, "{text:?}");
    }
}
