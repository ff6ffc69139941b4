//! Writes files so that nothing is lost.

mod guard;
mod output;
mod replace;

pub use guard::Guard;
#[cfg(feature = "wordlist")]
pub(crate) use guard::affix_file;
use output::Output;
pub(crate) use replace::Replacement;
