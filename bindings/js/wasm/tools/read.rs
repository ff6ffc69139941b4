//! Reads word lists. The engine's module gets the words.

use serde_json::{Value, json};
use wordladder::wordlist::{Reader, Setting, Takes, Words};

use crate::answer::{Answer, Reply, in_parts, number, option, worded};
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

/// A line of JSON, and then a line for each word. JavaScript passes those on without reading them.
fn read(request: &Request) -> Answer {
    let mut reader = Reader::new().stop(request.stop);
    for [name, value] in request.get::<Vec<&str>>("settings")?.as_chunks().0 {
        reader = reader.set(name.parse()?, value)?;
    }
    if let Some(letters) = request.get("letters")? {
        reader = reader.letters(letters);
    }
    let list = reader.read(request.text("name")?, request.get::<&[u8]>("file")?)?;
    let (mut lines, mut numbers) = (String::new(), Vec::new());
    for word in list.dictionary.words() {
        lines.extend([&word, "\n"]);
        numbers.extend(list.has_numbers.then(|| number(&list.dictionary, &word)));
    }
    let notes = Vec::from_iter(list.notes.iter().map(worded));
    let details = Vec::from_iter(list.notes.iter().map(in_parts));
    let read = Words::of_list(&list);
    let said = json!({
        "size": list.dictionary.len(),
        "numbers": numbers,
        "notes": notes,
        "noteDetails": details,
        "aboutNumbers": read.need_numbers().err().map(|it| worded(it.message())),
        "areNumbersInDoubt": read.check_doubt().is_err(),
    });
    Ok(Reply::Bytes([&said.to_string(), "\n", &lines].concat().into()))
}
