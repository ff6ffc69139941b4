//! A reader's options by name, so that every binding offers the same ones.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use super::syntax::numbers::Decimal;
use super::{Reader, Spelling};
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
    Without,
    NumbersFrom,
    Separator,
    Decimal,
    KeepCase,
    AllowCoarse,
    RankColumn,
}

/// What a program needs to offer a [`Setting`] as an option of its own.
#[derive(Debug)]
#[non_exhaustive]
#[doc(hidden)]
pub struct About {
    setting: Setting,
    name: &'static str,
    /// The kind of its value.
    pub takes: Takes,
    /// What it bears on.
    pub scope: Scope,
    /// One line for a user.
    pub help: &'static str,
}

/// The kind of a setting's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Takes {
    /// `true` or `false`.
    Switch,
    /// Text of the sort that this placeholder names.
    Text(&'static str),
    /// A column's name, or its place from 1.
    Column,
    /// The path of another list.
    List,
    /// The same, and each use adds one.
    Lists,
}

/// What a setting bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Scope {
    /// How a file is laid out, which says nothing of the built-in list.
    File,
    /// The entries of any list.
    Entries,
    /// How words are spelled, typed ones included.
    Spelling,
}

const SETTINGS: &[About] = &[
    About {
        setting: Setting::SkipCapitalized,
        name: "skip_capitalized",
        takes: Takes::Switch,
        scope: Scope::Entries,
        help: "Leave out entries that have a capital, such as names",
    },
    About {
        setting: Setting::Without,
        name: "without",
        takes: Takes::Lists,
        scope: Scope::Entries,
        help: "Leave out the words of another list (repeats)",
    },
    About {
        setting: Setting::NumbersFrom,
        name: "numbers_from",
        takes: Takes::List,
        scope: Scope::Entries,
        help: "Give the words the numbers that they have in another list; english is the built-in one",
    },
    About {
        setting: Setting::FirstField,
        name: "first_field",
        takes: Takes::Switch,
        scope: Scope::Entries,
        help: "Take each line's first word, as in a list with definitions",
    },
    About {
        setting: Setting::AllFields,
        name: "all_fields",
        takes: Takes::Switch,
        scope: Scope::Entries,
        help: "Take every word of each line, or every cell of each row",
    },
    About {
        setting: Setting::Strip,
        name: "strip",
        takes: Takes::Text("CHARS"),
        scope: Scope::Entries,
        help: "Take these characters off each word's ends, as in cord%",
    },
    About {
        setting: Setting::Column,
        name: "column",
        takes: Takes::Column,
        scope: Scope::File,
        help: "The column of the words, by its name in the header or from 1",
    },
    About {
        setting: Setting::NumberColumn,
        name: "number_column",
        takes: Takes::Column,
        scope: Scope::File,
        help: "The column of their numbers",
    },
    About {
        setting: Setting::RankColumn,
        name: "rank_column",
        takes: Takes::Column,
        scope: Scope::File,
        help: "Instead, a column of ranks, in which 1 is the most familiar",
    },
    About {
        setting: Setting::Separator,
        name: "separator",
        takes: Takes::Text("CHAR"),
        scope: Scope::File,
        help: "What separates a table's cells: one character, tab or space",
    },
    About {
        setting: Setting::Decimal,
        name: "decimal",
        takes: Takes::Text("MARK"),
        scope: Scope::File,
        help: "The decimal mark of a table's numbers: a point or a comma",
    },
    About {
        setting: Setting::KeepCase,
        name: "keep_case",
        takes: Takes::Switch,
        scope: Scope::Spelling,
        help: "Keep capitals, so that bO and bo are different words",
    },
    About {
        setting: Setting::Allow,
        name: "allow",
        takes: Takes::Text("CHARS"),
        scope: Scope::Spelling,
        help: "Count these apostrophes, hyphens or dots as letters",
    },
    About {
        setting: Setting::Language,
        name: "language",
        takes: Takes::Text("TAG"),
        scope: Scope::Spelling,
        help: "Lower-case by this language's rules; tr, az and el have their own",
    },
    About {
        setting: Setting::AllowCoarse,
        name: "allow_coarse",
        takes: Takes::Switch,
        scope: Scope::Spelling,
        help: "Let a game show English's coarse words, for a language in which they are innocent",
    },
    About {
        setting: Setting::Encoding,
        name: "encoding",
        takes: Takes::Text("LABEL"),
        scope: Scope::File,
        help: "The list's encoding, such as latin1 [default: UTF-8, or what a byte-order mark or a .aff says]",
    },
    About {
        setting: Setting::Format,
        name: "format",
        takes: Takes::Text("EXTENSION"),
        scope: Scope::File,
        help: "Read the list as if its name ended in this, such as csv or json.gz",
    },
];

