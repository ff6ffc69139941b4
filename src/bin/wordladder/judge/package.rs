//! `judge package`: writes an ICPC problem package.

use std::fs;
use std::path::Path;

use anyhow::Result;
use wordladder::judge::{Problem, Text};

use super::arguments;
use crate::interrupt::Deferred;
use crate::output::guard::{Guard, Output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordladder judge package uva-10150 --out doublets")]
pub struct Args {
    /// The judge's problem, one that reads stdin
    #[arg(value_parser = arguments::problem())]
    format: &'static Problem,
    /// A new or empty folder. ICPC wants its name in a to z and 0 to 9
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Output,
    /// The same seed gives the same tests
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args, guard: &Guard) -> Result<()> {
    let files = args.format.package(args.seed)?;
    let _interrupt = Deferred::new()?;
    guard.save_folder(&files, &args.out.0, |draft| make_validators_run(&files, draft))
}

#[expect(clippy::disallowed_methods, reason = "the folder is new")]
fn make_validators_run(files: &[Text], draft: &Path) -> Result<()> {
    let program = std::env::current_exe()?;
    for file in files {
        let path = draft.join(file.name());
        if path.ends_with("run") {
            fs::copy(&program, path.with_file_name("wordladder"))?;
        }
        if file.bytes().starts_with(b"#!") {
            fs::set_permissions(&path, program.metadata()?.permissions())?;
        }
    }
    Ok(())
}
