//! `wordladder index`: builds and saves an index.

use anyhow::{Context, Result, anyhow};
use wordladder::wordlist::Words;
use wordladder::{ErrorKind, Guard, Index, IndexBuilder, MAX_LETTERS};

use super::options::{Threads, letters};
use super::words::{Need, WordArgs, check_letters};
use crate::interrupt::Deferred;
use crate::output::guard::Output;
use crate::output::{note, progress};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  wordladder index -d polish.txt -o polish.index
  wordladder index -o english.index --tables
  wordladder index -d polish.txt -o polish.index --labels --letters 8
  wordladder solve kotek płyta --index polish.index";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("extras").multiple(true))]
pub struct Args {
    /// Where to save the index
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::AnyPath)]
    output: Output,
    /// Replace the file even if it is not an index
    #[arg(long)]
    force: bool,
    /// Add distance tables, which answer with no search; n connected words take n²/4 bytes
    #[arg(long, group = "extras")]
    tables: bool,
    /// Add distance labels, which answer --length with no search
    #[arg(long, group = "extras")]
    labels: bool,
    /// Add tables or labels only for the words of this length (repeats)
    #[arg(long, value_name = "N", requires = "extras", value_parser = letters())]
    letters: Vec<usize>,
    /// The most memory that the tables may take
    #[arg(long, value_name = "MIB", default_value_t = IndexBuilder::DEFAULT_BUDGET_MIB, requires = "tables")]
    table_budget: usize,
    /// The most memory that the labels may take
    #[arg(long, value_name = "MIB", default_value_t = IndexBuilder::DEFAULT_BUDGET_MIB)]
    label_budget: usize,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    words: WordArgs,
}

pub fn run(args: &Args, guard: &Guard) -> Result<Status> {
    let Output(output) = &args.output;
    guard.check_index(output, args.force).map_err(|error| match error.kind() {
        ErrorKind::WouldReplaceFile => anyhow!(
            "{error}; to read it as the word list, pass it to --dict, and to replace it, pass --force"
        ),
        _ => error.into(),
    })?;
    let index = args.words.with(
        Need { numbers: true, threads: args.threads.count(), ..Need::default() },
        |words| {
            check_letters(words, args.letters.first().copied())?;
            build(args, words)
        },
    )?;
    if args.tables {
        note_missing_tables(args, &index)?;
    }
    progress::stage("saving", None);
    // An interrupt would be harmless to the old file, but would leave the temporary one behind.
    let _interrupt = Deferred::new()?;
    let saved = if args.force { index.save_forced(output) } else { index.save(output) };
    saved.with_context(|| format!("cannot save {}", output.display()))?;
    Ok(Status::DONE)
}

impl Args {
    fn lengths(&self, is_wanted: bool) -> impl Iterator<Item = usize> {
        let is_named = |letters: &usize| self.letters.is_empty() || self.letters.contains(letters);
        (1..=MAX_LETTERS).filter(move |letters| is_wanted && is_named(letters))
    }
}

fn build(args: &Args, words: &Words) -> Result<Index> {
    progress::stage("indexing", Some(words.index().len() as u64));
    let say = |text: &str| note(text);
    let report = |words| progress::advance(words as u64);
    let report_tables = |done, size| progress::show("filling tables", done, size);
    let builder = IndexBuilder::new()
        .threads(args.threads.count())
        .progress(&report)
        .notes(&say)
        .labels(args.lengths(args.labels))
        .label_budget(args.label_budget.saturating_mul(1 << 20))
        .tables(args.lengths(args.tables))
        .table_budget(args.table_budget.saturating_mul(1 << 20))
        .table_progress(&report_tables);
    let built = match words.list() {
        Some(list) => builder.build(list),
        None => builder.rebuild(words.index()),
    };
    built.map_err(|error| {
        let remedy =
            "choose other lengths with --letters, raise --label-budget, or leave out --labels";
        if args.labels && error.kind() == ErrorKind::TooLarge {
            anyhow!("{error}; {remedy}")
        } else {
            error.into()
        }
    })
}

fn note_missing_tables(args: &Args, index: &Index) -> Result<()> {
    let is_one_graph = index.steps().resizes();
    let mut wanted = 0;
    let mut short = Vec::new();
    for letters in args.lengths(true).take(if is_one_graph { 1 } else { MAX_LETTERS }) {
        let found = index.statistics(letters)?;
        wanted += found.full_table_bytes;
        if found.table_bytes < found.full_table_bytes {
            short.push(letters.to_string());
        }
    }
    if !short.is_empty() {
        let which =
            if is_one_graph { String::new() } else { format!(" of {} letters", short.join(", ")) };
        note(format_args!(
            "some words{which} got no table, and will be searched as usual; all the tables need --table-budget {}",
            wanted.div_ceil(1 << 20)
        ));
    }
    Ok(())
}
