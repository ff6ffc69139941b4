use std::sync::Mutex;

use wordladder::*;

use crate::{bytes_of, english, index_of, shapes};

fn tabled(words: &[String]) -> Index {
    IndexBuilder::new()
        .threads(2)
        .tables(1..=MAX_LETTERS)
        .build(&Dictionary::new(words).unwrap())
        .unwrap()
}

#[test]
fn tables_give_the_searchs_answers_with_no_search() {
    let (words, mut searcher) = (english(5), Searcher::new());
    let (plain, tabled) =
        (index_of(&words), Index::from_bytes(&bytes_of(&tabled(&words))).unwrap());
    for puzzle in PuzzleMaker::new(1).lengths(7..=40).make(&plain, 300).unwrap() {
        let query = Query::new(&puzzle.begin, &puzzle.end);
        let wanted = searcher.solve(&plain, &query).unwrap();
        assert!(searcher.solve(&tabled, &query).unwrap().cursor().eq(wanted.cursor()));
        assert_eq!(searcher.length(&tabled, &query).unwrap(), puzzle.length);
        // The smallest components have no table.
        assert!(searcher.words_visited() < 16);
    }
}

#[test]
fn each_word_of_each_component_has_its_own_row() {
    let square = |letters: &str| {
        let pairs = |first| letters.chars().map(move |second| format!("{first}{second}"));
        Vec::from_iter(letters.chars().flat_map(pairs))
    };
    let words = [square("abcdef"), square("ghijk"), square("lmno")].concat();
    let (plain, tabled, mut searcher) = (index_of(&words), tabled(&words), Searcher::new());
    for begin in &words {
        for end in &words {
            let query = Query::new(begin, end);
            let wanted = searcher.solve(&plain, &query).unwrap();
            assert!(searcher.solve(&tabled, &query).unwrap().cursor().eq(wanted.cursor()));
            assert_eq!(searcher.words_visited(), 0, "{begin} {end}");
        }
    }
}

#[test]
fn tables_hold_on_hard_shapes() {
    use shapes::*;
    for shape in [
        diamonds(200),
        chain(3000),
        crossing(700),
        locks(&[50, 60, 70]),
        hypercube(10),
        dead_ends(30),
    ] {
        let (index, mut searcher) = (tabled(&shape.words), Searcher::new());
        let query = Query::new(&shape.begin, &shape.end);
        assert_eq!(searcher.solve(&index, &query).unwrap().count().to_string(), shape.count);
        assert_eq!(
            (searcher.length(&index, &query).unwrap(), searcher.words_visited()),
            (shape.length, 0)
        );
        for (most, length) in [(shape.length - 1, 0), (shape.length, shape.length)] {
            assert_eq!(searcher.solve(&index, &query.max_length(most)).unwrap().length(), length);
        }
        assert_eq!(
            searcher.solve(&index, &query.max_work(50)).unwrap_err().kind(),
            ErrorKind::OutOfWork
        );
    }
}

#[test]
fn the_budget_goes_to_the_largest_components_that_fit() {
    let dictionary = Dictionary::new([english(3), english(4), english(5)].concat()).unwrap();
    let reports = Mutex::new(Vec::new());
    let report = |done, size| reports.lock().unwrap().push((done, size));
    let builder = || IndexBuilder::new().tables([4, 5]).table_budget(2 << 20);
    let index = builder().table_progress(&report).build(&dictionary).unwrap();
    let [three, four, five] = [3, 4, 5].map(|letters| index.statistics(letters).unwrap());
    assert!(three.table_bytes == 0 && three.full_table_bytes > 0);
    assert!(four.table_bytes == four.full_table_bytes && four.table_bytes > 1 << 20);
    assert!(five.table_bytes < 1000 && five.full_table_bytes > 2 << 20);
    let held = four.table_bytes + five.table_bytes;
    let added = index.heap_size() - Index::new(&dictionary).unwrap().heap_size();
    assert!((held..held + 1000).contains(&(added as u64)), "{added} for {held}");
    assert_eq!(reports.lock().unwrap().last(), Some(&(held, held)));
    assert!(bytes_of(&index) == bytes_of(&builder().threads(3).build(&dictionary).unwrap()));
}

/// A strip of a grid is large, deep and wide enough to get landmarks.
#[test]
fn landmarks_spare_most_of_a_search_and_change_no_answer() {
    let line = shapes::chain(200).words;
    let mut rng = fastrand::Rng::with_seed(1);
    let cells = line.iter().flat_map(|row| line.iter().map(move |column| format!("{row}{column}")));
    let words = Vec::from_iter(cells.filter(|_| rng.u8(..8) > 0));
    let index = Index::from_bytes(&bytes_of(&index_of(&words))).unwrap();
    let (mut searcher, mut visited, mut within_reach) = (Searcher::new(), 0, 0);
    for _ in 0..40 {
        let [begin, end, avoid] = [(); 3].map(|()| &words[rng.usize(..words.len())]);
        let rules = Rules::new().avoid([avoid]);
        let all = searcher.distances(&index, end, &rules, Stop::NEVER).unwrap();
        let found = searcher.solve(&index, &rules.query(begin, end)).unwrap();
        assert_eq!(
            (found.length(), found.count()),
            (all.length(begin), all.ladders(begin).unwrap().count())
        );
        visited += searcher.words_visited();
        within_reach +=
            2 * all.histogram().take(found.length() / 2).map(|(_, words)| words).sum::<usize>();
    }
    assert!(visited < within_reach / 2, "{visited} of {within_reach}");
}
