//! Many short lists of ids in one buffer (compressed sparse rows).

use std::ops::{Deref, Range};

use crate::util::array::Array;
use crate::util::watch::{Halt, Watched};

/// List `i` is `items[starts[i]..starts[i + 1]]`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SparseRows<Ids = Vec<u32>> {
    pub starts: Ids,
    pub items: Ids,
}

/// Lists that no longer change, and so may lie in a mapped file.
pub(crate) type FixedRows = SparseRows<Array<u32>>;

impl Default for SparseRows {
    fn default() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }
}

impl SparseRows {
    /// Lists of the given sizes, filled with zeros.
    pub fn with_sizes(sizes: &[u32]) -> Watched<Self> {
        let mut starts = Vec::with_capacity(sizes.len() + 1);
        let mut total = 0_u32;
        starts.push(0);
        for &size in sizes {
            total = total.checked_add(size).ok_or(Halt::Overflow)?;
            starts.push(total);
        }
        Ok(Self { starts, items: vec![0; total as usize] })
    }

    /// Ends the list made of the items pushed since the last one ended.
    #[inline]
    pub fn close(&mut self) -> Watched {
        let end = u32::try_from(self.items.len()).map_err(|_| Halt::Overflow)?;
        self.starts.push(end);
        Ok(())
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = u32>) -> Watched {
        self.items.extend(list);
        self.close()
    }

    pub fn clear(&mut self) {
        self.starts.truncate(1);
        self.items.clear();
    }

    pub fn fix(mut self) -> FixedRows {
        self.starts.shrink_to_fit();
        self.items.shrink_to_fit();
        SparseRows { starts: self.starts.into(), items: self.items.into() }
    }
}

impl FixedRows {
    /// Untrusted lists, if they fill `items` in order but for `padding` items at its end.
    pub fn checked(starts: Array<u32>, items: Array<u32>, padding: usize) -> Option<Self> {
        let fills_items = starts.first() == Some(&0)
            && starts.last().map(|&end| end as usize) == items.len().checked_sub(padding);
        let is_valid = fills_items && starts.is_sorted();
        is_valid.then_some(Self { starts, items })
    }

    pub fn heap_size(&self) -> usize {
        self.starts.heap_size() + self.items.heap_size()
    }
}

impl<Ids: Deref<Target = [u32]>> SparseRows<Ids> {
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn span(&self, list: u32) -> Range<usize> {
        let bounds = &self.starts[list as usize..list as usize + 2];
        bounds[0] as usize..bounds[1] as usize
    }

    #[inline]
    pub fn get(&self, list: u32) -> &[u32] {
        &self.items[self.span(list)]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.len() as u32).map(|list| self.get(list))
    }
}
