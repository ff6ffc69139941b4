//! A word-ladder service: one index for all threads, bounded work for each request, and a new word
//! list swapped in while it runs.
//!
//! ```sh
//! cargo run --release -p wordladder-service --example service
//! curl 'http://127.0.0.1:8080/ladders?from=cold&to=warm&limit=2'
//! curl 'http://127.0.0.1:8080/move?to=warm&played=cold,cord'
//! ```

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::{Duration, Instant};

use anyhow::Context;
use arc_swap::ArcSwap;
use axum::Router;
use axum::extract::{self, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use clap::Parser;
use wordladder::wordlist::{Reader, Spelling};
use wordladder::{
    ErrorKind, Game, Index, IndexBuilder, Ladders, MAX_LETTERS, Query, Rules, Searcher, Stop, json,
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const DEFAULT_LADDERS: usize = 10;
const MOST_LADDERS: usize = 100;
/// The deadline does not cover writing the answer, so this bounds it where ladders are very long.
const MOST_WORDS_IN_AN_ANSWER: usize = 10_000;
/// Ends whose games are kept.
const MOST_TARGETS: usize = 64;

/// Serves GET /ladders?from=&to=&limit=, GET /move?to=&played=, POST /reload and GET /health
#[derive(Parser)]
struct Options {
    /// A word list, which /reload reads again [default: built-in English]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// A saved index, instead of a word list
    #[arg(long, value_name = "FILE", conflicts_with_all = ["words", "tables"])]
    index: Option<PathBuf>,
    /// Build distance tables, of up to 256 MiB
    #[arg(long)]
    tables: bool,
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
    words: ArcSwap<Words>,
    /// Keeps a slow reload from undoing a later one.
    reloading: Mutex<()>,
}

struct Words {
    index: Index,
    targets: RwLock<HashMap<String, Game>>,
}

impl Words {
    /// Text that is not one word is refused.
    fn typed<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, Refusal> {
        Spelling::of(&self.index).normalize_for(&self.index, text).map_err(refusal)
    }

    /// A game with no moves yet. The first towards a target measures every word, and the rest share that.
    fn game(&self, target: &str, stop: Stop) -> Result<Game, Refusal> {
        if let Some(known) = self.targets.read().unwrap_or_else(PoisonError::into_inner).get(target)
        {
            return Ok(known.clone());
        }
        let found = Game::towards(&self.index, target, &Rules::new(), stop).map_err(refusal)?;
        let mut targets = self.targets.write().unwrap_or_else(PoisonError::into_inner);
        if targets.len() == MOST_TARGETS {
            targets.clear();
        }
        targets.insert(target.to_owned(), found.clone());
        Ok(found)
    }
}

impl Service {
    fn stop(&self) -> Stop<'static> {
        Stop::NEVER
            .deadline(Instant::now() + Duration::from_millis(self.options.deadline_ms.into()))
    }
}

#[derive(serde::Deserialize)]
struct Moves {
    to: String,
    /// The words so far, with commas between them.
    played: String,
}

#[derive(serde::Deserialize)]
struct Request {
    from: String,
    to: String,
    limit: Option<usize>,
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
    let words = service.words.load();
    let begin = &words.typed(&request.from)?;
    let end = &words.typed(&request.to)?;
    let query = Query::new(begin, end).stop(service.stop());
    MEMORY.with_borrow_mut(|(searcher, found)| {
        searcher.solve_into(&words.index, &query, found).map_err(refusal)?;
        let limit = limit.min(MOST_WORDS_IN_AN_ANSWER / found.length().max(1));
        let mut body = Vec::with_capacity(2048);
        json::write_answer(&mut body, [begin, end], found, limit as u64)
            .map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))?;
        Ok(reply(body))
    })
}

async fn review(
    State(service): State<Arc<Service>>,
    extract::Query(moves): extract::Query<Moves>,
) -> Result<Response, Refusal> {
    let words = service.words.load();
    let mut game = words.game(&words.typed(&moves.to)?, service.stop())?;
    let fault = moves.played.split(',').find_map(|word| game.play_typed(word).err());
    Ok(reply(json::game(&game, fault.as_ref()).into()))
}

fn reply(json: Vec<u8>) -> Response {
    let json_type = header::HeaderValue::from_static("application/json");
    ([(header::CONTENT_TYPE, json_type)], json).into_response()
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
        let words = Arc::new(load(&service.options)?);
        service.words.store(words.clone());
        Ok(format!("{} words\n", words.index.len()))
    };
    let swapped = tokio::task::spawn_blocking(swap).await.unwrap_or_else(|error| Err(error.into()));
    swapped
        .map_err(|error: anyhow::Error| (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")))
}

fn load(options: &Options) -> anyhow::Result<Words> {
    let index = if let Some(path) = &options.index {
        Index::open(path)
            .and_then(|index| index.preload().map(|()| index))
            .context(path.display().to_string())?
    } else {
        let list = options
            .words
            .as_ref()
            .map_or_else(|| Reader::new().english(), |path| Reader::new().open(path))?;
        list.notes.iter().for_each(|note| eprintln!("{note}"));
        IndexBuilder::new()
            .tables((1..=MAX_LETTERS).filter(|_| options.tables))
            .build(&list.dictionary)?
    };
    Ok(Words { index, targets: RwLock::default() })
}

fn routes(options: Options) -> anyhow::Result<Router> {
    let words = ArcSwap::from_pointee(load(&options)?);
    Ok(Router::new()
        .route("/ladders", get(ladders))
        .route("/move", get(review))
        .route("/reload", post(reload))
        .route("/health", get(async || ()))
        .with_state(Arc::new(Service { options, words, reloading: Mutex::new(()) })))
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let listener = tokio::net::TcpListener::bind(options.address).await?;
    let routes = routes(options)?;
    println!("listening on http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, routes).await?)
}
