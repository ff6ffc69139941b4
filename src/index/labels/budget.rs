//! What labels may cost, and why some are refused.

use crate::util::watch::Halt;

/// The words and links that floods may visit for each byte of the budget. Real lists take 2 to 6
/// for each byte of labels, but a flood can go far for a few entries.
const WORK_PER_BYTE: u64 = 64;

/// How many times that limit a build may do, once it is too late to refuse it cheaply.
const OVERRUN: u64 = 3;

/// The memory that the labels of all word lengths share.
pub(crate) struct Budget {
    pub bytes: usize,
    /// What the floods of each word length may do.
    pub work: u64,
    /// The entries that forecasts have been sure of so far.
    expected: usize,
}

impl Budget {
    pub fn new(bytes: usize) -> Self {
        let work = WORK_PER_BYTE.saturating_mul(bytes as u64);
        Self { bytes, work, expected: 0 }
    }

    pub fn entries(&self) -> usize {
        self.bytes / size_of::<u32>()
    }

    /// Refuses work that a sample shows to be heading past the limit.
    pub fn expect_work(&self, expected: u64) -> Result<(), Refusal> {
        if expected <= self.work { Ok(()) } else { Err(Refusal::Work(self.bytes)) }
    }

    /// Work that the sample let by is worth finishing, unless it overruns by far.
    pub fn allow_work(&self, done: u64) -> Result<(), Refusal> {
        if done / OVERRUN <= self.work { Ok(()) } else { Err(Refusal::JustOver(self.bytes)) }
    }

    /// Refuses if these entries, with all that are expected already, are too many.
    pub fn expect(&mut self, entries: usize) -> Result<(), Refusal> {
        self.expected = self.expected.saturating_add(entries);
        if self.expected <= self.entries() { Ok(()) } else { Err(Refusal::Memory(self.bytes)) }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("they need more than the budget of {0} bytes")]
    Memory(usize),
    #[error("they take more work than a budget of {0} bytes allows")]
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
