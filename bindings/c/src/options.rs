//! The rules of a query.

use std::ffi::{c_char, c_int};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use engine::{Query, Require};

use crate::boundary::{Status, given, guard, invalid, text};

/// Neither end need be listed: LintCode's rule, and the default.
pub const WORDLADDER_REQUIRE_NONE: c_int = 0;
/// The last word must be listed: LeetCode's rule.
pub const WORDLADDER_REQUIRE_END: c_int = 1;
/// Both ends must be listed.
pub const WORDLADDER_REQUIRE_BOTH: c_int = 2;

/// Rules for any number of queries. New options restrict nothing.
#[derive(Default)]
pub struct Options {
    require: Require,
    avoid: Vec<String>,
    max_length: Option<usize>,
    timeout: Option<Duration>,
    cancelled: AtomicBool,
}

impl Options {
    pub(crate) fn apply<T>(&self, query: Query, run: impl FnOnce(&Query) -> T) -> T {
        let avoid: Vec<&str> = self.avoid.iter().map(String::as_str).collect();
        let query = query.require(self.require).avoid(&avoid).cancel_on(&self.cancelled);
        let query = query.max_length(self.max_length.unwrap_or(usize::MAX));
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        run(&deadline.map_or(query, |deadline| query.deadline(deadline)))
    }
}

/// Never null.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_options_new() -> Box<Options> {
    Box::default()
}

/// Says which ends must be listed, by one of the WORDLADDER_REQUIRE constants.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_options_require(options: Option<&mut Options>, ends: c_int) -> Status {
    guard(|| {
        given(options, "options")?.require = match ends {
            WORDLADDER_REQUIRE_NONE => Require::None,
            WORDLADDER_REQUIRE_END => Require::End,
            WORDLADDER_REQUIRE_BOTH => Require::Both,
            _ => return Err(invalid("ends is not one of the WORDLADDER_REQUIRE constants")),
        };
        Ok(())
    })
}

/// Adds a word to keep out of the ladders.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordladder_options_avoid(
    options: Option<&mut Options>,
    word: *const c_char,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for the string.
        given(options, "options")?.avoid.push(unsafe { text(word, "word") }?.to_owned());
        Ok(())
    })
}

/// Finds no ladder of more than this many words.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_options_max_length(
    options: Option<&mut Options>,
    words: usize,
) -> Status {
    guard(|| given(options, "options").map(|options| options.max_length = Some(words)))
}

/// Gives each query this long, from when it is called. UINT64_MAX is as good as no limit.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_options_timeout(
    options: Option<&mut Options>,
    microseconds: u64,
) -> Status {
    let timeout = Some(Duration::from_micros(microseconds));
    guard(|| given(options, "options").map(|options| options.timeout = timeout))
}

/// While `cancelled` is true, queries with these options stop with WORDLADDER_CANCELLED. Any thread
/// may call this while they run.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_options_cancel(options: Option<&Options>, cancelled: bool) -> Status {
    guard(|| {
        given(options, "options")?.cancelled.store(cancelled, Ordering::Relaxed);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wordladder_options_free(options: Option<Box<Options>>) {
    drop(options);
}
