//! Tests of the service, over a real socket.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;

use serde_json::Value;

use serde_json::json;

use super::*;

struct Server {
    address: SocketAddr,
    _runtime: tokio::runtime::Runtime,
}

impl Server {
    fn start(words: Option<&Path>, deadline_ms: u32) -> Self {
        Self::with(Options {
            words: words.map(Path::to_owned),
            deadline_ms,
            ..Options::parse_from(["service"])
        })
    }

    fn with(options: Options) -> Self {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let routes = routes(options).unwrap();
        let address = SocketAddr::from(([127, 0, 0, 1], 0));
        let listener = runtime.block_on(tokio::net::TcpListener::bind(address)).unwrap();
        let address = listener.local_addr().unwrap();
        runtime.spawn(axum::serve(listener, routes).into_future());
        Self { address, _runtime: runtime }
    }

    fn ask(&self, request: &str) -> (u16, String) {
        let mut socket = TcpStream::connect(self.address).unwrap();
        let mut reply = String::new();
        socket.write_all(format!("{request} HTTP/1.0\r\n\r\n").as_bytes()).unwrap();
        socket.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn ladders(&self, query: &str) -> Value {
        let (status, body) = self.ask(&format!("GET /ladders?{query}"));
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }
}

const UNHURRIED: u32 = 600_000;

#[test]
fn it_listens_on_loopback_unless_told_otherwise() {
    assert!(Options::parse_from(["service"]).address.ip().is_loopback());
}

#[test]
fn an_answer_has_the_whole_count_and_no_more_ladders_than_asked_for() {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, "\u{FEFF}DOT\r\n\r\n# two ways\r\nhog\r\n").unwrap();
    let server = Server::start(Some(list.path()), UNHURRIED);
    assert_eq!(
        server.ladders("from=Hot&to=dog&limit=1"),
        json!({"begin": "hot", "end": "dog", "length": 3, "count": "2", "ladders": [["hot", "dot", "dog"]]})
    );
}

#[test]
fn a_move_is_reviewed_from_a_saved_index() {
    let file = tempfile::NamedTempFile::new().unwrap();
    Index::new(&wordladder::Dictionary::new(["dot", "hog"]).unwrap()).unwrap().save(&file).unwrap();
    let options = Options { deadline_ms: UNHURRIED, ..Options::parse_from(["service"]) };
    let server = Server::with(Options { index: Some(file.path().to_owned()), ..options });
    let review = |played| {
        serde_json::from_str::<Value>(&server.ask(&format!("GET /move?to=DOG&played={played}")).1)
            .unwrap()
    };
    assert_eq!(
        review("hot"),
        json!({"valid": true, "finished": false, "length": 1, "par": 3, "steps_left": 2, "hints": ["dot", "hog"], "hint": "dot"})
    );
    assert_eq!(
        [&review("hot,Hog,dog")["finished"], &review("hot,hxt")["fault_at"]],
        [&json!(true), &json!(1)]
    );
    assert_eq!(review("hot,,dog")["fault_kind"], "not-a-word");
    assert_eq!(server.ask("GET /move?to=&played=hot").0, 400);
}

#[test]
fn bad_requests_get_400_and_a_reason() {
    let server = Server::start(None, UNHURRIED);
    for (query, reason) in [
        ("from=cold", "`to`"),
        ("from=&to=warm", "not a word"),
        ("from=%22%3C&to=warm", "not a word"),
        ("from=c%FFld&to=warm", "not a word"),
        ("from=cold&to=warm&limit=-1", "limit"),
        ("from=cold&to=warm&limit=101", "at most 100"),
        (&format!("from=cold&to={}", "a".repeat(257)), "over 256 letters"),
    ] {
        let (status, body) = server.ask(&format!("GET /ladders?{query}"));
        assert!(status == 400 && body.contains(reason), "{query}: {status} {body}");
    }
}

#[test]
fn a_search_past_its_deadline_gets_503() {
    assert_eq!(Server::start(None, 0).ask("GET /ladders?from=cold&to=warm").0, 503);
}

#[test]
fn no_request_is_dropped_while_lists_are_swapped_and_a_bad_list_changes_nothing() {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, "dot").unwrap();
    let server = Server::start(Some(list.path()), UNHURRIED);
    let middle = || server.ladders("from=hot&to=dog")["ladders"][0][1].as_str().unwrap().to_owned();
    std::thread::scope(|scope| {
        let swaps = scope.spawn(|| {
            for word in ["dot", "hog"].repeat(30) {
                std::fs::write(&list, word).unwrap();
                assert_eq!((server.ask("POST /reload").0, &middle()[..]), (200, word));
            }
        });
        while !swaps.is_finished() {
            assert!(["dot", "hog"].contains(&&middle()[..]));
        }
    });
    std::fs::write(&list, "two words\nand more\n").unwrap();
    let (status, body) = server.ask("POST /reload");
    assert!(status == 500 && body.contains(":1: \"two words\" is not one word"), "{body}");
    assert_eq!(middle(), "hog");
}
