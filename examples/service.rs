//! A word-ladder service: one index for all threads, bounded work for each request, and a new word
//! list swapped in while it runs.
//!
//! ```sh
//! cargo run --release --example service
//! curl 'http://127.0.0.1:8080/ladders?from=cold&to=warm&limit=2'
//! ```

#[cfg(test)]
#[path = "../tests/support/service.rs"]
mod tests;

use std::cell::RefCell;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use arc_swap::ArcSwap;
use axum::Router;
use axum::extract::{self, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use clap::Parser;
use serde::ser::SerializeSeq;
use wordladder::{Dictionary, DictionaryBuilder, ErrorKind, Index, Ladders, Query, Searcher};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const DEFAULT_LADDERS: usize = 10;
const MOST_LADDERS: usize = 100;
/// The deadline does not cover writing the answer, so this bounds it where ladders are very long.
const MOST_WORDS_IN_AN_ANSWER: usize = 10_000;

/// Serves GET /ladders?from=&to=&limit=, POST /reload and GET /health
#[derive(Parser)]
struct Options {
    /// A UTF-8 file of one word a line, which /reload reads again [default: built-in English]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Where to listen. /reload asks for no password, so keep it private
    #[arg(long, default_value = "127.0.0.1:8080")]
    address: SocketAddr,
    /// The most time that one request's search may take
    #[arg(long, default_value_t = 10)]
    deadline_ms: u32,
}

struct Service {
    options: Options,
    /// Requests read it with no lock, and those under way keep the old one through a swap.
    index: ArcSwap<Index>,
    /// Keeps a slow reload from undoing a later one.
    reloading: Mutex<()>,
}

#[derive(serde::Deserialize)]
struct Request {
    from: String,
    to: String,
    limit: Option<usize>,
}

#[derive(serde::Serialize)]
struct Answer<'a> {
    begin: &'a str,
    end: &'a str,
    length: usize,
    count: String,
    ladders: First<'a>,
}

/// So many of the first ladders, written straight from the cursor.
struct First<'a>(usize, &'a Ladders);

impl serde::Serialize for First<'_> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (mut array, mut cursor) = (out.serialize_seq(None)?, self.1.cursor());
        for _ in 0..self.0 {
            let Some(ladder) = cursor.next_ladder() else { break };
            array.serialize_element(ladder)?;
        }
        array.end()
    }
}

type Refusal = (StatusCode, String);

/// A search takes microseconds and has a deadline, so it runs on the thread that has the request.
async fn ladders(
    State(service): State<Arc<Service>>,
    extract::Query(request): extract::Query<Request>,
) -> Result<Response, Refusal> {
    thread_local!(static MEMORY: RefCell<(Searcher, Ladders)> = RefCell::default());

    let limit = request.limit.unwrap_or(DEFAULT_LADDERS);
    if limit > MOST_LADDERS {
        return Err((StatusCode::BAD_REQUEST, format!("limit is at most {MOST_LADDERS}")));
    }
    let (begin, end) = (&request.from.to_lowercase(), &request.to.to_lowercase());
    let deadline = Instant::now() + Duration::from_millis(service.options.deadline_ms.into());
    let query = Query::new(begin, end).deadline(deadline);
    MEMORY.with_borrow_mut(|(searcher, found)| {
        searcher.solve_into(&**service.index.load(), &query, found).map_err(refusal)?;
        let (length, count) = (found.length(), found.count().to_string());
        let ladders = First(limit.min(MOST_WORDS_IN_AN_ANSWER / length.max(1)), found);
        // A plain buffer takes serde's many small writes faster than that of axum's `Json`.
        let mut body = Vec::with_capacity(2048);
        serde_json::to_writer(&mut body, &Answer { begin, end, length, count, ladders })
            .map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))?;
        Ok(([(header::CONTENT_TYPE, header::HeaderValue::from_static("application/json"))], body)
            .into_response())
    })
}

fn refusal(error: wordladder::Error) -> Refusal {
    let status = match error.kind() {
        ErrorKind::InvalidWord => StatusCode::BAD_REQUEST,
        ErrorKind::TimedOut => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    };
    (status, error.to_string())
}

/// If the new list is bad, the old one goes on serving.
async fn reload(State(service): State<Arc<Service>>) -> Result<String, Refusal> {
    let swap = move || {
        let _turn = service.reloading.lock().unwrap_or_else(PoisonError::into_inner);
        let index = Arc::new(load(service.options.words.as_deref())?);
        service.index.store(index.clone());
        Ok(format!("{} words\n", index.len()))
    };
    let swapped = tokio::task::spawn_blocking(swap).await.unwrap_or_else(|error| Err(error.into()));
    swapped
        .map_err(|error: anyhow::Error| (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")))
}

fn load(path: Option<&Path>) -> anyhow::Result<Index> {
    let Some(path) = path else {
        return Ok(Index::new(&Dictionary::new(include_str!("../datasets/english.txt").lines())?)?);
    };
    let (name, mut words) = (path.display(), DictionaryBuilder::new());
    let text = std::fs::read_to_string(path).context(name.to_string())?.to_lowercase();
    for (line, number) in text.trim_start_matches('\u{FEFF}').lines().map(str::trim).zip(1..) {
        if !line.is_empty() && !line.starts_with('#') {
            let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
            ensure!(!line.contains(is_separator), "{name}:{number}: not one word");
            words.add(line).with_context(|| format!("{name}:{number}"))?;
        }
    }
    let words = words.build();
    ensure!(!words.is_empty(), "{name}: the list has no words");
    Ok(Index::new(&words)?)
}

fn routes(options: Options) -> anyhow::Result<Router> {
    let index = ArcSwap::from_pointee(load(options.words.as_deref())?);
    Ok(Router::new()
        .route("/ladders", get(ladders))
        .route("/reload", post(reload))
        .route("/health", get(async || ()))
        .with_state(Arc::new(Service { options, index, reloading: Mutex::new(()) })))
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let listener = tokio::net::TcpListener::bind(options.address).await?;
    let routes = routes(options)?;
    println!("listening on http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, routes).await?)
}
