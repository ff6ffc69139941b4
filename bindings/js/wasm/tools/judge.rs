//! Answers judges' cases.

use std::io::{self, Write};

use serde_json::json;
use wordladder::ErrorKind;
use wordladder::judge::{self, Problem, Text};

use crate::call::{Answer, Call, Failure, Reply};

/// The most that a judge's expected output may have.
const OUTPUT_BYTES: usize = 16 << 20;

export!(formats, solve_case, case_words);

fn formats(_: &mut Call) -> Answer {
    Ok(json!(Vec::from_iter(Problem::all().iter().map(Problem::name))).into())
}

fn case(call: &mut Call) -> Result<(&'static Problem, Text), Failure> {
    let name = call.text();
    let unknown = || {
        Failure::new(ErrorKind::InvalidOption, format!("{} is not a judge's format", json!(name)))
    };
    Ok((Problem::named(name).ok_or_else(unknown)?, Text::new("case", call.text())))
}

fn solve_case(call: &mut Call) -> Answer {
    let (problem, input) = case(call)?;
    let mut output = Capped(Vec::new());
    problem.solve(&input, &mut output).map_err(failure)?;
    Ok(Reply::Bytes(output.0))
}

fn case_words(call: &mut Call) -> Answer {
    let (problem, input) = case(call)?;
    let found = problem.ladders(&input).map_err(failure)?;
    Ok(json!(Vec::from_iter(found.words().map(|(_, word)| word))).into())
}

fn failure(error: judge::Error) -> Failure {
    match error {
        judge::Error::Io(..) => {
            let message = format!("the output would be over {} MiB", OUTPUT_BYTES >> 20);
            Failure::new(ErrorKind::TooLarge, message)
        }
        _ => Failure { kind: "BadCase".to_owned(), message: error.to_string() },
    }
}

/// A case can have more ladders than any memory holds.
struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > OUTPUT_BYTES {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
