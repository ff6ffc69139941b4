//! `wordladder completions`: a shell's completion script.

use std::io::Write;

use anyhow::Result;

use crate::output::print;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(wordladder completions bash)")]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<Status> {
    // By way of memory, because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "wordladder", &mut script);
    print(|out| Ok(out.write_all(&script)?))?;
    Ok(Status::DONE)
}
