//! A slow, plain solver that shares no code with the engine. It compares every pair of words.

use std::collections::{BTreeMap, BTreeSet};

pub type Ladder = Vec<String>;

pub fn adjacent(a: &str, b: &str) -> bool {
    a.chars().count() == b.chars().count()
        && a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() == 1
}

/// The steps from `from` to each word that it reaches.
pub fn distances(words: &[String], from: &str) -> BTreeMap<String, usize> {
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
    let all: BTreeSet<String> =
        words.iter().cloned().chain([begin.to_owned(), end.to_owned()]).collect();
    let all = Vec::from_iter(all);
    let to_end = distances(&all, end);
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
