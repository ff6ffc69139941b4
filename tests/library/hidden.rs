//! Coarse words, and numbers that cannot say what to hide.

use std::ops::ControlFlow;

use wordladder::wordlist::Reader;
use wordladder::*;

use crate::bytes_of;

fn read(name: &str, text: &str) -> Index {
    Index::new(&Reader::new().read(name, text.as_bytes()).unwrap().dictionary).unwrap()
}

fn hint(index: &Index, [begin, end]: [&str; 2]) -> Result<Option<String>> {
    Ok(Game::new(index, begin, end)?.hint())
}

#[test]
fn a_coarse_word_is_hidden_in_any_list_and_case_unless_the_list_allows_it() {
    for words in [
        ["crab", "crap", "trab", "trap"],
        ["CRAB", "CRAP", "TRAB", "TRAP"],
        ["Crab", "Crap", "Trab", "Trap"],
    ] {
        let [begin, coarse, clean, end] = words;
        let mut counted = DictionaryBuilder::new();
        for word in words {
            counted.add_with_number(word, if word == coarse { 900.0 } else { 1.0 }).unwrap();
        }
        for dictionary in [Dictionary::new(words).unwrap(), counted.build()] {
            let index = Index::new(&dictionary).unwrap();
            assert_eq!(hint(&index, [begin, end]).unwrap().as_deref(), Some(clean));
            Game::new(&index, begin, end).unwrap().play(coarse).unwrap();
            assert_eq!(words.map(|word| index.hides(word).unwrap()), [false, true, false, false]);

            let saved = bytes_of(&Index::new(&dictionary.allow_coarse(true)).unwrap());
            let allowed = Index::from_bytes(&saved).unwrap();
            assert_eq!(hint(&allowed, [begin, end]).unwrap().as_deref(), Some(coarse));
        }
    }
}

#[test]
fn a_puzzle_has_a_hidden_end_only_if_it_is_named() {
    let index = read("words", "crab 1\ncrap 9\ntrab 0\ntrap 1\n");
    let ends = |maker: PuzzleMaker| {
        let puzzles = maker.puzzles(&index, Stop::NEVER).unwrap().flatten();
        let mut ends = Vec::from_iter(puzzles.flat_map(|it| [it.begin, it.end]));
        ends.sort();
        ends.join(" ")
    };
    assert_eq!(ends(PuzzleMaker::new(1)), "crab trap");
    assert_eq!(ends(PuzzleMaker::new(1).end("crap")), "crab crap crap trap");
    assert!(
        index.uniform_pairs(None, 1, Stop::NEVER).unwrap().take(50).any(|[it, _]| it == "crap")
    );
}

#[test]
fn numbers_in_doubt_are_refused_wherever_they_would_be_used_or_saved() {
    let index = read("words.tsv", "word\tcount\ncold\t10\ncord\t1,200\ncard\t0\n");
    for refusal in [
        hint(&index, ["cold", "card"]).unwrap_err(),
        PuzzleMaker::new(1).make(&index, 1).unwrap_err(),
        index.write_to(Vec::new()).unwrap_err(),
        index.export(None, Export::Words, Vec::new(), Stop::NEVER).unwrap_err(),
    ] {
        assert!(refusal.to_string().contains("decimal="), "{refusal}");
    }
    index.export(None, Export::Edges, Vec::new(), Stop::NEVER).unwrap();
}

#[test]
fn numbers_that_would_hide_every_word_are_refused_where_they_are_needed() {
    let fresh = read("words", "cold -5\ncord -9\ncard 0\n");
    for index in [Index::from_bytes(&bytes_of(&fresh)).unwrap(), fresh] {
        let query = Query::new("cold", "card");
        let found = Searcher::new().solve(&index, &query).unwrap();
        for refusal in [
            hint(&index, ["cold", "card"]).unwrap_err(),
            found.picker(Stop::NEVER).common(&index).unwrap_err(),
            found.picker(Stop::NEVER).familiar(&index.dictionary().unwrap()).unwrap_err(),
            Searcher::new().cheapest_by_rarity(&index, &query).unwrap_err(),
            PuzzleMaker::new(1).clean(true).make(&index, 1).unwrap_err(),
        ] {
            assert!(refusal.to_string().contains("above 0"), "{refusal}");
        }
        assert_eq!(PuzzleMaker::new(1).make(&index, 3).unwrap().len(), 3);
    }
}

#[test]
fn a_word_in_capitals_borrows_the_number_of_its_lower_case() {
    let mut builder = DictionaryBuilder::new();
    builder.numbers_from(Reader::new().numbers_of("english").unwrap().dictionary);
    builder.add("COLD").unwrap();
    assert_eq!(builder.build().number("COLD"), Some(5.0));
}

#[test]
fn longer_ladders_are_cut_short_only_by_a_limit_that_was_given() {
    let index = Index::new(&Reader::new().letters(4).english().unwrap().dictionary).unwrap();
    let (mut searcher, query) = (Searcher::new(), Query::new("cold", "warm"));
    let mut count = 0;
    let tally = |_: &[&str]| {
        count += 1;
        ControlFlow::Continue(())
    };
    searcher.for_each_within(&index, &query, 3, tally).unwrap();
    assert!(count > 1000);
    for (limit, wanted) in [(None, count), (Some(0), 0), (Some(7), 7)] {
        assert_eq!(searcher.within(&index, &query, 3, limit).unwrap().len(), wanted);
    }
    assert_eq!(searcher.within(&index, &query, 30, None).unwrap_err().kind(), ErrorKind::TooLarge);
}
