//! Tests for a problem whose steps do more than change a letter, or less.

use super::kinds::needs_changes;
use super::sketch::{Letters, Sketch, with};
use crate::Steps;
use crate::judge::Kind;

/// Each word of a path is compared with all the others.
const MOST_STEPS: usize = 300;

/// As [`Kind::draw`].
pub(super) fn draw(kind: Kind, sketch: &mut Sketch) -> Option<[Letters; 2]> {
    if needs_changes(kind) {
        // The shape keeps its own trap, and the last step may be of any kind.
        sketch.room -= 1;
        let ends = kind.draw(sketch);
        sketch.room += 1;
        let [begin, end] = ends?;
        return Some([begin, path(sketch, &end, 1)?]);
    }
    let begin = sketch.island()?;
    let some = 1 + sketch.below(5);
    let end = match kind {
        Kind::Adjacent | Kind::EndOnly => path(sketch, &begin, 1)?,
        Kind::SameEnds => path(sketch, &begin, some).map(|_| begin.clone())?,
        Kind::Disconnected => {
            let end = path(sketch, &begin, some).and_then(|_| sketch.island())?;
            path(sketch, &end, some).map(|_| end)?
        }
        Kind::Long => {
            let steps = 0..sketch.room_left().min(MOST_STEPS);
            steps.fold(begin.clone(), |word, _| path(sketch, &word, 1).unwrap_or(word))
        }
        Kind::Random => {
            let size = 2 + sketch.below(sketch.room.clamp(2, 150) - 1);
            cluster(sketch, &begin, size)
        }
        Kind::Largest => cluster(sketch, &begin, sketch.room),
        _ => path(sketch, &begin, some)?,
    };
    kind.unlist(sketch, [&begin, &end]);
    Some([begin, end])
}

/// `word` after a step of a random kind, which may leave it as it was. A new letter comes from `alphabet`.
fn moved(sketch: &mut Sketch, word: &Letters, alphabet: &[char]) -> Letters {
    let moves = [Steps::Change, Steps::Resize, Steps::Transpose, Steps::Swap, Steps::Anagram];
    let allowed = Vec::from_iter(moves.into_iter().filter(|&it| sketch.steps.includes(it)));
    let (at, letter) = (sketch.below(word.len()), alphabet[sketch.below(alphabet.len())]);
    let mut new = word.clone();
    match allowed[sketch.below(allowed.len())] {
        Steps::Change => return with(word, at, letter),
        Steps::Resize if sketch.random.bool() => new.insert(sketch.below(word.len() + 1), letter),
        Steps::Resize => _ = new.remove(at),
        Steps::Transpose => new.swap(at, at.saturating_sub(1)),
        Steps::Swap => new.swap(at, sketch.below(word.len())),
        _ => (1..word.len()).for_each(|at| new.swap(at, sketch.below(at + 1))),
    }
    if sketch.lengths.contains(&new.len()) { new } else { word.clone() }
}

/// Adds a path from `from` that has no short cut, and returns its last word.
fn path(sketch: &mut Sketch, from: &Letters, steps: usize) -> Option<Letters> {
    (0..steps).try_fold(from.clone(), |word, _| {
        sketch.attempt(|sketch| {
            let next = moved(sketch, &word, sketch.alphabet);
            sketch.add(next, &[&word])
        })
    })
}

/// Grows up to `size` connected words, and returns the last. With few letters they meet often, and
/// have runs such as `oo`, in which two kinds of step give the same word.
fn cluster(sketch: &mut Sketch, begin: &Letters, size: usize) -> Letters {
    let alphabet = Vec::from_iter((0..4 + size.ilog10()).map(|_| sketch.any_letter()));
    let mut grown = vec![begin.clone()];
    for _ in 0..size * 50 {
        let from = grown.len() - 1 - sketch.below(grown.len().min(50));
        let word = moved(sketch, &grown[from], &alphabet);
        if grown.len() < size && sketch.words.insert(word.clone()) {
            grown.push(word);
        }
    }
    grown.pop().unwrap_or_default()
}
