use wordladder::*;

use crate::{bytes_of, english, index_of, oracle, shapes};

fn labelled(words: &[String], budget: usize) -> Result<Index> {
    IndexBuilder::new().labels(1..=MAX_LETTERS).label_budget(budget).build(&Dictionary::new(words)?)
}

#[test]
fn labels_give_the_oracles_lengths_with_no_search() {
    let words = english(4);
    let (index, mut searcher) = (labelled(&words, 1 << 30).unwrap(), Searcher::new());
    for begin in ["cold", "jazz", "envy"] {
        let distances = oracle::distances(&words, begin);
        for end in &words {
            let length = searcher.length(&index, &Query::new(begin, end)).unwrap();
            assert_eq!(
                (length, searcher.words_visited()),
                (distances.get(end).map_or(0, |steps| steps + 1), 0),
                "{end}"
            );
        }
    }
}

/// Checks the lengths from `sources` seeded words to all the others.
fn check_lengths(words: &[String], steps: Steps, sources: usize, name: &str) {
    let dictionary = Dictionary::new(words).unwrap().with_steps(steps);
    let builder = IndexBuilder::new().labels(1..=MAX_LETTERS).threads(2);
    let (index, mut searcher) = (builder.build(&dictionary).unwrap(), Searcher::new());
    for begin in fastrand::Rng::with_seed(1).choose_multiple(words, sources) {
        let distances = oracle::distances_by(oracle::rule(&steps.to_string()), words, begin);
        for end in words {
            let length = searcher.length(&index, &Query::new(begin, end)).unwrap();
            let wanted = distances.get(end).map_or(0, |steps| steps + 1);
            assert_eq!((length, searcher.words_visited()), (wanted, 0), "{name}: {begin} {end}");
        }
    }
}

#[test]
fn labels_are_exact_on_the_hard_shapes() {
    for shape in [
        shapes::hypercube(10),
        shapes::diamonds(200),
        shapes::chain(900),
        shapes::dead_ends(8),
        shapes::bucket(600),
        shapes::crossing(300),
        shapes::locks(&[200, 3, 300]),
        shapes::dense(2),
        shapes::long_words(256),
        shapes::disconnected(4),
        shapes::lopsided(4),
    ] {
        check_lengths(&shape.words, Steps::Change, 4, shape.name);
    }
}

#[test]
fn labels_are_exact_under_every_set_of_moves() {
    for (steps, seed) in Steps::all().zip(0..) {
        let mut random = fastrand::Rng::with_seed(seed);
        let word = |_| String::from_iter((0..random.usize(4..=5)).map(|_| random.char('a'..'f')));
        let words = std::collections::BTreeSet::from_iter((0..700).map(word));
        check_lengths(&Vec::from_iter(words), steps, 2, &steps.to_string());
    }
}

#[test]
fn a_searcher_keeps_giving_right_lengths_from_the_labels_of_two_lists() {
    let lists = [shapes::chain(40), shapes::hypercube(8)];
    let indexes = lists.each_ref().map(|shape| labelled(&shape.words, 1 << 30).unwrap());
    let (mut searcher, mut random) = (Searcher::new(), fastrand::Rng::with_seed(1));
    // The table of hubs is cleared once in 32,768 lengths.
    for _ in 0..100_000 {
        let at = random.usize(..2);
        let query = Query::new(&lists[at].begin, &lists[at].end);
        assert_eq!(searcher.length(&indexes[at], &query).unwrap(), lists[at].length);
    }
}

#[test]
fn labels_that_outgrow_their_budget_are_refused() {
    for shape in
        [shapes::chain(20_000), shapes::chain(100_000), shapes::dense(3), shapes::bucket(20_000)]
    {
        let error = labelled(&shape.words, 1 << 20).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TooLarge, "{}", shape.name);
        assert!(error.to_string().starts_with("no labels for"), "{error}");
    }
}

#[test]
fn threads_do_not_change_an_index_and_progress_counts_every_word() {
    let dictionary = Dictionary::new([english(3), english(4), english(9)].concat()).unwrap();
    let done = std::sync::Mutex::new(0);
    let report = |words| *done.lock().unwrap() += words;
    let build = |threads| {
        IndexBuilder::new()
            .labels([3, 4])
            .threads(threads)
            .progress(&report)
            .build(&dictionary)
            .unwrap()
    };
    assert!(bytes_of(&build(1)) == bytes_of(&build(7)));
    assert_eq!(*done.lock().unwrap(), 2 * dictionary.len());
}

#[test]
fn a_forecast_refuses_no_labels_that_fit() {
    for words in [english(4), english(5), english(6), shapes::chain(2500).words] {
        let size = labelled(&words, 1 << 30).unwrap().heap_size() - index_of(&words).heap_size();
        assert!(labelled(&words, size).is_ok() && labelled(&words, size / 2).is_err());
    }
}

/// They would take 300 MiB, and several times this work.
#[test]
fn labels_are_refused_from_how_fast_they_grow() {
    let words = Dictionary::new(shapes::block(9, 5)).unwrap();
    let stop = Stop::NEVER.max_work(1 << 29);
    let built = IndexBuilder::new().labels([5]).label_budget(100 << 20).stop(stop).build(&words);
    assert_eq!(built.unwrap_err().kind(), ErrorKind::TooLarge);
}
