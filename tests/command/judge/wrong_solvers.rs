//! A contestant's solver, with a switch for each fault that accepted solutions have had.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    AlphabetStopsAtY,
    SidesTakeTurnsByWord,
    StopsAtTheFirstMeeting,
    CountsWordsAsLevels,
    MarksSeenWithinALevel,
    OtherRuleForTheEnd,
    BeginMustBeListed,
    MissesAdjacentEnds,
    RefusesAListOfOne,
    AnswersTheLastLevelReached,
    TakesTheFirstRoute,
    CirclesForEver,
    StepsOnlyTowardTheEnd,
    WalksDeadEndsFromTheBegin,
    WalksDeadEndsFromTheEnd,
    CapsTheLength,
    CapsTheLadders,
}

use Fault::*;

/// Each fault, and the kind of test that is aimed at it.
pub const FAULTS: [(Fault, &str); 17] = [
    (AlphabetStopsAtY, "alphabet"),
    (SidesTakeTurnsByWord, "race"),
    (StopsAtTheFirstMeeting, "ties"),
    (CountsWordsAsLevels, "ties"),
    (MarksSeenWithinALevel, "ties"),
    (OtherRuleForTheEnd, "unlisted-end"),
    (BeginMustBeListed, "unlisted-begin"),
    (MissesAdjacentEnds, "adjacent"),
    (RefusesAListOfOne, "end-only"),
    (AnswersTheLastLevelReached, "disconnected"),
    (TakesTheFirstRoute, "near-ties"),
    (CirclesForEver, "disconnected"),
    (StepsOnlyTowardTheEnd, "detour"),
    (WalksDeadEndsFromTheBegin, "dead-ends"),
    (WalksDeadEndsFromTheEnd, "dead-ends"),
    (CapsTheLength, "long"),
    (CapsTheLadders, "many"),
];

impl Fault {
    /// Whether only a problem that asks for all the ladders can show it.
    pub fn is_in_listing(self) -> bool {
        matches!(
            self,
            StopsAtTheFirstMeeting
                | MarksSeenWithinALevel
                | WalksDeadEndsFromTheBegin
                | WalksDeadEndsFromTheEnd
                | CapsTheLadders
        )
    }
}

pub struct Case {
    begin: String,
    end: String,
    words: BTreeSet<String>,
}

impl Case {
    pub fn parse(input: &str) -> Self {
        let values = format!("[{}]", input.trim().replace('\n', ","));
        let (begin, end, words) = serde_json::from_str(&values).unwrap();
        Self { begin, end, words }
    }
}

/// Each word, and the words one level nearer the root of a search.
type Links<'a> = BTreeMap<&'a str, Vec<&'a str>>;

/// Functions return `None` when they run out of steps, which stand in for a judge's time limit.
pub struct Solver<'a> {
    case: &'a Case,
    needs_end: bool,
    fault: Option<Fault>,
    lists_all: bool,
    steps_left: usize,
}

impl<'a> Solver<'a> {
    pub fn new(case: &'a Case, needs_end: bool, fault: Option<Fault>) -> Self {
        Self { case, needs_end, fault, lists_all: false, steps_left: 500_000 }
    }

    pub fn answer(mut self, lists_all: bool) -> Option<Value> {
        self.lists_all = lists_all;
        let Case { begin, end, words } = self.case;
        let gives_up = (self.needs_end != self.has(OtherRuleForTheEnd) && !words.contains(end))
            || (self.has(BeginMustBeListed) && !words.contains(begin))
            || (self.has(RefusesAListOfOne) && words.len() < 2);
        let (length, mut ladders) = match self.fault {
            _ if gives_up => (0, Vec::new()),
            Some(TakesTheFirstRoute) => self.depth_first()?,
            Some(WalksDeadEndsFromTheEnd) => {
                let (length, mut ladders) = self.breadth_first(end, begin)?;
                ladders.iter_mut().for_each(|ladder| ladder.reverse());
                (length, ladders)
            }
            _ => self.breadth_first(begin, end)?,
        };
        let length = if self.has(SidesTakeTurnsByWord) && length > 1 {
            self.taking_turns()?
        } else {
            length
        };
        let length = if self.has(CapsTheLength) && length > 400 { 0 } else { length };
        ladders.truncate(if self.has(CapsTheLadders) { 3000 } else { usize::MAX });
        ladders.retain(|ladder| ladder.len() == length);
        ladders.sort();
        Some(if lists_all { json!(ladders) } else { json!(length) })
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }

