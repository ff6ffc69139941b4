//! A fixed array that lies on the heap or in a mapped file.
//!
//! A safe enum of the two would cost a branch and a checked cast on every look, in loops that do
//! little else.

#![allow(unsafe_code)]

use std::fmt;
use std::ops::Deref;
use std::ptr::NonNull;

use bytemuck::Pod;

pub(crate) struct Array<T: Pod> {
    /// Points into what `owner` keeps alive, which never moves and is never written to.
    items: NonNull<[T]>,
    owner: Owner<T>,
}

enum Owner<T> {
    Heap(Vec<T>),
    #[cfg(feature = "mmap")]
    Map {
        _alive: std::sync::Arc<memmap2::Mmap>,
    },
}

// SAFETY: it gives out only shared references to plain data, and its owner is `Send` and `Sync`.
unsafe impl<T: Pod + Send + Sync> Send for Array<T> {}
// SAFETY: as above.
unsafe impl<T: Pod + Send + Sync> Sync for Array<T> {}

impl<T: Pod> Array<T> {
    /// These `bytes` of `map`, if it has them and they are whole, aligned items.
    #[cfg(feature = "mmap")]
    pub fn mapped(
        map: &std::sync::Arc<memmap2::Mmap>,
        bytes: std::ops::Range<usize>,
    ) -> Option<Self> {
        let items: &[T] = bytemuck::try_cast_slice(map.get(bytes)?).ok()?;
        Some(Self { items: items.into(), owner: Owner::Map { _alive: map.clone() } })
    }

    pub fn heap_size(&self) -> usize {
        match &self.owner {
            Owner::Heap(items) => heap_size(items),
            #[cfg(feature = "mmap")]
            Owner::Map { .. } => 0,
        }
    }
}

impl<T: Pod> From<Vec<T>> for Array<T> {
    fn from(items: Vec<T>) -> Self {
        Self { items: items.as_slice().into(), owner: Owner::Heap(items) }
    }
}

/// A mapped array is shared, and one on the heap is copied.
impl<T: Pod> Clone for Array<T> {
    fn clone(&self) -> Self {
        match &self.owner {
            Owner::Heap(items) => items.clone().into(),
            #[cfg(feature = "mmap")]
            Owner::Map { _alive: map } => {
                Self { items: self.items, owner: Owner::Map { _alive: map.clone() } }
            }
        }
    }
}

impl<T: Pod> Default for Array<T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<T: Pod> Deref for Array<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: `items` came from a slice of the owner's memory, which lives as long as `self`.
        unsafe { self.items.as_ref() }
    }
}

impl<T: Pod> fmt::Debug for Array<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{} items]", self.len())
    }
}

pub(crate) fn heap_size<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
