//! Word lists in JSON: an array of words or of records, or an object whose keys are the words.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::collector::{Collector, Place};
use super::{Column, Error, Result, Setting, numbers};
use crate::util::text::quote;

pub(super) fn read(text: &str, list: &mut Collector) -> Result<()> {
    // The parser's messages count lines by LF alone.
    let with_line_feeds =
        text.contains('\r').then(|| text.replace("\r\n", "\n").replace('\r', "\n"));
    let mut json = serde_json::Deserializer::from_str(with_line_feeds.as_deref().unwrap_or(text));
    let mut entries = Entries { list, failure: None, has_noted_a_choice: false };
    let parsed = json.deserialize_any(&mut entries).and_then(|()| json.end());
    let Entries { list, failure, .. } = entries;
    parsed.map_err(|error| {
        failure.unwrap_or_else(|| list.message(Some(error.line()), error.to_string()).refusal())
    })
}

struct Entries<'a, 'c> {
    list: &'a mut Collector<'c>,
    /// The parser can carry only text, so a typed error waits here.
    failure: Option<Error>,
    has_noted_a_choice: bool,
}

impl Entries<'_, '_> {
    fn add<E: de::Error>(&mut self, word: &str, number: Option<f64>) -> std::result::Result<(), E> {
        let place = Place { text: word, ..Place::NOWHERE };
        let added = self.list.spend(16).and_then(|()| self.list.entry(word.trim(), number, place));
        added.map_err(|error| {
            self.failure = Some(error);
            E::custom("stopped")
        })
    }

    fn add_record<E: de::Error>(&mut self, record: Record) -> std::result::Result<(), E> {
        let reader = self.list.reader;
        let Some(word) = record.word else {
            return Err(E::custom(match &reader.column {
                Some(column) => format!("this record has no text in {column}"),
                None => "this record has no text member to be its word".to_owned(),
            }));
        };
        if let Some(column) = reader
            .number_column
            .as_ref()
            .filter(|_| !record.has_number_column && self.list.lines_seen() == 0)
        {
            return Err(E::custom(format!("the first record has no {column}")));
        }
        let is_a_word = |(_, text): &(Column, String)| reader.spelling.word(text).is_ok();
        if let Some((other, _)) =
            record.other_text.filter(|other| !self.has_noted_a_choice && is_a_word(other))
        {
            self.has_noted_a_choice = true;
            let text = format!(
                "each record's first text, such as {}, was taken as its word",
                quote(&word)
            );
            self.list.notes.push(
                self.list
                    .message(None, text)
                    .advise("to take another, pass", other.remedy(Setting::Column)),
            );
        }
        self.add(&word, record.number)
    }
}

impl<'de> Visitor<'de> for &mut Entries<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array of words or records, or an object whose keys are the words")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<(), A::Error> {
        let reader = self.list.reader;
        let columns = Some([reader.column.as_ref(), reader.number_column.as_ref()]);
        while let Some(item) = items.next_element_seed(Skim { columns })? {
            match item {
                Value::Text(word) => self.add(&word, None)?,
                Value::Record(record) => self.add_record(record)?,
                _ => return Err(de::Error::custom("expected a word in quotes, or a record")),
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> std::result::Result<(), A::Error> {
        let (mut keys, mut wraps_a_list) = (0, false);
        while let Some(word) = members.next_key::<String>()? {
            let value = members.next_value_seed(Skim { columns: None })?;
            self.add(&word, value.number())?;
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
    Text(String),
    Record(Record),
    Nested,
    Other,
}

impl Value {
    fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => numbers::plain(text),
            _ => None,
        }
    }
}

#[derive(Default)]
struct Record {
    word: Option<String>,
    number: Option<f64>,
    has_number_column: bool,
    /// The first text after the word, which might have been meant instead.
    other_text: Option<(Column, String)>,
}

type Columns<'a> = [Option<&'a Column>; 2];

impl Record {
    fn take(
        &mut self,
        [words, numbers]: Columns,
        place: usize,
        name: Option<String>,
        value: Value,
    ) {
        let is = |column: &Column| column.is(place, name.as_deref());
        let (is_word, is_number) = (words.is_some_and(is), numbers.is_some_and(is));
        self.has_number_column |= is_number;
        match value {
            Value::Text(text) if is_word => self.word = Some(text),
            Value::Number(digits) if is_word => self.word = Some(digits.to_string()),
            value if is_number => self.number = value.number(),
            value if value.number().is_some() => {
                self.number = if numbers.is_none() { value.number() } else { self.number }
            }
            Value::Text(text) if words.is_none() && self.word.is_none() => self.word = Some(text),
            Value::Text(text) if words.is_none() && self.other_text.is_none() => {
                self.other_text = Some((Column::at(place, name), text));
            }
            _ => {}
        }
    }
}

/// Reads a value. Given columns, it takes an array or object as a record, and otherwise skips it.
#[derive(Clone, Copy)]
struct Skim<'a> {
    columns: Option<Columns<'a>>,
}

impl<'de> DeserializeSeed<'de> for Skim<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> std::result::Result<Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Skim<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_f64<E>(self, number: f64) -> std::result::Result<Value, E> {
        Ok(Value::Number(number))
    }

    fn visit_i64<E>(self, number: i64) -> std::result::Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> std::result::Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_str<E>(self, text: &str) -> std::result::Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_bool<E>(self, _: bool) -> std::result::Result<Value, E> {
        Ok(Value::Other)
    }

    fn visit_unit<E>(self) -> std::result::Result<Value, E> {
        Ok(Value::Other)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<Value, A::Error> {
        let Some(columns) = self.columns else {
            return IgnoredAny.visit_seq(items).map(|_| Value::Nested);
        };
        let mut record = Record::default();
        for place in 0.. {
            let Some(value) = items.next_element_seed(Skim { columns: None })? else { break };
            record.take(columns, place, None, value);
        }
        Ok(Value::Record(record))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> std::result::Result<Value, A::Error> {
        let Some(columns) = self.columns else {
            return IgnoredAny.visit_map(members).map(|_| Value::Nested);
        };
        let mut record = Record::default();
        for place in 0.. {
            let Some(name) = members.next_key()? else { break };
            record.take(
                columns,
                place,
                Some(name),
                members.next_value_seed(Skim { columns: None })?,
            );
        }
        Ok(Value::Record(record))
    }
}
