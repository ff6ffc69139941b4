//! The ways to make a `Dictionary`.

use serde_json::json;
use wordladder::wordlist::{Spelling, Words};
use wordladder::{Dictionary, DictionaryBuilder, Index, IndexBuilder, Steps};

use super::handles::keep;
use crate::answer::{Answer, Failure, Outcome, reply};
use crate::request::{Field, Request, Values};

export!(build, open, edited, missing);

fn build(request: &Request) -> Answer {
    let normalizes = request.get("normalizes")?;
    let steps: Steps = request.text("steps")?.parse()?;
    steps.check_letters(request.get("letters")?)?;
    let mut spelling = Spelling::new();
    for [name, value] in request.get::<Vec<&str>>("settings")?.as_chunks().0 {
        spelling = spelling.set(name.parse()?, value)?;
    }
    let empty = Index::lazy(&Dictionary::default()).with_spelling(spelling);
    let mut builder = DictionaryBuilder::new();
    if request.get::<Option<Values>>("lentWords")?.is_some() {
        let exact = Words::new(empty.clone(), false);
        let lent =
            collect(request, ["lentWords", "lentNumbers"], DictionaryBuilder::new(), &exact)?;
        builder.numbers_from(lent.with_spelling(spelling));
    }
    let like = as_read(request, Words::new(empty, normalizes))?;
    let words = collect(request, ["words", "numbers"], builder, &like)?.with_steps(steps);
    with_extras(request, &like, |builder| Ok(builder.build(&words)?.with_spelling(spelling)))
}

fn open(request: &Request) -> Answer {
    let words = Words::new(Index::from_bytes(request.get("saved")?)?, request.get("normalizes")?);
    describe(as_read(request, words)?, Vec::new())
}

/// With what the other module's reader said of their numbers.
fn as_read(request: &Request, words: Words) -> Outcome<Words> {
    Ok(match request.get("aboutNumbers")? {
        Some(reason) => words.with_reason_for_no_numbers(reason, request.get("areNumbersInDoubt")?),
        None => words,
    })
}

fn edited(request: &Request) -> Answer {
    let old = request.words()?;
    let add = collect(request, ["words", "numbers"], DictionaryBuilder::new(), &old)?;
    let remove = Dictionary::new(request.keys("remove", &old)?)?;
    with_extras(request, &old, |builder| builder.edit(old.index(), &add, &remove))
}

fn missing(request: &Request) -> Answer {
    let words = request.words()?;
    reply(&words.index().missing(&Dictionary::new(request.keys("words", &words)?)?)?)
}

/// Reads the fields of some words and of their numbers, which may be empty. The words are spelled
/// as `like` spells.
fn collect(
    request: &Request,
    [words, numbers]: [&str; 2],
    mut builder: DictionaryBuilder,
    like: &Words,
) -> Outcome<Dictionary> {
    let mut numbers = request.get::<Values>(numbers)?.map(f64::read);
    let mut add = |word: &str| match numbers.next() {
        Some(number) => builder.add_with_number(word, number.unwrap_or(f64::NAN)),
        None => builder.add(word),
    };
    // Those that the other module has read come as lines, and are spelled already.
    if let Ok(lines) = request.get::<&[u8]>(words) {
        let lines = str::from_utf8(lines).map_err(|_| Failure::in_field(words))?;
        lines.split_terminator('\n').try_for_each(add)?;
    } else {
        for word in request.get::<Values>(words)? {
            let word = like.typed(<&str>::read(word).ok_or_else(|| Failure::in_field(words))?)?;
            Words::check_entry(&word)?;
            add(&word)?;
        }
    }
    Ok(builder.build_until(request.stop)?)
}

fn with_extras(
    request: &Request,
    like: &Words,
    build: impl FnOnce(&IndexBuilder) -> wordladder::Result<Index>,
) -> Answer {
    let budget = request.get::<Option<usize>>("tableBudget")?;
    let (index, notes) = IndexBuilder::new()
        .stop(request.stop)
        .labels(request.get::<Vec<usize>>("labels")?)
        .tables(request.get::<Vec<usize>>("tables")?)
        .table_budget(budget.unwrap_or(IndexBuilder::DEFAULT_BUDGET_MIB).saturating_mul(1 << 20))
        .with_notes(build)?;
    describe(like.with_index(index), notes)
}

fn describe(words: Words, notes: Vec<String>) -> Answer {
    let index = words.index();
    Ok(json!({
        "size": index.len(),
        "steps": index.steps().to_string(),
        "wordLengths": Vec::from_iter(index.word_lengths()),
        "notes": notes,
        "handle": keep(words.clone())?,
    })
    .into())
}
