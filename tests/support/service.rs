//! Tests of `examples/service.rs`, over a real socket.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::*;

struct Server {
    address: SocketAddr,
    _runtime: tokio::runtime::Runtime,
}

impl Server {
    fn start(words: Option<&Path>, deadline_ms: u32) -> Self {
        let (runtime, address) =
            (tokio::runtime::Runtime::new().unwrap(), ([127, 0, 0, 1], 0).into());
        let routes =
            routes(Options { words: words.map(Path::to_owned), address, deadline_ms }).unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind(address)).unwrap();
        let address = listener.local_addr().unwrap();
        runtime.spawn(axum::serve(listener, routes).into_future());
        Self { address, _runtime: runtime }
    }

    fn ask(&self, request: &str) -> (u16, String) {
        let (mut socket, mut reply) = (TcpStream::connect(self.address).unwrap(), String::new());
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
    assert_eq!(server.ladders("from=%22%3C&to=dog")["begin"], "\"<");
}

#[test]
fn bad_requests_get_400_and_a_reason() {
    let server = Server::start(None, UNHURRIED);
    for (query, reason) in [
        ("from=cold", "`to`"),
        ("from=&to=warm", "empty"),
        ("from=cold&to=warm&limit=-1", "limit"),
        ("from=cold&to=warm&limit=101", "at most 100"),
        (&format!("from=cold&to={}", "a".repeat(257)), "257 letters"),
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
    for line in ["two words", "dog,12", "dog;12", "\"dog\""] {
        std::fs::write(&list, format!("dot\n{line}\n")).unwrap();
        let (status, body) = server.ask("POST /reload");
        assert!(status == 500 && body.ends_with(":2: not one word"), "{body}");
    }
    assert_eq!(middle(), "hog");
}
