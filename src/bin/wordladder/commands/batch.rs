//! `wordladder batch`: many queries, on several threads, answered in order as they arrive.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use encoding_rs::Encoding;
use indicatif::ProgressBar;
use rayon::prelude::*;
use wordladder::{Index, Ladders, Query, Searcher};

use super::options::{Ends, Threads};
use super::words::{Need, WordArgs};
use crate::input::pairs;
use crate::input::text::{Blocks, Stream, is_stdin, parse_encoding};
use crate::output::json::{self, LadderArray};
use crate::output::{Out, note, progress_bar, to_stdout};
use crate::status::Status;

/// Lines that a thread takes at a time.
const CHUNK_LINES: usize = 16;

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
    /// Leave out the count, which is faster
    #[arg(long)]
    length: bool,
    /// How to print each answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The most ladders in a line of jsonl [default: 1000]
    #[arg(long, value_name = "N", conflicts_with = "length")]
    limit: Option<u64>,
    /// The encoding of the pairs, unless they have a byte-order mark
    #[arg(long, value_name = "LABEL", default_value = "utf-8", value_parser = parse_encoding)]
    pairs_encoding: &'static Encoding,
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

/// The answers to a chunk of lines.
#[derive(Default)]
struct Answers<'a> {
    text: Vec<u8>,
    /// JSON can be endless, so it is left for the thread that writes.
    unwritten: Vec<([Cow<'a, str>; 2], Ladders)>,
    bad_lines: Vec<(usize, anyhow::Error)>,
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
    let blocks = Blocks::new(Stream::open(&args.file)?, args.pairs_encoding);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.count())
        .use_current_thread()
        .build()?;
    args.words.with(Need::default(), |words| {
        to_stdout(|out| answer_all(args, &words.index(), blocks, &pool, out))
    })
}

fn answer_all(
    args: &Args,
    index: &Index,
    mut blocks: Blocks,
    pool: &rayon::ThreadPool,
    out: &mut Out,
) -> Result<Status> {
    // A bar would garble answers or typing on the same terminal.
    let shares_terminal =
        io::stdout().is_terminal() || (is_stdin(&args.file) && io::stdin().is_terminal());
    let bar = if shares_terminal {
        ProgressBar::hidden()
    } else {
        progress_bar(blocks.stream.size, "solving")?
    };
    let name = blocks.stream.name.clone();
    let threads = pool.current_num_threads();
    let workers: Vec<Mutex<Box<(Searcher, Ladders)>>> =
        (0..threads).map(|_| Mutex::default()).collect();
    // Answers wait until their wave is done, and those of JSON hold whole graphs.
    let wave_lines =
        if args.format == Format::Jsonl { 4 * CHUNK_LINES * threads } else { usize::MAX };
    let mut status = Status::DONE;
    while let Some(block) = blocks.next_block()? {
        for wave in block.lines().collect::<Vec<_>>().chunks(wave_lines) {
            let answer = |lines: &[_]| {
                let worker = &workers[rayon::current_thread_index().unwrap_or(0)];
                let (searcher, found) =
                    &mut **worker.lock().unwrap_or_else(PoisonError::into_inner);
                answer_chunk(args, index, searcher, found, lines)
            };
            let chunks =
                wave.par_chunks(CHUNK_LINES.min(wave.len().div_ceil(4 * threads))).with_max_len(1);
            for answers in pool.install(|| chunks.map(answer).collect::<Vec<_>>()) {
                let Answers { text, unwritten, bad_lines } = answers?;
                out.write_all(&text)?;
                for ([begin, end], found) in unwritten {
                    let mut array = LadderArray::open_answer(out, [&begin, &end], &found)?;
                    array.push_first(
                        if args.length { 0 } else { args.limit.unwrap_or(json::DEFAULT_LIMIT) },
                        &found,
                    )?;
                    array.close("}")?;
                }
                for (line, error) in bad_lines {
                    bar.suspend(|| note(format_args!("{name}:{line}: {error}")));
                    status = Status::BAD_INPUT;
                }
            }
        }
        out.flush()?;
        bar.set_position(blocks.bytes_read);
    }
    Ok(status)
}

fn answer_chunk<'a>(
    args: &Args,
    index: &Index,
    searcher: &mut Searcher,
    found: &mut Ladders,
    lines: &[(usize, &'a str)],
) -> Result<Answers<'a>> {
    let mut answers = Answers { text: Vec::with_capacity(32 * lines.len()), ..Answers::default() };
    for &(number, line) in lines {
        let pair = pairs::parse(line).map_err(|error| answers.bad_lines.push((number, error)));
        let Ok(Some([begin, end])) = pair else { continue };
        let query = Query::new(&begin, &end).require(args.ends.require());
        if args.format == Format::Jsonl {
            let found = searcher.solve(index, &query)?;
            answers.unwritten.push(([begin, end], found));
        } else if args.length {
            writeln!(answers.text, "{begin}\t{end}\t{}", searcher.length(index, &query)?)?;
        } else {
            searcher.solve_into(index, &query, found)?;
            writeln!(answers.text, "{begin}\t{end}\t{}\t{}", found.length(), found.count())?;
        }
    }
    Ok(answers)
}
