//! Sets of moves. The property tests of the other files run under every set.

use std::collections::BTreeSet;

use wordladder::*;

use crate::{bytes_of, oracle};

/// Every order of the `letters`.
fn orders(letters: &str) -> Vec<String> {
    letters.chars().fold(vec![String::new()], |orders, letter| {
        let insert = |order: &String, at| format!("{}{letter}{}", &order[..at], &order[at..]);
        orders.iter().flat_map(|order| (0..=order.len()).map(|at| insert(order, at))).collect()
    })
}

fn index_under(steps: Steps, words: &[impl AsRef<str>]) -> Index {
    Index::new(&Dictionary::new(words).unwrap().with_steps(steps)).unwrap()
}

#[test]
fn names_make_one_set_in_any_order() {
    for (names, shown) in [
        ("resize,change", "edit"),
        ("Swap, change", "change,swap"),
        ("swap,anagram,resize,transpose", "resize,anagram"),
        ("transpose,edit,change", "edit,transpose"),
    ] {
        assert_eq!(names.parse::<Steps>().unwrap().to_string(), shown);
    }
    assert_eq!(
        Steps::all().filter(|steps| steps.to_string().parse().ok() == Some(*steps)).count(),
        15
    );
    for bad in ["", "change,", "change swap", "flip"] {
        assert!(
            bad.parse::<Steps>().unwrap_err().to_string().contains("transpose, swap or anagram")
        );
    }
}

#[test]
fn each_set_allows_what_the_oracle_does() {
    let mut words = [orders("aabc"), orders("abc"), orders("abbc")].concat();
    words.extend(["żaba", "ażba", "abaż", "baaż", "żab", "a"].map(String::from));
    for steps in Steps::all() {
        let adjacent = oracle::rule(&steps.to_string());
        for (a, b) in words.iter().flat_map(|a| words.iter().map(move |b| (a, b))) {
            assert_eq!(steps.allows(a, b), adjacent(a, b), "{steps}: {a} {b}");
        }
    }
}

#[test]
fn all_the_orders_of_eight_letters_take_linear_memory_and_give_the_known_counts() {
    let words = orders("abcdefgh");
    // Reversing them takes 4 swaps in any order, or 28 transpositions in as many ways as there are
    // standard Young tableaux of a staircase.
    for (steps, length, count) in
        [(Steps::Anagram, 2, 1), (Steps::Swap, 5, 24), (Steps::Transpose, 29, 48_608_795_688_960)]
    {
        let built = index_under(steps, &words);
        assert!(built.heap_size() < 400 * words.len(), "{steps}: {}", built.heap_size());
        let index = Index::from_bytes(&bytes_of(&built)).unwrap();
        let found = Searcher::new().solve(&index, &Query::new("abcdefgh", "hgfedcba")).unwrap();
        assert_eq!((found.length(), found.count().to_u64()), (length, Some(count)), "{steps}");
    }
}

#[test]
fn many_anagrams_have_the_oracles_swaps_and_diameter() {
    // The last has codes of two bytes.
    let wide = Vec::from_iter(('一'..).take(300).map(|letter| format!("{letter}xxxxx")));
    for (seed, letters, others) in
        [(0, "aabbcc", &[][..]), (1, "abcdef", &[]), (2, "aaabcd", &wide)]
    {
        let mut rng = fastrand::Rng::with_seed(seed);
        let kept = orders(letters).into_iter().filter(|_| rng.u8(..8) == 0);
        let words = Vec::from_iter(BTreeSet::from_iter(kept.chain(others.iter().cloned())));
        for steps in [Steps::Swap, Steps::Transpose, Steps::Anagram] {
            let (index, adjacent) = (index_under(steps, &words), oracle::rule(&steps.to_string()));
            let matrix = index.matrix(None, Stop::NEVER).unwrap();
            for (word, span) in words.iter().zip(matrix.starts.windows(2)) {
                let found = &matrix.neighbors[span[0] as usize..span[1] as usize];
                let wanted =
                    (0..words.len() as u32).filter(|&at| adjacent(word, &words[at as usize]));
                assert_eq!(found, Vec::from_iter(wanted), "{steps}: {word}");
            }
            let all = words.iter().flat_map(|word| oracle::distances_by(adjacent, &words, word));
            let wanted = all.map(|(_, steps)| steps).max();
            assert_eq!(index.diameter(6, 1).unwrap().map(|it| it.steps), wanted, "{steps}");
        }
    }
}

