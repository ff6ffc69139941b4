//! The two ends of a search.

use crate::dictionary::WordId;

/// One end of a query. One that is not listed has no id, and is known by its text alone.
#[derive(Clone, Copy)]
pub(crate) struct End<'a> {
    pub text: &'a str,
    pub id: Option<WordId>,
}

/// The end that a search grows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Begin = 0,
    End = 1,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Begin { Self::End } else { Self::Begin }
    }
}
