//! The shapes that go to a judge's limits: the longest ladder, the most ladders, the most neighbours
//! and the widest level.

use hashbrown::HashSet;

use super::sketch::{Letters, Sketch, distance, with};

/// More words than this in cubes add only to the time that they take to build.
const MOST_CUBE_WORDS: usize = 1000;
const MOST_DIMENSIONS: usize = 5;

/// A random walk that never comes within a step of itself, and fills the list.
pub(in crate::judge) fn long(sketch: &mut Sketch, begin: &Letters) -> Option<Letters> {
    let patterns = |word: &Letters| Vec::from_iter((0..word.len()).map(|at| with(word, at, '\0')));
    // The patterns of every word but the newest. A word that shares one would be a short cut.
    let mut taken = HashSet::new();
    let mut word = begin.clone();
    while sketch.room_left() > 0 {
        let is_clear = |next: &Letters| {
            *next != word && patterns(next).iter().all(|pattern| !taken.contains(pattern))
        };
        let next = sketch.attempt(|sketch| Some(sketch.changed(&word)).filter(is_clear))?;
        taken.extend(patterns(&word));
        sketch.words.insert(next.clone());
        word = next;
    }
    Some(word)
}

/// Cubes in a row. One of *d* dimensions has *d*! ways across it. One position is kept for the
/// steps between cubes, since a step at any other would be a short cut.
pub(in crate::judge) fn many(sketch: &mut Sketch, begin: &Letters) -> Option<Letters> {
    let bridge = sketch.below(sketch.letters);
    let mut word = begin.clone();
    let mut length = 0;
    let mut ladders = 1_u64;
    for dimensions in (2..sketch.letters.min(MOST_DIMENSIONS + 1)).rev() {
        loop {
            let longer = length + dimensions as u64 + 1;
            let more = ladders.saturating_mul((1..=dimensions as u64).product());
            let is_printable = sketch
                .answer_room
                .is_none_or(|(words, ladders)| more <= ladders && more * longer <= words);
            let is_first = length == 0;
            if !is_printable
                || sketch.room_left() + usize::from(is_first) < 1 << dimensions
                || sketch.words.len() > MOST_CUBE_WORDS
            {
                break;
            }
            word = sketch.attempt(|sketch| {
                let corner =
                    if is_first { word.clone() } else { with(&word, bridge, sketch.any_letter()) };
                let cube = cube(sketch, &corner, dimensions, bridge)?;
                let is_clear = is_first
                    || sketch.is_clear(&corner, &[&word])
                        && cube[1..].iter().all(|new| sketch.is_clear(new, &[]));
                is_clear
                    .then(|| sketch.words.extend(cube.iter().cloned()))
                    .and(cube.last().cloned())
            })?;
            length = longer;
            ladders = more;
        }
    }
    (length > 0).then_some(word)
}

/// The words of a cube, from `corner` to the opposite one.
fn cube(
    sketch: &mut Sketch,
    corner: &Letters,
    dimensions: usize,
    bridge: usize,
) -> Option<Vec<Letters>> {
    let mut positions = Vec::from_iter((0..sketch.letters).filter(|&at| at != bridge));
    let mut words = vec![corner.clone()];
    for _ in 0..dimensions {
        let position = positions.swap_remove(sketch.below(positions.len()));
        let letter = sketch.attempt(|sketch| {
            Some(sketch.any_letter()).filter(|&letter| letter != corner[position])
        })?;
        words.extend(words.clone().iter().map(|word| with(word, position, letter)));
    }
    Some(words)
}

/// Words that have all their neighbours, four steps apart, so that only one of those leads on. That one
/// is the last in the order of positions, in the order of the alphabet, or neither, by turns.
pub(in crate::judge) fn hubs(sketch: &mut Sketch, begin: &Letters) -> Option<Letters> {
    let mut hubs = vec![begin.clone()];
    let mut end = begin.clone();
    for turn in 0.. {
        let hub = &hubs[turn];
        let around = sketch.changes(hub);
        let way_out = match turn % 3 {
            0 => around.iter().max(),
            1 => around.last(),
            _ => around.get(sketch.below(around.len())),
        };
        let way_out = way_out.filter(|word| !sketch.words.contains(*word))?.clone();
        let between = sketch.attempt(|sketch| {
            Some(sketch.changed(&way_out)).filter(|word| distance(word, hub) == 2)
        })?;
        // Two neighbours are next to each word between hubs, and only one may be a way there.
        let is_aside = |word: &&Letters| {
            distance(word, &between) > 1 && (turn == 0 || distance(word, &end) > 1)
        };
        let others = around.iter().filter(is_aside);
        let others = Vec::from_iter(others.take(sketch.room_left().checked_sub(2)?).cloned());
        sketch.words.extend(others.into_iter().chain([way_out, between.clone()]));
        end = between;
        if sketch.room_left() < around.len() + 2 {
            break;
        }
        let Some([way_in, hub]) = sketch.attempt(|sketch| {
            let way_in = sketch.changed(&end);
            let hub = sketch.changed(&way_in);
            hubs.iter().all(|other| distance(other, &hub) >= 4).then_some([way_in, hub])
        }) else {
            break;
        };
        sketch.words.extend([way_in, hub.clone()]);
        hubs.push(hub);
    }
    Some(end)
}

/// A few neighbours of the beginning, and as many of theirs as there is room for. The end is a step
/// past the last of those.
pub(in crate::judge) fn wide(sketch: &mut Sketch, begin: &Letters) -> Option<Letters> {
    let mut last = None;
    for near in sketch.changes(begin) {
        if sketch.room_left() < 3 {
            break;
        }
        sketch.words.insert(near.clone());
        for far in sketch.changes(&near) {
            if sketch.room_left() > 1
                && distance(&far, begin) == 2
                && sketch.words.insert(far.clone())
            {
                last = Some(far);
            }
        }
    }
    let last = last?;
    let end = sketch
        .attempt(|sketch| Some(sketch.changed(&last)).filter(|word| distance(word, begin) == 3))?;
    sketch.words.insert(end.clone());
    Some(end)
}
