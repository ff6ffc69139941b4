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
