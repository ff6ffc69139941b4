//! The rules of a query.

use std::ffi::{c_char, c_int};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use engine::{Require, Rules, Stop};

use crate::boundary::{Outcome, Status, given, guard, invalid, text};

/// Neither end need be listed: LintCode's rule, and the default.
pub const WORDLADDER_REQUIRE_NONE: c_int = 0;
/// The last word must be listed: LeetCode's rule.
pub const WORDLADDER_REQUIRE_END: c_int = 1;
/// Both ends must be listed.
pub const WORDLADDER_REQUIRE_BOTH: c_int = 2;

/// Rules for any number of queries. New options restrict nothing.
#[derive(Default)]
pub struct Options {
    rules: Rules,
    max_work: Option<u64>,
    cancelled: AtomicBool,
}

impl Options {
    /// Null options restrict nothing.
    pub(crate) fn apply<T>(options: Option<&Self>, run: impl FnOnce(&Rules, Stop) -> T) -> T {
        let Some(Self { rules, max_work, cancelled }) = options else {
            return run(&Rules::new(), Stop::NEVER);
        };
        run(rules, max_work.iter().copied().fold(Stop::NEVER.cancel_on(cancelled), Stop::max_work))
    }
}

fn change(options: Option<&mut Options>, change: impl FnOnce(Rules) -> Rules) -> Outcome {
    let rules = &mut given(options, "options")?.rules;
    *rules = change(std::mem::take(rules));
    Ok(())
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
        let require = match ends {
            WORDLADDER_REQUIRE_NONE => Require::None,
            WORDLADDER_REQUIRE_END => Require::End,
            WORDLADDER_REQUIRE_BOTH => Require::Both,
            _ => return Err(invalid("ends is not one of the WORDLADDER_REQUIRE constants")),
        };
        change(options, |rules| rules.require(require))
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
        let word = unsafe { text(word, "word") }?;
        change(options, |rules| rules.avoid([word]))
    })
}

/// Finds no ladder of more than this many words.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_options_max_length(
    options: Option<&mut Options>,
    words: usize,
) -> Status {
    guard(|| change(options, |rules| rules.max_length(words)))
}

/// Gives each query this long, from when it is called. UINT64_MAX is as good as no limit.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_options_timeout(
    options: Option<&mut Options>,
    microseconds: u64,
) -> Status {
    guard(|| change(options, |rules| rules.timeout(Duration::from_micros(microseconds))))
}

/// Stops each query with WORDLADDER_OUT_OF_WORK after this many units of work, each a nanosecond or
/// two. Unlike a timeout, it does not depend on the load of the machine.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_options_max_work(options: Option<&mut Options>, units: u64) -> Status {
    guard(|| given(options, "options").map(|options| options.max_work = Some(units)))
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
