//! Chooses among the lists in source code.

use crate::wordlist::file::File;
use crate::wordlist::format::Kind;
use crate::wordlist::syntax::code::{self, Role};
use crate::wordlist::syntax::fields;
use crate::wordlist::{Column, Result, Setting};

#[derive(Default)]
struct List<'t> {
    start: usize,
    name: &'t str,
    texts: usize,
    words: usize,
    has_records: bool,
    has_rows: bool,
}

/// Where the lists to read start, in order. `None` if text that only looked like code has none.
pub(super) fn lists(file: File, text: &str) -> Result<Option<Vec<usize>>> {
    let mut lists = std::collections::BTreeMap::new();
    code::for_each_quoted(text, file, |quoted| {
        let (start, name) = quoted.list;
        let list = lists.entry(start).or_insert(List { start, name, ..List::default() });
        list.has_records |= quoted.role == Role::InRecord;
        list.has_rows |= quoted.role == Role::LaterInRow;
        let first = if quoted.role == Role::Split {
            fields::split(&quoted.text).next()
        } else {
            Some(quoted.text.trim())
        };
        if quoted.role != Role::LaterInRow {
            list.texts += 1;
            list.words += usize::from(first.is_some_and(|first| file.is_word(first)));
        }
        Ok(())
    })?;
    // Python's `__all__` and the like are about the code.
    let mut lists = Vec::from_iter(lists.into_values().filter(|list| !list.name.starts_with("__")));
    if lists.iter().any(|list| list.words > 0) {
        lists.retain(|list| list.words > 0 && (list.has_records || 2 * list.words >= list.texts));
    }
    let names = Vec::from_iter(lists.iter().map(|list| list.name));
    let reader = file.reader;
    let picked = reader
        .column
        .as_ref()
        .map(|it| it.place_among(names.iter().copied()).filter(|&at| at < names.len()));
    let chosen = match picked {
        Some(Some(at)) => &lists[at..=at],
        None if lists.len() <= 1 || reader.all_fields => &lists[..],
        _ => {
            let message =
                file.message(None, format!("the code has {} lists of words", lists.len()));
            let offered = Column::offer_each(message, Column::TO_PICK, 0..names.len(), &names);
            return Err(offered.advise("to take all, pass", Setting::AllFields.on()).refusal());
        }
    };
    if chosen.iter().any(|list| list.has_records) {
        let text = "the brackets hold records, and not words; save them as JSON";
        return Err(file.message(None, text).refusal());
    }
    if chosen.iter().any(|list| list.has_rows) && !reader.all_fields && !reader.first_field {
        return Err(file
            .message(None, "the list holds rows of several texts")
            .advise("to take the first of each, pass", Setting::FirstField.on())
            .advise("to take all, pass", Setting::AllFields.on())
            .refusal());
    }
    if chosen.is_empty() && matches!(file.format.kind, Kind::Code(_)) {
        let text =
            "the code has no list of quoted words; if the file is not code, end its name with .txt";
        return Err(file.message(None, text).refusal());
    }
    Ok((!chosen.is_empty()).then(|| chosen.iter().map(|list| list.start).collect()))
}
