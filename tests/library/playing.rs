//! `Game`, and the words that a game never shows.

use std::collections::BTreeSet;

use wordladder::*;

use crate::games::{has_shown_word, number_of, numbered};
use crate::{bytes_of, english, index_of, oracle, random_cases};

#[test]
fn each_bad_move_has_its_kind_and_changes_nothing() {
    let index = index_of(&["cord", "card", "word", "ward", "bold"]);
    let rules = Rules::new().avoid(["word"]);
    let today = Game::towards(&index, "warm", &rules, Stop::NEVER).unwrap();
    for (played, refused, kind) in [
        ("cold", "", FaultKind::NotAWord),
        ("cold", "cold", FaultKind::NotAStep),
        ("cold", "card", FaultKind::NotAStep),
        ("cold", "cxld", FaultKind::NotListed),
        ("cold cord", "word", FaultKind::Avoided),
        ("ward warm", "ward", FaultKind::AfterTheEnd),
    ] {
        let mut game = today.clone();
        played.split(' ').for_each(|word| game.play(word).unwrap());
        assert_eq!(game.play(refused).unwrap_err().kind(), kind, "{played} {refused}");
        assert_eq!(game.played().join(" "), played);
    }
    assert_eq!(today.starting_at("word").unwrap_err().kind(), ErrorKind::InvalidWord);
}

#[test]
fn undo_stops_at_the_first_word_and_a_dead_end_has_no_hint() {
    let mut game = Game::new(&index_of(&["cord", "card", "ward", "bold"]), "cold", "warm").unwrap();
    game.play("bold").unwrap();
    assert_eq!((game.moves(), game.moves_left(), game.hint()), (1, None, None));
    assert_eq!((game.undo().as_deref(), game.undo()), (Some("bold"), None));
    assert_eq!((game.begin(), game.moves_left()), (Some("cold"), Some(4)));
}

/// The greatest rarest number first, then the greatest sum, and then the first in order.
fn familiar(ladders: Vec<oracle::Ladder>) -> Option<oracle::Ladder> {
    ladders.into_iter().rev().max_by_key(|ladder| {
        let inner = ladder.iter().skip(1).rev().skip(1).map(|word| number_of(word));
        let rarest = inner.clone().map(|number| number as u32).min();
        (rarest, (inner.map(f64::ln_1p).sum::<f64>() * 1e6).round() as u64)
    })
}

#[test]
fn the_solution_is_the_oracles_familiar_ladder_without_hidden_words() {
    let mut detours = 0;
    for (seed, case, dictionary, adjacent) in
        random_cases(300).filter(|case| has_shown_word(&case.2))
    {
        let index = Index::new(&numbered(&dictionary)).unwrap();
        let shown = Vec::from_iter(dictionary.words().filter(|word| number_of(word) > 0.0));
        let today = Game::new(&index, &case.begin, &case.end).unwrap();
        for begin in case.words.iter().take(4).chain([&case.begin]) {
            let game = today.starting_at(begin).unwrap();
            let par = oracle::ladders_by(adjacent, &case.words, begin, &case.end, 0).pop();
            let wanted = familiar(oracle::ladders_by(adjacent, &shown, begin, &case.end, 0));
            assert_eq!(game.par_words(), par.as_ref().map(Vec::len), "seed {seed}");
            assert_eq!(game.solution(), wanted, "seed {seed}, from {begin}");
            assert_eq!(game.hint().as_ref(), wanted.as_ref().and_then(|ladder| ladder.get(1)));
            detours +=
                usize::from(wanted.is_some_and(|ladder| Some(ladder.len()) > game.par_words()));
        }
    }
    assert!(detours > 10, "{detours}");
}

#[test]
fn the_solution_tells_apart_numbers_that_are_close_tiny_or_huge() {
    for scale in [1e-300, 1e-9, 1.0, 1e9, 1e300] {
        // The way by cog has the greater sum, and the way by bat the greater least number.
        let numbers = [
            ("cat", 1.0),
            ("bat", 1.002),
            ("bag", 1.002),
            ("cot", 1.001),
            ("cog", 9.0),
            ("bog", 1.0),
        ];
        let mut words = DictionaryBuilder::new();
        numbers
            .iter()
            .for_each(|(word, number)| words.add_with_number(word, number * scale).unwrap());
        let game = Game::new(&Index::new(&words.build()).unwrap(), "cat", "bog").unwrap();
        assert_eq!(game.solution().unwrap(), ["cat", "bat", "bag", "bog"], "{scale}");
    }
}

