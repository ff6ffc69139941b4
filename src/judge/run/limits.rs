//! How much a program may use, and when it has used too much.
//!
//! Limits are polled, and not set with `setrlimit`. A limit on address space would keep Java, Go,
//! Node.js and AddressSanitizer from starting, and one on CPU time could not be set for each case.

use std::fmt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::system::Job;

/// A program that only waits is stopped after this many times its limit.
const WAITING_FACTOR: u32 = 5;
/// On a busy machine, one that still gets some CPU time has this many.
const STARVED_FACTOR: u32 = 20;
const IDLE_TIME: Duration = Duration::from_secs(1);
const MOST_PROCESSES: usize = 200;
/// Measuring reads all of `/proc`, so it is done this seldom, and for at most a tenth of the time.
const MEASURING_GAP: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time_limit: Duration,
    /// In MiB.
    pub memory_limit: u64,
    /// Whether it must go well past its time to be stopped.
    has_margin: bool,
    /// Whether its time is by the clock, and not CPU time.
    is_by_the_clock: bool,
    /// Loading a solution also starts its interpreter, which is not its doing.
    loading_time: Duration,
}

impl Limits {
    pub const USUAL: Self = Self {
        time_limit: Duration::from_secs(2),
        memory_limit: 2048,
        has_margin: false,
        is_by_the_clock: false,
        loading_time: Duration::from_secs(10),
    };

    /// A compiler is not held to the solution's limits.
    pub const COMPILING: Self =
        Self { time_limit: Duration::from_secs(120), memory_limit: 16 << 10, ..Self::USUAL };

    /// A control has next to nothing to do, and a sanitizer that hangs is waited for this long.
    pub const CONTROL: Self =
        Self { time_limit: Duration::from_secs(4), loading_time: Duration::ZERO, ..Self::USUAL };

    /// For a benchmark, in which a program may use any number of threads.
    #[cfg(feature = "bench")]
    pub fn by_the_clock(time_limit: Duration, memory_limit: u64) -> Self {
        Self { time_limit, memory_limit, is_by_the_clock: true, ..Self::USUAL }
    }

    /// The limit by the clock or on memory that a job passed between two readings.
    #[cfg(feature = "bench")]
    pub fn excess_in(&self, cost: &super::system::Cost) -> Option<Termination> {
        if cost.peak_bytes.is_some_and(|bytes| bytes >> 20 >= self.memory_limit) {
            return Some(Termination::TooMuchMemory(self.memory_limit));
        }
        (cost.elapsed > self.time_limit).then_some(Termination::TooSlow(self.time_limit))
    }

    /// For shrinking, which would otherwise end on a case that fails on some runs and not on others.
    pub fn with_margin(self) -> Self {
        Self { has_margin: true, ..self }
    }

    pub fn loading(self) -> Self {
        Self { time_limit: self.time_limit.max(self.loading_time), ..self }
    }
}

/// Why a process gave no answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Termination {
    Ended(ExitStatus),
    TooSlow(Duration),
    /// It used little CPU time in all this while.
    Waiting(Duration),
    TooMuchMemory(u64),
    TooMuchOutput,
    TooManyProcesses,
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ended(status) if status.success() => write!(f, "crash"),
            Self::Ended(status) => write!(f, "crash ({status})"),
            Self::TooSlow(limit) => write!(f, "time limit exceeded ({limit:?})"),
            Self::Waiting(time) => write!(f, "time limit exceeded (it waited for {time:.1?})"),
            Self::TooMuchMemory(limit) => write!(f, "memory limit exceeded ({limit} MiB)"),
            Self::TooMuchOutput => write!(f, "output limit exceeded"),
            Self::TooManyProcesses => write!(f, "process limit exceeded ({MOST_PROCESSES})"),
        }
    }
}

/// Follows a process while it works on one input.
pub struct Meter {
    limits: Limits,
    started: Instant,
    next_reading: Instant,
    /// The CPU time that went on earlier inputs. The first reading gives it, if it is not known.
    earlier: Option<Duration>,
    last_cpu: Duration,
    last_progress: Instant,
}

impl Meter {
    pub fn start(limits: Limits, is_first_input: bool) -> Self {
        let started = Instant::now();
        Self {
            limits,
            started,
            next_reading: started + MEASURING_GAP,
            earlier: is_first_input.then_some(Duration::ZERO),
            last_cpu: Duration::ZERO,
            last_progress: started,
        }
    }

    pub fn excess(&mut self, job: &Job) -> Option<Termination> {
        let now = Instant::now();
        if now < self.next_reading {
            return None;
        }
        let Limits { time_limit, memory_limit, has_margin, is_by_the_clock, .. } = self.limits;
        let allowed = if has_margin { time_limit.saturating_mul(3) / 2 } else { time_limit };
        let elapsed = now - self.started;
        let usage = job.usage();
        self.next_reading = now + MEASURING_GAP.max(now.elapsed() * 10);
        let Some(usage) = usage else {
            return (elapsed > allowed).then_some(Termination::TooSlow(time_limit));
        };
        if usage.cpu != std::mem::replace(&mut self.last_cpu, usage.cpu) {
            self.last_progress = now;
        }
        let is_idle = now - self.last_progress >= IDLE_TIME;
        let factor = if is_idle { WAITING_FACTOR } else { STARVED_FACTOR };
        if usage.processes > MOST_PROCESSES {
            Some(Termination::TooManyProcesses)
        } else if usage.resident_bytes >> 20 >= memory_limit {
            Some(Termination::TooMuchMemory(memory_limit))
        } else if is_by_the_clock {
            (elapsed > allowed).then_some(Termination::TooSlow(time_limit))
        } else if usage.cpu.saturating_sub(*self.earlier.get_or_insert(usage.cpu)) > allowed {
            Some(Termination::TooSlow(time_limit))
        } else {
            (elapsed > time_limit.saturating_mul(factor)).then_some(Termination::Waiting(elapsed))
        }
    }
}
