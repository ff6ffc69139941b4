//! What a file's name says of its contents.

use std::str::FromStr;

use crate::error::{Error, ErrorKind};

/// How a file is laid out. It parses from an extension, such as `csv` or `json.gz`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub(super) layout: Layout,
    pub(super) is_gzipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Lines,
    Table,
    Json,
    Array,
    Hunspell,
}

impl Layout {
    fn of(extension: &str) -> Option<Self> {
        Some(match extension {
            "txt" => Self::Lines,
            "csv" | "tsv" => Self::Table,
            "json" => Self::Json,
            "js" | "ts" | "py" => Self::Array,
            "dic" => Self::Hunspell,
            _ => return None,
        })
    }
}

impl Format {
    pub(super) fn of_name(name: &str) -> Self {
        let name = name.to_ascii_lowercase();
        let inner = name.strip_suffix(".gz");
        let extension = inner.unwrap_or(&name).rsplit_once('.').map(|(_, extension)| extension);
        Self {
            layout: extension.and_then(Layout::of).unwrap_or(Layout::Lines),
            is_gzipped: inner.is_some(),
        }
    }

    /// The extension that means `layout` in a file that is packed as this one is.
    pub(super) fn extension_for(self, layout: Layout) -> String {
        let extension = match layout {
            Layout::Lines => "txt",
            Layout::Table => "csv",
            Layout::Json => "json",
            Layout::Array => "js",
            Layout::Hunspell => "dic",
        };
        format!("{extension}{}", if self.is_gzipped { ".gz" } else { "" })
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(extension: &str) -> Result<Self, Error> {
        let extension = extension.trim_start_matches('.').to_ascii_lowercase();
        if extension == "gz"
            || Layout::of(extension.strip_suffix(".gz").unwrap_or(&extension)).is_some()
        {
            return Ok(Self::of_name(&format!(".{extension}")));
        }
        let known = "a format is txt, csv, tsv, json, js, ts, py or dic, with or without .gz";
        Err(Error::new(ErrorKind::InvalidOption, known))
    }
}
