//! The questions that a `Dictionary` answers about ladders.

use std::cell::Cell;
use std::ops::ControlFlow;

use serde_json::json;
use wordladder::{Query, Searcher, Verdict};

use super::dictionary::{Words, as_strs};
use super::ladders::describe;
use crate::boundary::ask_caller;
use crate::call::{Answer, Call};

export!(length, solve, within, cheapest, trace, verify, neighbors);

/// Lends the one searcher. A callback that searches meanwhile gets a new one.
pub fn with_searcher<T>(work: impl FnOnce(&mut Searcher) -> T) -> T {
    thread_local!(static SEARCHER: Cell<Option<Box<Searcher>>> = const { Cell::new(None) });
    let mut searcher = SEARCHER.take().unwrap_or_default();
    let done = work(&mut searcher);
    SEARCHER.set(Some(searcher));
    done
}

/// Reads the dictionary, the ends and the rules that every query starts with.
fn ask(
    call: &mut Call,
    answer: impl FnOnce(&mut Searcher, &Words, &Query, &mut Call) -> Answer,
) -> Answer {
    let words = call.words()?;
    let begin = words.typed(call.text())?;
    let end = words.typed(call.text())?;
    let rules = call.rules(&words)?;
    let query = rules.query(&begin, &end).stop(call.stop);
    with_searcher(|searcher| answer(searcher, &words, &query, call))
}

fn length(call: &mut Call) -> Answer {
    ask(call, |searcher, words, query, _| Ok(searcher.length(&words.index, query)?.into()))
}

fn solve(call: &mut Call) -> Answer {
    ask(call, |searcher, words, query, _| describe(searcher.solve(&words.index, query)?))
}

fn within(call: &mut Call) -> Answer {
    ask(call, |searcher, words, query, call| {
        let slack = call.size().unwrap_or(0);
        let limit = call.size().unwrap_or(usize::MAX);
        let mut found = Vec::new();
        searcher.for_each_within(&words.index, query, slack, |ladder| {
            if found.len() < limit {
                found.push(json!(ladder));
            }
            if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(serde_json::Value::Array(found).into())
    })
}

fn cheapest(call: &mut Call) -> Answer {
    ask(call, |searcher, words, query, call| {
        let found = if call.flag() {
            searcher.cheapest(&words.index, query, |from, to| ask_caller(&[from, to]))?
        } else {
            words.need_numbers()?;
            searcher.cheapest_by_rarity(&words.index, query)?
        };
        Ok(json!(found.map(|found| json!({"ladder": found.ladder, "cost": found.cost}))).into())
    })
}

fn trace(call: &mut Call) -> Answer {
    ask(call, |searcher, words, query, _| {
        let trace = searcher.trace(&words.index, query)?;
        let levels = trace.levels().map(|level| {
            json!({"fromBegin": level.from_begin, "meets": level.meets, "words": level.words})
        });
        Ok(serde_json::Value::from_iter(levels).into())
    })
}

fn verify(call: &mut Call) -> Answer {
    let words = call.words()?;
    let ladder = call.all_typed(&words)?;
    let ladder = as_strs(&ladder);
    let require = call.text().parse()?;
    let verdict = with_searcher(|searcher| searcher.verify(&words.index, &ladder, require))?;
    Ok(json!({
        "valid": verdict.fault_at().is_none(),
        "shortest": verdict == Verdict::Shortest,
        "faultAt": verdict.fault_at(),
        "description": verdict.describe(&ladder, words.index.steps()),
    })
    .into())
}

fn neighbors(call: &mut Call) -> Answer {
    let words = call.words()?;
    let word = words.typed(call.text())?;
    Ok(json!(with_searcher(|searcher| searcher.neighbors(&words.index, &word))?).into())
}
