//! Stops long work at a deadline or on cancellation.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Units of work between two looks at the clock. A unit is about one memory access, so this is
/// microseconds of work against 30 ns for the look.
pub(crate) const STRIDE: usize = 1024;

/// Why work stopped early. One byte, so that hot loops return it in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    TimedOut,
    Cancelled,
    /// A neighbour source reached the most work or links that it takes on.
    OverBudget,
}

pub(crate) type Watched<T = ()> = Result<T, Halt>;

/// Every loop whose length the input decides reports its work here.
#[derive(Clone, Debug, Default)]
pub(crate) struct Watch<'a> {
    deadline: Option<Instant>,
    cancel: Option<&'a AtomicBool>,
    credit: usize,
}

impl<'a> Watch<'a> {
    pub fn start(deadline: Option<Instant>, cancel: Option<&'a AtomicBool>) -> Watched<Self> {
        let mut watch = Self { deadline, cancel, credit: 0 };
        watch.check()?;
        Ok(watch)
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Watched {
        if work < self.credit {
            self.credit -= work;
            return Ok(());
        }
        self.check()
    }

    fn check(&mut self) -> Watched {
        if self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(Halt::Cancelled);
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Halt::TimedOut);
        }
        let unwatched = self.deadline.is_none() && self.cancel.is_none();
        self.credit = if unwatched { usize::MAX } else { STRIDE };
        Ok(())
    }
}
