//! The three solutions that textbooks give, over `std`'s collections. Both ends must be listed and differ.

use std::collections::{HashMap, HashSet, VecDeque};

type Word<'a> = &'a [u8];
pub type Words<'a> = HashSet<Word<'a>>;
type Parents<'a> = HashMap<Word<'a>, Vec<Word<'a>>>;
type Ladders<'a> = Vec<Vec<Word<'a>>>;

/// Compares every pair of words, measures from the end, and walks only toward it.
pub fn pairwise<'a>(words: &[Word<'a>], begin: Word<'a>, end: Word<'a>) -> Ladders<'a> {
    let mut links = vec![Vec::new(); words.len()];
    for a in 0..words.len() {
        for b in
            (0..a).filter(|&b| words[a].iter().zip(words[b]).filter(|(x, y)| x != y).count() == 1)
        {
            links[a].push(b);
            links[b].push(a);
        }
    }
    let [from, to] = [begin, end].map(|end| words.iter().position(|&word| word == end).unwrap());
    let (mut distance, mut queue) = (vec![usize::MAX; words.len()], VecDeque::from([to]));
    distance[to] = 0;
    while let Some(word) = queue.pop_front().filter(|&word| word != from) {
        for &next in &links[word] {
            if distance[next] == usize::MAX {
                distance[next] = distance[word] + 1;
                queue.push_back(next);
            }
        }
    }
    let nearer = |word: usize| {
        links[word].iter().copied().filter(|&next| distance[next] < distance[word]).collect()
    };
    paths(from, to, &nearer)
        .into_iter()
        .map(|path| path.into_iter().map(|word| words[word]).collect())
        .collect()
}

/// Breadth first from the beginning by trying every letter, then depth first back through the parents.
pub fn one_way<'a>(
    words: &Words<'a>,
    alphabet: &[u8],
    begin: Word<'a>,
    end: Word<'a>,
) -> Ladders<'a> {
    let (mut parents, mut level) = (Parents::from([(begin, Vec::new())]), vec![begin]);
    while !level.is_empty() && !parents.contains_key(end) {
        level = next_level(words, alphabet, &level, &mut parents);
    }
    let mut ladders = paths_back(&parents, end, begin);
    ladders.iter_mut().for_each(|ladder| ladder.reverse());
    ladders
}

/// As [`one_way`], but from both ends, growing the smaller set.
pub fn two_set<'a>(
    words: &Words<'a>,
    alphabet: &[u8],
    begin: Word<'a>,
    end: Word<'a>,
) -> Ladders<'a> {
    let mut parents = [begin, end].map(|end| Parents::from([(end, Vec::new())]));
    let mut levels = [vec![begin], vec![end]];
    let mut ladders = Vec::new();
    while ladders.is_empty() && levels.iter().all(|level| !level.is_empty()) {
        let side = usize::from(levels[1].len() < levels[0].len());
        levels[side] = next_level(words, alphabet, &levels[side], &mut parents[side]);
        for &middle in levels[side].iter().filter(|&word| parents[1 - side].contains_key(word)) {
            let tails = paths_back(&parents[1], middle, end);
            for head in paths_back(&parents[0], middle, begin) {
                ladders.extend(
                    tails.iter().map(|tail| head.iter().rev().chain(&tail[1..]).copied().collect()),
                );
            }
        }
    }
    ladders
}

/// The two-set search for the length alone, which stops at the first meeting.
pub fn two_set_length<'a>(
    words: &Words<'a>,
    alphabet: &[u8],
    begin: Word<'a>,
    end: Word<'a>,
) -> usize {
    let mut sides = HashMap::from([(begin, 0), (end, 1)]);
    let mut levels = [vec![begin], vec![end]];
    for length in 2.. {
        let side = usize::from(levels[1].len() < levels[0].len());
        if levels[side].is_empty() {
            break;
        }
        for word in std::mem::take(&mut levels[side]) {
            for next in substitutions(words, alphabet, word) {
                match sides.insert(next, side) {
                    None => levels[side].push(next),
                    Some(other) if other != side => return length,
                    Some(_) => {}
                }
            }
        }
    }
    0
}

fn substitutions<'a>(words: &Words<'a>, alphabet: &[u8], word: Word) -> Vec<Word<'a>> {
    let (mut trial, mut found) = (word.to_vec(), Vec::new());
    for at in 0..word.len() {
        for &letter in alphabet.iter().filter(|&&letter| letter != word[at]) {
            trial[at] = letter;
            found.extend(words.get(&trial[..]));
        }
        trial[at] = word[at];
    }
    found
}

fn next_level<'a>(
    words: &Words<'a>,
    alphabet: &[u8],
    level: &[Word<'a>],
    parents: &mut Parents<'a>,
) -> Vec<Word<'a>> {
    let mut found = Parents::new();
    for &word in level {
        for next in substitutions(words, alphabet, word)
            .into_iter()
            .filter(|next| !parents.contains_key(next))
        {
            found.entry(next).or_default().push(word);
        }
    }
    let level = found.keys().copied().collect();
    parents.extend(found);
    level
}

fn paths_back<'a>(parents: &Parents<'a>, from: Word<'a>, to: Word<'a>) -> Ladders<'a> {
    paths(from, to, &|word| parents.get(word).cloned().unwrap_or_default())
}

fn paths<T: Copy + PartialEq>(from: T, to: T, next: &impl Fn(T) -> Vec<T>) -> Vec<Vec<T>> {
    fn extend<T: Copy + PartialEq>(
        path: &mut Vec<T>,
        word: T,
        to: T,
        next: &impl Fn(T) -> Vec<T>,
        done: &mut Vec<Vec<T>>,
    ) {
        path.push(word);
        if word == to {
            done.push(path.clone());
        } else {
            next(word).into_iter().for_each(|word| extend(path, word, to, next, done));
        }
        path.pop();
    }
    let mut done = Vec::new();
    extend(&mut Vec::new(), from, to, next, &mut done);
    done
}
