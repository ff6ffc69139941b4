//! Reads word lists. The engine's module gets the words.

use serde_json::json;
use wordladder::wordlist::{Message, Reader, Remedy, Setting};

use crate::call::{Answer, Call, Failure};

export!(read);

fn read(call: &mut Call) -> Answer {
    let mut reader = Reader::new().stop(call.stop);
    for [name, value] in call.list(Call::text).as_chunks().0 {
        reader = reader.set(name.parse()?, value)?;
    }
    if let Some(letters) = call.size() {
        reader = reader.letters(letters);
    }
    let list = reader.read(call.text(), call.bytes());
    let list = list.map_err(|error| Failure::new(error.kind(), worded(error.message())))?;
    let words = Vec::from_iter(list.dictionary.words());
    // JSON has no infinity.
    let number = |word: &String| Some(list.dictionary.number(word)?.clamp(f64::MIN, f64::MAX));
    let numbers = list.has_numbers.then(|| Vec::from_iter(words.iter().map(number)));
    let notes = Vec::from_iter(list.notes.iter().map(worded));
    Ok(json!([words.join("\n"), numbers, notes]).into())
}

/// With its remedies as JavaScript options.
fn worded(message: &Message) -> String {
    message.worded_all(|Remedy { setting, value, .. }| {
        let mut parts = setting.name().split('_');
        let mut name = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            name += &(part[..1].to_uppercase() + &part[1..]);
        }
        match value {
            Some(value) => format!("{name}: {}", json!(value)),
            None if *setting == Setting::Encoding => name,
            None => format!("{name}: true"),
        }
    })
}
