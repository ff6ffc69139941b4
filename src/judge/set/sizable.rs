//! The two shapes that go to a judge's limits: the longest ladder, and the most ladders.

use hashbrown::HashSet;

use super::sketch::{Letters, Sketch, with};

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
