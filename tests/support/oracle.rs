//! A slow, plain solver that shares no code with the engine. It compares every pair of words.

#![allow(dead_code, reason = "each user takes what it needs")]

use std::collections::{BTreeMap, BTreeSet};

pub type Ladder = Vec<String>;

pub fn adjacent(a: &str, b: &str) -> bool {
    a.chars().count() == b.chars().count()
        && a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() == 1
}

/// Whether changing, adding or dropping one letter makes one word into the other.
pub fn edit_adjacent(a: &str, b: &str) -> bool {
    let shrinks = |long: &str, short: &str| {
        long.char_indices()
            .any(|(at, letter)| [&long[..at], &long[at + letter.len_utf8()..]].concat() == short)
    };
    adjacent(a, b) || shrinks(a, b) || shrinks(b, a)
}

pub type Adjacent = fn(&str, &str) -> bool;

/// The rule that the engine calls by this name.
pub fn rule(name: &str) -> Adjacent {
    match name {
        "change" => adjacent,
        "edit" => edit_adjacent,
        _ => panic!("the oracle has no rule {name}"),
    }
}

/// The steps from `from` to each word that it reaches.
pub fn distances(words: &[String], from: &str) -> BTreeMap<String, usize> {
    distances_by(adjacent, words, from)
}

pub fn distances_by(adjacent: Adjacent, words: &[String], from: &str) -> BTreeMap<String, usize> {
    let mut found = BTreeMap::from([(from.to_owned(), 0)]);
    let mut level = vec![from.to_owned()];
    for steps in 1.. {
        let is_next = |word: &&String| {
            !found.contains_key(*word) && level.iter().any(|near| adjacent(near, word))
        };
        level = words.iter().filter(is_next).cloned().collect();
        if level.is_empty() {
            break;
        }
        found.extend(level.iter().map(|word| (word.clone(), steps)));
    }
    found
}

/// Every ladder that repeats no word and is at most `slack` words longer than the shortest, by length
/// and then in lexicographic order. Neither end need be listed.
pub fn ladders(words: &[String], begin: &str, end: &str, slack: usize) -> Vec<Ladder> {
    ladders_by(adjacent, words, begin, end, slack)
}

pub fn ladders_by(
    adjacent: Adjacent,
    words: &[String],
    begin: &str,
    end: &str,
    slack: usize,
) -> Vec<Ladder> {
    let all: BTreeSet<String> =
        words.iter().cloned().chain([begin.to_owned(), end.to_owned()]).collect();
    let all = Vec::from_iter(all);
    let to_end = distances_by(adjacent, &all, end);
    let Some(steps) = to_end.get(begin) else { return Vec::new() };
    let (mut done, mut open) = (Vec::new(), vec![vec![begin.to_owned()]]);
    while let Some(ladder) = open.pop() {
        let last = ladder.last().unwrap();
        if last == end {
            done.push(ladder);
            continue;
        }
        for word in all.iter().filter(|word| adjacent(last, word) && !ladder.contains(word)) {
            if ladder.len() + to_end[word] <= steps + slack {
                open.push([&ladder[..], std::slice::from_ref(word)].concat());
            }
        }
    }
    done.sort_by_key(|ladder| (ladder.len(), ladder.clone()));
    done
}

/// The least cost of any ladder, by relaxing every step until nothing changes.
pub fn least_cost(
    adjacent: Adjacent,
    words: &[String],
    [begin, end]: [&str; 2],
    cost: impl Fn(&str, &str) -> f64,
) -> Option<f64> {
    let all: BTreeSet<&str> = words.iter().map(String::as_str).chain([begin, end]).collect();
    let pairs = all.iter().flat_map(|&a| all.iter().map(move |&b| (a, b)));
    let steps: Vec<_> = pairs.filter(|(a, b)| adjacent(a, b)).collect();
    let mut least = BTreeMap::from([(begin, 0.0)]);
    loop {
        let before = least.clone();
        for &(a, b) in &steps {
            let total = least.get(a).unwrap_or(&f64::INFINITY) + cost(a, b);
            if total < *least.get(b).unwrap_or(&f64::INFINITY) {
                least.insert(b, total);
            }
        }
        if least == before {
            return least.get(end).copied();
        }
    }
}
