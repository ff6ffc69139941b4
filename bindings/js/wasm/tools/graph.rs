//! Studies a whole graph, which comes as a saved index.

use serde_json::{Value, json};
use wordladder::Index;
use wordladder::wordlist::Words;

use crate::answer::{Answer, Outcome, Reply};
use crate::request::Request;

export!(uniform_pairs, statistics, diameter, pairs_by_length, centrality, matrix, export);

/// The index, and the word length that names a graph of it, or none for every graph.
fn some_graph(request: &Request) -> Outcome<(Index, Option<usize>)> {
    let index = Index::from_bytes(request.get("saved")?)?;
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
    Ok(json!(Vec::from_iter(pairs.take(request.get("n")?))).into())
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
    Ok(json!(index.pairs_by_length(letters, 1, request.stop)?).into())
}

fn centrality(request: &Request) -> Answer {
    let (index, letters) = some_graph(request)?;
    let rows = index.centrality(letters, 1, request.stop)?.into_iter().map(|row| {
        json!([row.word, {"reach": row.reach, "eccentricity": row.eccentricity, "farness": row.farness}])
    });
    Ok(Value::from_iter(rows).into())
}

fn matrix(request: &Request) -> Answer {
    let (index, letters) = some_graph(request)?;
    let matrix = index.matrix(letters, request.stop)?;
    Ok(json!({"words": matrix.words, "starts": matrix.starts, "neighbors": matrix.neighbors})
        .into())
}

fn export(request: &Request) -> Answer {
    let (index, letters) = some_graph(request)?;
    let what = request.text("format")?.parse()?;
    let mut text = Vec::new();
    index.export(letters, what, &mut text, request.stop)?;
    Ok(Reply::Bytes(text))
}
