//! `wordladder notices`: the word list's terms ask for its notice in every copy, this program included.

use std::io::Write;

use anyhow::Result;

use crate::output::print;
use crate::status::Status;

const LICENCE: &str = include_str!("../../../../LICENSE");
const WORD_LIST: &[u8] = include_bytes!("../../../../datasets/english.copyright");

pub fn run() -> Result<Status> {
    print(|out| Ok(writeln!(out, "{LICENCE}").and_then(|()| out.write_all(WORD_LIST))?))?;
    Ok(Status::DONE)
}
