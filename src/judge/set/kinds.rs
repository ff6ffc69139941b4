//! The kinds of generated test. Most are aimed at a fault that accepted solutions have had.

use super::sizable::{hubs, long, many, wide};
use super::sketch::{Letters, Sketch, distance, with};
use crate::Steps;
use crate::judge::Problem;
use crate::judge::formats::problem::Limits;

/// What a generated test is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// The ends are one step apart
    Adjacent,
    /// The list is the end alone
    EndOnly,
    /// The begin is the end
    SameEnds,
    /// A ladder exists, but the begin is not listed
    UnlistedBegin,
    /// A ladder exists, but the end is not listed
    UnlistedEnd,
    /// The only ladder needs the alphabet's first and last letters
    Alphabet,
    /// There is no ladder, and each end lies on a cycle
    Disconnected,
    /// The only ladder has to move away from the end
    Detour,
    /// Several shortest ladders part and meet again
    Ties,
    /// Each step of the shortest ladder has a way round that is one longer
    NearTies,
    /// Searches that take turns word by word meet on a longer ladder first
    Race,
    /// Random words, dense enough to have many ladders
    Random,
    /// Exponentially many dead ends, from both sides, around a few ladders
    DeadEnds,
    /// As many words as the judge allows
    Largest,
    /// One ladder through every word
    Long,
    /// As many shortest ladders as can be built
    Many,
    /// Words as short as the judge allows
    ShortWords,
    /// Words as long as the judge allows, with a step at each position
    LongWords,
    /// Words that are two steps apart have all but one letter in common
    LookAlikes,
    /// The words most like the end lead to a longer ladder
    Heuristic,
    /// The ladder goes through words with as many neighbours as can be
    Hubs,
    /// Nearly all the words are two steps from the beginning
    Wide,
}

struct About {
    kind: Kind,
    name: &'static str,
    description: &'static str,
    catches: &'static str,
}

/// Small kinds come first, so that a stress test's first failure is usually small already.
const KINDS: &[About] = &[
    About {
        kind: Kind::Adjacent,
        name: "adjacent",
        description: "The ends are one step apart",
        catches: "a missed base case, or a length that is off by one",
    },
    About {
        kind: Kind::EndOnly,
        name: "end-only",
        description: "The list is the end alone",
        catches: "a missed base case",
    },
    About {
        kind: Kind::SameEnds,
        name: "same-ends",
        description: "The begin is the end",
        catches: "a missed base case",
    },
    About {
        kind: Kind::UnlistedBegin,
        name: "unlisted-begin",
        description: "A ladder exists, but the begin is not listed",
        catches: "expecting the begin to be listed",
    },
    About {
        kind: Kind::UnlistedEnd,
        name: "unlisted-end",
        description: "A ladder exists, but the end is not listed",
        catches: "the wrong rule for an end that is not listed",
    },
    About {
        kind: Kind::Alphabet,
        name: "alphabet",
        description: "The only ladder needs the alphabet's first and last letters",
        catches: "an alphabet that stops short",
    },
    About {
        kind: Kind::Disconnected,
        name: "disconnected",
        description: "There is no ladder, and each end lies on a cycle",
        catches: "circling for ever, or answering with the last level reached",
    },
    About {
        kind: Kind::Detour,
        name: "detour",
        description: "The only ladder has to move away from the end",
        catches: "trying only the steps toward the end",
    },
    About {
        kind: Kind::Ties,
        name: "ties",
        description: "Several shortest ladders part and meet again",
        catches: "miscounted levels, stopping at the first meeting, or marking a word seen before its level ends",
    },
    About {
        kind: Kind::NearTies,
        name: "near-ties",
        description: "Each step of the shortest ladder has a way round that is one longer",
        catches: "taking the first route found",
    },
    About {
        kind: Kind::Race,
        name: "race",
        description: "Searches that take turns word by word meet on a longer ladder first",
        catches: "two searches that take turns word by word, and not level by level",
    },
    About {
        kind: Kind::Heuristic,
        name: "heuristic",
        description: "The words most like the end lead to a longer ladder",
        catches: "a search that goes by letters in common with the end, and never returns to a word by a shorter way",
    },
    About {
        kind: Kind::LookAlikes,
        name: "look-alikes",
        description: "Words that are two steps apart have all but one letter in common",
        catches: "comparing letters without their positions",
    },
    About {
        kind: Kind::ShortWords,
        name: "short-words",
        description: "Words as short as the judge allows",
        catches: "a missed base case, such as words of one letter",
    },
    About {
        kind: Kind::LongWords,
        name: "long-words",
        description: "Words as long as the judge allows, with a step at each position",
        catches: "a buffer or a key with no room for the whole word",
    },
    About {
        kind: Kind::Random,
        name: "random",
        description: "Random words, dense enough to have many ladders",
        catches: "faults in the search itself",
    },
    About {
        kind: Kind::DeadEnds,
        name: "dead-ends",
        description: "Exponentially many dead ends, from both sides, around a few ladders",
        catches: "listing ladders without dropping the dead ends",
    },
    About {
        kind: Kind::Largest,
        name: "largest",
        description: "As many words as the judge allows",
        catches: "slowness, as from comparing every two words",
    },
    About {
        kind: Kind::Long,
        name: "long",
        description: "One ladder through every word",
        catches: "a cap on the length, deep recursion, or a small array",
    },
    About {
        kind: Kind::Many,
        name: "many",
        description: "As many shortest ladders as can be built",
        catches: "a cap on the ladders, or queueing a word once for each way to it",
    },
    About {
        kind: Kind::Hubs,
        name: "hubs",
        description: "The ladder goes through words with as many neighbours as can be",
        catches: "a small table of a word's neighbours",
    },
    About {
        kind: Kind::Wide,
        name: "wide",
        description: "Nearly all the words are two steps from the beginning",
        catches: "a small queue",
    },
];

