//! Sets puzzles: random pairs of words whose shortest ladder has a given length.

use std::fmt;
use std::ops::RangeInclusive;

use hashbrown::HashSet;

use crate::dictionary::{WordId, Words};
use crate::error::{Error, ErrorKind, Result};
use crate::index::{Index, Section};
use crate::neighbors::{Sweep, Visit};
use crate::util::watch::{Stop, Watch, Watched};

/// Words that the hunt for one puzzle may visit before it gives up: a second or two of work.
const PATIENCE: usize = 60_000_000;

/// Two listed words, and the length of the shortest ladder between them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The first word.
    pub begin: String,
    /// The last word.
    pub end: String,
    /// The words in a shortest ladder.
    pub length: usize,
}

/// Says what puzzles to set.
///
/// ```
/// use wordladder::{Dictionary, Index, PuzzleMaker};
///
/// let index = Index::new(&Dictionary::new(["cold", "cord", "card", "ward", "warm"])?)?;
/// let puzzles = PuzzleMaker::new(7).lengths(4..=4).unique(true).make(&index, 2)?;
/// assert!(puzzles.iter().all(|puzzle| puzzle.length == 4));
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleMaker {
    seed: u64,
    letters: Option<usize>,
    lengths: RangeInclusive<usize>,
    unique: bool,
}

impl PuzzleMaker {
    /// Puzzles of words of any length, with ladders of 2 to 8 words. In one release, the same seed
    /// and word list give the same puzzles.
    pub fn new(seed: u64) -> Self {
        Self { seed, letters: None, lengths: 2..=8, unique: false }
    }

    /// Uses only words of this many letters.
    pub fn letters(self, letters: usize) -> Self {
        Self { letters: Some(letters), ..self }
    }

    /// Sets only puzzles whose shortest ladder has one of these lengths, in words.
    pub fn lengths(self, lengths: RangeInclusive<usize>) -> Self {
        Self { lengths, ..self }
    }

    /// Sets only puzzles that have exactly one shortest ladder.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Sets `count` puzzles, no two of which have the same pair of words in either order. Each
    /// costs about one sweep of the words within a ladder's length of its first.
    ///
    /// # Errors
    /// [`ErrorKind::NoPuzzle`] if the list has too few, or a long hunt finds no more; the message
    /// says which. Otherwise as [`Index::preload`].
    pub fn make(&self, index: &Index, count: usize) -> Result<Vec<Puzzle>> {
        self.puzzles(index, Stop::NEVER)?.take(count).collect()
    }

    /// The puzzles that [`make`](Self::make) sets, each as soon as it is found. They end with an
    /// error, when there are no more or as `stop` says.
    ///
    /// # Errors
    /// As [`Index::preload_until`].
    pub fn puzzles<'a>(&self, index: &'a Index, stop: Stop<'a>) -> Result<Puzzles<'a>> {
        let sections = match self.letters {
            Some(letters) => index.section_until(letters, stop)?.into_iter().collect(),
            None => index.sections(stop)?,
        };
        let mut starts = Vec::new();
        for (section, hunt) in sections.iter().zip(0..) {
            let roomy = section
                .components
                .iter()
                .filter(|component| component.len() >= *self.lengths.start());
            starts.extend(roomy.flatten().map(|word| Start { hunt, word }));
        }
        Ok(Puzzles {
            maker: self.clone(),
            hunts: sections.into_iter().map(Hunt::new).collect(),
            starts,
            random: fastrand::Rng::with_seed(self.seed),
            watch: Watch::new(stop),
            found: 0,
            has_failed: false,
        })
    }

    fn too_few(&self, found: usize, tried_all: bool) -> Error {
        let words =
            self.letters.map_or("words".to_owned(), |letters| format!("{letters}-letter words"));
        let ladder = if self.unique { "exactly one shortest ladder" } else { "a shortest ladder" };
        let length = match (self.lengths.start(), self.lengths.end()) {
            (shortest, longest) if shortest == longest => shortest.to_string(),
            (shortest, longest) => format!("{shortest} to {longest}"),
        };
        let number = match found {
            0 => "no pair".to_owned(),
            1 => "only 1 pair".to_owned(),
            _ => format!("only {found} pairs"),
        };
        let finder = if tried_all {
            "the list has"
        } else {
            "a long hunt, which did not try every word, found"
        };
        Error::new(
            ErrorKind::NoPuzzle,
            format!("{finder} {number} of {words} with {ladder} of length {length}"),
        )
    }
}

