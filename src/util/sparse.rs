//! Many short lists of ids in one buffer (compressed sparse rows).

use std::ops::Range;

use crate::util::watch::{Halt, Watched};

/// List `i` is `items[starts[i]..starts[i + 1]]`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SparseRows {
    pub starts: Vec<u32>,
    pub items: Vec<u32>,
}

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
            total = total.checked_add(size).ok_or(Halt::OverBudget)?;
            starts.push(total);
        }
        Ok(Self { starts, items: vec![0; total as usize] })
    }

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

    /// Ends the list made of the items pushed since the last one ended.
    #[inline]
    pub fn close(&mut self) -> Watched {
        let end = u32::try_from(self.items.len()).map_err(|_| Halt::OverBudget)?;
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

    pub fn heap_size(&self) -> usize {
        heap_size(&self.starts) + heap_size(&self.items)
    }
}

pub(crate) fn heap_size<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
