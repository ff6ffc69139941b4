//! Writes files so that nothing is lost.

mod replace;

pub(crate) use replace::Replacement;