/// Sets puzzles one at a time. From [`PuzzleMaker::puzzles`].
pub struct Puzzles<'a> {
    maker: PuzzleMaker,
    hunts: Vec<Hunt<'a>>,
    /// The words that may still begin a puzzle.
    starts: Vec<Start>,
    random: fastrand::Rng,
    watch: Watch<'a>,
    found: usize,
    has_failed: bool,
}

#[derive(Clone, Copy)]
struct Start {
    hunt: u32,
    word: WordId,
}

impl Puzzles<'_> {
    fn find(&mut self) -> Result<Puzzle> {
        let Self { maker, hunts, starts, random, watch, .. } = self;
        let mut work = 0;
        while !starts.is_empty() && work <= PATIENCE {
            let drawn = random.u32(..starts.len() as u32) as usize;
            let Start { hunt, word } = starts[drawn];
            if let Some(puzzle) =
                hunts[hunt as usize].draw(word, maker, random, &mut work, watch)?
            {
                self.found += 1;
                return Ok(puzzle);
            }
            starts.swap_remove(drawn);
        }
        Err(maker.too_few(self.found, starts.is_empty()))
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.has_failed).then(|| self.find().inspect_err(|_| self.has_failed = true))
    }
}

impl fmt::Debug for Puzzles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").field("maker", &self.maker).finish_non_exhaustive()
    }
}

/// The hunt among the words of one length.
struct Hunt<'a> {
    section: &'a Section,
    sweep: Sweep<'a>,
    used: HashSet<(WordId, WordId)>,
    /// For each word, a bound on its greatest distance, which spares most sweeps when the length
    /// asked for is rare or impossible.
    reach: Vec<u32>,
    /// For each word and then each group: its depth, and how many shortest ladders reach it, up to 2.
    ways: Vec<(u32, u8)>,
}

const UNREACHED: (u32, u8) = (u32::MAX, 0);

impl<'a> Hunt<'a> {
    fn new(section: &'a Section) -> Self {
        let (words, groups) = (section.shelf.len(), section.adjacency.groups().len());
        let sweep = Sweep::new(&section.adjacency);
        Self {
            section,
            sweep,
            used: HashSet::new(),
            reach: vec![u32::MAX; words],
            ways: vec![UNREACHED; words + groups],
        }
    }

    /// A new puzzle that starts at `begin`, if there is one.
    fn draw(
        &mut self,
        begin: WordId,
        PuzzleMaker { lengths, unique, .. }: &PuzzleMaker,
        random: &mut fastrand::Rng,
        work: &mut usize,
        watch: &mut Watch,
    ) -> Watched<Option<Puzzle>> {
        let Self { section, sweep, used, reach, ways } = self;
        let length = |visit: &Visit| visit.depth as usize + 1;
        if (reach[begin as usize] as usize) < lengths.start().saturating_sub(1) {
            return Ok(None);
        }
        let visits = sweep.pruned(begin, watch, |visit| length(&visit) < *lengths.end())?;
        *work += visits.len();
        let Some(farthest) = visits.last() else { return Ok(None) };
        if length(farthest) < *lengths.end() {
            for visit in visits {
                reach[visit.word as usize] =
                    reach[visit.word as usize].min(farthest.depth + visit.depth);
            }
        }
        let pair = |end: WordId| (begin.min(end), begin.max(end));
        let is_wanted =
            |visit: &&Visit| lengths.contains(&length(visit)) && !used.contains(&pair(visit.word));
        let mut ends: Vec<&Visit> = visits.iter().filter(is_wanted).collect();
        if *unique && !ends.is_empty() {
            *work += visits.len();
            keep_unique(section, visits, ways, &mut ends);
        }
        let Some(end) = ends.get(random.u32(..ends.len().max(1) as u32) as usize) else {
            return Ok(None);
        };
        used.insert(pair(end.word));
        let rows = section.shelf.rows();
        Ok(Some(Puzzle { begin: rows.text(begin), end: rows.text(end.word), length: length(end) }))
    }
}

/// Keeps the `ends` that just one shortest ladder reaches. Leaves `ways` as it found it.
fn keep_unique(
    section: &Section,
    visits: &[Visit],
    ways: &mut [(u32, u8)],
    ends: &mut Vec<&Visit>,
) {
    let adjacency = &section.adjacency;
    let groups_of =
        |word| adjacency.groups_of(word).iter().map(|&group| section.shelf.len() + group as usize);
    for &Visit { word, depth, .. } in visits {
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
    ends.retain(|end| ways[end.word as usize].1 == 1);
    for visit in visits {
        groups_of(visit.word).chain([visit.word as usize]).for_each(|id| ways[id] = UNREACHED);
    }
}