impl Kind {
    /// Every kind, smaller ones first.
    pub fn all() -> impl Iterator<Item = Self> {
        KINDS.iter().map(|about| about.kind)
    }

    /// Its name, such as `dead-ends`.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// What its tests are like, in a few words.
    pub fn description(self) -> &'static str {
        self.about().description
    }

    /// The faults that its tests usually catch, in a few words.
    pub fn catches(self) -> &'static str {
        self.about().catches
    }

    fn about(self) -> &'static About {
        KINDS.iter().find(|about| about.kind == self).unwrap_or(&KINDS[0])
    }

    /// Whether a problem can have such a test within these limits.
    pub(in crate::judge) fn fits(self, problem: &Problem, limits: &Limits) -> bool {
        match self {
            Self::Adjacent | Self::Random | Self::Largest | Self::Long => true,
            Self::SameEnds => !limits.distinct_ends,
            _ if !problem.syntax.fixed_words().is_empty() => false,
            Self::ShortWords if limits.letters.start() == limits.letters.end() => false,
            _ if needs_changes(self) => problem.steps.includes(Steps::Change),
            Self::EndOnly => !limits.listed_ends && limits.words.contains(&1),
            Self::UnlistedBegin | Self::UnlistedEnd => !limits.listed_ends,
            Self::Disconnected => !limits.always_solvable,
            _ => true,
        }
    }

    /// Fills `sketch` and returns the ends, or gives up if chance was against it.
    pub(in crate::judge) fn draw(self, sketch: &mut Sketch) -> Option<[Letters; 2]> {
        let begin = sketch.island()?;
        let end = match self {
            Self::Adjacent => near_ties(sketch, &begin, 1),
            Self::SameEnds => sketch.fork(&begin).map(|_| begin.clone()),
            Self::EndOnly => sketch.step(&begin),
            Self::UnlistedBegin | Self::UnlistedEnd => {
                let steps = 1 + sketch.below(5);
                sketch.path(&begin, steps)
            }
            Self::Alphabet => alphabet(sketch, &begin),
            Self::Disconnected => sketch
                .fork(&begin)
                .and_then(|_| sketch.island())
                .filter(|end| sketch.fork(end).is_some()),
            Self::Detour => detour(sketch, &begin),
            Self::Ties => {
                let forks = (2 + sketch.below(5)).min(sketch.room_left() / 3);
                (0..forks).try_fold(begin.clone(), |word, _| sketch.fork(&word))
            }
            Self::NearTies => {
                let steps = (2 + sketch.below(6)).min(sketch.room_left() / 2);
                near_ties(sketch, &begin, steps)
            }
            Self::Race => spelled(sketch, &begin, &RACE),
            Self::Heuristic => spelled(sketch, &begin, &HEURISTIC),
            Self::LookAlikes => look_alikes(sketch, &begin),
            Self::ShortWords => short_words(sketch, &begin),
            Self::LongWords => long_words(sketch, &begin),
            Self::Hubs => hubs(sketch, &begin),
            Self::Wide => wide(sketch, &begin),
            Self::Random => {
                let words = 2 + sketch.below(sketch.room.clamp(2, 150) - 1);
                cluster(sketch, &begin, words)
            }
            Self::DeadEnds => dead_ends(sketch, &begin),
            Self::Largest => cluster(sketch, &begin, sketch.room),
            Self::Long => long(sketch, &begin),
            Self::Many => many(sketch, &begin),
        }?;
        self.unlist(sketch, [&begin, &end]);
        Some([begin, end])
    }

    /// Takes out the end that this kind leaves unlisted, if it has one.
    pub(super) fn unlist(self, sketch: &mut Sketch, [begin, end]: [&Letters; 2]) {
        match self {
            Self::EndOnly | Self::UnlistedBegin => sketch.words.remove(begin),
            Self::UnlistedEnd => sketch.words.remove(end),
            _ => false,
        };
    }
}

