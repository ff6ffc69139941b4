//! The stages that a file goes through.

use std::io::Read;
use std::path::Path;

use super::choose::{self, Findings};
use super::collector::Collector;
use super::decode::{Decoded, check_size, encoding_of_affixes};
use super::file::File;
use super::format::Kind;
use super::{
    Encoding, Error, Format, Message, Reader, Remedy, Result, Setting, WordList, apply, english,
};
use crate::error::ErrorKind;
use crate::files::affix_file;

impl Reader<'_> {
    /// Reads the file at `path`. An index of its words then refuses to save or export over it.
    ///
    /// # Errors
    /// If it cannot be read, is past a limit, is mostly not words, or can be read in several ways.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<WordList> {
        let path = path.as_ref();
        let name = path.display().to_string();
        let bytes = std::fs::File::open(path).map_err(|error| Error::io(&name, error))?;
        check_size(&name, bytes.metadata().map_or(0, |about| about.len()))?;
        let is_hunspell = self.format.is_none_or(|format| format.kind == Kind::Hunspell);
        let mut list = match affix_file(path)
            .filter(|affixes| self.encoding.is_none() && is_hunspell && affixes.is_file())
        {
            Some(affixes) => {
                Self { encoding: Some(encoding_of_affixes(&affixes)?), ..self.clone() }
                    .read(&name, bytes)
            }
            None => self.read(&name, bytes),
        }?;
        list.dictionary.provenance.files.protect(path, "a list that the words came from");
        Ok(list)
    }

    /// Reads `bytes` as a file of this `name`, which gives the format and appears in messages.
    ///
    /// # Errors
    /// As [`open`](Self::open).
    pub fn read(&self, name: &str, bytes: impl Read) -> Result<WordList> {
        self.after_other_lists(|reader| reader.read_alone(name, bytes))
    }

    fn read_alone(&self, name: &str, bytes: impl Read) -> Result<WordList> {
        let format = self.format.unwrap_or_else(|| Format::of_name(name));
        let file = File { name, format, reader: self };
        let mut decoded = Decoded::new(name, bytes, format, self.encoding.unwrap_or_default());
        decoded.hold_start()?;
        let start = decoded.text()?.to_owned();
        let read = read_text(file, &mut decoded);
        // The first lines have gone, unless the whole text is held.
        let text = decoded
            .text()
            .ok()
            .filter(|_| decoded.first_line == 1 && decoded.bytes().len() >= start.len());
        let tried = |message: Message| {
            message.retain_remedies(|it| gives_words(it, file, text.unwrap_or(&start)))
        };
        let mut list = read.map_err(|error| error.reworded(tried))?;
        list.notes = list.notes.into_iter().map(tried).collect();
        Ok(list)
    }

    /// The built-in English list, whose copyright notice is [`ENGLISH_NOTICE`](super::ENGLISH_NOTICE).
    /// A word's number says how familiar it is, from 5 down to 1, and is 0 if a game hides the word.
    ///
    /// # Errors
    /// Only as [`stop`](Self::stop) says.
    pub fn english(&self) -> Result<WordList> {
        self.after_other_lists(english::read)
    }
}

fn read_text(file: File, decoded: &mut Decoded) -> Result<WordList> {
    if file.reader.all_fields && (file.reader.first_field || file.reader.column.is_some()) {
        let text =
            "all the fields cannot be read together with one column, or with the first field";
        return Err(file.message(None, text).error(ErrorKind::InvalidOption));
    }
    let mut found = Findings::default();
    let layout = loop {
        match choose::layout(file, decoded.text()?, decoded.has_ended, &mut found)? {
            Some(layout) => break layout,
            None => decoded.hold_all(file)?,
        }
    };
    let mut list = Collector::new(file, found);
    apply::layout(&layout, decoded, &mut list)?;
    list.finish()
}

/// Whether `text` is read once `remedy` is followed. Only a remedy about its layout can fail.
fn gives_words(Remedy { setting, value }: &Remedy, file: File, text: &str) -> bool {
    use Setting::{AllFields, Column, FirstField, Separator, Strip};
    if !matches!(setting, AllFields | Column | FirstField | Separator | Strip) {
        return true;
    }
    let reader = Reader { letters: None, without: Vec::new(), ..file.reader.clone() };
    let read = |reader: Reader| {
        let format = Format { is_gzipped: false, ..file.format };
        let mut decoded = Decoded::new(file.name, text.as_bytes(), format, Encoding::default());
        decoded
            .hold_start()
            .and_then(|()| read_text(File { reader: &reader, ..file }, &mut decoded))
            .is_ok()
    };
    reader.set(*setting, value.as_deref().unwrap_or("true")).is_ok_and(read)
}
