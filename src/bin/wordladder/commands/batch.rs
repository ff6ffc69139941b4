//! `wordladder batch`: many queries, on several threads, answered in order as they arrive.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, anyhow, ensure};
use smallvec::SmallVec;
use wordladder::wordlist::{self, Encoding, PairLine, Pairs, Spelling};
use wordladder::{Batch, ErrorKind, Index, Ladders, Query, Searcher, json};

use super::options::{Ends, JSON_LIMIT, Threads};
use super::reading::worded;
use super::words::{Need, WordArgs};
use crate::input::{self, is_stdin};
use crate::output::{note, print_promptly};
use crate::status::Status;

/// The most bytes of JSON that wait for their turn. One pair's can be endless.
const MOST_HELD: usize = 32 << 20;

const EXAMPLES: &str = "\
Examples:
  echo cold warm | wordladder batch
  wordladder batch pairs.txt --length --index words.index
  wordladder batch pairs.txt --format jsonl --limit 5";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Lines of BEGIN END, or - for stdin
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Leave out the count, which is faster; with jsonl, leave out only the ladders
    #[arg(long)]
    length: bool,
    /// How to print each answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The most ladders in a line of jsonl [default: 1000]
    #[arg(long, value_name = "N", conflicts_with = "length")]
    limit: Option<u64>,
    /// The encoding of the pairs, unless they have a byte-order mark
    #[arg(long, value_name = "LABEL", default_value = "utf-8")]
    pairs_encoding: Encoding,
    /// Read the pairs as if their name ended in this, such as csv or gz
    #[arg(long, value_name = "EXTENSION")]
    pairs_format: Option<wordlist::Format>,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    words: WordArgs,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    /// Begin, end, length and count, separated by tabs
    #[default]
    Text,
    /// The JSON of `solve`, one a line
    Jsonl,
}

/// What a thread makes of one line.
enum Answer<'a> {
    Text(SmallVec<[u8; 48]>),
    Json(Held<'a>),
    /// Too long to hold, so the thread that prints solves it again.
    Deferred([Cow<'a, str>; 2]),
    BadLine(String),
}

/// Output that waits for its turn, and is counted against [`MOST_HELD`] until it is dropped.
struct Held<'a> {
    bytes: Vec<u8>,
    counted: usize,
    total: &'a AtomicUsize,
}

impl Write for Held<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.extend_from_slice(bytes);
        let uncounted = self.bytes.len() - self.counted;
        // Short answers are bounded by their number, and spare the threads a shared counter.
        if uncounted >= 4096 {
            self.counted = self.bytes.len();
            if self.total.fetch_add(uncounted, Ordering::Relaxed) > MOST_HELD {
                return Err(io::ErrorKind::OutOfMemory.into());
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.total.fetch_sub(self.counted, Ordering::Relaxed);
    }
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(
        args.limit.is_none() || args.format == Format::Jsonl,
        "--limit is for the ladders that --format jsonl prints"
    );
    ensure!(
        !(is_stdin(&args.file) && args.words.reads_stdin()),
        "the word list and the pairs cannot both come from stdin"
    );
    args.words.with(Need::default(), |words| {
        let (name, bytes) = input::open(&args.file)?;
        let pairs = Pairs::new(&name, bytes, args.pairs_format, args.pairs_encoding);
        let index = words.index();
        let spelling = words.spelling().unwrap_or_default();
        answer_all(&Job { args, name, index, spelling, held: 0.into(), unlisted: 0.into() }, pairs)
    })
}

fn answer_all(job: &Job, mut pairs: Pairs) -> Result<Status> {
    let failure = |error: wordlist::Error| anyhow!(worded(error.message(), "pairs"));
    let mut batch = Batch::new(job.args.threads.count());
    let mut searcher = Searcher::new();
    let mut status = Status::DONE;
    print_promptly(|out| {
        while let Some(lines) = pairs.next_lines().map_err(failure)? {
            let deliver = |answer: Result<Answer>| {
                match answer? {
                    Answer::Text(text) => out.lock()?.write_all(&text)?,
                    Answer::Json(held) => out.lock()?.write_all(&held.bytes)?,
                    Answer::Deferred([begin, end]) => {
                        let found = searcher.solve(job.index, &job.query(&begin, &end))?;
                        job.write_json(&mut *out.lock()?, [&begin, &end], &found)?;
                    }
                    Answer::BadLine(message) => {
                        note(message);
                        status = Status::BAD_INPUT;
                    }
                }
                anyhow::Ok(())
            };
            batch.run(
                &lines,
                |searcher, found, line| job.answer(searcher, found, line),
                deliver,
            )?;
            out.flush()?;
        }
        Ok(())
    })?;
    match job.unlisted.load(Ordering::Relaxed) {
        0 => {}
        1 => note("1 end was not in the word list"),
        ends => note(format_args!("{ends} ends were not in the word list")),
    }
    Ok(status)
}

struct Job<'a> {
    args: &'a Args,
    name: String,
    index: &'a Index,
    spelling: Spelling,
    held: AtomicUsize,
    /// The ends that are not in the word list.
    unlisted: AtomicUsize,
}

impl Job<'_> {
    fn query<'q>(&self, begin: &'q str, end: &'q str) -> Query<'q> {
        Query::new(begin, end).require(self.args.ends.require)
    }

    fn answer<'a>(
        &'a self,
        searcher: &mut Searcher,
        found: &mut Ladders,
        line: &'a PairLine,
    ) -> Result<Answer<'a>> {
        let mut text = SmallVec::new();
        let typed = match &line.words {
            Ok(words) => words.each_ref().map(|word| self.spelling.normalize_for(self.index, word)),
            Err(error) => return Ok(Answer::BadLine(worded(error.message(), "pairs"))),
        };
        let [begin, end] = match typed {
            [Ok(begin), Ok(end)] => [begin, end],
            [Err(error), _] | [_, Err(error)] if error.kind() == ErrorKind::InvalidWord => {
                return Ok(Answer::BadLine(format!("{}:{}: {error}", self.name, line.number)));
            }
            [Err(error), _] | [_, Err(error)] => return Err(error.into()),
        };
        for word in [&begin, &end] {
            if !self.index.contains(word)? {
                self.unlisted.fetch_add(1, Ordering::Relaxed);
            }
        }
        let query = self.query(&begin, &end);
        if self.args.format == Format::Text && self.args.length {
            writeln!(text, "{begin}\t{end}\t{}", searcher.length(self.index, &query)?)?;
            return Ok(Answer::Text(text));
        }
        searcher.solve_into(self.index, &query, found)?;
        if self.args.format == Format::Text {
            writeln!(text, "{begin}\t{end}\t{}\t{}", found.length(), found.count())?;
            return Ok(Answer::Text(text));
        }
        let mut held = Held { bytes: Vec::new(), counted: 0, total: &self.held };
        Ok(match self.write_json(&mut held, [&begin, &end], found) {
            Ok(()) => Answer::Json(held),
            Err(_) => Answer::Deferred([begin, end]),
        })
    }

    fn write_json(&self, out: &mut impl Write, ends: [&str; 2], found: &Ladders) -> io::Result<()> {
        let limit = if self.args.length { 0 } else { self.args.limit.unwrap_or(JSON_LIMIT) };
        json::write_answer(&mut *out, ends, found, limit)?;
        writeln!(out)
    }
}
