use std::collections::BTreeSet;
use std::ops::ControlFlow;

use wordladder::*;

use crate::puzzles::{Random, random};
use crate::{bytes_of, english, oracle};

#[test]
fn every_way_of_asking_agrees_with_the_oracle() {
    let (mut searcher, mut found, mut arena) = (Searcher::new(), Ladders::new(), Arena::new());
    for seed in 0..1000 {
        let case = random(seed);
        let Random { mut words, begin, end } = random(seed);
        words.extend(random(!seed).words);
        let require = [Require::None, Require::End, Require::Both][seed as usize % 3];
        let allowed =
            (seed % 3 < 1 || words.contains(&end)) && (seed % 3 < 2 || words.contains(&begin));
        let wanted = if allowed { oracle::ladders(&words, &begin, &end, 0) } else { Vec::new() };
        let length = wanted.first().map_or(0, Vec::len);

        assert_eq!(ladder_length(&begin, &end, &words, require).unwrap(), length, "{case:?}");
        assert_eq!(
            Vec::from_iter(shortest_ladders(&begin, &end, &words, require).unwrap()),
            wanted,
            "{case:?}"
        );

        let dictionary = Dictionary::new(&words).unwrap();
        let labelled = IndexBuilder::new().labels(1..10).build(&dictionary).unwrap();
        let reloaded = Index::from_bytes(&bytes_of(&labelled)).unwrap();
        let query = Query::new(&begin, &end).require(require);
        let near: BTreeSet<&String> =
            words.iter().filter(|word| oracle::adjacent(word, &begin)).collect();
        for lexicon in
            [&dictionary as &dyn Lexicon, &Index::lazy(&dictionary), &labelled, &reloaded]
        {
            searcher.solve_into(lexicon, &query, &mut found).unwrap();
            assert_eq!(found.list_in(&arena).unwrap(), wanted, "{case:?}");
            assert_eq!(searcher.length(lexicon, &query).unwrap(), length, "{case:?}");
            assert!(
                searcher.neighbors(lexicon, &begin).unwrap().iter().eq(near.iter().copied()),
                "{case:?}"
            );
            arena.reset();
        }

        let placed = wanted.iter().flat_map(|ladder| ladder.iter().map(String::as_str).enumerate());
        let steps =
            wanted.iter().flat_map(|ladder| ladder.windows(2).map(|pair| (&*pair[0], &*pair[1])));
        assert_eq!(sorted(found.words()), Vec::from_iter(BTreeSet::from_iter(placed)), "{case:?}");
        assert_eq!(sorted(found.steps()), Vec::from_iter(BTreeSet::from_iter(steps)), "{case:?}");
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

#[test]
fn restrictions_and_slack_hold_on_an_unprepared_dictionary() {
    for seed in 0..400 {
        let Random { words, begin, end } = random(seed);
        let is_avoided = |word: &&String| {
            word.len().is_multiple_of(2) && word.ends_with('b') && ![&begin, &end].contains(word)
        };
        let avoid: Vec<&str> = words.iter().filter(is_avoided).map(String::as_str).collect();
        let rest: Vec<String> = words.iter().filter(|word| !is_avoided(word)).cloned().collect();
        let mut found = Vec::new();
        let query = Query::new(&begin, &end).avoid(&avoid);
        let visit = |ladder: &[&str]| {
            found.push(ladder.join(" "));
            if found.len() < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        Searcher::new()
            .for_each_within(&Dictionary::new(&words).unwrap(), &query, 1, visit)
            .unwrap();
        let wanted = oracle::ladders(&rest, &begin, &end, 1);
        assert_eq!(
            found,
            Vec::from_iter(wanted.iter().take(5).map(|ladder| ladder.join(" "))),
            "seed {seed}"
        );
    }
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
