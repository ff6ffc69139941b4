//! `judge package`: writes an ICPC problem package.

use std::time::Duration;

use anyhow::Result;
use wordladder::judge::{Package, Problem};

use super::arguments;
use crate::commands::words::ListArgs;
use crate::interrupt::Deferred;
use crate::output::guard::Output;
use crate::output::note;
use crate::seconds;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordladder judge package uva-10150 --out doublets")]
pub struct Args {
    /// The judge's problem
    #[arg(value_parser = arguments::stdin_problem())]
    format: &'static Problem,
    /// A new or empty folder. ICPC wants its name in a to z and 0 to 9
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Output,
    /// The same seed gives the same tests, so keep it secret [default: a random one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The name that contestants see [default: the judge's]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The time for each test [default: what the judge works out from the accepted submission]
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parse)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    list: ListArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let list = args.list.read_if_given()?;
    let mut package = Package::new(args.format);
    if let Some(seed) = args.seed {
        package = package.seed(seed);
    }
    if let Some(title) = &args.title {
        package = package.title(title);
    }
    if let Some(time_limit) = args.time_limit {
        package = package.time_limit(time_limit);
    }
    if let Some(list) = &list {
        package = package.sample_words(&list.dictionary);
    }
    let _interrupt = Deferred::new()?;
    package.save(&args.out.0)?;
    if args.seed.is_none() {
        let seed = package.current_seed();
        note(format_args!("to make the same tests again, pass --seed {seed}; keep it secret"));
    }
    Ok(())
}
