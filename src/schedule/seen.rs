//! Knows the texts that a schedule may replace.

use std::hash::{DefaultHasher, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A hash of each text that a schedule was read from or saved as.
#[derive(Debug, Default)]
pub(super) struct Seen(Mutex<Vec<u64>>);

impl Seen {
    pub fn add(&self, text: &[u8]) {
        self.hashes().push(hash(text));
    }

    pub fn has(&self, text: &[u8]) -> bool {
        self.hashes().contains(&hash(text))
    }

    fn hashes(&self) -> MutexGuard<'_, Vec<u64>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A clone goes its own way, so what one saves later is news to the other.
impl Clone for Seen {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.hashes().clone()))
    }
}

fn hash(text: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text);
    hasher.finish()
}
