//! Answers judges' cases.

use std::io::{self, Write};

use serde_json::{Value, json};
use wordladder::ErrorKind;
use wordladder::judge::{self, Problem, Remark, RemarkKind, Text};

use crate::answer::{Answer, Failure, Outcome, Reply, reply};
use crate::request::Request;

/// The most that a judge's expected output may have.
const OUTPUT_BYTES: usize = 16 << 20;

export!(formats, solve_case, case_words, case_remarks);

fn formats(_: &Request) -> Answer {
    reply(&Vec::from_iter(Problem::all().iter().map(Problem::name)))
}

fn case(request: &Request) -> Outcome<(&'static Problem, Text)> {
    let name = request.text("format")?;
    let unknown = || {
        Failure::new(ErrorKind::InvalidOption, format!("{} is not a judge's format", json!(name)))
    };
    Ok((Problem::named(name).ok_or_else(unknown)?, Text::new("case", request.text("input")?)))
}

fn solve_case(request: &Request) -> Answer {
    let (problem, input) = case(request)?;
    let mut output = Capped(Vec::new());
    problem.solve(&input, &mut output).map_err(failure)?;
    Ok(Reply::Bytes(output.0))
}

fn case_words(request: &Request) -> Answer {
    let (problem, input) = case(request)?;
    let found = problem.ladders(&input).map_err(failure)?;
    reply(&Vec::from_iter(found.words().map(|(_, word)| word)))
}

fn case_remarks(request: &Request) -> Answer {
    let (problem, input) = case(request)?;
    let convert = |remark: &Remark| {
        let (kind, format) = match remark.kind {
            RemarkKind::Matches => ("matches", None),
            RemarkKind::Differs => ("differs", None),
            RemarkKind::OtherProblem(other) => ("other-problem", Some(other.name())),
            RemarkKind::OddWord => ("odd-word", None),
            _ => ("unreadable", None),
        };
        json!({ "kind": kind, "message": remark.message, "format": format })
    };
    let cases = problem.remarks(&input).map_err(failure)?;
    reply(&Vec::from_iter(cases.iter().map(|case| Vec::from_iter(case.iter().map(convert)))))
}

fn failure(error: judge::Error) -> Failure {
    match error {
        judge::Error::Io(..) => {
            let message = format!("the output would be over {} MiB", OUTPUT_BYTES >> 20);
            Failure::new(ErrorKind::TooLarge, message)
        }
        _ => Failure { kind: "bad-case", message: error.to_string(), details: Value::Null },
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
