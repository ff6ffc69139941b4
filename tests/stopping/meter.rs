//! Counts a call's memory accesses, whether or not the call reports them.
//!
//! `check` has LLVM call the functions at the end of this file before each load and store. A load
//! from the cancellation flag is a look at it, so one run shows every stretch between two looks.
//! The clock is read at the same looks. Calls of `memcpy` and `memset` are not counted.

use std::backtrace::Backtrace;
use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, Ordering};

/// The most accesses between two looks: some tens of microseconds.
pub const LONGEST_STRETCH: u64 = 100_000;

thread_local! {
    static FLAG: AtomicBool = const { AtomicBool::new(false) };
    static IS_ON: Cell<bool> = const { Cell::new(false) };
    static ACCESSES: Cell<u64> = const { Cell::new(0) };
    static LAST_LOOK: Cell<u64> = const { Cell::new(0) };
    static STRETCH: Cell<u64> = const { Cell::new(LONGEST_STRETCH) };
    static RAISE_AT: Cell<u64> = const { Cell::new(0) };
    static OVERRUNS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub struct Reading<T> {
    pub outcome: T,
    pub accesses: u64,
    /// Where it was, each time that a stretch grew too long.
    pub overruns: Vec<String>,
}

/// Sets another bound than [`LONGEST_STRETCH`], for this thread.
pub fn allow_stretch(accesses: u64) {
    STRETCH.set(accesses);
}

pub fn stretch() -> u64 {
    STRETCH.get()
}

/// Runs `call` with a flag that is raised after `raise_at` accesses.
pub fn measure<T>(raise_at: u64, call: impl FnOnce(&AtomicBool) -> T) -> Reading<T> {
    FLAG.with(|flag| {
        flag.store(false, Ordering::Relaxed);
        ACCESSES.set(0);
        LAST_LOOK.set(0);
        RAISE_AT.set(raise_at);
        IS_ON.set(true);
        let outcome = call(flag);
        IS_ON.set(false);
        Reading { outcome, accesses: ACCESSES.get(), overruns: OVERRUNS.take() }
    })
}

#[inline(always)]
fn count(address: *const u8) {
    if !IS_ON.get() {
        return;
    }
    let now = ACCESSES.get() + 1;
    ACCESSES.set(now);
    FLAG.with(|flag| {
        if now == RAISE_AT.get() {
            flag.store(true, Ordering::Relaxed);
        }
        // Once the flag is up, another look only shows that the first was ignored or put off.
        if std::ptr::addr_eq(address, flag) && now <= RAISE_AT.get() {
            LAST_LOOK.set(now);
        }
    });
    if now - LAST_LOOK.get() == STRETCH.get() {
        IS_ON.set(false);
        note_overrun();
        IS_ON.set(true);
    }
}

#[inline(never)]
fn note_overrun() {
    let trace = Backtrace::force_capture().to_string();
    let places = trace.lines().filter_map(|line| line.trim().strip_prefix("at "));
    let is_ours = |place: &&str| {
        !["/rustc/", "/registry/", "meter.rs"].iter().any(|other| place.contains(other))
    };
    let places = Vec::from_iter(places.filter(is_ours).take(3));
    OVERRUNS.with_borrow_mut(|overruns| overruns.push(places.join(" < ")));
}

macro_rules! hooks {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name(address: *const u8) {
            count(address);
        }
    )*};
}

hooks!(
    __sanitizer_cov_load1 __sanitizer_cov_load2 __sanitizer_cov_load4
    __sanitizer_cov_load8 __sanitizer_cov_load16
    __sanitizer_cov_store1 __sanitizer_cov_store2 __sanitizer_cov_store4
    __sanitizer_cov_store8 __sanitizer_cov_store16
);
