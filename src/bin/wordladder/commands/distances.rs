//! `wordladder distances`: how far every word is from one.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use wordladder::{Rules, Searcher};

use super::options::TextOrJson;
use super::words::{Need, WordArgs, avoided, note_unlisted};
use crate::output::{note, print};
use crate::seconds;
use crate::status::Status;
use crate::watchdog::Deadline;

const EXAMPLES: &str = "\
Examples:
  wordladder distances cold --max-length 3
  wordladder distances cold --histogram";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The word that the ladders lead to, which need not be listed
    word: String,
    /// Print how many words have each length of ladder
    #[arg(long)]
    histogram: bool,
    /// How to print the rows
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    /// Keep this word out of the ladders (repeats)
    #[arg(long, value_name = "WORD")]
    avoid: Vec<String>,
    /// Leave out the words whose ladders have more than N words
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,
    /// Stop with status 3 if searching and printing take longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parse)]
    timeout: Option<Duration>,
    #[command(flatten)]
    words: WordArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let (found, deadline) =
        args.words.with(Need { typed: &[&args.word], ..Need::default() }, |words| {
            let word = words.typed(&args.word)?;
            let index = words.index();
            let rules = Rules::new().avoid(avoided(words, &args.avoid, &word)?);
            let rules = rules.max_length(args.max_length.unwrap_or(usize::MAX));
            note_unlisted(words, &[&word])?;
            let deadline = Deadline::start(args.timeout)?;
            Ok((Searcher::new().distances(index, &word, &rules, deadline.stop())?, deadline))
        })?;
    let name = if args.histogram { "words_by_length" } else { "lengths" };
    let rows: Box<dyn Iterator<Item = (String, usize)>> = if args.histogram {
        Box::new(found.histogram().map(|(length, words)| (length.to_string(), words)))
    } else {
        Box::new(found.iter())
    };
    print(|out| {
        if args.format == TextOrJson::Json {
            let rows: Value = rows.collect();
            return Ok(writeln!(out, "{}", json!({ "word": found.word(), name: rows }))?);
        }
        for (key, number) in rows {
            deadline.check()?;
            writeln!(out, "{key}\t{number}")?;
        }
        Ok(())
    })?;
    if found.is_empty() {
        note(format_args!("no ladder: --avoid or --max-length rules out {} itself", found.word()));
        return Ok(Status::NO);
    }
    Ok(Status::DONE)
}