/// Each special letter comes and goes again between the ends, so a search from either end must try it.
fn alphabet(sketch: &mut Sketch, begin: &Letters) -> Option<Letters> {
    let mut word = begin.clone();
    for letter in [*sketch.alphabet.last()?, *sketch.alphabet.first()?] {
        let position = sketch.below(sketch.letters);
        let special = sketch.add(with(&word, position, letter), &[&word])?;
        let next = sketch.step(&special)?;
        word = sketch.attempt(|sketch| {
            let other = sketch.alphabet[sketch.below(sketch.alphabet.len())];
            sketch.add(with(&next, position, other), &[&next])
        })?;
    }
    Some(word)
}

/// Goes out, and comes back near the beginning.
fn detour(sketch: &mut Sketch, begin: &Letters) -> Option<Letters> {
    let first = sketch.step(begin)?;
    let out = 2 + sketch.below(2);
    let far = sketch.path(&first, out)?;
    let position = begin.iter().zip(&first).position(|(a, b)| a != b)?;
    let end = sketch.add(with(&far, position, begin[position]), &[&far])?;
    (distance(&first, &end) > distance(begin, &end)).then_some(end)
}

fn near_ties(sketch: &mut Sketch, begin: &Letters, steps: usize) -> Option<Letters> {
    (0..steps).try_fold(begin.clone(), |word, _| {
        let next = sketch.step(&word)?;
        sketch.bypass(&word, &next).map(|_| next)
    })
}

/// Two separate ladders: `aaa aab bab bbb`, and a longer one that leaves both ends by the first
/// position, which is the one that most solutions try first.
const RACE: [&str; 6] = ["aab", "bab", "xaa", "xba", "xbb", "bbb"];

/// A* comes to `xbaa` by `baaa` and `bbaa`, which are more like the end, before it takes the shorter way
/// by `xaaa`.
const HEURISTIC: [&str; 7] = ["baaa", "bbaa", "xaaa", "xbaa", "xbba", "xbbb", "bbbb"];

