//! Reads word lists. The engine's module gets the words.

use serde_json::{Value, json};
use wordladder::wordlist::{Reader, Setting, Takes, Words};

use crate::answer::{Answer, in_parts, numbers, option, worded};
use crate::request::Request;

export!(settings, read);

fn settings(_: &Request) -> Answer {
    let described = Setting::all().filter_map(|setting| {
        let takes = match setting.about().takes {
            Takes::Switch => "flag",
            Takes::Column => "column",
            Takes::Text(_) => "text",
            // There are no paths here.
            _ => return None,
        };
        Some(json!({"name": setting.name(), "option": option(setting), "takes": takes}))
    });
    Ok(Value::from_iter(described).into())
}

fn read(request: &Request) -> Answer {
    let mut reader = Reader::new().stop(request.stop);
    for [name, value] in request.get::<Vec<&str>>("settings")?.as_chunks().0 {
        reader = reader.set(name.parse()?, value)?;
    }
    if let Some(letters) = request.get("letters")? {
        reader = reader.letters(letters);
    }
    let list = reader.read(request.text("name")?, request.get::<&[u8]>("file")?)?;
    let words = Vec::from_iter(list.dictionary.words());
    let numbers = if list.has_numbers { numbers(&list.dictionary, &words) } else { Vec::new() };
    let notes = Vec::from_iter(list.notes.iter().map(worded));
    let details = Vec::from_iter(list.notes.iter().map(in_parts));
    let read = Words::of_list(&list);
    Ok(json!({
        "lines": words.join("\n"),
        "numbers": numbers,
        "notes": notes,
        "noteDetails": details,
        "aboutNumbers": read.need_numbers().err().map(|it| worded(it.message())),
        "areNumbersInDoubt": read.check_doubt().is_err(),
    })
    .into())
}
