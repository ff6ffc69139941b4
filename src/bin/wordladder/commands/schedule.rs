//! `wordladder schedule`: makes or extends a file of dated puzzles.

use std::io::ErrorKind::NotFound;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use wordladder::schedule::{Changes, Date, Day, Misfit, Plan, Replaced, Schedule, Shortfall};
use wordladder::{Error, ErrorKind, Guard};

use super::wanted::{Wanted, lengths};
use super::words::WordArgs;
use crate::interrupt::Deferred;
use crate::output::guard::Output;
use crate::output::{note, progress};
use crate::status::Status;
use crate::watchdog::Deadline;

const EXAMPLES: &str = "\
Only the days that --from and --days name are changed, and none is ever deleted. A stored day is
replaced only if it has a word that --without bans, or with --replace. Give the same options each time.

Examples:
  wordladder schedule days.json --from 2027-01-04 --days 365 --letters 4 --min-number 4 --length 5,5,5,6,6,7,7 --detour 1 --no-plurals
  wordladder schedule days.json --from 2027-07-01 --days 365 --letters 4 --min-number 4 --length 5,5,5,6,6,7,7 --detour 1 --no-plurals --without banned.txt";

type Week = [RangeInclusive<usize>; 7];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The schedule to make or extend
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Output,
    /// The first day that may be set or changed, such as 2027-01-31
    #[arg(long, value_name = "DATE")]
    from: Date,
    /// How many days, from that one, may be set or changed
    #[arg(long, value_name = "N")]
    days: usize,
    /// The words in a shortest ladder: a length, a range, or seven of them from Monday [default: 2..8]
    #[arg(long, value_name = "N|A..B|WEEK", value_parser = week)]
    length: Option<Week>,
    /// Give a new puzzle or solution to any of those days that no longer fits
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    wanted: Wanted,
    // A schedule always has these two, but takes them so that `puzzle`'s options can be pasted.
    #[arg(long, hide = true)]
    clean: bool,
    #[arg(long, hide = true)]
    no_repeats: bool,
    #[command(flatten)]
    words: WordArgs,
}

fn week(text: &str) -> Result<Week> {
    let days = text.split(',').map(lengths).collect::<Result<Vec<_>>>()?;
    if let [every_day] = &days[..] {
        return Ok(std::array::from_fn(|_| every_day.clone()));
    }
    let given = days.len();
    days.try_into().map_err(|_| anyhow!("give one length, or seven from Monday, and not {given}"))
}

pub fn run(args: &Args, guard: &Guard) -> Result<Status> {
    let Output(path) = &args.file;
    guard.check(path)?;
    let mut schedule = open(path).with_context(|| path.display().to_string())?;
    let changes = args.wanted.with(&args.words, true, |words, maker| {
        if words.need_numbers().is_err() {
            note("the list has no numbers, so only the built-in coarse words are kept out; for English, pass --numbers-from english");
        }
        let mut plan = Plan::new(maker, args.from, args.days).replace(args.replace);
        if let Some(week) = args.length.clone() {
            plan = plan.week(week);
        }
        let index = words.index();
        let deadline = Deadline::start(args.wanted.timeout)?;
        progress::stage("setting puzzles", None);
        schedule.fill(index, &plan, deadline.stop()).map_err(with_remedy)
    })?;
    if changes.added > 0 || !changes.replaced.is_empty() {
        let _interrupt = Deferred::new()?;
        schedule.save(path).with_context(|| format!("cannot save {}", path.display()))?;
    }
    report(&changes, &schedule, path);
    if let Some(Shortfall { date, error, .. }) = changes.shortfall {
        bail!("the list ran dry on {date}, and no new day is set from then on: {error}");
    }
    Ok(Status::DONE)
}

fn with_remedy(error: Error) -> anyhow::Error {
    if error.kind() != ErrorKind::WouldReplaceDay {
        return error.into();
    }
    error.to_string().lines().for_each(note);
    anyhow!(
        "give the options that set them, or start --from a later day; to replace them, pass --replace"
    )
}

fn open(path: &Path) -> Result<Schedule> {
    ensure!(path.is_file() || !path.exists(), "it is not a regular file");
    match Schedule::open(path) {
        Err(error) if error.io_error().is_some_and(|cause| cause.kind() == NotFound) => {
            Ok(Schedule::new())
        }
        opened => Ok(opened?),
    }
}

fn report(changes: &Changes, schedule: &Schedule, path: &Path) {
    for Replaced { date, old, reason, .. } in &changes.replaced {
        let was = format!("{} to {}", old.begin(), old.end());
        let change = match schedule.day(*date) {
            Some(new) if [new.begin(), new.end()] != [old.begin(), old.end()] => {
                format!("{was} is now {} to {}", new.begin(), new.end())
            }
            _ => format!("{was} has a new solution"),
        };
        note(format_args!("{date}: {change}, because {reason}{}", kept_keys(old)));
    }
    for Misfit { date, reason, .. } in &changes.misfits {
        note(format_args!("{date} no longer fits, because {reason}"));
    }
    if let Some(Misfit { date, .. }) = changes.misfits.last() {
        note(format_args!(
            "the days that no longer fit are unchanged; to replace them, make --days reach {date}, and pass --replace unless a banned word is why"
        ));
    }
    note(format_args!(
        "{}: {} added, {} changed, {} in all",
        path.display(),
        changes.added,
        changes.replaced.len(),
        schedule.days().len()
    ));
}

/// A clue or a theme may have been written for the old puzzle.
fn kept_keys(day: &Day) -> String {
    let keys = Vec::from_iter(day.other_keys().map(|key| format!("\"{key}\"")));
    if keys.is_empty() {
        return String::new();
    }
    format!("; check your own keys, which are kept: {}", keys.join(", "))
}
