//! Word lists in JSON.

use serde_json::Value;

use crate::wordlist::Result;
use crate::wordlist::choose::{JsonLayout, Part, Selector};
use crate::wordlist::collector::Collector;
use crate::wordlist::skipped::Place;
use crate::wordlist::syntax::json::Json;
use crate::wordlist::syntax::numbers;

pub(super) fn read(text: &str, layout: &JsonLayout, list: &mut Collector) -> Result<()> {
    let file = list.file;
    let json = Json { text, is_lines: layout.is_lines, is_cut_short: false };
    // The numbers may be in a list of their own, so they are read first.
    let mut all_numbers = Vec::new();
    if let Some(Selector { list: path, part }) = &layout.numbers {
        json.for_each(file, path, &mut |_, item| {
            all_numbers.push(number(part.of(item)));
            Ok(())
        })?;
    }
    let Selector { list: path, part } = &layout.words;
    let mut next = 0;
    json.for_each(file, path, &mut |key, item| {
        let number = all_numbers.get(next).copied().flatten();
        next += 1;
        let mut add =
            |word: &str| list.entry(word.trim(), number, Place { text: word, ..Place::NOWHERE });
        match (key, part.of(item)) {
            _ if next <= layout.rows_above => Ok(()),
            (Some(key), _) if *part == Part::Key => add(key),
            (_, Value::String(word)) if !word.is_empty() => add(word),
            (_, Value::Number(digits)) if file.reader.column.is_some() => add(&digits.to_string()),
            (_, Value::String(_) | Value::Null) => Ok(()),
            _ if file.reader.all_fields => Ok(()),
            (_, Value::Number(_) | Value::Bool(_)) if *part != Part::Whole => add(""),
            _ => Err(file.message(None, "expected a word in quotes").refusal()),
        }
    })
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| numbers::plain(value.as_str()?))
}
