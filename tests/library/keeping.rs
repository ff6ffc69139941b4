//! What a new index keeps of an old one, and what it says of the rest.

use std::sync::Mutex;

use wordladder::*;

use crate::{bytes_of, english, index_of, shapes};

/// What `build` makes, and its builder's notes.
fn noted(build: impl FnOnce(IndexBuilder) -> Result<Index>) -> (Index, Vec<String>) {
    let notes = Mutex::new(Vec::new());
    let keep = |note: &str| notes.lock().unwrap().push(note.to_owned());
    let index = build(IndexBuilder::new().notes(&keep)).unwrap();
    (index, notes.into_inner().unwrap())
}

fn numbered(words: &[(&str, f64)]) -> Dictionary {
    let mut builder = DictionaryBuilder::new();
    for &(word, number) in words {
        builder.add_with_number(word, number).unwrap();
    }
    builder.build()
}

#[test]
fn an_edit_keeps_what_was_prepared_unless_it_changes_something() {
    let words = [shapes::block(3, 3), shapes::block(3, 4)].concat();
    let words = numbered(&Vec::from_iter(words.iter().map(|word| (word.as_str(), 1.0))));
    let old = IndexBuilder::new().tables([3, 4]).labels([3, 4]).build(&words).unwrap();
    let none = f64::NAN;
    for (add, remove, changes) in [
        (&[("aaa", none)][..], "zzz", false),
        (&[("aaa", 1.0)], "aaa", false),
        (&[("aaa", none)], "aaa", true),
        (&[("aaa", 2.0)], "zzzz", true),
        (&[("zzz", none)], "zzz", true),
        (&[("aaaa", none)], "aaa", true),
    ] {
        let remove = Dictionary::new([remove]).unwrap();
        let (new, mut notes) = noted(|builder| builder.edit(&old, &numbered(add), &remove));
        let is_unnumbered = new.number(add[0].0).unwrap().is_none();
        assert_eq!(notes.pop_if(|note| note.contains("no number")).is_some(), is_unnumbered);
        let note = "dropped the tables and labels of 3-letter words, because those words changed";
        assert_eq!(notes, Vec::from_iter(changes.then_some(note)), "{add:?}");
        assert_eq!(bytes_of(&new) != bytes_of(&old), changes, "{add:?}");
        assert!(new.statistics(4).unwrap().table_bytes > 0);
    }
}

#[test]
fn labels_too_near_their_budget_to_forecast_are_built_as_far_as_they_fit() {
    let words = [english(3), english(4)].concat();
    let dictionary = Dictionary::new(&words).unwrap();
    let labelled = |letters: &[usize]| {
        IndexBuilder::new().labels(letters.iter().copied()).build(&dictionary).unwrap()
    };
    let size = labelled(&[3, 4]).heap_size() - index_of(&words).heap_size();
    let just_too_little = size - 4 * (words.len() + 2) - 4;
    for threads in [1, 2] {
        let (index, notes) = noted(|builder| {
            builder.threads(threads).labels([3, 4]).label_budget(just_too_little).build(&dictionary)
        });
        assert!(bytes_of(&index) == bytes_of(&labelled(&[4])));
        assert!(matches!(&notes[..], [note] if note.starts_with("no labels for 3-letter words")));
    }
    let unheard = IndexBuilder::new().labels([3, 4]).label_budget(just_too_little);
    assert_eq!(unheard.build(&dictionary).unwrap_err().kind(), ErrorKind::TooLarge);
}
