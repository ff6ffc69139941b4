//! Sets puzzles: random pairs of words whose shortest ladder has a given length.

use std::fmt;
use std::ops::RangeInclusive;

use super::hunt::{Catch, Hunt};
use super::wanted::Wanted;
use crate::dictionary::{Dictionary, WordId, letters_in};
use crate::error::{Error, ErrorKind, Result};
use crate::index::Index;
use crate::util::text::quote;
use crate::util::watch::{Stop, Watch};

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
    pub(super) end: Option<String>,
    pub(super) wanted: Wanted,
}

impl PuzzleMaker {
    /// Puzzles of words of any length, with ladders of 2 to 8 words, and no end that the index
    /// [hides](Index::hides). In one release, the same seed and word list give the same puzzles.
    pub fn new(seed: u64) -> Self {
        let wanted = Wanted {
            letters: None,
            lengths: 2..=8,
            unique: false,
            min_number: None,
            clean: false,
            no_repeats: false,
            detour: None,
            no_plurals: false,
            ends: None,
        };
        Self { seed, end: None, wanted }
    }

    /// Sets only puzzles whose ends have this many letters.
    pub fn letters(mut self, letters: usize) -> Self {
        self.wanted.letters = Some(letters);
        self
    }

    /// Sets only puzzles whose shortest ladder has one of these lengths, in words.
    pub fn lengths(mut self, lengths: RangeInclusive<usize>) -> Self {
        self.wanted.lengths = lengths;
        self
    }

    /// Sets only puzzles that have exactly one shortest ladder.
    pub fn unique(mut self, unique: bool) -> Self {
        self.wanted.unique = unique;
        self
    }

    /// Sets only puzzles with a shortest ladder, by the whole list, all of whose words have at
    /// least this number. A missing number is 0.
    pub fn min_number(mut self, number: f64) -> Self {
        self.wanted.min_number = Some(number);
        self
    }

    /// Sets only puzzles none of whose shortest ladders has a word that a [`Game`](crate::Game) hides.
    pub fn clean(mut self, clean: bool) -> Self {
        self.wanted.clean = clean;
        self
    }

    /// Sets only puzzles that take at least this many more moves than the letters in which their
    /// ends differ, so that copying the end's letters cannot solve them. The list's steps must be
    /// [`Steps::Change`](crate::Steps::Change).
    pub fn detour(mut self, moves: usize) -> Self {
        self.wanted.detour = Some(moves);
        self
    }

    /// Makes no end a word that is another listed word and an `s`. A list of one word length
    /// cannot tell, and is refused.
    pub fn no_plurals(mut self, no_plurals: bool) -> Self {
        self.wanted.no_plurals = no_plurals;
        self
    }

    /// Takes both ends from those of these words that are listed. Any words may stand between them.
    pub fn ends(mut self, words: Dictionary) -> Self {
        self.wanted.ends = Some(words);
        self
    }

    /// Ends every puzzle at this listed word, whatever else is asked of an end.
    pub fn end(self, word: impl Into<String>) -> Self {
        Self { end: Some(word.into()), ..self }
    }

