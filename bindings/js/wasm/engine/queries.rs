//! The questions that a `Dictionary` answers about ladders.

use serde_json::json;
use wordladder::wordlist::Words;
use wordladder::{Query, Searcher, Verdict};

use super::dictionary::as_strs;
use super::ladders::describe;
use crate::answer::{Answer, reply};
use crate::boundary::ask_caller;
use crate::request::Request;

export!(length, solve, within, cheapest, trace, verify, neighbors);

/// Reads the dictionary, the ends and the rules that every query starts with.
fn ask(request: &Request, answer: impl FnOnce(&mut Searcher, &Words, &Query) -> Answer) -> Answer {
    let words = request.words()?;
    let begin = request.typed("begin", &words)?;
    let end = request.typed("end", &words)?;
    let rules = request.rules(&words)?;
    let query = rules.query(&begin, &end).stop(request.stop);
    Searcher::with_spare(|searcher| answer(searcher, &words, &query))
}

fn length(request: &Request) -> Answer {
    ask(request, |searcher, words, query| Ok(searcher.length(words.index(), query)?.into()))
}

fn solve(request: &Request) -> Answer {
    ask(request, |searcher, words, query| {
        describe(searcher.solve(words.index(), query)?, searcher.words_visited())
    })
}

fn within(request: &Request) -> Answer {
    ask(request, |searcher, words, query| {
        let (slack, limit) = (request.get("slack")?, request.get("limit")?);
        reply(&searcher.within(words.index(), query, slack, limit)?)
    })
}

fn cheapest(request: &Request) -> Answer {
    ask(request, |searcher, words, query| {
        let found = if request.get("hasCost")? {
            searcher.cheapest(words.index(), query, |from, to| ask_caller(&[from, to]))?
        } else {
            words.need_numbers()?;
            searcher.cheapest_by_rarity(words.index(), query)?
        };
        Ok(json!(found.map(|found| json!({"ladder": found.ladder, "cost": found.cost}))).into())
    })
}

fn trace(request: &Request) -> Answer {
    ask(request, |searcher, words, query| {
        let trace = searcher.trace(words.index(), query)?;
        let levels = trace.levels().map(|level| {
            json!({"fromBegin": level.from_begin, "meets": level.meets, "words": level.words})
        });
        Ok(serde_json::Value::from_iter(levels).into())
    })
}

fn verify(request: &Request) -> Answer {
    let words = request.words()?;
    let ladder = request.all_typed("ladder", &words)?;
    let ladder = as_strs(&ladder);
    let require = request.text("require")?.parse()?;
    let verdict =
        Searcher::with_spare(|searcher| searcher.verify(words.index(), &ladder, require))?;
    Ok(json!({
        "valid": verdict.fault_at().is_none(),
        "shortest": verdict == Verdict::Shortest,
        "faultAt": verdict.fault_at(),
        "description": verdict.describe(&ladder, words.index().steps()),
    })
    .into())
}

fn neighbors(request: &Request) -> Answer {
    let words = request.words()?;
    let word = request.typed("word", &words)?;
    reply(&Searcher::with_spare(|searcher| searcher.neighbors(words.index(), &word))?)
}
