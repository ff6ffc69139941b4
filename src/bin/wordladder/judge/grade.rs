//! `judge grade`: runs a class's solutions on the same inputs, and prints a row for each.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, ensure};
use wordladder::judge::{Problem, Submission, Text};

use super::arguments;
use super::limits::Limits;
use super::marking::{Input, Mark, mark};
use crate::commands::options::cores;
use crate::interrupt::Deferred;
use crate::output::{escape_controls, note, print, progress};

const EXAMPLES: &str = "\
Examples:
  wordladder judge grade leetcode-127 class/
  wordladder judge grade uva-10150 class/ --tests tests/ > marks.tsv

A row has the file, the inputs passed, the inputs tried and the first failure, with tabs between.
This is no sandbox: each solution can do all that you can.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge's problem
    #[arg(value_parser = arguments::problem())]
    format: &'static Problem,
    /// Solutions, and folders of them
    #[arg(value_name = "FILE_OR_FOLDER", required = true)]
    solutions: Vec<PathBuf>,
    /// How many inputs to generate
    #[arg(short = 'n', value_name = "N", default_value_t = 32)]
    count: usize,
    /// The first input's seed
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Use the .in files of this folder instead
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["count", "seed"])]
    tests: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args) -> Result<()> {
    let solutions = solutions(&args.solutions)?;
    progress::stage("preparing", None);
    let inputs = match &args.tests {
        Some(folder) => given(args.format, folder)?,
        None => generated(args)?,
    };
    let interrupt = Deferred::new()?;
    progress::stage("grading", Some((solutions.len() * inputs.len()) as u64));
    let marks = on_every_core(&solutions, |path| {
        mark(args.format, path, &inputs, args.limits, &interrupt)
            .with_context(|| path.display().to_string())
    })?;
    print(|out| {
        for (path, Mark { passed, first_failure }) in solutions.iter().zip(&marks) {
            let file = escape_controls(&path.display().to_string());
            let failure = escape_controls(first_failure.as_deref().unwrap_or_default());
            writeln!(out, "{file}\t{passed}\t{}\t{failure}", inputs.len())?;
        }
        Ok(())
    })
}

/// Sorted. A folder's files of no known language are named, so that no hand-in is lost unseen.
fn solutions(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut solutions = Vec::new();
    for path in paths {
        if !path.is_dir() {
            path.metadata().with_context(|| path.display().to_string())?;
            solutions.push(path.clone());
            continue;
        }
        for file in files_under(path)? {
            if Submission::is_solution(&file.to_string_lossy()) {
                solutions.push(file);
            } else {
                note(format_args!(
                    "{} is in no language that is run, and has no row",
                    file.display()
                ));
            }
        }
    }
    ensure!(!solutions.is_empty(), "there is no solution to grade");
    solutions.sort();
    solutions.dedup();
    Ok(solutions)
}

/// Sorted. It passes over what is hidden, what an archiver or an editor left, and links to folders.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let name = entry.file_name();
        let is_litter = ["__MACOSX", "__pycache__", "node_modules"].iter().any(|it| name == *it);
        if is_litter || name.as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type()?.is_dir() {
            files.extend(files_under(&entry.path())?);
        } else if entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

fn given(format: &'static Problem, folder: &Path) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for path in files_under(folder)? {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")) {
            let name = path.strip_prefix(folder).unwrap_or(&path).display().to_string();
            inputs.push(Input { name, tests: format.tests(&Text::open(&path)?)? });
        }
    }
    ensure!(!inputs.is_empty(), "{} has no file whose name ends in .in", folder.display());
    Ok(inputs)
}

/// Nobody is marked on what the judge's statement leaves open.
fn generated(args: &Args) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    let mut seed = args.seed;
    while inputs.len() < args.count {
        let kind = args.format.kind_for(seed);
        if let Some(test) = args.format.generate(kind, seed, None)?.stated() {
            inputs
                .push(Input { name: format!("seed {seed} ({})", kind.name()), tests: vec![test] });
        }
        seed = seed.wrapping_add(1);
    }
    Ok(inputs)
}

/// The results in order. After an error, no more work is started.
fn on_every_core<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let mut done = Vec::new();
        loop {
            let at = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(at) else { return done };
            let result = work(item);
            if result.is_err() {
                next.store(items.len(), Ordering::Relaxed);
            }
            done.push((at, result));
        }
    };
    let mut results = Vec::new();
    std::thread::scope(|scope| {
        let threads =
            Vec::from_iter((0..cores().min(items.len())).map(|_| scope.spawn(take_turns)));
        for thread in threads {
            results.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
    });
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
}