#[test]
fn shuffles_of_a_long_word_take_work_in_proportion_to_their_number() {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut letters = Vec::from_iter(('a'..='z').cycle().take(100));
    let words = Vec::from_iter((0..4000).map(|_| {
        rng.shuffle(&mut letters);
        String::from_iter(&letters)
    }));
    // Comparing each two would take 200,000 units a word.
    let limit = Stop::NEVER.max_work(20_000 * words.len() as u64);
    let dictionary = Dictionary::new(&words).unwrap().with_steps(Steps::Swap);
    let index = IndexBuilder::new().stop(limit).build(&dictionary).unwrap();
    assert_eq!(index.statistics(100).unwrap().edges, 0);

    let limit = Stop::NEVER.max_work(200 * words.len() as u64);
    let diameter = index_under(Steps::Anagram, &words).diameter_until(100, 1, limit).unwrap();
    assert_eq!(diameter.unwrap().steps, 1);
}

#[test]
fn ladders_through_a_large_group_of_anagrams_are_the_oracles() {
    let mut words = [orders("abcde"), orders("abcdf")].concat();
    words.extend(["abcd", "bacd", "xbcde", "xxcde"].map(String::from));
    for steps in [Steps::Edit | Steps::Anagram, Steps::Change | Steps::Anagram] {
        let (index, adjacent) = (index_under(steps, &words), oracle::rule(&steps.to_string()));
        for (begin, end) in
            [("xxcde", "fdcba"), ("edcba", "abcdf"), ("cdexx", "fabcx"), ("dcab", "xxcde")]
        {
            let found = Searcher::new().solve(&index, &Query::new(begin, end)).unwrap();
            let wanted = oracle::ladders_by(adjacent, &words, begin, end, 0);
            assert_eq!(Vec::from_iter(&found), wanted, "{steps}: {begin} {end}");
        }
    }
}

#[test]
fn a_fault_says_what_the_step_was_and_what_it_may_be() {
    let fault = |steps, to| Verdict::BadStep(1).describe(&["team", to], steps);
    for (steps, to, ending) in [
        (
            Steps::Change,
            "taem",
            "does not change exactly one letter; it swaps two letters side by side",
        ),
        (
            Steps::Change | Steps::Transpose,
            "meat",
            "letter, or swap two letters side by side; it swaps two letters that stand apart",
        ),
        (Steps::Swap, "mate", "does not swap two letters; it is an anagram"),
        (Steps::Anagram, "tea", "does not rearrange the letters; it drops a letter"),
        (Steps::Resize, "cold", "does not add or drop exactly one letter"),
    ] {
        assert!(fault(steps, to).ends_with(ending), "{}", fault(steps, to));
    }
}

#[cfg(feature = "draw")]
#[test]
fn a_picture_names_each_rearrangement_and_marks_the_letters_that_move() {
    let index = index_under(Steps::Change | Steps::Anagram, &["meat", "moat"]);
    let found = Searcher::new().solve(&index, &Query::new("team", "atom")).unwrap();
    let (svg, dot) = (draw::svg(&found).unwrap(), draw::dot(&found).unwrap());
    assert!(svg.contains(">swap</text>") && svg.contains(">anagram</text>"), "{svg}");
    assert!(svg.contains(">m</tspan>ea<tspan") && svg.contains(">atom</tspan>"), "{svg}");
    assert_eq!((svg.matches("dasharray").count(), dot.matches("dashed").count()), (2, 2));
    assert!(dot.contains(r#"label=" swap""#) && dot.contains(r#"label=" anagram""#), "{dot}");
}
