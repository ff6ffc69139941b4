//! Stops long work at a deadline or on cancellation.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Units of work between two looks at the clock. A unit is about one memory access, so this is
/// microseconds of work against 30 ns for the look.
pub(crate) const STRIDE: usize = 1024;

/// When long work must give up: building an index, say, or hunting for puzzles.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use wordladder::{Dictionary, ErrorKind, IndexBuilder, Stop};
///
/// let (words, interrupted) = (Dictionary::new(["cold", "cord"])?, AtomicBool::new(true));
/// let built = IndexBuilder::new().stop(Stop::NEVER.cancel_on(&interrupted)).build(&words);
/// assert_eq!(built.unwrap_err().kind(), ErrorKind::Cancelled);
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Stop<'a> {
    deadline: Option<Instant>,
    cancel: Option<&'a AtomicBool>,
}

impl<'a> Stop<'a> {
    /// Lets the work run to its end.
    pub const NEVER: Self = Self { deadline: None, cancel: None };

    /// Fails with [`TimedOut`](crate::ErrorKind::TimedOut) once this time has come.
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    /// Fails with [`Cancelled`](crate::ErrorKind::Cancelled) once `flag` is true.
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Brings the deadline forward to `timeout` from now. A time too long to hold is no limit.
    pub(crate) fn within(self, timeout: Duration) -> Self {
        let deadlines = self.deadline.into_iter().chain(Instant::now().checked_add(timeout));
        Self { deadline: deadlines.min(), ..self }
    }

    /// For work that outlasts the query that sets it off. Under short deadlines it would start
    /// again with each query, and never finish.
    pub(crate) fn without_deadline(self) -> Self {
        Self { deadline: None, ..self }
    }
}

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
    stop: Stop<'a>,
    credit: usize,
}

impl<'a> Watch<'a> {
    /// A watch that takes its first look when the first work is reported.
    pub fn new(stop: Stop<'a>) -> Self {
        Self { stop, credit: 0 }
    }

    pub fn start(stop: Stop<'a>) -> Watched<Self> {
        let mut watch = Self::new(stop);
        watch.check()?;
        Ok(watch)
    }

    pub fn stop(&self) -> Stop<'a> {
        self.stop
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
        let Stop { deadline, cancel } = self.stop;
        if cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(Halt::Cancelled);
        }
        if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Halt::TimedOut);
        }
        self.credit = if deadline.is_none() && cancel.is_none() { usize::MAX } else { STRIDE };
        Ok(())
    }
}
