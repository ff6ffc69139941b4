//! Small tools that know nothing of words.

pub(crate) mod id_buffer;
pub(crate) mod parallel;
pub(crate) mod replace;
pub(crate) mod sparse;
pub(crate) mod text;
pub(crate) mod watch;
