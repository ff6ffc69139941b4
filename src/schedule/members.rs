//! A JSON object's members, read so that writing them again loses nothing.
//!
//! `serde_json::Value` would keep only the last of a repeated key, and would round a long number.

use std::fmt;

use hashbrown::HashSet;
use serde_core::de::{Deserialize, DeserializeOwned, Deserializer, Error as _, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Error, Result, json};

use crate::util::text::quote;

/// As deep as `serde_json` reads.
const MOST_DEPTH: usize = 128;

/// Each key, with the text of its value.
pub(super) struct Members<'a>(Vec<(String, &'a RawValue)>);

/// Keys that the format does not name, each with its value as JSON on one line. They are their
/// writer's, and are kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct OtherKeys(Vec<(String, String)>);

impl<'a> Members<'a> {
    pub fn take_text(&mut self, key: &str) -> Option<&'a str> {
        let at = self.0.iter().position(|(name, _)| name == key)?;
        Some(self.0.remove(at).1.get())
    }

    /// The value of `key`, if it is there and of this type.
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        serde_json::from_str(self.take_text(key)?).ok()
    }

    /// Those that have not been taken.
    pub fn others(self) -> Result<OtherKeys> {
        self.on_one_line(0)
    }

    fn on_one_line(self, depth: usize) -> Result<OtherKeys> {
        let member = |(key, value)| Ok((key, on_one_line(value, depth + 1)?));
        self.0.into_iter().map(member).collect::<Result<_>>().map(OtherKeys)
    }
}

fn on_one_line(value: &RawValue, depth: usize) -> Result<String> {
    let text = value.get();
    if depth > MOST_DEPTH {
        Err(Error::custom("its values are nested too deeply"))
    } else if text.starts_with('{') {
        let members = serde_json::from_str::<Members>(text)?.on_one_line(depth)?;
        Ok(format!("{{{}}}", Vec::from_iter(members.written()).join(",")))
    } else if text.starts_with('[') {
        let items: Vec<&RawValue> = serde_json::from_str(text)?;
        let items = items.into_iter().map(|item| on_one_line(item, depth + 1));
        Ok(format!("[{}]", items.collect::<Result<Vec<_>>>()?.join(",")))
    } else {
        Ok(text.to_owned())
    }
}

impl OtherKeys {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    /// Each as `"key":value`.
    pub fn written(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(key, value)| format!("{}:{value}", json!(key)))
    }
}

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(json: D) -> std::result::Result<Self, D::Error> {
        json.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> std::result::Result<Self, M::Error> {
        let mut keys = HashSet::new();
        while let Some(key) = map.next_key::<String>()? {
            if !keys.insert(key.clone()) {
                return Err(M::Error::custom(format_args!("the key {} is repeated", quote(&key))));
            }
            self.0.push((key, map.next_value()?));
        }
        Ok(self)
    }
}
