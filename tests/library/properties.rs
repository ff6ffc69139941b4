use std::collections::BTreeSet;
use std::ops::ControlFlow;

use wordladder::*;

use crate::cases::Case;
use crate::{bytes_of, english, oracle};

#[test]
fn every_way_of_asking_agrees_with_the_oracle() {
    let mut searcher = Searcher::new();
    let mut found = Ladders::new();
    let mut arena = Arena::new();
    for seed in 0..1200 {
        let mut case = Case::new(seed);
        let require = [Require::None, Require::End, Require::Both][seed as usize / 3 % 3];
        if breaks(require, &case) {
            case.within.clear();
        }
        let Case { words, begin, end, .. } = &case;
        // Words of other lengths must change nothing.
        let words = [&words[..], &["a".repeat(20), "b".repeat(21)]].concat();
        let wanted = case.shortest();
        let length = wanted.first().map_or(0, Vec::len);
        if case.steps == Steps::Change && case.avoid.is_empty() && case.max_length == usize::MAX {
            assert_eq!(ladder_length(begin, end, &words, require).unwrap(), length, "seed {seed}");
            let found = shortest_ladders(begin, end, &words, require).unwrap();
            assert_eq!(Vec::from_iter(found), wanted, "seed {seed}");
        }

        let dictionary = Dictionary::new(&words).unwrap().with_steps(case.steps);
        let labelled = IndexBuilder::new().labels(1..10).build(&dictionary).unwrap();
        let reloaded = Index::from_bytes(&bytes_of(&labelled)).unwrap();
        let avoid = Vec::from_iter(case.avoid.iter().map(String::as_str));
        let query =
            Query::new(begin, end).require(require).avoid(&avoid).max_length(case.max_length);
        let near =
            BTreeSet::from_iter(words.iter().filter(|word| (case.adjacent)(word, begin)).cloned());
        let lexicons: [&dyn Lexicon; 5] = [
            &dictionary,
            &Index::lazy(&dictionary),
            &labelled,
            &reloaded,
            &reloaded.dictionary().unwrap(),
        ];
        for lexicon in lexicons {
            searcher.solve_into(lexicon, &query, &mut found).unwrap();
            assert_eq!(found.list_in(&arena).unwrap(), wanted, "seed {seed}");
            arena.reset();
            assert_eq!(searcher.length(lexicon, &query).unwrap(), length, "seed {seed}");
            assert!(searcher.neighbors(lexicon, begin).unwrap().iter().eq(&near), "seed {seed}");
            if let Some(first) = found.cursor().next().filter(|_| avoid.is_empty()) {
                assert_eq!(searcher.verify(lexicon, &first, require).unwrap(), Verdict::Shortest);
            }

            let mut first_few = Vec::new();
            let visit = |ladder: &[&str]| {
                first_few.push(Vec::from_iter(ladder.iter().map(ToString::to_string)));
                if first_few.len() < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            searcher.for_each_within(lexicon, &query, case.slack, visit).unwrap();
            assert!(first_few.iter().eq(case.within.iter().take(5)), "seed {seed}");
        }

        let placed = wanted.iter().flat_map(|ladder| ladder.iter().map(String::as_str).enumerate());
        let steps =
            wanted.iter().flat_map(|ladder| ladder.windows(2).map(|pair| (&*pair[0], &*pair[1])));
        assert_eq!(
            sorted(found.words()),
            Vec::from_iter(BTreeSet::from_iter(placed)),
            "seed {seed}"
        );
        assert_eq!(
            sorted(found.steps()),
            Vec::from_iter(BTreeSet::from_iter(steps)),
            "seed {seed}"
        );
    }
}

fn breaks(require: Require, case: &Case) -> bool {
    let lacks_end = !case.words.contains(&case.end);
    let lacks_begin = !case.words.contains(&case.begin);
    (require != Require::None && lacks_end) || (require == Require::Both && lacks_begin)
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

#[test]
fn real_words_agree_with_the_oracle_across_many_chunks_and_tiles() {
    let words = english(4);
    let dictionary = Dictionary::new(&words).unwrap();
    let index = Index::new(&dictionary).unwrap();
    let (mut rng, mut searcher) = (fastrand::Rng::with_seed(1), Searcher::new());
    for _ in 0..6 {
        let (begin, end) = (rng.choice(&words).unwrap(), rng.choice(&words).unwrap());
        let wanted = oracle::ladders(&words, begin, end, 0);
        for lexicon in [&dictionary as &dyn Lexicon, &index] {
            assert_eq!(
                Vec::from_iter(searcher.solve(lexicon, &Query::new(begin, end)).unwrap()),
                wanted
            );
        }
    }
}

#[test]
fn alphabets_on_both_sides_of_each_code_width_keep_text_order() {
    for size in [255, 256, 257, 65_535, 65_536, 65_537] {
        // ASCII has the first 128 codes.
        let letters: Vec<char> = ('\u{80}'..=char::MAX).take(size - 128).collect();
        let mut words: Vec<String> = letters
            .iter()
            .flat_map(|letter| [format!("{letter}a"), format!("{letter}b")])
            .collect();
        fastrand::Rng::with_seed(1).shuffle(&mut words);
        let dictionary = Dictionary::new(&words).unwrap();
        let reloaded = Index::from_bytes(&bytes_of(&Index::lazy(&dictionary))).unwrap();
        // The ends' first letters are foreign, and must not be taken for the last of the alphabet.
        let wanted = letters.iter().map(|letter| format!("!a {letter}a {letter}b \u{10ffff}b"));
        for lexicon in [&dictionary as &dyn Lexicon, &reloaded] {
            let found = Searcher::new().solve(lexicon, &Query::new("!a", "\u{10ffff}b")).unwrap();
            assert!(
                found.cursor().map(|ladder| ladder.join(" ")).eq(wanted.clone()),
                "{size} letters"
            );
        }
    }
}

#[test]
fn a_dictionary_gives_back_its_words_and_their_greatest_numbers() {
    let mut builder = DictionaryBuilder::new();
    builder.add("żal").unwrap();
    for (word, number) in [("cat", 2.0), ("dog", -1.0), ("cat", 7.0), ("cat", 3.0), ("cot", 1.0)] {
        builder.add_with_number(word, number).unwrap();
    }
    builder.add("cat").unwrap();
    builder.add("be").unwrap();
    let dictionary = builder.build();
    let index = Index::from_bytes(&bytes_of(&Index::lazy(&dictionary))).unwrap();
    assert!(index.has_numbers() && index.word_lengths().eq([2, 3]));
    for (word, number) in [
        ("cat", Some(7.0)),
        ("dog", Some(-1.0)),
        ("cot", Some(1.0)),
        ("żal", None),
        ("be", None),
        ("cut", None),
    ] {
        assert_eq!(
            (dictionary.number(word), index.number(word).unwrap()),
            (number, number),
            "{word}"
        );
    }
    assert_eq!(sorted(index.dictionary().unwrap().words()), ["be", "cat", "cot", "dog", "żal"]);
}
