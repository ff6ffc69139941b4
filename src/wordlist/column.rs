//! How a user names a column.

use std::fmt;
use std::str::FromStr;

use super::{Message, Setting};
use crate::error::{Error, ErrorKind};
use crate::util::text::quote;

/// A table's column, or a record's member. It parses from a number, which counts from 1, or from a
/// name, which means that the table has a header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column(Choice);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Choice {
    /// From 0.
    Place(usize),
    Name(String),
}

impl Column {
    pub(super) const TO_PICK: (&'static str, Setting) = ("to pick one, pass", Setting::Column);

    /// The column that has this name in the header, in any letter case, even if the name is digits.
    pub fn named(name: &str) -> Self {
        Self(Choice::Name(name.trim().to_owned()))
    }

    /// Adds to `message` the option that picks each of the first few `places`. That gives a column's
    /// name, unless it has none of its own or that would be taken for a place.
    pub(super) fn offer_each(
        message: Message,
        (lead, setting): (&'static str, Setting),
        places: impl IntoIterator<Item = usize>,
        names: &[&str],
    ) -> Message {
        let leads = std::iter::once(lead).chain(["or"; 11]);
        leads.zip(places).fold(message, |message, (lead, place)| {
            let name = names.get(place).and_then(|name| name.parse::<Self>().ok());
            let is_own = |name: &Self| name.place_among(names.iter().copied()) == Some(place);
            message.advise(
                lead,
                setting.to(name.filter(is_own).unwrap_or(Self(Choice::Place(place))).key()),
            )
        })
    }

    pub(super) fn is_named(&self) -> bool {
        matches!(self.0, Choice::Name(_))
    }

    /// What was typed for it. Digits can be the key of an object's member.
    pub(super) fn key(&self) -> String {
        match &self.0 {
            Choice::Place(place) => (place + 1).to_string(),
            Choice::Name(name) => name.clone(),
        }
    }

    /// Its place among the columns that have these names.
    pub(super) fn place_among<'n>(
        &self,
        mut names: impl Iterator<Item = &'n str>,
    ) -> Option<usize> {
        match &self.0 {
            Choice::Place(place) => Some(*place),
            Choice::Name(own) => names.position(|name| name.to_lowercase() == own.to_lowercase()),
        }
    }
}

impl FromStr for Column {
    type Err = Error;

    fn from_str(text: &str) -> crate::Result<Self> {
        match text.parse::<usize>() {
            Ok(place @ 1..) => Ok(Self(Choice::Place(place - 1))),
            Err(_) if !text.trim().is_empty() => Ok(Self::named(text)),
            _ => {
                Err(Error::new(ErrorKind::InvalidOption, "a column is a name, or a number from 1"))
            }
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Choice::Place(place) => write!(f, "column {}", place + 1),
            Choice::Name(name) => write!(f, "column {}", quote(name)),
        }
    }
}
