//! How a call crosses between JavaScript and Rust.
//!
//! This is no wasm-bindgen module, because that allows one instance. Here a list that runs out of
//! memory takes only its own instance with it.

#![allow(unsafe_code)]

use std::cell::Cell;

use wordladder::Stop;

use crate::answer::{Answer, Failure, Reply, to_json};
use crate::request::Request;

/// Arguments of more bytes than this are not worth keeping room for.
const KEPT_BYTES: usize = 1 << 16;

// SAFETY: `instance.ts` provides these, and they touch only the memory that they are shown.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn reply_json(start: *const u8, len: usize);
    safe fn reply_bytes(start: *const u8, len: usize);
    #[cfg(feature = "engine")]
    safe fn reply_ladders(handle: usize, bytes: usize, length: usize, visited: usize, count: f64);
    safe fn fail(start: *const u8, len: usize);
    safe fn is_time_up() -> bool;
    safe fn is_combining_mark(letter: u32) -> bool;
    /// Writes the text in NFC to `out`, and returns its bytes.
    fn compose(start: *const u8, len: usize, out: *mut u8, room: usize) -> usize;
    #[cfg(feature = "engine")]
    safe fn call_back(start: *const u8, len: usize) -> f64;
}

thread_local!(static ARGUMENTS: Cell<Vec<u8>> = const { Cell::new(Vec::new()) });

/// Where JavaScript is to write the next call's arguments.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn make_room(bytes: usize) -> *mut u8 {
    let mut arguments = ARGUMENTS.take();
    arguments.resize(bytes, 0);
    let start = arguments.as_mut_ptr();
    ARGUMENTS.set(arguments);
    start
}

/// Exports each `fn(&Request) -> Answer` under its name, after `op_`.
macro_rules! export {
    ($($name:ident),+ $(,)?) => {$(
        const _: () = {
            // SAFETY: nothing else has a name that starts so.
            #[allow(unsafe_code)]
            #[unsafe(export_name = concat!("op_", stringify!($name)))]
            extern "C" fn exported(has_deadline: bool) -> f64 {
                $crate::boundary::run($name, has_deadline)
            }
        };
    )+};
}

/// A number is returned, and any other answer is handed to the host.
pub fn run(operation: fn(&Request) -> Answer, has_deadline: bool) -> f64 {
    // A callback may call in again, so the arguments are taken and not borrowed.
    let arguments = ARGUMENTS.take();
    let stop = if has_deadline { Stop::NEVER.deadline_by(|| is_time_up()) } else { Stop::NEVER };
    let answer = operation(&Request::new(&arguments, stop));
    if arguments.len() <= KEPT_BYTES {
        ARGUMENTS.set(arguments);
    }
    match answer {
        Ok(Reply::Number(number)) => return number,
        Ok(Reply::Json(text)) => reply_json(text.as_ptr(), text.len()),
        #[cfg(feature = "engine")]
        Ok(Reply::Ladders { handle, bytes, length, visited, count }) => {
            reply_ladders(handle, bytes, length, visited, count);
        }
        Ok(Reply::Bytes(bytes)) => reply_bytes(bytes.as_ptr(), bytes.len()),
        Err(Failure { kind, message, details }) => {
            let text = to_json(&(kind, message, details));
            fail(text.as_ptr(), text.len());
        }
    }
    0.0
}

/// What the caller's function gives for these words, or NaN if it threw.
#[cfg(feature = "engine")]
pub fn ask_caller(words: &[&str]) -> f64 {
    let text = to_json(words);
    call_back(text.as_ptr(), text.len())
}

// SAFETY: the library's `wordlist/unicode.rs` declares it with this type.
#[unsafe(no_mangle)]
fn wordladder_host_is_combining_mark(letter: char) -> bool {
    is_combining_mark(letter.into())
}

// SAFETY: as above.
#[unsafe(no_mangle)]
fn wordladder_host_nfc(text: &str) -> String {
    // NFC makes UTF-8 at most three times as long.
    let mut out = vec![0; 3 * text.len()];
    // SAFETY: the host writes at most `room` bytes.
    let len = unsafe { compose(text.as_ptr(), text.len(), out.as_mut_ptr(), out.len()) };
    out.truncate(len);
    String::from_utf8(out).unwrap_or_default()
}
