//! What every stage knows of the file that is being read.

use super::{Error, Format, Message, Reader, Result};
use crate::error::ErrorKind;
use crate::util::watch::Watch;

#[derive(Clone, Copy)]
pub(super) struct File<'a> {
    pub name: &'a str,
    pub format: Format,
    pub reader: &'a Reader<'a>,
}

impl<'a> File<'a> {
    pub fn message(self, line: Option<usize>, text: impl Into<String>) -> Message {
        Message::new(self.name, line, text)
    }

    pub fn past_limit(self, line: usize, what: &str) -> Error {
        self.message(Some(line), format!("{what}, which is the limit")).error(ErrorKind::TooLarge)
    }

    pub fn is_word(self, field: &str) -> bool {
        self.reader.spelling.word(self.reader.stripped(field)).is_ok()
    }

    pub fn watch(self) -> Watch<'a> {
        Watch::new(self.reader.stop)
    }

    #[inline]
    pub fn spend(self, watch: &mut Watch, work: usize) -> Result<()> {
        watch.spend(work).map_err(|halt| Error::from_engine(self.name, halt))
    }
}