    fn neighbors(&mut self, word: &str) -> Option<Vec<&'a str>> {
        self.spend(20)?;
        let (Case { begin, end, words }, mut found) = (self.case, Vec::new());
        let away = |word: &str| word.bytes().zip(end.bytes()).filter(|(a, b)| a != b).count();
        for at in 0..word.len() {
            for letter in 'a'..=if self.has(AlphabetStopsAtY) { 'y' } else { 'z' } {
                let next = format!("{}{letter}{}", &word[..at], &word[at + 1..]);
                let is_passed_over = next == word
                    || (self.has(StepsOnlyTowardTheEnd) && away(&next) > away(word))
                    || (self.has(MissesAdjacentEnds) && word == begin && next == *end);
                let known = words.get(&next).or([begin, end].into_iter().find(|&end| *end == next));
                found.extend(known.filter(|_| !is_passed_over).map(String::as_str));
            }
        }
        Some(found)
    }

    fn breadth_first(&mut self, from: &'a str, to: &'a str) -> Option<(usize, Vec<Vec<&'a str>>)> {
        let (mut parents, mut level, mut length) = (Links::from([(from, vec![])]), vec![from], 1);
        while !parents.contains_key(to) {
            let mut found = Links::new();
            for &word in &level {
                for next in self.neighbors(word)? {
                    let is_taken = self.has(MarksSeenWithinALevel)
                        || (self.has(StopsAtTheFirstMeeting) && next == to);
                    let is_seen =
                        parents.contains_key(next) || (is_taken && found.contains_key(next));
                    if !is_seen || self.has(CirclesForEver) {
                        found.entry(next).or_default().push(word);
                    }
                }
            }
            if found.is_empty() {
                let wrongly = self.has(AnswersTheLastLevelReached);
                return Some(if wrongly {
                    (length, vec![vec![from; length]])
                } else {
                    (0, Vec::new())
                });
            }
            length += if self.has(CountsWordsAsLevels) { level.len() } else { 1 };
            level = found.keys().copied().collect();
            for (word, nearer) in found {
                parents.entry(word).or_insert(nearer);
            }
        }
        if self.has(WalksDeadEndsFromTheBegin) || self.has(WalksDeadEndsFromTheEnd) {
            let mut children = Links::new();
            for (word, nearer) in parents {
                nearer.iter().for_each(|parent| children.entry(parent).or_default().push(word));
            }
            return Some((length, self.walk(&children, from, to)?));
        }
        if !self.lists_all {
            return Some((length, Vec::new()));
        }
        let mut ladders = self.walk(&parents, to, from)?;
        ladders.iter_mut().for_each(|ladder| ladder.reverse());
        Some((length, ladders))
    }

    fn walk(&mut self, links: &Links<'a>, from: &'a str, to: &str) -> Option<Vec<Vec<&'a str>>> {
        let (mut open, mut done) = (vec![vec![from]], Vec::new());
        while let Some(path) = open.pop() {
            self.spend(1)?;
            match path[path.len() - 1] {
                last if last == to => done.push(path),
                last => open.extend(
                    links
                        .get(last)
                        .into_iter()
                        .flatten()
                        .map(|&next| [&path[..], &[next]].concat()),
                ),
            }
        }
        Some(done)
    }

    fn depth_first(&mut self) -> Option<(usize, Vec<Vec<&'a str>>)> {
        let (mut path, mut seen) = (vec![&self.case.begin[..]], BTreeSet::new());
        while let Some(&last) = path.last().filter(|&&last| last != self.case.end) {
            seen.insert(last);
            match self.neighbors(last)?.into_iter().find(|next| !seen.contains(next)) {
                Some(next) => path.push(next),
                None => drop(path.pop()),
            }
        }
        Some((path.len(), Vec::from_iter(Some(path).filter(|path| !path.is_empty()))))
    }

    fn taking_turns(&mut self) -> Option<usize> {
        let ends = [&self.case.begin[..], &self.case.end];
        let mut queues = ends.map(|end| VecDeque::from([end]));
        let mut lengths = ends.map(|end| BTreeMap::from([(end, 1)]));
        for side in [0, 1].into_iter().cycle() {
            let Some(word) = queues[side].pop_front() else { break };
            let length = lengths[side][word];
            for next in self.neighbors(word)? {
                if let Some(rest) = lengths[1 - side].get(next) {
                    return Some(length + rest);
                } else if !lengths[side].contains_key(next) {
                    lengths[side].insert(next, length + 1);
                    queues[side].push_back(next);
                }
            }
        }
        Some(0)
    }
}