#[test]
fn clean_puzzles_are_exactly_the_pairs_with_no_hidden_word_on_a_shortest_ladder() {
    let mut all_found = 0;
    for (seed, _, dictionary, adjacent) in random_cases(60).filter(|case| has_shown_word(&case.2)) {
        let index = Index::new(&numbered(&dictionary)).unwrap();
        let words = Vec::from_iter(dictionary.words());
        let steps =
            Vec::from_iter(words.iter().map(|word| oracle::distances_by(adjacent, &words, word)));
        let is_clean = |begin: usize, end: usize, exempt: Option<usize>| {
            let Some(&apart @ 2..=3) = steps[begin].get(&words[end]) else { return false };
            let is_on_the_way = |word: &String| {
                steps[begin].get(word).is_some_and(|near| near + steps[end][word] == apart)
            };
            let is_hidden = |at: usize| number_of(&words[at]) == 0.0 && Some(at) != exempt;
            !(0..words.len()).any(|at| is_hidden(at) && is_on_the_way(&words[at]))
        };
        let pair =
            |begin: usize, end: usize| BTreeSet::from([words[begin].clone(), words[end].clone()]);
        let all = |maker: PuzzleMaker| {
            let puzzles = maker.puzzles(&index, Stop::NEVER).unwrap().flatten();
            BTreeSet::from_iter(puzzles.map(|puzzle| BTreeSet::from([puzzle.begin, puzzle.end])))
        };

        let maker = PuzzleMaker::new(seed).lengths(3..=4).clean(true);
        let pairs = (0..words.len()).flat_map(|begin| (0..begin).map(move |end| (begin, end)));
        let clean = pairs.filter(|&(begin, end)| is_clean(begin, end, None));
        let wanted = BTreeSet::from_iter(clean.map(|(begin, end)| pair(begin, end)));
        assert_eq!(all(maker.clone()), wanted, "seed {seed}");
        all_found += wanted.len();

        if let Some(end) = words.iter().position(|word| number_of(word) == 0.0) {
            let begins = (0..words.len()).filter(|&begin| is_clean(begin, end, Some(end)));
            let wanted = BTreeSet::from_iter(begins.map(|begin| pair(begin, end)));
            assert_eq!(all(maker.end(&words[end])), wanted, "seed {seed}");
        }
    }
    assert!(all_found > 500, "{all_found}");
}

#[test]
fn a_list_with_numbers_never_shows_a_word_that_has_none() {
    let hint = |index: &Index| Game::new(index, "cold", "coxt").unwrap().hint();
    let with = |numbers: &[(&str, f64)]| {
        let mut builder = DictionaryBuilder::new();
        numbers.iter().for_each(|&(word, number)| builder.add_with_number(word, number).unwrap());
        builder.build()
    };
    let (plain, none) = (index_of(&["cold", "coxd", "coxt"]), Dictionary::default());
    assert_eq!(hint(&plain).as_deref(), Some("coxd"));
    assert_eq!(
        hint(&plain.edited(&with(&[("coxd", 0.5)]), &none).unwrap()).as_deref(),
        Some("coxd")
    );

    let mut borrower = DictionaryBuilder::new();
    borrower.numbers_from(with(&[("other", 1.0)]));
    borrower.add("coxd").unwrap();
    let elsewhere = plain.edited(&with(&[("at", 1.0)]), &none).unwrap();
    let copied = Game::new(&elsewhere, "cold", "coxt").unwrap().distances().graph();
    for index in [
        plain.edited(&with(&[("cold", 1.0)]), &none).unwrap(),
        plain.edited(&with(&[("coxd", -1.0), ("cold", 1.0)]), &none).unwrap(),
        Index::new(&borrower.build()).unwrap(),
        elsewhere,
        copied,
    ] {
        let index = Index::from_bytes(&bytes_of(&index)).unwrap();
        assert_eq!(hint(&index), None);
        assert!(PuzzleMaker::new(1).lengths(3..=3).clean(true).make(&index, 1).is_err());
        Game::new(&index, "cold", "coxt").unwrap().play("coxd").unwrap();
    }
}

#[test]
fn puzzles_with_a_detour_chosen_ends_and_no_plurals_are_exactly_the_oracles() {
    let words = Vec::from_iter(
        [english(2), english(3)].concat().into_iter().filter(|word| word.as_str() < "i"),
    );
    let ends =
        Vec::from_iter(words.iter().filter(|word| number_of(word) > 0.0).map(String::as_str));
    let is_plural = |word: &str| {
        word.ends_with('s') && words.iter().any(|other| *other == word[..word.len() - 1])
    };
    let can_be_end = |word: &str| word.len() == 3 && ends.contains(&word) && !is_plural(word);
    let mut wanted = BTreeSet::new();
    for begin in words.iter().filter(|word| can_be_end(word)) {
        for (end, moves) in oracle::distances(&words, begin) {
            let differing = begin.chars().zip(end.chars()).filter(|(a, b)| a != b).count();
            if can_be_end(&end) && moves <= 4 && moves >= differing + 2 {
                wanted.insert(BTreeSet::from([begin.clone(), end]));
            }
        }
    }
    let maker = PuzzleMaker::new(1).letters(3).lengths(2..=5).detour(2).no_plurals(true);
    let maker = maker.ends(Dictionary::new(&ends).unwrap());
    let index = Index::new(&Dictionary::new(&words).unwrap().allow_coarse(true)).unwrap();
    let found = maker.puzzles(&index, Stop::NEVER).unwrap().flatten();
    assert_eq!(BTreeSet::from_iter(found.map(|it| BTreeSet::from([it.begin, it.end]))), wanted);
    assert!(wanted.len() > 50 && ends.iter().any(|word| is_plural(word)));
}

#[test]
fn what_a_list_cannot_tell_of_a_puzzle_is_refused() {
    let words = Dictionary::new(["cats", "bats"]).unwrap();
    for (maker, steps) in [
        (PuzzleMaker::new(1).no_plurals(true), Steps::Change),
        (PuzzleMaker::new(1).detour(0), Steps::Change | Steps::Swap),
    ] {
        let refusal = maker.make(&Index::new(&words.clone().with_steps(steps)).unwrap(), 1);
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::InvalidOption);
    }
}

#[test]
fn missing_names_the_words_that_are_not_listed() {
    let asked = Dictionary::new(["zzz", "cold", "a", "cxld"]).unwrap();
    assert_eq!(index_of(&["cold", "cord"]).missing(&asked).unwrap(), ["a", "cxld", "zzz"]);
}
