use std::collections::BTreeMap;
use std::time::Instant;

use wordladder::*;

use crate::{english, index_of, oracle, random_cases, shapes};

#[test]
fn distances_answer_as_the_oracle_does_under_any_rules() {
    let mut searcher = Searcher::new();
    for (seed, case, dictionary, adjacent) in random_cases(500) {
        let mut rng = fastrand::Rng::with_seed(!seed);
        let avoid = Vec::from_iter(case.words.iter().filter(|_| seed % 3 == 0 && rng.u8(..8) == 0));
        let most = if seed % 5 == 0 { rng.usize(..6) } else { usize::MAX };
        let require = [Require::None, Require::None, Require::End, Require::Both][rng.usize(..4)];
        let rules = Rules::new().avoid(avoid.clone()).max_length(most).require(require);
        let index = Index::new(&dictionary).unwrap();
        let found = searcher.distances(&index, &case.end, &rules, Stop::NEVER).unwrap();

        let allowed =
            Vec::from_iter(case.words.iter().filter(|word| !avoid.contains(word)).cloned());
        let has_end =
            !avoid.contains(&&case.end) && require.allows(true, dictionary.contains(&case.end));
        let all = oracle::distances_by(adjacent, &allowed, &case.end).into_iter();
        let mut wanted = Vec::from_iter(all.map(|(word, steps)| (word, steps + 1)));
        wanted.retain(|&(_, length)| has_end && length <= most);
        wanted.sort_by_key(|&(_, length)| length);
        assert_eq!(
            (found.iter().collect(), found.len()),
            (wanted.clone(), wanted.len()),
            "seed {seed}"
        );
        let levels = wanted.chunk_by(|a, b| a.1 == b.1).map(|level| (level[0].1, level.len()));
        assert!(found.histogram().eq(levels), "seed {seed}");

        let wanted = BTreeMap::from_iter(wanted);
        for begin in case.words.iter().take(10).chain([&case.begin, &case.end]) {
            let solved = searcher.solve(&index, &rules.query(begin, &case.end)).unwrap();
            let walked = found.ladders(begin).unwrap();
            assert_eq!(
                (found.length(begin), walked.count()),
                (solved.length(), solved.count()),
                "seed {seed}"
            );
            assert!(walked.cursor().eq(solved.cursor()), "seed {seed}");
            let second = solved.words().filter(|&(place, _)| place == 1).map(|(_, word)| word);
            assert_eq!(found.hints(begin), Vec::from_iter(second), "seed {seed}");
            assert_eq!(found.get(begin), wanted.get(begin).copied(), "seed {seed}");
        }
    }
}

#[test]
fn lengths_past_one_byte_are_whole() {
    let chain = shapes::chain(600);
    let index = index_of(&chain.words);
    let ladder = Searcher::new().solve(&index, &Query::new(&chain.begin, &chain.end)).unwrap();
    let ladder = ladder.into_iter().next().unwrap();
    let found =
        Searcher::new().distances(&index, &chain.begin, &Rules::new(), Stop::NEVER).unwrap();
    assert!(found.iter().eq(ladder.iter().cloned().zip(1..=600)));
    assert_eq!(found.get(&chain.end), Some(600));
    assert_eq!(Game::new(&index, &chain.begin, &chain.end).unwrap().solution(), Some(ladder));
}

#[test]
fn distances_outlive_their_index_and_keep_to_a_deadline() {
    let shape = shapes::crossing(3000);
    let (index, mut searcher, rules) = (index_of(&shape.words), Searcher::new(), Rules::new());
    let late = Stop::NEVER.deadline(Instant::now());
    assert_eq!(
        searcher.distances(&index, &shape.end, &rules, late).unwrap_err().kind(),
        ErrorKind::TimedOut
    );
    let found = searcher.distances(&index, &shape.end, &rules, Stop::NEVER).unwrap();
    drop(index);
    let mut ladders =
        std::thread::scope(|scope| scope.spawn(|| found.ladders(&shape.begin)).join())
            .unwrap()
            .unwrap();
    assert_eq!((ladders.count().to_string(), found.hints(&shape.begin).len()), (shape.count, 3000));
    let stopped =
        searcher.solve_from(&found, &shape.begin, &mut ladders, Stop::NEVER.max_work(1000));
    assert!(stopped.unwrap_err().kind() == ErrorKind::OutOfWork && ladders.is_empty());
}

#[test]
fn a_limit_on_work_needs_no_clock() {
    let (index, query) = (index_of(&english(5)), Query::new("stone", "money"));
    let length = |units| {
        Searcher::new().length(&index, &query.max_work(units)).map_err(|error| error.kind())
    };
    assert_eq!([length(100), length(10_000_000)], [Err(ErrorKind::OutOfWork), Ok(12)]);
}

#[test]
fn the_histogram_and_the_exports_describe_the_oracles_graph() {
    for (seed, case, dictionary, adjacent) in random_cases(60) {
        let (index, mut words) =
            (Index::new(&dictionary).unwrap(), Vec::from_iter(dictionary.words()));
        words.sort();
        let reached =
            Vec::from_iter(words.iter().map(|word| oracle::distances_by(adjacent, &words, word)));
        let mut pairs = BTreeMap::new();
        for (word, reached) in words.iter().zip(&reached) {
            let later = reached.iter().filter(|(other, _)| *other > word);
            later.for_each(|(_, steps)| *pairs.entry(steps + 1).or_insert(0) += 1);
        }
        let found = index.pairs_by_length(case.begin.chars().count(), 2, Stop::NEVER).unwrap();
        assert_eq!(found, Vec::from_iter(pairs), "seed {seed}");

        let (mut edges, mut entries, mut rows, mut firsts) =
            (String::new(), Vec::new(), String::new(), Vec::new());
        for (at, word) in words.iter().enumerate() {
            let near =
                Vec::from_iter((0..words.len()).filter(|&other| adjacent(word, &words[other])));
            for &other in near.iter().filter(|&&other| other > at) {
                edges += &format!("{word}\t{}\n", words[other]);
                entries.push(format!("{} {}\n", other + 1, at + 1));
            }
            let first = reached[at].keys().next().unwrap();
            firsts.extend((first == word).then_some(word));
            rows +=
                &format!("{word}\t{}\t{}\n", near.len(), firsts.binary_search(&first).unwrap() + 1);
        }
        let head = format!(
            "%%MatrixMarket matrix coordinate pattern symmetric\n{0} {0} {1}\n",
            words.len(),
            entries.len()
        );
        for (what, wanted) in [
            (Export::Edges, edges),
            (Export::Words, rows),
            (Export::MatrixMarket, head + &entries.concat()),
        ] {
            let mut text = Vec::new();
            index.export(None, what, &mut text, Stop::NEVER).unwrap();
            assert_eq!(String::from_utf8(text).unwrap(), wanted, "seed {seed}");
        }
    }
    let refused = index_of(&["a\tb"]).export(None, Export::Words, Vec::new(), Stop::NEVER);
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::InvalidWord);
}
