//! Studies a whole graph, which comes as a saved index.

use serde_json::{Value, json};
use wordladder::{ErrorKind, Index};

use crate::call::{Answer, Call, Failure, Reply};

export!(uniform_pairs, statistics, diameter, pairs_by_length, centrality, matrix, export);

impl Call<'_> {
    /// A word length that names a graph, or none for every graph.
    fn some_graph(&mut self, index: &Index) -> Result<Option<usize>, Failure> {
        match self.size() {
            Some(_) if index.steps().resizes() => {
                Err(invalid("the words of all lengths make one graph; leave out letters"))
            }
            letters => Ok(letters),
        }
    }

    /// As `some_graph`, where no length will do only if there is just one graph.
    fn one_graph(&mut self, index: &Index) -> Result<usize, Failure> {
        match self.some_graph(index)? {
            Some(letters) => Ok(letters),
            None if !index.steps().resizes() && index.word_lengths().count() > 1 => {
                Err(invalid("each word length is a graph of its own; name one with letters"))
            }
            None => Ok(index.word_lengths().next().unwrap_or(1)),
        }
    }
}

fn invalid(message: &str) -> Failure {
    Failure::new(ErrorKind::InvalidOption, message)
}

fn uniform_pairs(call: &mut Call) -> Answer {
    let index = &Index::from_bytes(call.bytes())?;
    let pairs = index.uniform_pairs(call.some_graph(index)?, call.seed(), call.stop)?;
    Ok(json!(Vec::from_iter(pairs.take(call.size().unwrap_or(0)))).into())
}

fn statistics(call: &mut Call) -> Answer {
    let index = &Index::from_bytes(call.bytes())?;
    let found = index.statistics(call.one_graph(index)?)?;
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

fn diameter(call: &mut Call) -> Answer {
    let index = &Index::from_bytes(call.bytes())?;
    let found = index.diameter_until(call.one_graph(index)?, 1, call.stop)?;
    Ok(json!(found.map(|found| json!({"steps": found.steps, "ends": found.farthest_pair}))).into())
}

fn pairs_by_length(call: &mut Call) -> Answer {
    let index = &Index::from_bytes(call.bytes())?;
    Ok(json!(index.pairs_by_length(call.one_graph(index)?, 1, call.stop)?).into())
}

fn centrality(call: &mut Call) -> Answer {
    let index = &Index::from_bytes(call.bytes())?;
    let rows = index.centrality(call.some_graph(index)?, 1, call.stop)?.into_iter().map(|row| {
        json!([row.word, {"reach": row.reach, "eccentricity": row.eccentricity, "farness": row.farness}])
    });
    Ok(Value::from_iter(rows).into())
}

fn matrix(call: &mut Call) -> Answer {
    let index = &Index::from_bytes(call.bytes())?;
    let matrix = index.matrix(call.some_graph(index)?, call.stop)?;
    Ok(json!([matrix.words, matrix.starts, matrix.neighbors]).into())
}

fn export(call: &mut Call) -> Answer {
    let index = &Index::from_bytes(call.bytes())?;
    let letters = call.some_graph(index)?;
    let what = call.text().parse()?;
    let mut text = Vec::new();
    index.export(letters, what, &mut text, call.stop)?;
    Ok(Reply::Bytes(text))
}