    /// Makes no word an end of two puzzles, bar the one given to [`end`](Self::end).
    pub fn no_repeats(mut self, no_repeats: bool) -> Self {
        self.wanted.no_repeats = no_repeats;
        self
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
    /// [`ErrorKind::InvalidOption`] if the list cannot tell what is asked, or as [`Index::preload_until`].
    pub fn puzzles<'a>(&self, index: &'a Index, stop: Stop<'a>) -> Result<Puzzles<'a>> {
        self.wanted.check(index, stop)?;
        let letters = self.end.as_deref().map(letters_in).or(self.wanted.letters);
        let mut watch = Watch::new(stop);
        let sections = index.sections_of(letters, &mut watch)?;
        let mut hidden = index.hidden();
        // Numbers that would hide every word, such as logarithms, do not say which ends to leave out.
        hidden.by_number &= !index.hides_every_word(stop)?;
        let mut hunts = Vec::new();
        for section in &sections {
            hunts.push(Hunt::new(index, section, &self.wanted, hidden, &mut watch)?);
        }
        let mut starts = Vec::new();
        if let Some(end) = &self.end {
            let Some(end) = sections.first().and_then(|section| section.words.find(end)) else {
                let message = format!("{} is not in the word list", quote(end));
                return Err(Error::new(ErrorKind::NoPuzzle, message));
            };
            let outward = hunts[0].all_from(end, &mut watch)?;
            let inward = |catch: Catch| Catch { begin: catch.end, end, length: catch.length };
            starts.extend(outward.into_iter().map(inward).map(Start::Ready));
        } else {
            for (hunt, at) in hunts.iter().zip(0..) {
                starts.extend(hunt.starts().map(|word| Start::From { hunt: at, word }));
            }
        }
        Ok(Puzzles {
            maker: self.clone(),
            hunts,
            starts,
            random: fastrand::Rng::with_seed(self.seed),
            watch,
            found: 0,
            has_failed: false,
        })
    }

    fn too_few(&self, found: usize, tried_all: bool) -> Error {
        let wanted @ Wanted { letters, lengths, .. } = &self.wanted;
        let words = letters.map_or("words".to_owned(), |letters| format!("{letters}-letter words"));
        let ladder =
            if wanted.unique { "exactly one shortest ladder" } else { "a shortest ladder" };
        let length = match (lengths.start(), lengths.end()) {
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
        let mut message = format!("{finder} {number} of {words} with {ladder} of length {length}");
        if let Some(end) = &self.end {
            message += &format!(" to {}", quote(end));
        }
        if let Some(moves) = wanted.detour {
            message += &format!(" and a detour of at least {moves}");
        }
        if let Some(least) = wanted.min_number {
            message += &format!(", all of whose words have a number of at least {least}");
        }
        if wanted.clean {
            message += ", and no hidden word on any shortest ladder";
        }
        if wanted.ends.is_some() {
            message += ", with its ends among those given";
        }
        if wanted.no_plurals {
            message += ", with no plural for an end";
        }
        if wanted.no_repeats && found > 0 {
            message += ", drawn at random with no word used twice";
        }
        Error::new(ErrorKind::NoPuzzle, message)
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
enum Start {
    /// A word to hunt from.
    From { hunt: u16, word: WordId },
    /// A puzzle of the first hunt, which needs no more hunting.
    Ready(Catch),
}

impl Puzzles<'_> {
    /// Keeps `word` from being an end of a later puzzle, unless it is the named end.
    #[cfg(feature = "schedule")]
    pub(crate) fn use_up(&mut self, word: &str) {
        for hunt in &mut self.hunts {
            hunt.use_up(word);
        }
    }

    /// A puzzle that could be the next. It may be drawn again, unless it is [taken](Self::take_candidate).
    pub(crate) fn draw(&mut self) -> Result<Candidate> {
        let Self { maker, hunts, starts, random, watch, .. } = self;
        let mut effort = 0;
        while !starts.is_empty() && effort <= PATIENCE {
            watch.spend(8)?;
            let drawn = random.u32(..starts.len() as u32) as usize;
            let (at, catch) = match starts[drawn] {
                Start::Ready(catch) => (0, Some(catch).filter(|&catch| !hunts[0].is_taken(catch))),
                Start::From { hunt, word } => {
                    (usize::from(hunt), hunts[usize::from(hunt)].draw(word, random, watch)?)
                }
            };
            let hunt = &mut hunts[at];
            effort += std::mem::take(&mut hunt.effort);
            if let Some(catch) = catch {
                let [begin, end] = [catch.begin, catch.end].map(|word| hunt.text(word));
                let puzzle = Puzzle { begin, end, length: catch.length as usize };
                return Ok(Candidate { puzzle, hunt: at, catch });
            }
            starts.swap_remove(drawn);
        }
        Err(maker.too_few(self.found, starts.is_empty()))
    }

    pub(crate) fn take_candidate(&mut self, candidate: Candidate) -> Puzzle {
        self.hunts[candidate.hunt].take(candidate.catch);
        self.found += 1;
        candidate.puzzle
    }
}

pub(crate) struct Candidate {
    pub puzzle: Puzzle,
    hunt: usize,
    catch: Catch,
}

impl Iterator for Puzzles<'_> {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let drawn = self.draw().inspect_err(|_| self.has_failed = true);
        Some(drawn.map(|candidate| self.take_candidate(candidate)))
    }
}

impl fmt::Debug for Puzzles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").field("maker", &self.maker).finish_non_exhaustive()
    }
}
