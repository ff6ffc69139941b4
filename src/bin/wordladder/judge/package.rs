//! `judge package`: writes an ICPC problem package.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use wordladder::judge::Problem;

use super::arguments;
use crate::interrupt::Deferred;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordladder judge package uva-10150 --out doublets")]
pub struct Args {
    /// The judge's problem, one that reads stdin
    #[arg(value_parser = arguments::problem())]
    format: &'static Problem,
    /// A new or empty folder. ICPC wants its name in a to z and 0 to 9
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The same seed gives the same tests
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (name, out) = (args.out.display(), std::path::absolute(&args.out)?);
    let is_free = !out.exists() || out.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{name} is already there, and is not an empty folder; name a new one");
    let _interrupt = Deferred::new()?;
    write(args, &out).with_context(|| format!("cannot write {name}"))
}

/// By way of a folder beside it, so that a failure leaves no part of a package.
fn write(args: &Args, out: &Path) -> Result<()> {
    let (files, parent) = (args.format.package(args.seed)?, out.parent().unwrap_or(out));
    fs::create_dir_all(parent)?;
    let (scratch, program) = (tempfile::tempdir_in(parent)?, std::env::current_exe()?);
    let draft = scratch.path().join("package");
    for file in files {
        let path = draft.join(file.name());
        fs::create_dir_all(path.parent().unwrap_or(&draft))?;
        fs::write(&path, file.bytes())?;
        if path.ends_with("run") {
            fs::copy(&program, path.with_file_name("wordladder"))?;
        }
        if file.bytes().starts_with(b"#!") {
            fs::set_permissions(&path, program.metadata()?.permissions())?;
        }
    }
    Ok(fs::rename(draft, out)?)
}
