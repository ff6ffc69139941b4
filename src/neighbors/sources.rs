//! A set of the sources of a multi-source search, with a bit for each.

use crate::util::bits::set_bits;

/// Sources in one search.
pub(crate) const SOURCES: usize = 256;

/// A set of sources: source `s` is bit `s % 32` of lane `s / 32`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Sources(pub [u32; SOURCES / 32]);

impl Sources {
    pub fn only(source: usize) -> Self {
        let mut sources = Self::default();
        sources.0[source / 32] = 1 << (source % 32);
        sources
    }

    /// The sources that come before source `end`.
    #[inline(always)]
    pub fn before(end: usize) -> Self {
        let in_lane = |lane: usize| (end as u32).saturating_sub(32 * lane as u32);
        Self(std::array::from_fn(|lane| !u32::MAX.unbounded_shl(in_lane(lane))))
    }

    #[inline(always)]
    pub fn among(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] & other.0[lane]))
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (pair, &[low, high]) in self.0.as_chunks().0.iter().enumerate() {
            for place in set_bits(u64::from(high) << 32 | u64::from(low)) {
                visit(64 * pair + place);
            }
        }
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|lane| self.0[lane] | other.0[lane]);
    }

    #[inline(always)]
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] & !other.0[lane]))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, lane| all | lane) == 0
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.0.iter().map(|lane| lane.count_ones()).sum()
    }

    pub fn first(&self) -> Option<usize> {
        let lane = self.0.iter().position(|&bits| bits != 0)?;
        Some(lane * 32 + self.0[lane].trailing_zeros() as usize)
    }
}
