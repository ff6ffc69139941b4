//! `wordladder notices`: the word list's terms ask for its notice in every copy, this program included.

use std::io::Write;

use anyhow::Result;
use wordladder::wordlist::ENGLISH_NOTICE;

use crate::output::print;
use crate::status::Status;

const LICENCE: &str = include_str!("../../../../LICENSE");

pub fn run() -> Result<Status> {
    print(|out| Ok(write!(out, "{LICENCE}\n{ENGLISH_NOTICE}")?))?;
    Ok(Status::DONE)
}
