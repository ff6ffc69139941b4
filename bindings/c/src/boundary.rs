//! What every call does at the boundary: checks pointers, and turns errors and panics into a status.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::fmt::Display;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

use engine::ErrorKind;

/// How a call ended. Later releases may add codes; treat any that you do not know as a failure.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(non_camel_case_types)]
pub enum Status {
    /// Done. "No ladder" is an answer too, of length 0.
    WORDLADDER_OK = 0,
    /// A null pointer, bad UTF-8, an empty or overlong word, or a value out of range.
    WORDLADDER_INVALID_ARGUMENT = 1,
    /// The input is past a stated limit.
    WORDLADDER_TOO_LARGE = 2,
    WORDLADDER_TIMED_OUT = 3,
    WORDLADDER_CANCELLED = 4,
    /// Reading or writing a file failed.
    WORDLADDER_IO = 5,
    /// The file is truncated, damaged, newer than this release, or not an index.
    WORDLADDER_BAD_INDEX = 6,
    /// A fault in the library.
    WORDLADDER_INTERNAL = 7,
    /// The word list cannot be read as it is. The message names the line, and any setting that helps.
    WORDLADDER_BAD_LIST = 8,
    WORDLADDER_OUT_OF_WORK = 9,
    /// Saving would replace a list that the words were read from, or a file that is not an index.
    WORDLADDER_WOULD_REPLACE = 10,
}

pub struct Failure(Status, String);

pub type Outcome<T = ()> = Result<T, Failure>;

impl From<engine::Error> for Failure {
    fn from(error: engine::Error) -> Self {
        Self::new(error.kind(), error)
    }
}

impl From<engine::wordlist::Error> for Failure {
    fn from(error: engine::wordlist::Error) -> Self {
        Self::new(error.kind(), error)
    }
}

impl Failure {
    fn new(kind: ErrorKind, error: impl Display) -> Self {
        let status = match kind {
            ErrorKind::BadList => Status::WORDLADDER_BAD_LIST,
            ErrorKind::OutOfWork => Status::WORDLADDER_OUT_OF_WORK,
            ErrorKind::InvalidWord | ErrorKind::InvalidCount | ErrorKind::InvalidOption => {
                Status::WORDLADDER_INVALID_ARGUMENT
            }
            ErrorKind::TooLarge => Status::WORDLADDER_TOO_LARGE,
            ErrorKind::TimedOut => Status::WORDLADDER_TIMED_OUT,
            ErrorKind::Cancelled => Status::WORDLADDER_CANCELLED,
            ErrorKind::Io => Status::WORDLADDER_IO,
            ErrorKind::WouldReplaceInput | ErrorKind::WouldReplaceFile => {
                Status::WORDLADDER_WOULD_REPLACE
            }
            ErrorKind::NotAnIndex
            | ErrorKind::NewerIndex
            | ErrorKind::TruncatedIndex
            | ErrorKind::DamagedIndex => Status::WORDLADDER_BAD_INDEX,
            _ => Status::WORDLADDER_INTERNAL,
        };
        Self(status, error.to_string())
    }
}

thread_local!(static MESSAGE: RefCell<CString> = RefCell::default());

/// Why the last call that failed on this thread did so. Never null, and valid until the next
/// failure on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn wordladder_error() -> *const c_char {
    MESSAGE.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

pub fn guard(call: impl FnOnce() -> Outcome) -> Status {
    let panicked = |_| Err(Failure(Status::WORDLADDER_INTERNAL, "the library panicked".into()));
    let Err(Failure(status, text)) = catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(panicked)
    else {
        return Status::WORDLADDER_OK;
    };
    // A thread that is ending has nowhere to keep the message.
    let _ = MESSAGE.try_with(|message| message.replace(CString::new(text).unwrap_or_default()));
    status
}

pub fn invalid(what: impl Display) -> Failure {
    Failure(Status::WORDLADDER_INVALID_ARGUMENT, what.to_string())
}

pub fn given<T>(pointer: Option<T>, name: impl Display) -> Outcome<T> {
    pointer.ok_or_else(|| invalid(format_args!("{name} is null")))
}

/// `pointer` must be null, or point to a NUL-terminated string that lasts for `'a`.
pub unsafe fn text<'a>(pointer: *const c_char, name: impl Display) -> Outcome<&'a str> {
    given((!pointer.is_null()).then_some(()), &name)?;
    // SAFETY: it is not null, and the caller vouches for the rest.
    let text = unsafe { CStr::from_ptr(pointer) }.to_str();
    text.map_err(|_| invalid(format_args!("{name} is not UTF-8")))
}

/// `words` must be null, or point to `count` pointers that are each as [`text`] takes.
pub unsafe fn texts<'a>(
    words: *const *const c_char,
    count: usize,
    name: &str,
) -> Outcome<impl Iterator<Item = Outcome<&'a str>>> {
    given((count == 0 || !words.is_null()).then_some(()), name)?;
    // SAFETY: the caller vouches for the pointers.
    Ok((0..count).map(move |at| unsafe { text(*words.add(at), format_args!("{name}[{at}]")) }))
}

/// As [`guard`], for a call that has a result.
pub fn answer<T>(out: Option<&mut MaybeUninit<T>>, call: impl FnOnce() -> Outcome<T>) -> Status {
    guard(|| {
        given(out, "out")?.write(call()?);
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(guard(|| panic!("on purpose")), Status::WORDLADDER_INTERNAL);
        assert_eq!(MESSAGE.take().as_c_str(), c"the library panicked");
    }
}
