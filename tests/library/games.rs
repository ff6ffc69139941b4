use std::collections::BTreeSet;

use wordladder::*;

use crate::{english, index_of, oracle, random_cases};

pub fn number_of(word: &str) -> f64 {
    f64::from(word.bytes().map(u32::from).sum::<u32>() % 4).powi(3)
}

pub fn numbered(dictionary: &Dictionary) -> Dictionary {
    let mut builder = DictionaryBuilder::new();
    dictionary.words().for_each(|word| builder.add_with_number(&word, number_of(&word)).unwrap());
    builder.build().with_steps(dictionary.steps())
}

#[test]
fn a_review_names_the_first_bad_move_or_the_way_on() {
    let index = index_of(&["cord", "card", "word", "ward", "bold", "jazz", "jizz"]);
    let today = Searcher::new()
        .distances(&index, "warm", &Rules::new().avoid(["word"]), Stop::NEVER)
        .unwrap();
    let mut review = Review::new();
    for (played, fault, par, steps_left, hints) in [
        ("cold", None, 5, Some(4), "cord"),
        ("cold cord", None, 5, Some(3), "card"),
        ("cold cord card ward", None, 5, Some(1), "warm"),
        ("cold cord card ward warm", None, 5, Some(0), ""),
        ("cold bold", None, 5, None, ""),
        ("jazz", None, 0, None, ""),
        ("cold cxld", Some(Verdict::NotListed(1)), 5, None, ""),
        ("cold bold cold", Some(Verdict::NotListed(2)), 5, None, ""),
        ("cold card", Some(Verdict::BadStep(1)), 5, None, ""),
        ("cold cord word zzzz", Some(Verdict::Avoided(2)), 5, None, ""),
        ("ward warm ward", Some(Verdict::AfterTheEnd(2)), 2, None, ""),
        ("", None, 0, None, ""),
    ] {
        today.review(&Vec::from_iter(played.split_whitespace()), &mut review);
        assert_eq!(
            (review.fault(), review.par(), review.steps_left()),
            (fault, par, steps_left),
            "{played}"
        );
        assert!(review.hints().eq(hints.split_whitespace()), "{played}");
        assert_eq!(review.is_finished(), steps_left == Some(0));
    }
}

#[test]
fn the_familiar_ladder_and_the_cheapest_are_the_oracles() {
    for (seed, case, dictionary, adjacent) in
        random_cases(400).filter(|case| has_shown_word(&case.2))
    {
        let (words, query) = (numbered(&dictionary), Query::new(&case.begin, &case.end));
        let found = Searcher::new().solve(&words, &query).unwrap();
        let merit = |ladder: &Vec<&str>| {
            let inner = ladder.iter().skip(1).rev().skip(1).map(|word| number_of(word));
            (
                inner.clone().map(|number| number as u32).min(),
                (inner.map(f64::ln_1p).sum::<f64>() * 1e6).round() as u64,
            )
        };
        let wanted = Vec::from_iter(&found).into_iter().rev().max_by_key(merit);
        assert_eq!(found.picker(Stop::NEVER).familiar(&words).unwrap(), wanted, "seed {seed}");

        let greatest = case.words.iter().map(|word| number_of(word)).fold(0.0, f64::max);
        let price = |_: &str, to: &str| {
            1.0 + ((1.0 + greatest) / (1.0 + words.number(to).unwrap_or(0.0))).log2()
        };
        let least = oracle::least_cost(adjacent, &case.words, [&case.begin, &case.end], price);
        let cheapest = Searcher::new().cheapest_by_rarity(&words, &query).unwrap();
        let rounded = |cost: f64| (cost * 1e6).round();
        assert_eq!(
            cheapest.as_ref().map(|found| rounded(found.cost)),
            least.map(rounded),
            "seed {seed}"
        );
        assert_eq!(
            Searcher::new().cheapest_by_rarity(&Index::lazy(&words), &query).unwrap(),
            cheapest
        );
    }
}

