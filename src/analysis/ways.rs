//! What the shortest ladders from a sweep's root to each word are like.

use crate::dictionary::WordId;
use crate::neighbors::{Aggregate, Predecessors, Visit};

/// Counts stop here.
const SEVERAL: u8 = 2;

/// What a puzzle asks of one word.
#[derive(Clone, Copy)]
pub(super) struct Traits {
    pub is_familiar: bool,
    pub is_hidden: bool,
}

/// All the shortest ladders to one word.
#[derive(Clone, Copy)]
pub(super) struct Way {
    ladders: u8,
    /// Whether some ladder has only familiar words.
    pub has_familiar_ladder: bool,
    /// Whether some ladder has a hidden word.
    pub has_hidden_word: bool,
}

const ROOT: Way = Way { ladders: 1, has_familiar_ladder: true, has_hidden_word: false };

impl Way {
    pub fn is_one_ladder(self) -> bool {
        self.ladders == 1
    }

    fn through(self, word: Traits) -> Self {
        Self {
            ladders: self.ladders,
            has_familiar_ladder: self.has_familiar_ladder && word.is_familiar,
            has_hidden_word: self.has_hidden_word || word.is_hidden,
        }
    }
}

impl Aggregate for Way {
    const NONE: Self = Self { ladders: 0, has_familiar_ladder: false, has_hidden_word: false };

    fn join(self, other: Self) -> Self {
        Self {
            ladders: (self.ladders + other.ladders).min(SEVERAL),
            has_familiar_ladder: self.has_familiar_ladder || other.has_familiar_ladder,
            has_hidden_word: self.has_hidden_word || other.has_hidden_word,
        }
    }
}

impl Predecessors<'_, Way> {
    /// Finds the way to each word of a sweep. The root's own traits do not count.
    pub(super) fn survey(&mut self, visits: &[Visit], traits_of: impl Fn(WordId) -> Traits) {
        self.clear();
        for &Visit { word, depth, .. } in visits {
            let own = |way: Way| if depth == 0 { ROOT } else { way.through(traits_of(word)) };
            self.add(word, depth, own);
        }
    }
}
