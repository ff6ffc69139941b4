//! The engine against the oracle, on graphs of several blocks. After the ends and a word to avoid,
//! each bit says whether one word is listed.

#![no_main]

use wordladder::{Dictionary, Index, Rules, Searcher, Stop};
use wordladder_fuzz::oracle;

const WORDS: usize = 625;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [shape, begin, end, avoid, bits @ ..] = data else { return };
    // With two letters from 25, the wildcard groups are large enough to stay groups.
    let (letters, alphabet) = [(4, 5_usize), (2, 25)][usize::from(shape & 1)];
    let spell = |number: usize| -> String {
        (0..letters)
            .map(|at| char::from(b'a' + (number / alphabet.pow(at) % alphabet) as u8))
            .collect()
    };
    let is_listed =
        |&number: &usize| bits.get(number / 8).is_some_and(|byte| byte >> (number % 8) & 1 == 1);
    let words = Vec::from_iter((0..WORDS).filter(is_listed).map(spell));
    let [begin, end, avoid] =
        [begin, end, avoid].map(|&byte| spell(usize::from(byte) * 37 % WORDS));

    let avoided = Vec::from_iter(
        [avoid].into_iter().filter(|word| shape & 2 != 0 && *word != begin && *word != end),
    );
    let allowed = Vec::from_iter(words.iter().filter(|word| !avoided.contains(word)).cloned());
    let wanted = oracle::ladders(&allowed, &begin, &end, 0);
    let length = wanted.first().map_or(0, Vec::len);

    let dictionary = Dictionary::new(&words).unwrap();
    let index = Index::new(&dictionary).unwrap();
    let rules = Rules::new().avoid(avoided);
    let query = rules.query(&begin, &end);
    let mut searcher = Searcher::new();
    assert_eq!(searcher.length(&index, &query).unwrap(), length);
    assert_eq!(Vec::from_iter(searcher.solve(&index, &query).unwrap()), wanted);
    assert_eq!(Vec::from_iter(searcher.solve(&dictionary, &query).unwrap()), wanted);
    let distances = searcher.distances(&index, &end, &rules, Stop::NEVER).unwrap();
    assert_eq!(Vec::from_iter(distances.ladders(&begin).unwrap()), wanted);
});
