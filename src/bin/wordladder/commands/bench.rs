//! `wordladder bench`: times our methods and anyone's programs on the same workloads.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::RangedU64ValueParser;
use wordladder::bench::{self, Bench, Program, Workload};
use wordladder::judge::{Supervisor, Text};
use wordladder::wordlist::{self, Encoding, Pairs, Words};
use wordladder::{Guard, IndexBuilder, Stop};

use super::options::letters;
use super::reading::worded;
use super::words::{Need, WordArgs, check_letters};
use crate::interrupt::Deferred;
use crate::output::guard::{Output, save_all};
use crate::output::{print, progress};
use crate::status::Status;
use crate::{input, seconds};

const EXAMPLES: &str = "\
Examples:
  wordladder bench english-5 random-1e6 --against ./mine --against \"python3 theirs.py\"
  wordladder bench -d words.txt --letters 6 --format svg > plot.svg
  wordladder bench random-1e5 --save folder";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The workloads that --list describes [default: a quick set, unless you give a list]
    #[arg(value_name = "WORKLOAD")]
    names: Vec<String>,
    /// Describe the named workloads
    #[arg(long, exclusive = true)]
    list: bool,
    /// A program to time too. It gets the words' file as its last argument and the pairs on stdin,
    /// and prints a line for each that ends with the length and the count (repeats)
    #[arg(long, value_name = "COMMAND")]
    against: Vec<Program>,
    /// Ask for the length alone
    #[arg(long)]
    length: bool,
    /// Keep only the first N pairs
    #[arg(short, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    n: Option<usize>,
    /// Keep only your list's words of this length
    #[arg(long, value_name = "N", value_parser = letters())]
    letters: Option<usize>,
    /// Lines of BEGIN END to ask of your list [default: random pairs that have a ladder]
    #[arg(long, value_name = "FILE")]
    pairs: Option<PathBuf>,
    /// The encoding of the pairs, unless they have a byte-order mark
    #[arg(long, value_name = "LABEL", default_value = "utf-8", requires = "pairs")]
    pairs_encoding: Encoding,
    /// Read the pairs as if their name ended in this, such as csv or gz
    #[arg(long, value_name = "EXTENSION", requires = "pairs")]
    pairs_format: Option<wordlist::Format>,
    /// Time nothing, and write words.txt, pairs.txt and answers.tsv there, or in a folder there for each of several
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["against", "format", "length"])]
    save: Option<Output>,
    /// Replace saved files that hold something else
    #[arg(long, requires = "save")]
    force: bool,
    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The turns that each contender takes
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(3..=1000))]
    rounds: usize,
    /// The longest that one run of a program may take
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds::parse)]
    time_limit: Duration,
    /// The memory that a program may hold
    #[arg(long, value_name = "MIB", default_value_t = 8192)]
    memory_limit: u64,
    /// The most memory that our tables may take
    #[arg(long, value_name = "MIB", default_value_t = IndexBuilder::DEFAULT_BUDGET_MIB)]
    table_budget: usize,
    /// The most memory that our labels may take
    #[arg(long, value_name = "MIB", default_value_t = IndexBuilder::DEFAULT_BUDGET_MIB)]
    label_budget: usize,
    #[command(flatten)]
    words: WordArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Tsv,
    Svg,
}

