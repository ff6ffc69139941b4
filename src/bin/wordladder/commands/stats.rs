//! `wordladder stats`: the graph of each word length.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use serde_json::{Map, Value, json};
use wordladder::{Index, Stop};

use super::options::{TextOrJson, Threads, letters};
use super::words::{Need, WordArgs, check_letters};
use crate::output::{note, print};
use crate::seconds;
use crate::status::Status;
use crate::watchdog::Deadline;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wordladder stats\n  wordladder stats --letters 5 --diameter --format json"
)]
pub struct Args {
    /// Describe only the words of this length (repeats)
    #[arg(long, value_name = "N", value_parser = letters())]
    letters: Vec<usize>,
    /// Add the steps in the longest shortest ladder, and its ends
    #[arg(long)]
    diameter: bool,
    /// Add how many pairs of words have a shortest ladder of each length
    #[arg(long)]
    histogram: bool,
    /// How to print the table
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    /// Stop with status 3 if the work takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parse)]
    timeout: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    words: WordArgs,
}

type Row = Map<String, Value>;

pub fn run(args: &Args) -> Result<Status> {
    let only = if let [letters] = args.letters[..] { Some(letters) } else { None };
    let rows: Vec<Row> = args.words.with(Need { letters: only, ..Need::default() }, |words| {
        check_letters(words, args.letters.first().copied())?;
        let index = words.index();
        let stop = Deadline::start(args.timeout)?.stop();
        if index.steps().resizes() {
            return Ok(vec![describe(args, index, None, stop)?]);
        }
        for letters in
            args.letters.iter().filter(|&&wanted| index.word_lengths().all(|own| own != wanted))
        {
            note(format_args!("the list has no words of {letters} letters"));
        }
        let is_wanted = |letters: &usize| args.letters.is_empty() || args.letters.contains(letters);
        let lengths = index.word_lengths().filter(is_wanted);
        lengths.map(|letters| describe(args, index, Some(letters), stop)).collect()
    })?;
    print(|out| match args.format {
        TextOrJson::Json => Ok(writeln!(out, "{}", json!(rows))?),
        TextOrJson::Text => Ok(write_table(out, &rows)?),
    })?;
    Ok(Status::DONE)
}

fn describe(args: &Args, index: &Index, only: Option<usize>, stop: Stop) -> Result<Row> {
    // Where all words make one graph, any length names it.
    let letters = only.unwrap_or(1);
    let found = index.statistics(letters)?;
    let mut row = vec![
        ("letters", json!(only)),
        ("words", json!(found.words)),
        ("edges", json!(found.edges)),
        ("components", json!(found.components)),
        ("isolated", json!(found.isolated)),
        ("largest_component", json!(found.largest_component)),
        ("max_degree", json!(found.max_degree)),
    ];
    if args.diameter
        && let Some(diameter) = index.diameter_until(letters, args.threads.count(), stop)?
    {
        row.extend([
            ("diameter", json!(diameter.steps)),
            ("farthest_pair", json!(diameter.farthest_pair)),
        ]);
    }
    if args.histogram {
        let pairs = index.pairs_by_length(letters, args.threads.count(), stop)?;
        let pairs = pairs.into_iter().map(|(length, pairs)| (length.to_string(), pairs));
        row.push(("pairs_by_length", pairs.collect()));
    }
    Ok(row.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
}

/// Numbers are aligned right. The pair of words and the histogram come last, as they are.
fn write_table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let width = |name: &String| {
        let numbers = rows.iter().map(|row| &row[name]).filter(|value| value.is_number());
        numbers.map(|number| number.to_string().len()).fold(name.len(), usize::max)
    };
    let cell = |(name, value): (&String, &Value)| match value {
        Value::Array(words) => words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
        Value::Object(pairs) => pairs
            .iter()
            .map(|(length, pairs)| format!("{length}:{pairs}"))
            .collect::<Vec<_>>()
            .join(" "),
        Value::Null => format!("{:>1$}", "all", width(name)),
        _ => format!("{:>1$}", value.to_string(), width(name)),
    };
    writeln!(
        out,
        "{}",
        first.keys().map(|name| format!("{name:>0$}", width(name))).collect::<Vec<_>>().join("  ")
    )?;
    rows.iter().try_for_each(|row| {
        writeln!(out, "{}", row.iter().map(cell).collect::<Vec<_>>().join("  "))
    })
}
