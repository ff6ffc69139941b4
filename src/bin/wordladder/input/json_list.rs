//! Word lists in JSON: an array of words, or an object whose keys are the words.

use std::fmt;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

/// Gives `add` each word and its number.
pub fn read(
    text: &str,
    add: &mut dyn FnMut(&str, Option<f64>) -> anyhow::Result<()>,
) -> serde_json::Result<()> {
    let mut json = serde_json::Deserializer::from_str(text);
    json.deserialize_any(Entries(add))?;
    json.end()
}

struct Entries<'a>(&'a mut dyn FnMut(&str, Option<f64>) -> anyhow::Result<()>);

impl<'de> Visitor<'de> for Entries<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array of words, or an object whose keys are the words")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut words: A) -> Result<(), A::Error> {
        while let Some(word) = words.next_element::<String>()? {
            self.0(word.trim(), None).map_err(de::Error::custom)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let (mut keys, mut wraps_a_list) = (0, false);
        while let Some((word, value)) = entries.next_entry::<String, Value>()? {
            let number = value.as_f64().or_else(|| super::fields::number(value.as_str()?));
            self.0(word.trim(), number).map_err(de::Error::custom)?;
            (keys, wraps_a_list) = (keys + 1, value.is_array() || value.is_object());
        }
        if keys == 1 && wraps_a_list {
            return Err(de::Error::custom(
                "the words are inside a key, and must be at the top level",
            ));
        }
        Ok(())
    }
}