pub fn run(args: &Args, guard: &Guard, supervisor: Supervisor) -> Result<Status> {
    if args.list {
        return list();
    }
    let names = args.names()?;
    // Before signals are put off, since a list may come from a terminal.
    let own = args.has_own_list().then(|| args.own_workload()).transpose()?;
    let is_alone = names.len() + own.iter().len() == 1;
    let interrupt = Deferred::new()?;
    let named = |name: &&str| {
        progress::stage(format!("making {name}"), None);
        let mut workload = Workload::named(name, Stop::NEVER.cancel_on(&interrupt.flag))?;
        workload.pairs.truncate(args.n.unwrap_or(usize::MAX));
        anyhow::Ok(workload)
    };
    let workloads = names.iter().map(named).chain(own.map(Ok));

    if let Some(Output(folder)) = &args.save {
        for workload in workloads {
            let workload = workload?;
            let folder = if is_alone { folder.clone() } else { folder.join(&workload.name) };
            let files = workload.files().map(|(name, text)| Text::new(name, text));
            save_all(guard, &files, &folder, args.force)?;
        }
        return Ok(Status::DONE);
    }
    let bench = Bench {
        programs: &args.against,
        wants_count: !args.length,
        rounds: args.rounds,
        table_budget: args.table_budget.saturating_mul(1 << 20),
        label_budget: args.label_budget.saturating_mul(1 << 20),
        time_limit: args.time_limit,
        memory_limit: args.memory_limit,
        supervisor,
        interrupt: &interrupt.flag,
    };
    let mut rows = Vec::new();
    for workload in workloads {
        let workload = workload?;
        progress::stage("timing", Some(0));
        rows.extend(bench.run(&workload, |contender, done, turns| {
            progress::show(format!("{}: {contender}", workload.name), done as u64, turns as u64);
        })?);
    }
    let text = match args.format {
        Format::Text => bench::table(&rows),
        Format::Json => bench::json(&rows),
        Format::Tsv => bench::tsv(&rows),
        Format::Svg => bench::svg(&rows),
    };
    print(|out| Ok(out.write_all(text.as_bytes())?))?;
    Ok(if rows.iter().any(bench::Row::has_failed) { Status::NO } else { Status::DONE })
}

fn list() -> Result<Status> {
    print(|out| {
        bench::catalogue().try_for_each(|(name, about)| Ok(writeln!(out, "{name:14}{about}")?))
    })?;
    Ok(Status::DONE)
}

impl Args {
    fn has_own_list(&self) -> bool {
        self.words.has_options() || self.letters.is_some() || self.pairs.is_some()
    }

    /// They are all checked now, so that a slip does not waste the work before it.
    fn names(&self) -> Result<Vec<&str>> {
        if self.names.is_empty() && !self.has_own_list() {
            return Ok(bench::QUICK_SET.to_vec());
        }
        for name in &self.names {
            ensure!(
                bench::catalogue().any(|(known, _)| known == *name),
                "{name} is not a workload; --list describes those, and a word list goes after -d"
            );
            ensure!(
                self.words.path().is_some() || !self.has_own_list(),
                "{name} is fixed; --letters, --pairs, --steps and the reader's options are for a list of your own"
            );
        }
        Ok(self.names.iter().map(String::as_str).collect())
    }

    fn own_workload(&self) -> Result<Workload> {
        ensure!(
            !(self.pairs.as_deref().is_some_and(input::is_stdin) && self.words.reads_stdin()),
            "the word list and the pairs cannot both come from stdin"
        );
        let file = self.words.path().and_then(Path::file_name);
        let mut name = file.map_or("built-in".into(), |name| name.to_string_lossy().into_owned());
        name.extend(self.letters.map(|letters| format!("-{letters}")));
        self.words.with(Need { letters: self.letters, ..Need::default() }, |words| {
            check_letters(words, self.letters)?;
            let ends =
                self.pairs.as_deref().map(|path| self.read_pairs(path, words)).transpose()?;
            let most_pairs = self.n.unwrap_or(usize::MAX);
            Ok(Workload::of_list(
                &name,
                words.index(),
                self.letters,
                ends,
                most_pairs,
                Stop::NEVER,
            )?)
        })
    }

    fn read_pairs(&self, path: &Path, words: &Words) -> Result<Vec<[String; 2]>> {
        let failure = |error: &wordlist::Error| anyhow!(worded(error.message(), "pairs"));
        let (name, bytes) = input::open(path)?;
        let mut pairs = Pairs::new(&name, bytes, self.pairs_format, self.pairs_encoding);
        let mut ends = Vec::new();
        while let Some(lines) = pairs.next_lines().map_err(|error| failure(&error))? {
            for line in lines {
                let [begin, end] = line.words.as_ref().map_err(failure)?.each_ref().map(|word| {
                    words.typed(word).with_context(|| format!("{name}:{}", line.number))
                });
                ends.push([begin?.into_owned(), end?.into_owned()]);
            }
        }
        Ok(ends)
    }
}
