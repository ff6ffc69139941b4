//! What reading a list gives.

use super::Message;
use crate::dictionary::Dictionary;

/// A list that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WordList {
    /// Its words, and their numbers.
    pub dictionary: Dictionary,
    /// Whether the file has numbers, even if none was kept.
    pub has_numbers: bool,
    /// What its user should know: what was skipped, for one thing.
    pub notes: Vec<Message>,
    pub(super) about_numbers: Option<Message>,
}
