//! Studies a whole graph, which comes as a saved index.

use std::cell::RefCell;

use serde_json::{Value, json};
use wordladder::wordlist::Words;
use wordladder::{Index, Matrix};

use crate::answer::{Answer, Failure, Outcome, Reply, reply, to_json};
use crate::request::Request;

export!(study, uniform_pairs, statistics, diameter, pairs_by_length, centrality, matrix, export);

thread_local!(static STUDIED: RefCell<Option<Index>> = const { RefCell::new(None) });

/// The other calls are about this index, until another takes its place.
fn study(request: &Request) -> Answer {
    STUDIED.take();
    STUDIED.set(Some(Index::from_bytes(request.get("saved")?)?));
    Ok(0.into())
}

/// The index, and the word length that names a graph of it, or none for every graph.
fn some_graph(request: &Request) -> Outcome<(Index, Option<usize>)> {
    let index = STUDIED.with_borrow(Clone::clone).ok_or_else(|| Failure::in_field("saved"))?;
    let letters = index.steps().check_letters(request.get("letters")?)?;
    Ok((index, letters))
}

fn one_graph(request: &Request) -> Outcome<(Index, usize)> {
    let (index, letters) = some_graph(request)?;
    Ok((index.clone(), Words::new(index, false).one_graph(letters)?))
}

fn uniform_pairs(request: &Request) -> Answer {
    let (index, letters) = some_graph(request)?;
    let pairs = index.uniform_pairs(letters, request.get("seed")?, request.stop)?;
    reply(&Vec::from_iter(pairs.take(request.get("n")?)))
}

fn statistics(request: &Request) -> Answer {
    let (index, letters) = one_graph(request)?;
    let found = index.statistics(letters)?;
    Ok(json!({
        "words": found.words,
        "edges": found.edges,
        "components": found.components,
        "isolated": found.isolated,
        "largestComponent": found.largest_component,
        "maxDegree": found.max_degree,
        "tableBytes": found.table_bytes,
        "fullTableBytes": found.full_table_bytes,
    })
    .into())
}

fn diameter(request: &Request) -> Answer {
    let (index, letters) = one_graph(request)?;
    let found = index.diameter_until(letters, 1, request.stop)?;
    Ok(json!(found.map(|found| json!({"steps": found.steps, "ends": found.farthest_pair}))).into())
}

fn pairs_by_length(request: &Request) -> Answer {
    let (index, letters) = one_graph(request)?;
    reply(&index.pairs_by_length(letters, 1, request.stop)?)
}

fn centrality(request: &Request) -> Answer {
    let (index, letters) = some_graph(request)?;
    let rows = index.centrality(letters, 1, request.stop)?.into_iter().map(|row| {
        json!([row.word, {"reach": row.reach, "eccentricity": row.eccentricity, "farness": row.farness}])
    });
    Ok(Value::from_iter(rows).into())
}

/// Four bytes for the number of words, for each start and for each neighbour, and then the words as JSON.
fn matrix(request: &Request) -> Answer {
    let (index, letters) = some_graph(request)?;
    let Matrix { words, starts, neighbors, .. } = index.matrix(letters, request.stop)?;
    let mut bytes = Vec::from((words.len() as u32).to_ne_bytes());
    for numbers in [starts, neighbors] {
        bytes.extend_from_slice(bytemuck::cast_slice(&numbers));
    }
    bytes.append(&mut to_json(&words));
    Ok(Reply::Bytes(bytes))
}

fn export(request: &Request) -> Answer {
    let (index, letters) = some_graph(request)?;
    let what = request.text("format")?.parse()?;
    let mut text = Vec::new();
    index.export(letters, what, &mut text, request.stop)?;
    Ok(Reply::Bytes(text))
}
