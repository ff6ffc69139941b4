//! A reader's options by name, so that every door offers the same ones.

use std::fmt;
use std::str::FromStr;

use super::Reader;
use crate::error::{Error, ErrorKind, Result};
use crate::util::text::{escape, quote};

/// One of a [`Reader`]'s settings. It parses from its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Setting {
    Allow,
    Column,
    Encoding,
    FirstField,
    Format,
    Language,
    NumberColumn,
    SkipCapitalized,
    AllFields,
    Strip,
}

/// In the order of the enum.
const NAMES: &[(Setting, &str)] = &[
    (Setting::Allow, "allow"),
    (Setting::Column, "column"),
    (Setting::Encoding, "encoding"),
    (Setting::FirstField, "first_field"),
    (Setting::Format, "format"),
    (Setting::Language, "language"),
    (Setting::NumberColumn, "number_column"),
    (Setting::SkipCapitalized, "skip_capitalized"),
    (Setting::AllFields, "all_fields"),
    (Setting::Strip, "strip"),
];

impl Setting {
    /// Its name in snake case, such as `first_field`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub(super) fn on(self) -> Remedy {
        Remedy { setting: self, value: None }
    }

    pub(super) fn to(self, value: impl ToString) -> Remedy {
        Remedy { setting: self, value: Some(value.to_string()) }
    }
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match NAMES.iter().find(|(_, known)| *known == name) {
            Some(&(setting, _)) => Ok(setting),
            None => Err(invalid(format!("{} is not a setting", quote(name)))),
        }
    }
}

impl Reader<'_> {
    /// Sets an option from its text. A switch takes `true` or `false`.
    ///
    /// ```
    /// use wordladder::wordlist::Reader;
    ///
    /// let reader = Reader::new().set("first_field".parse()?, "true")?;
    /// assert!(reader.read("words", "cold not warm".as_bytes())?.dictionary.words().eq(["cold"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::InvalidOption`] if `value` is not one that the setting takes.
    pub fn set(self, setting: Setting, value: &str) -> Result<Self> {
        let switch = || {
            value.parse().map_err(|_| invalid(format!("{} takes true or false", setting.name())))
        };
        let spelling = self.spelling;
        Ok(match setting {
            Setting::Allow => self.spelling(spelling.allow(value)?),
            Setting::Column => self.column(value.parse()?),
            Setting::Encoding => self.encoding(value.parse()?),
            Setting::FirstField => self.first_field(switch()?),
            Setting::Format => self.format(value.parse()?),
            Setting::Language => self.spelling(spelling.language(value)?),
            Setting::NumberColumn => self.number_column(value.parse()?),
            Setting::SkipCapitalized => self.skip_capitalized(switch()?),
            Setting::AllFields => self.all_fields(switch()?),
            Setting::Strip => self.strip(value),
        })
    }
}

fn invalid(message: String) -> Error {
    Error::new(ErrorKind::InvalidOption, message)
}

/// A setting that would change how a file is read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedy {
    /// Which.
    pub setting: Setting,
    /// What to set it to, unless it is a switch, or an encoding that only the user can know.
    pub value: Option<String>,
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => {
                let literal = escape(&serde_json::json!(value).to_string());
                write!(f, "{}={literal}", self.setting.name())
            }
            None if self.setting == Setting::Encoding => f.write_str("encoding"),
            None => write!(f, "{}=true", self.setting.name()),
        }
    }
}
