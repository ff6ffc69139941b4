//! What a file's name says of its contents.

use std::str::FromStr;

use super::syntax::languages::{LANGUAGES, Language};
use crate::error::{Error, ErrorKind};

/// How a file is laid out. It parses from an extension, such as `csv` or `json.gz`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub(super) kind: Kind,
    pub(super) is_gzipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Csv,
    Tsv,
    Json,
    JsonLines,
    Code(&'static Language),
    Hunspell,
}

const EXTENSIONS: [(&str, Kind); 7] = [
    ("txt", Kind::Plain),
    ("csv", Kind::Csv),
    ("tsv", Kind::Tsv),
    ("json", Kind::Json),
    ("jsonl", Kind::JsonLines),
    ("ndjson", Kind::JsonLines),
    ("dic", Kind::Hunspell),
];

fn extensions() -> impl Iterator<Item = (&'static str, Kind)> {
    let of =
        |it: &'static Language| it.extensions.split(' ').map(move |name| (name, Kind::Code(it)));
    EXTENSIONS.into_iter().chain(LANGUAGES.iter().flat_map(of))
}

fn kind_of(extension: &str) -> Option<Kind> {
    extensions().find(|(known, _)| *known == extension).map(|(_, kind)| kind)
}

impl Format {
    pub(super) fn of_name(name: &str) -> Self {
        let name = name.to_ascii_lowercase();
        let inner = name.strip_suffix(".gz");
        let extension = inner.unwrap_or(&name).rsplit_once('.').map(|(_, extension)| extension);
        Self {
            kind: extension.and_then(kind_of).unwrap_or(Kind::Plain),
            is_gzipped: inner.is_some(),
        }
    }

    /// An extension that parses to this format.
    pub(super) fn extension(self) -> String {
        let known = extensions().find(|&(_, kind)| kind == self.kind);
        let packing = if self.is_gzipped { ".gz" } else { "" };
        format!("{}{packing}", known.map_or("txt", |(extension, _)| extension))
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(extension: &str) -> Result<Self, Error> {
        let extension = extension.trim_start_matches('.').to_ascii_lowercase();
        if extension == "gz" || kind_of(extension.trim_end_matches(".gz")).is_some() {
            return Ok(Self::of_name(&format!(".{extension}")));
        }
        let known = Vec::from_iter(extensions().map(|(extension, _)| extension)).join(", ");
        Err(Error::new(
            ErrorKind::InvalidOption,
            format!("a format is one of {known}, with or without .gz"),
        ))
    }
}
