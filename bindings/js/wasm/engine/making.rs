//! The ways to make a `Dictionary`.

use std::sync::Mutex;

use serde_json::json;
use wordladder::wordlist::Spelling;
use wordladder::{Dictionary, DictionaryBuilder, Index, IndexBuilder};

use super::dictionary::Words;
use super::handles::keep;
use crate::call::{Answer, Call};

export!(build, open, edited, missing);

fn build(call: &mut Call) -> Answer {
    let normalizes = call.flag();
    let spelling = Spelling::new().language(call.text())?.allow(call.text())?;
    let steps = call.text().parse()?;
    let mut like = Words { index: Index::lazy(&Dictionary::default()), normalizes: false };
    let mut builder = DictionaryBuilder::new();
    if call.flag() {
        builder.numbers_from(collect(call, DictionaryBuilder::new(), &like)?);
    }
    like = Words { index: like.index.with_spelling(spelling), normalizes };
    let words = collect(call, builder, &like)?.with_steps(steps);
    with_extras(call, normalizes, |builder| Ok(builder.build(&words)?.with_spelling(spelling)))
}

fn open(call: &mut Call) -> Answer {
    let normalizes = call.flag();
    describe(Words { index: Index::from_bytes(call.bytes())?, normalizes }, Vec::new())
}

fn edited(call: &mut Call) -> Answer {
    let words = call.words()?;
    let add = collect(call, DictionaryBuilder::new(), &words)?;
    let remove = collect(call, DictionaryBuilder::new(), &words)?;
    with_extras(call, words.normalizes, |builder| builder.edit(&words.index, &add, &remove))
}

fn missing(call: &mut Call) -> Answer {
    let words = call.words()?;
    Ok(json!(words.index.missing(&collect(call, DictionaryBuilder::new(), &words)?)?).into())
}

/// Reads a list of numbers, which may be empty, and then the words. They are spelled as `like` spells.
fn collect(
    call: &mut Call,
    mut builder: DictionaryBuilder,
    like: &Words,
) -> wordladder::Result<Dictionary> {
    let mut numbers = call.list(Call::number).into_iter();
    for _ in 0..call.len() {
        let word = like.typed(call.text())?;
        match numbers.next().flatten() {
            Some(number) => builder.add_with_number(&word, number)?,
            None => builder.add(&word)?,
        }
    }
    builder.build_until(call.stop)
}

/// Reads which labels and tables to build.
fn with_extras(
    call: &mut Call,
    normalizes: bool,
    build: impl FnOnce(IndexBuilder) -> wordladder::Result<Index>,
) -> Answer {
    let notes = Mutex::new(Vec::new());
    let keep_note = |note: &str| {
        if let Ok(mut notes) = notes.lock() {
            notes.push(note.to_owned());
        }
    };
    let mut builder = IndexBuilder::new().stop(call.stop).notes(&keep_note);
    builder = builder.labels(call.list(Call::size).into_iter().flatten());
    builder = builder.tables(call.list(Call::size).into_iter().flatten());
    if let Some(mebibytes) = call.size() {
        builder = builder.table_budget(mebibytes.saturating_mul(1 << 20));
    }
    let index = build(builder)?;
    describe(Words { index, normalizes }, notes.into_inner().unwrap_or_default())
}

fn describe(words: Words, notes: Vec<String>) -> Answer {
    let index = words.index.clone();
    let lengths = Vec::from_iter(index.word_lengths());
    Ok(json!([keep(words)?, index.len(), index.steps().to_string(), lengths, notes]).into())
}
