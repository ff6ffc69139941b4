//! Small tools that know nothing of words.

pub(crate) mod array;
pub(crate) mod avx2;
pub(crate) mod bits;
pub(crate) mod fast_paths;
pub(crate) mod id_buffer;
pub(crate) mod mix;
pub(crate) mod parallel;
mod passes;
pub(crate) mod prefetch;
pub(crate) mod sort;
pub(crate) mod spare;
pub(crate) mod sparse;
pub(crate) mod text;
pub(crate) mod vector;
pub(crate) mod watch;
#[cfg(any(target_arch = "x86_64", test))]
pub(crate) mod width;
