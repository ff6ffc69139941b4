//! Stops long work at a deadline, on cancellation, or after so much of it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Units of work between two looks at the clock. A unit is about one memory access, so this is
/// microseconds of work against 30 ns for the look.
pub(crate) const STRIDE: usize = 1024;

/// When long work must give up: building an index, say, or hunting for puzzles. A query on a ready
/// index looks every few microseconds, and other work between its passes over the words.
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
    max_work: Option<u64>,
    has_passed: Option<fn() -> bool>,
}

impl<'a> Stop<'a> {
    /// Lets the work run to its end.
    pub const NEVER: Self = Self { deadline: None, cancel: None, max_work: None, has_passed: None };

    /// Fails with [`TimedOut`](crate::ErrorKind::TimedOut) once this time has come.
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    /// As [`deadline`](Self::deadline), by a clock of your own: the time has come once `has_passed`
    /// returns true. WebAssembly with no system has no other clock.
    pub fn deadline_by(self, has_passed: fn() -> bool) -> Self {
        Self { has_passed: Some(has_passed), ..self }
    }

    /// Fails with [`Cancelled`](crate::ErrorKind::Cancelled) once `flag` is true.
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Fails with [`OutOfWork`](crate::ErrorKind::OutOfWork) after this many units of work on any
    /// one thread. It needs no clock, so it works on WebAssembly, and the same call on the same
    /// index always ends the same way, to within the clearing up after the one before. A unit is
    /// about one memory access, or a nanosecond or two; the count may differ between releases.
    pub fn max_work(self, units: u64) -> Self {
        Self { max_work: Some(units), ..self }
    }

    /// Brings the deadline forward to `timeout` from now. A time too long to hold is no limit.
    pub(crate) fn within(self, timeout: Duration) -> Self {
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            return self;
        }
        let deadlines = self.deadline.into_iter().chain(Instant::now().checked_add(timeout));
        Self { deadline: deadlines.min(), ..self }
    }

    /// Whether anything but a flag can stop the work.
    pub(crate) fn has_limit(self) -> bool {
        self.deadline.is_some() || self.has_passed.is_some() || self.max_work.is_some()
    }

    pub(crate) fn flag_alone(self) -> Self {
        Self { cancel: self.cancel, ..Self::NEVER }
    }
}

/// Why work stopped early. One byte, so that hot loops return it in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    TimedOut,
    Cancelled,
    OutOfWork,
    /// What the work was given does not add up.
    Inconsistent,
    /// Some lists no longer fit 32-bit offsets.
    Overflow,
}

pub(crate) type Watched<T = ()> = Result<T, Halt>;

/// Work that a [`Stop`] can end reports here. A query does so from each loop whose length the input
/// decides. Other work does so once a pass, bucket or level.
#[derive(Clone, Debug, Default)]
pub(crate) struct Watch<'a> {
    stop: Stop<'a>,
    /// The work until the next look, and what that was at the last one.
    credit: usize,
    granted: usize,
    spent: u64,
}

impl<'a> Watch<'a> {
    /// A watch that takes its first look when the first work is reported.
    pub fn new(stop: Stop<'a>) -> Self {
        Self { stop, credit: 0, granted: 0, spent: 0 }
    }

    pub fn start(stop: Stop<'a>) -> Watched<Self> {
        let mut watch = Self::new(stop);
        watch.check(0)?;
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
        self.check(work)
    }

    fn check(&mut self, work: usize) -> Watched {
        let Stop { deadline, cancel, max_work, has_passed } = self.stop;
        self.spent = self.spent.saturating_add((self.granted - self.credit) as u64 + work as u64);
        self.credit = 0;
        self.granted = 0;
        let work_left = max_work.unwrap_or(u64::MAX).checked_sub(self.spent);
        let work_left = work_left.ok_or(Halt::OutOfWork)?;
        if cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(Halt::Cancelled);
        }
        if deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || has_passed.is_some_and(|has_passed| has_passed())
        {
            return Err(Halt::TimedOut);
        }
        let must_look = deadline.is_some() || has_passed.is_some() || cancel.is_some();
        let stride = if must_look { STRIDE } else { usize::MAX / 2 };
        self.granted = work_left.min(stride as u64) as usize;
        self.credit = self.granted;
        Ok(())
    }
}
