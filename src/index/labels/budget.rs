//! What labels may cost, and why some are refused.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::util::watch::Halt;

/// Label entries that building may read for each byte of the budget. Labels that grow
/// quadratically take cubic time, so they would run for minutes before they filled the budget.
const READS_PER_BYTE: f64 = 64.0;

/// How many times that limit a build may read, once it is too late to refuse it cheaply.
const OVERRUN: f64 = 3.0;

/// The memory that the labels of all word lengths share.
pub(crate) struct Budget {
    pub bytes: usize,
    /// The entries that forecasts have been sure of so far.
    expected: AtomicUsize,
}

impl Budget {
    pub fn new(bytes: usize) -> Self {
        Self { bytes, expected: AtomicUsize::new(0) }
    }

    pub fn entries(&self) -> usize {
        self.bytes / size_of::<u32>()
    }

    /// Refuses work that is heading past the limit, while under a tenth of the limit is spent.
    /// Work that gets further than that is worth finishing, unless it overruns by far.
    pub fn allow_reads(&self, so_far: f64, expected: f64) -> Result<(), Refusal> {
        let limit = READS_PER_BYTE * self.bytes as f64;
        if so_far < limit / 10.0 && expected > limit {
            return Err(Refusal::Work(self.bytes));
        }
        if so_far > OVERRUN * limit {
            return Err(Refusal::JustOver(self.bytes));
        }
        Ok(())
    }

    /// Refuses if these entries, with all that are expected already, are too many.
    pub fn expect(&self, entries: usize) -> Result<(), Refusal> {
        let total = self.expected.fetch_add(entries, Ordering::Relaxed).saturating_add(entries);
        if total <= self.entries() { Ok(()) } else { Err(Refusal::Memory(self.bytes)) }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("they need more than the budget of {0} bytes")]
    Memory(usize),
    #[error("they grow too fast to finish within the budget of {0} bytes")]
    Work(usize),
    /// It showed only when much of the work was done.
    #[error("they came out just over the budget of {0} bytes")]
    JustOver(usize),
    #[error("some ladders have over {0} steps, more than a label can hold")]
    Distance(u32),
    #[error("the work was stopped")]
    Stopped(Halt),
}

impl From<Halt> for Refusal {
    fn from(halt: Halt) -> Self {
        Self::Stopped(halt)
    }
}
