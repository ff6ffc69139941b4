//! Word lists in JSON: an array of words, or an object whose keys are the words.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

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
            let number = if let Value::Number(number) = value { Some(number) } else { None };
            self.0(word.trim(), number).map_err(de::Error::custom)?;
            (keys, wraps_a_list) = (keys + 1, matches!(value, Value::Nested));
        }
        if keys == 1 && wraps_a_list {
            return Err(de::Error::custom(
                "the words are inside a key, and must be at the top level",
            ));
        }
        Ok(())
    }
}

/// All that is kept of a value, which may be of any size.
enum Value {
    Number(f64),
    Nested,
    Other,
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(super::fields::number(text).map_or(Value::Other, Value::Number))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Value, E> {
        Ok(Value::Other)
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Other)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Value, A::Error> {
        IgnoredAny.visit_seq(items).map(|_| Value::Nested)
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<Value, A::Error> {
        IgnoredAny.visit_map(members).map(|_| Value::Nested)
    }
}
