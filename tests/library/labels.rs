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

#[test]
fn labels_guide_long_searches_to_the_same_ladders_through_fewer_words() {
    let words = english(6);
    let (plain, guided) = (index_of(&words), labelled(&words, 1 << 30).unwrap());
    let (mut searcher, mut visited) = (Searcher::new(), [0, 0]);
    for puzzle in PuzzleMaker::new(1).lengths(25..=40).make(&plain, 100).unwrap() {
        let query = Query::new(&puzzle.begin, &puzzle.end);
        let [wanted, found] = [0, 1].map(|at| {
            let found = searcher.solve([&plain, &guided][at], &query).unwrap();
            visited[at] += searcher.words_visited();
            (found.count().clone(), found.into_iter().take(50).collect::<Vec<_>>())
        });
        assert_eq!(found, wanted);
        assert!(searcher.solve(&guided, &query.max_length(puzzle.length - 1)).unwrap().is_empty());
    }
    assert!(visited[1] * 2 < visited[0], "{visited:?}");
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
            .labels([3])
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
        // A chain's labels are bounded by the work of building them, and not by their size.
        let budget = if words.len() == 2500 { 4 * size } else { size };
        assert!(labelled(&words, budget).is_ok() && labelled(&words, size / 2).is_err());
    }
}

/// Filling the budget would take many minutes.
#[test]
fn labels_are_refused_from_how_fast_they_grow() {
    let words = Dictionary::new(shapes::block(9, 5)).unwrap();
    let stop = Stop::NEVER.deadline(std::time::Instant::now() + std::time::Duration::from_secs(60));
    let built = IndexBuilder::new().labels([5]).label_budget(300 << 20).stop(stop).build(&words);
    assert_eq!(built.unwrap_err().kind(), ErrorKind::TooLarge);
}
