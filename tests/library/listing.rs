//! Every way to list gives the same ladders as a plain walk, wherever the pages end.

use std::io::{self, Write};

use serde_json::json;
use wordladder::*;

use crate::cases::Case;
use crate::shapes::{self, Shape};

fn solve(shape: &Shape) -> Ladders {
    shortest_ladders(&shape.begin, &shape.end, &shape.words, Require::None).unwrap()
}

fn check_text(found: &Ladders, wanted: &[Vec<String>], limit: u64, name: &str) {
    let mut text = Vec::new();
    found.write_lines(&mut text, limit).unwrap();
    let lines = String::from_iter(wanted.iter().map(|ladder| ladder.join(" ") + "\n"));
    assert!(text == lines.as_bytes(), "{name}");

    text.clear();
    json::write_answer(&mut text, ["", ""], found, limit).unwrap();
    let ending = format!(r#""ladders":{}}}"#, json!(wanted));
    assert!(text.ends_with(ending.as_bytes()), "{name}");

    let words = Vec::from_iter(found.words().map(|(_, word)| word));
    let mut ladders = found.clone().into_iter();
    for ladder in wanted {
        assert!(ladders.next_places().unwrap().map(|place| words[place as usize]).eq(ladder));
    }
}

#[test]
fn text_has_the_oracles_ladders_under_every_rule() {
    for seed in (0..900).filter(|seed| seed % 3 != 0 && seed % 5 != 0) {
        let case = Case::new(seed);
        let words = Dictionary::new(&case.words).unwrap().with_steps(case.steps);
        let query = Query::new(&case.begin, &case.end).require(Require::None);
        let found = Searcher::new().solve(&words, &query).unwrap();
        for limit in [0, 1, 3, 1 << 30] {
            let wanted = &case.shortest()[..case.shortest().len().min(limit)];
            check_text(&found, wanted, limit as u64, &format!("seed {seed}"));
        }
    }
}

#[test]
fn many_pages_have_the_cursors_ladders() {
    // Its words differ in bytes, and some need escapes.
    let mut uneven = shapes::hypercube(7);
    let respell = |word: &mut String| {
        let marks = ['"', 'ż', '\\', '語', '\u{1}', '🙂', 'x'];
        *word = word.chars().zip(marks).map(|(c, mark)| if c == 'a' { c } else { mark }).collect();
    };
    uneven.words.iter_mut().chain([&mut uneven.begin, &mut uneven.end]).for_each(respell);
    for shape in [
        uneven,
        shapes::diamonds(11),
        shapes::diamonds(200),
        shapes::chain(20_000),
        shapes::locks(&[70, 2, 90]),
        shapes::crossing(100),
    ] {
        let found = solve(&shape);
        let limit = 400_000 / found.length();
        let wanted = Vec::from_iter(found.clone().into_iter().take(limit));
        check_text(&found, &wanted, limit as u64, shape.name);
        if wanted.len() < limit {
            assert!(found.list_in(&Arena::new()).unwrap() == wanted, "{}", shape.name);
        }
    }
}

#[test]
fn endless_ladders_come_in_small_pages_of_whole_lines_until_a_write_fails() {
    struct Reader(usize);
    impl Write for Reader {
        fn write(&mut self, page: &[u8]) -> io::Result<usize> {
            assert!(page.len() < 1 << 20 && page.ends_with(b"\n"));
            self.0 = self.0.checked_sub(1).ok_or(io::ErrorKind::BrokenPipe)?;
            Ok(page.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let written = solve(&shapes::diamonds(200)).write_lines(Reader(50), u64::MAX);
    assert_eq!(written.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
}
