//! Opens each group once, which is what keeps a huge one from costing its size squared.

use crate::dictionary::WordId;
use crate::neighbors::{GroupId, Neighbors};
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Watch, Watched};

/// Who opens a group: a [`Side`](super::Side), as its number, or else this.
pub(super) const BACKTRACKING: usize = 2;

#[derive(Debug, Default)]
pub(super) struct OpenedGroups {
    /// For each group, a bit for each who has opened it.
    openers: Vec<u8>,
    opened: Vec<GroupId>,
}

impl OpenedGroups {
    #[inline]
    pub fn start(&mut self, groups: usize, watch: &mut Watch) -> Watched {
        while let Some(group) = self.opened.pop() {
            self.openers[group as usize] = 0;
            watch.spend(1)?;
        }
        if self.openers.len() < groups {
            self.openers = vec![0; groups];
        }
        Ok(())
    }

    /// Appends the members of those of `word`'s groups that `opener` has not opened before.
    #[inline]
    pub fn open(
        &mut self,
        source: &dyn Neighbors,
        word: WordId,
        opener: usize,
        batch: &mut IdBuffer,
        watch: &mut Watch,
    ) -> Watched {
        let groups = source.groups_of(word);
        watch.spend(2 + 2 * groups.len())?;
        for &group in groups {
            let openers = &mut self.openers[group as usize];
            if *openers & 1 << opener == 0 {
                self.opened.extend((*openers == 0).then_some(group));
                *openers |= 1 << opener;
                batch.extend(source.members(group));
                watch.spend(source.members(group).len() / 4)?;
            }
        }
        Ok(())
    }
}
