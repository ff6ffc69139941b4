//! Memory for listed ladders.

use bumpalo::collections::Vec;
use bumpalo::{AllocErr, Bump};

use crate::count::Count;
use crate::error::{Error, ErrorKind, Result};

/// Holds the ladders that [`Ladders::list_in`](crate::Ladders::list_in) emits, and frees them all
/// at once. A ladder costs 16 bytes a word and 16 more; each word's text is stored once.
///
/// ```
/// use wordladder::{Arena, Require, shortest_ladders};
///
/// let mut arena = Arena::new();
/// let found = shortest_ladders("hot", "dog", ["dot", "hog"], Require::None)?;
/// assert_eq!(found.list_in(&arena)?, [["hot", "dot", "dog"], ["hot", "hog", "dog"]]);
/// arena.reset();
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Debug)]
pub struct Arena {
    bump: Bump,
    limit: usize,
}

impl Arena {
    /// An empty arena that refuses a listing of over 1 GiB.
    pub fn new() -> Self {
        Self::with_limit(1 << 30)
    }

    /// An empty arena that refuses a listing of over `bytes` bytes.
    pub fn with_limit(bytes: usize) -> Self {
        Self { bump: Bump::new(), limit: bytes }
    }

    /// Frees every listing, and keeps the largest block of memory for the next.
    pub fn reset(&mut self) {
        self.bump.reset();
    }

    /// Room for `count` ladders of `length` words, and a copy of their `text`.
    pub(crate) fn reserve(&self, count: &Count, length: usize, text: &str) -> Result<Room<'_>> {
        let most = self.limit.saturating_sub(text.len()) / ((length + 1) * size_of::<&str>());
        let refusal = |reason: &str| {
            let advice = "read them one at a time instead";
            Error::new(
                ErrorKind::TooLarge,
                format!("cannot list {count} ladders: {reason}; {advice}"),
            )
        };
        let Some(count) = count.to_u64().filter(|&count| count <= most as u64) else {
            return Err(refusal(&format!("the limit of {} bytes holds {most}", self.limit)));
        };
        let count = count as usize;
        let no_memory = |_| refusal("there is not enough memory");
        let mut words = Vec::new_in(&self.bump);
        words.try_reserve_exact(count * length).map_err(|_| no_memory(AllocErr))?;
        Ok(Room {
            text: self.bump.try_alloc_str(text).map_err(no_memory)?,
            words,
            ladders: self.bump.try_alloc_slice_fill_copy(count, &[][..]).map_err(no_memory)?,
        })
    }
}

impl Default for Arena {
    fn default() -> Self {
        Self::new()
    }
}

pub(crate) struct Room<'a> {
    pub text: &'a str,
    pub words: Vec<'a, &'a str>,
    pub ladders: &'a mut [&'a [&'a str]],
}