impl Setting {
    /// Every setting, in a good order for a page of help.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> {
        SETTINGS.iter().map(|about| about.setting)
    }

    /// What it takes and does.
    #[doc(hidden)]
    pub fn about(self) -> &'static About {
        SETTINGS.iter().find(|about| about.setting == self).expect("each setting has a row")
    }

    /// Its name in snake case, such as `first_field`.
    pub fn name(self) -> &'static str {
        self.about().name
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
        let setting = Self::all().find(|setting| setting.name() == name);
        setting.ok_or_else(|| invalid(format!("{} is not a setting", quote(name))))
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
        let switch = || switch(setting, value);
        let spelling = self.spelling;
        Ok(match setting {
            Setting::Separator => Self { separator: Some(separator(value)?), ..self },
            Setting::Decimal => Self { decimal: Some(decimal(value)?), ..self },
            Setting::Allow | Setting::Language | Setting::KeepCase | Setting::AllowCoarse => {
                self.spelling(spelling.set(setting, value)?)
            }
            Setting::Column => self.column(value.parse()?),
            Setting::Encoding => self.encoding(value.parse()?),
            Setting::FirstField => self.first_field(switch()?),
            Setting::Format => self.format(value.parse()?),
            Setting::NumberColumn => self.number_column(value.parse()?),
            Setting::RankColumn => self.rank_column(value.parse()?),
            Setting::SkipCapitalized => self.skip_capitalized(switch()?),
            Setting::AllFields => self.all_fields(switch()?),
            Setting::Strip => self.strip(value),
            Setting::Without | Setting::NumbersFrom => self.set_path(setting, value)?,
        })
    }

    /// As [`set`](Self::set), for a setting that names another list. That list is read along with
    /// the main one, and its notes come first.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidOption`] for any other setting.
    #[doc(hidden)]
    pub fn set_path(mut self, setting: Setting, path: impl Into<PathBuf>) -> Result<Self> {
        match setting {
            Setting::Without => self.other_lists.without.push(path.into()),
            Setting::NumbersFrom => self.other_lists.numbers_from = Some(path.into()),
            _ => return Err(invalid(format!("{} takes no path", setting.name()))),
        }
        Ok(self)
    }
}

impl Spelling {
    /// As [`Reader::set`]. A setting of another [`Scope`] changes nothing.
    ///
    /// # Errors
    /// As [`Reader::set`].
    #[doc(hidden)]
    pub fn set(self, setting: Setting, value: &str) -> Result<Self> {
        match setting {
            Setting::Allow => self.allow(value),
            Setting::Language => self.language(value),
            Setting::KeepCase => Ok(self.keep_case(switch(setting, value)?)),
            Setting::AllowCoarse => Ok(self.allow_coarse(switch(setting, value)?)),
            _ => Ok(self),
        }
    }
}

fn separator(value: &str) -> Result<u8> {
    match value.as_bytes() {
        b"tab" | br"\t" => Ok(b'\t'),
        b"space" => Ok(b' '),
        &[byte] if !byte.is_ascii_alphanumeric() && !b"\"\r\n".contains(&byte) => Ok(byte),
        _ => Err(invalid("a separator is tab, space or a mark of ASCII, such as |".to_owned())),
    }
}

fn decimal(value: &str) -> Result<Decimal> {
    match value {
        "." => Ok(Decimal::Point),
        "," => Ok(Decimal::Comma),
        _ => Err(invalid("a decimal mark is . or ,".to_owned())),
    }
}

fn switch(setting: Setting, value: &str) -> Result<bool> {
    value.parse().map_err(|_| invalid(format!("{} takes true or false", setting.name())))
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