/// Adds words after `patterns`, and returns the last. An `a` is the beginning's letter, and `b` and
/// `x` are two others.
fn spelled(sketch: &mut Sketch, begin: &Letters, patterns: &[&str]) -> Option<Letters> {
    let far = sketch.any_word();
    let aside = sketch.any_word();
    let spell = |pattern: &&str| {
        (0..begin.len()).zip(pattern.bytes()).fold(begin.clone(), |word, (at, choice)| match choice
        {
            b'a' => word,
            b'b' => with(&word, at, far[at]),
            _ => with(&word, at, aside[at]),
        })
    };
    sketch.words.extend(patterns.iter().map(spell));
    patterns.last().filter(|_| sketch.words.len() == patterns.len() + 1).map(spell)
}

/// As `ab ac bc`: the first and the last differ in two positions, but in only one letter.
fn look_alikes(sketch: &mut Sketch, begin: &Letters) -> Option<Letters> {
    let at = sketch.below(sketch.letters.max(2) - 1);
    let new = sketch.any_letter();
    let moved = *begin.get(at + 1).filter(|_| !begin.contains(&new))?;
    let middle = sketch.add(with(begin, at + 1, new), &[begin])?;
    let end = sketch.add(with(&middle, at, moved), &[&middle])?;
    // Or the two would have the same set of letters but for the new one, and not differ by one each.
    (begin.iter().filter(|&&letter| letter == begin[at]).count() == 1).then_some(end)
}

fn short_words(sketch: &mut Sketch, begin: &Letters) -> Option<Letters> {
    let end = sketch.step(begin)?;
    for _ in 0..sketch.room_left().min(4) {
        let word = sketch.any_word();
        sketch.words.insert(word);
    }
    Some(end)
}

/// A key with no room for a whole word loses its first letter or its last, so where there is no room
/// for a step at each position, those come first.
fn long_words(sketch: &mut Sketch, begin: &Letters) -> Option<Letters> {
    let last = sketch.letters - 1;
    let mut positions = Vec::from_iter([0, last].into_iter().chain(1..last));
    positions.dedup();
    positions.truncate(sketch.room_left());
    // A step from an end is often found apart from the others, so these two go between the rest.
    let middle = positions.len() / 2;
    positions.rotate_right(middle);
    positions.into_iter().try_fold(begin.clone(), |word, at| sketch.step_at(&word, at))
}

/// A road, and at each end a row of forks about as deep as the road is long.
fn dead_ends(sketch: &mut Sketch, begin: &Letters) -> Option<Letters> {
    let forks = ((sketch.room.saturating_sub(8)) / 8).clamp(1, 60);
    let mut end = sketch.path(begin, 2 * forks)?;
    if sketch.room_left() >= 6 * forks + 6 {
        end = sketch.fork(&end).and_then(|word| sketch.fork(&word))?;
    }
    for from in [begin, &end] {
        (0..forks).try_fold(from.clone(), |word, _| sketch.fork(&word))?;
    }
    Some(end)
}

/// Grows connected words at random, and returns a late one. A small alphabet makes them meet often.
fn cluster(sketch: &mut Sketch, begin: &Letters, size: usize) -> Option<Letters> {
    let needed = (2..)
        .find(|&alphabet: &usize| alphabet.saturating_pow(sketch.letters as u32) >= 4 * size)?;
    let mut alphabet = sketch.alphabet.to_vec();
    while alphabet.len() > needed {
        alphabet.swap_remove(sketch.below(alphabet.len()));
    }
    let mut grown = vec![begin.clone()];
    for _ in 0..size * 200 {
        // Growing from recent words makes long ladders.
        let from = grown.len() - 1 - sketch.below(grown.len().min(50));
        let word = with(
            &grown[from],
            sketch.below(sketch.letters),
            alphabet[sketch.below(alphabet.len())],
        );
        if sketch.words.insert(word.clone()) {
            grown.push(word);
        }
        if grown.len() == size {
            return grown.pop();
        }
    }
    None
}

/// Whether the kind's shape is built of changes.
pub(super) fn needs_changes(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Alphabet | Detour | Ties | NearTies | Race | Heuristic | LookAlikes)
        || matches!(kind, LongWords | DeadEnds | Many | Hubs | Wide)
}
