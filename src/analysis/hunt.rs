//! The hunt for puzzles in one graph.

use std::ops::RangeInclusive;

use hashbrown::HashSet;

use crate::dictionary::{WordId, Words};
use crate::index::Section;
use crate::neighbors::{Sweep, Visit};
use crate::util::watch::{Watch, Watched};

/// What makes a pair of words a puzzle.
#[derive(Clone, Debug)]
pub(super) struct Wanted {
    pub letters: Option<usize>,
    pub lengths: RangeInclusive<usize>,
    pub unique: bool,
    pub min_number: Option<f64>,
    pub no_repeats: bool,
}

impl Wanted {
    fn is_familiar(&self, section: &Section, word: WordId) -> bool {
        self.min_number.is_none_or(|least| section.words.number(word).unwrap_or(0.0) >= least)
    }

    fn can_be_end(&self, section: &Section, word: WordId) -> bool {
        self.letters.is_none_or(|letters| section.words.locate(word).0.letters() == letters)
            && self.is_familiar(section, word)
    }
}

pub(super) struct Hunt<'a> {
    section: &'a Section,
    wanted: Wanted,
    sweep: Sweep<'a>,
    used_pairs: HashSet<[WordId; 2]>,
    /// The words that may not be an end again.
    used_words: HashSet<WordId>,
    /// For each word, a bound on its greatest distance, which spares most sweeps when the length
    /// asked for is rare or impossible.
    reach: Vec<u32>,
    /// For each word and then each group: its depth, and how many shortest ladders reach it, up to 2.
    ways: Vec<(u32, u8)>,
}

const UNREACHED: (u32, u8) = (u32::MAX, 0);

impl<'a> Hunt<'a> {
    pub fn new(section: &'a Section, wanted: &Wanted) -> Self {
        let (words, groups) = (section.words.count(), section.adjacency.groups().len());
        Self {
            section,
            wanted: wanted.clone(),
            sweep: Sweep::new(&section.adjacency),
            used_pairs: HashSet::new(),
            used_words: HashSet::new(),
            reach: vec![u32::MAX; words],
            ways: vec![UNREACHED; words + groups],
        }
    }

    pub fn text(&self, word: WordId) -> String {
        self.section.words.text(word)
    }

    /// The words that could begin a puzzle.
    pub fn starts(&self) -> impl Iterator<Item = WordId> {
        let roomy = self
            .section
            .components
            .iter()
            .filter(|words| words.len() >= *self.wanted.lengths.start());
        roomy.flatten().filter(|&word| self.wanted.can_be_end(self.section, word))
    }

    /// The ends and the length of a new puzzle that starts at `begin`, if there is one.
    pub fn draw(
        &mut self,
        begin: WordId,
        random: &mut fastrand::Rng,
        work: &mut usize,
        watch: &mut Watch,
    ) -> Watched<Option<([WordId; 2], usize)>> {
        let ends = self.partners(begin, work, watch)?;
        let Some(&(end, length)) = ends.get(random.u32(..ends.len().max(1) as u32) as usize) else {
            return Ok(None);
        };
        self.used_pairs.insert(pair(begin, end));
        if self.wanted.no_repeats {
            self.used_words.extend([begin, end]);
        }
        Ok(Some(([begin, end], length)))
    }

    /// Each word that makes a new puzzle with `word`, and that puzzle's length.
    pub fn partners(
        &mut self,
        word: WordId,
        work: &mut usize,
        watch: &mut Watch,
    ) -> Watched<Vec<(WordId, usize)>> {
        let Self { section, wanted, sweep, used_pairs, used_words, reach, ways } = self;
        let (lengths, length) = (&wanted.lengths, |visit: &Visit| visit.depth as usize + 1);
        let is_free = |word| !used_words.contains(&word) && wanted.can_be_end(section, word);
        if (reach[word as usize] as usize) < lengths.start().saturating_sub(1) || !is_free(word) {
            return Ok(Vec::new());
        }
        let visits = sweep.pruned(word, watch, |visit| length(&visit) < *lengths.end())?;
        *work += visits.len();
        if let Some(farthest) = visits.last().filter(|last| length(last) < *lengths.end()) {
            for visit in visits {
                let own = &mut reach[visit.word as usize];
                *own = (farthest.depth + visit.depth).min(*own);
            }
        }
        let is_wanted = |visit: &&Visit| {
            lengths.contains(&length(visit))
                && is_free(visit.word)
                && !used_pairs.contains(&pair(word, visit.word))
        };
        let mut ends: Vec<&Visit> = visits.iter().filter(is_wanted).collect();
        if wanted.min_number.is_some() && !ends.is_empty() {
            *work += visits.len();
            let is_usable = |word| wanted.is_familiar(section, word);
            keep_by_ways(section, visits, ways, is_usable, 1..=2, &mut ends);
        }
        if wanted.unique && !ends.is_empty() {
            *work += visits.len();
            keep_by_ways(section, visits, ways, |_| true, 1..=1, &mut ends);
        }
        Ok(ends.into_iter().map(|end| (end.word, length(end))).collect())
    }
}

fn pair(a: WordId, b: WordId) -> [WordId; 2] {
    [a.min(b), a.max(b)]
}

/// Keeps the `ends` that this many shortest ladders of usable words reach, where 2 stands for more
/// too. Leaves `ways` as it found it.
fn keep_by_ways(
    section: &Section,
    visits: &[Visit],
    ways: &mut [(u32, u8)],
    is_usable: impl Fn(WordId) -> bool,
    wanted: RangeInclusive<u8>,
    ends: &mut Vec<&Visit>,
) {
    let (adjacency, words) = (&section.adjacency, section.words.count());
    let groups_of = |word| adjacency.groups_of(word).iter().map(|&group| words + group as usize);
    for &Visit { word, depth, .. } in visits.iter().filter(|visit| is_usable(visit.word)) {
        let near = adjacency.links(word).iter().map(|&other| other as usize).chain(groups_of(word));
        let from_parents = near.map(|id| ways[id]).filter(|&(at, _)| at.wrapping_add(1) == depth);
        let own = from_parents.fold(u8::from(depth == 0), |sum, (_, ways)| (sum + ways).min(2));
        ways[word as usize] = (depth, own);
        // A group stands for its members at the first depth that reaches it.
        for group in groups_of(word) {
            if ways[group].0 >= depth {
                ways[group] = (depth, (ways[group].1 + own).min(2));
            }
        }
    }
    ends.retain(|end| wanted.contains(&ways[end.word as usize].1));
    for visit in visits {
        groups_of(visit.word).chain([visit.word as usize]).for_each(|id| ways[id] = UNREACHED);
    }
}
