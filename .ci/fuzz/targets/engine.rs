//! The engine against the oracle. After a few bytes of settings, each byte is a word.

#![no_main]

use std::ops::ControlFlow;

use wordladder::*;
use wordladder_fuzz::oracle;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [shape, moves, slack, max_length, begin, end, avoid, words @ ..] = data else { return };
    let (bits, first) = (1 << (shape & 3), ['a', 'y', 'ż', '語'][usize::from(shape >> 2 & 3)]);
    let sets = Vec::from_iter(Steps::all());
    let steps =
        if shape >> 4 & 1 == 1 { sets[usize::from(*moves) % sets.len()] } else { Steps::Change };
    let adjacent = oracle::rule(&steps.to_string());
    let spell = |&byte: &u8| {
        let ranks = (0..8).step_by(bits).map(|at| usize::from(byte) >> at & ((1 << bits) - 1));
        let word: String = ranks.map(|rank| (first..).nth(rank).unwrap()).collect();
        let short = word.trim_end_matches(first);
        if steps.resizes() && !short.is_empty() { short.to_owned() } else { word }
    };
    let words: Vec<String> = words.iter().take(90).map(spell).collect();
    let [begin, end, avoid] = [begin, end, avoid].map(spell);
    let (avoided, max_length, slack) =
        ([&avoid[..]], usize::from(*max_length), usize::from(slack % 2));

    if steps == Steps::Change {
        let plain = shortest_ladders(&begin, &end, &words, Require::None).unwrap();
        assert!(plain.into_iter().eq(oracle::ladders(&words, &begin, &end, 0)));
    }

    let allowed: Vec<String> = words.iter().filter(|&word| *word != avoid).cloned().collect();
    let mut within = oracle::ladders_by(adjacent, &allowed, &begin, &end, slack);
    within.retain(|ladder| ladder.len() <= max_length && !ladder.contains(&avoid));
    let length = within.first().map_or(0, Vec::len);
    let shortest = &within[..within.partition_point(|ladder| ladder.len() == length)];

    let dictionary = Dictionary::new(&words).unwrap().with_steps(steps);
    let mut saved = Vec::new();
    let if_set = |bit: u8| (1..=8).filter(move |_| shape >> bit & 1 == 1);
    IndexBuilder::new()
        .labels(if_set(5))
        .tables(if_set(6))
        .build(&dictionary)
        .unwrap()
        .write_to(&mut saved)
        .unwrap();
    let (index, mut searcher) = (Index::from_bytes(&saved).unwrap(), Searcher::new());
    let is_moot = allowed.len() == words.len() && avoid != begin && avoid != end;
    let query =
        Query::new(&begin, &end).avoid(if is_moot { &[] } else { &avoided }).max_length(max_length);
    let rules = Rules::new().avoid([&avoid]).max_length(max_length);
    let distances = searcher.distances(&index, &end, &rules, Stop::NEVER).unwrap();
    assert_eq!(distances.ladders(&begin).unwrap().list_in(&Arena::new()).unwrap(), shortest);
    for lexicon in [&dictionary as &dyn Lexicon, &index] {
        let found = searcher.solve(lexicon, &query).unwrap();
        assert_eq!(found.list_in(&Arena::new()).unwrap(), shortest);
        let (mut text, limit) = (Vec::new(), usize::from(*moves));
        found.write_lines(&mut text, limit as u64).unwrap();
        let lines = shortest.iter().take(limit).map(|ladder| ladder.join(" ") + "\n");
        assert_eq!(text, String::from_iter(lines).as_bytes());
        assert_eq!(searcher.length(lexicon, &query).unwrap(), length);
        let mut expected = within.iter();
        let compare = |ladder: &[&str]| {
            assert_eq!(ladder, expected.next().unwrap());
            ControlFlow::Continue(())
        };
        searcher.for_each_within(lexicon, &query, slack, compare).unwrap();
        assert_eq!(expected.next(), None);
    }
});
