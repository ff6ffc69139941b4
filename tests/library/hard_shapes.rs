use wordladder::*;

use crate::{index_of, oracle, shapes};

#[test]
fn the_closed_forms_agree_with_the_oracle_at_small_sizes() {
    use shapes::*;
    for shape in [
        hypercube(4),
        diamonds(5),
        chain(120),
        dead_ends(4),
        bucket(7),
        crossing(4),
        locks(&[2, 3, 1, 2]),
        dense(1),
        long_words(5),
        disconnected(2),
    ] {
        let ladders = oracle::ladders(&shape.words, &shape.begin, &shape.end, 0);
        let found = (ladders.first().map_or(0, Vec::len), ladders.len().to_string());
        assert_eq!(found, (shape.length, shape.count), "{}", shape.name);
    }
}

#[test]
fn every_shape_has_its_known_length_and_count_from_both_ends() {
    let mut searcher = Searcher::new();
    for shape in shapes::all() {
        let dictionary = Dictionary::new(&shape.words).unwrap();
        let index = Index::new(&dictionary).unwrap();
        for (begin, end) in [(&shape.begin, &shape.end), (&shape.end, &shape.begin)] {
            for lexicon in [&dictionary as &dyn Lexicon, &index] {
                let found = searcher.solve(lexicon, &Query::new(begin, end)).unwrap();
                assert_eq!(
                    (found.length(), found.count().to_string()),
                    (shape.length, shape.count.clone()),
                    "{}",
                    shape.name
                );
                let first: Vec<_> = found.cursor().take(3).collect();
                assert!(first.is_sorted_by(|a, b| a < b), "{}", shape.name);
                assert!(
                    first
                        .iter()
                        .flat_map(|ladder| ladder.windows(2))
                        .all(|pair| oracle::adjacent(pair[0], pair[1]))
                );
            }
        }
        assert_eq!(
            ladder_length(&shape.begin, &shape.end, &shape.words, Require::Both).unwrap(),
            shape.length
        );
    }
}

#[test]
fn counts_are_exact_around_each_machine_word() {
    for forks in [31, 32, 33, 63, 64, 65, 96, 127, 128, 129, 1000] {
        let shape = shapes::diamonds(forks);
        let found =
            shortest_ladders(&shape.begin, &shape.end, &shape.words, Require::Both).unwrap();
        assert_eq!(found.count().to_string(), shape.count);
    }
}

#[test]
fn huge_counts_are_exact_through_wildcard_groups() {
    let shape = shapes::locks(&Vec::from_iter(40..100));
    let query = Query::new(&shape.begin, &shape.end);
    let found = Searcher::new().solve(&index_of(&shape.words), &query).unwrap();
    assert_eq!(found.count().to_string(), shape.count);
}

#[test]
fn the_smaller_frontier_is_the_one_expanded() {
    let shape = shapes::lopsided(12);
    let (index, mut searcher) = (index_of(&shape.words), Searcher::new());
    for query in [Query::new(&shape.begin, &shape.end), Query::new(&shape.end, &shape.begin)] {
        assert_eq!(searcher.length(&index, &query).unwrap(), 1004);
        // Taking turns would visit all 20,736 words of the block. This visits the chain, two
        // levels of the block from each side (1 + 44 + 726 words), and the start of a third.
        assert!((1000..5000).contains(&searcher.words_visited()), "{}", searcher.words_visited());
    }
}

#[test]
fn an_index_needs_no_search_to_part_two_components() {
    let shape = shapes::disconnected(5);
    let mut searcher = Searcher::new();
    assert_eq!(
        searcher.length(&index_of(&shape.words), &Query::new(&shape.begin, &shape.end)).unwrap(),
        0
    );
    assert_eq!(searcher.words_visited(), 0);
}

#[test]
fn an_index_is_linear_in_the_letters_of_every_shape() {
    for shape in shapes::all() {
        let letters: usize = shape.words.iter().map(|word| word.chars().count()).sum();
        let bytes = index_of(&shape.words).heap_size();
        assert!(
            (letters..60 * letters).contains(&bytes),
            "{}: {bytes} bytes, {letters} letters",
            shape.name
        );
    }
}

#[test]
fn one_searcher_serves_thousands_of_queries_on_lists_of_different_sizes() {
    let shapes = [shapes::chain(300_000), shapes::hypercube(6), shapes::bucket(100)];
    let indexes = shapes.each_ref().map(|shape| index_of(&shape.words));
    let mut searcher = Searcher::new();
    for turn in 0..3000 {
        let chain = &shapes[0].words[turn * 90..];
        assert_eq!(
            searcher.length(&indexes[0], &Query::new(&chain[0], &chain[turn % 200])).unwrap(),
            turn % 200 + 1
        );
        let (shape, index) = (&shapes[1 + turn % 2], &indexes[1 + turn % 2]);
        assert_eq!(
            searcher
                .solve(index, &Query::new(&shape.begin, &shape.end))
                .unwrap()
                .count()
                .to_string(),
            shape.count
        );
    }
}