#[test]
fn familiar_puzzles_are_exactly_the_pairs_with_a_familiar_shortest_ladder() {
    let mut all_found = 0;
    for (seed, _, dictionary, adjacent) in random_cases(100).filter(|case| has_shown_word(&case.2))
    {
        let (index, words) =
            (Index::new(&numbered(&dictionary)).unwrap(), Vec::from_iter(dictionary.words()));
        let familiar = Vec::from_iter(words.iter().filter(|word| number_of(word) >= 1.0).cloned());
        let mut wanted = BTreeSet::new();
        for word in &familiar {
            let by_all = oracle::distances_by(adjacent, &words, word);
            let by_familiar = oracle::distances_by(adjacent, &familiar, word).into_iter();
            let at_par = by_familiar.filter(|(other, steps)| *steps == 3 && by_all[other] == 3);
            wanted.extend(at_par.map(|(other, _)| BTreeSet::from([word.clone(), other])));
        }
        let maker = PuzzleMaker::new(seed).lengths(4..=4).min_number(1.0);
        let all = |maker: PuzzleMaker| {
            Vec::from_iter(maker.puzzles(&index, Stop::NEVER).unwrap().flatten())
        };
        let pair = |puzzle: Puzzle| BTreeSet::from([puzzle.begin, puzzle.end]);
        assert_eq!(
            BTreeSet::from_iter(all(maker.clone()).into_iter().map(pair)),
            wanted,
            "seed {seed}"
        );
        all_found += wanted.len();

        let ends = Vec::from_iter(all(maker.clone().no_repeats(true)).into_iter().flat_map(pair));
        assert_eq!(BTreeSet::from_iter(&ends).len(), ends.len(), "seed {seed}");
        assert!(
            wanted.iter().all(|pair| pair.iter().any(|word| ends.contains(word))),
            "seed {seed}"
        );
        if let Some(end) = ends.first() {
            let to_end = all(maker.end(end).no_repeats(true));
            assert!(
                to_end
                    .iter()
                    .all(|puzzle| puzzle.end == *end && wanted.contains(&pair(puzzle.clone())))
            );
            assert_eq!(to_end.len(), wanted.iter().filter(|pair| pair.contains(end)).count());
        }
    }
    assert!(all_found > 1000, "{all_found}");
    assert_eq!(
        PuzzleMaker::new(1).end("no").make(&index_of(&["on"]), 1).unwrap_err().kind(),
        ErrorKind::NoPuzzle
    );
}

#[test]
fn an_edited_index_is_a_fresh_one_of_the_same_words() {
    let exported = |index: &Index| {
        let mut text = Vec::new();
        for what in [Export::Words, Export::Edges] {
            index.export(None, what, &mut text, Stop::NEVER).unwrap();
        }
        String::from_utf8(text).unwrap()
    };
    for (seed, case, dictionary, _) in random_cases(100) {
        let old = Index::new(&numbered(&dictionary)).unwrap();
        let before = exported(&old);
        let (add, remove) =
            ([&case.begin, &case.end], Vec::from_iter(case.words.iter().step_by(5)));
        let new = old
            .edited(&numbered(&Dictionary::new(add).unwrap()), &Dictionary::new(&remove).unwrap())
            .unwrap();
        let words = case.words.iter().filter(|word| !remove.contains(word)).chain(add);
        let fresh = numbered(&Dictionary::new(words).unwrap().with_steps(old.steps()));
        assert_eq!(
            (exported(&new), exported(&old)),
            (exported(&Index::lazy(&fresh)), before),
            "seed {seed}"
        );
    }
}

#[test]
fn editing_keeps_the_tables_of_other_lengths_and_can_build_new_ones() {
    let old = IndexBuilder::new()
        .tables([3, 4])
        .build(&Dictionary::new([english(3), english(4)].concat()).unwrap())
        .unwrap();
    let (add, none) = (Dictionary::new(["cxld"]).unwrap(), Dictionary::default());
    let has_tables =
        |index: Index| [3, 4].map(|letters| index.statistics(letters).unwrap().table_bytes > 0);
    assert_eq!(has_tables(old.edited(&add, &none).unwrap()), [true, false]);
    assert_eq!(
        has_tables(IndexBuilder::new().tables([4]).edit(&old, &add, &none).unwrap()),
        [true, true]
    );
}

/// Otherwise its [`numbered`] copy is refused.
pub fn has_shown_word(dictionary: &Dictionary) -> bool {
    dictionary.words().any(|word| number_of(&word) > 0.0)
}
