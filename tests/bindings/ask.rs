//! The Rust program of `tests/bindings/check`.

use wordladder::wordlist::{Reader, Spelling};
use wordladder::{Query, Searcher, Stop};

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let list = Reader::new().open(&args[1]).unwrap();
    list.notes.iter().for_each(|note| eprintln!("{note}"));
    let words = &list.dictionary;
    for pair in args[2..].chunks(2) {
        let [begin, end] = [0, 1].map(|at| Spelling::of(words).normalize(&pair[at]).unwrap());
        let found = Searcher::new().solve(words, &Query::new(&begin, &end)).unwrap();
        found
            .picker(Stop::NEVER)
            .familiar(words)
            .unwrap()
            .inspect(|ladder| println!("{}", ladder.join(" ")));
    }
}
