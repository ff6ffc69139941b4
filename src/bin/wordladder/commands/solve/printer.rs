//! Prints the ladders that `wordladder solve` was asked for.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow};
use serde_json::json;
use wordladder::{Cheapest, Ladders, Query, Searcher, draw};

use super::args::{Args, Format};
use crate::commands::words::Words;
use crate::output::json::{self, LadderArray};
use crate::output::{Out, note, print, print_promptly, write_ladder};
use crate::watchdog::Deadline;

/// Ladders that a terminal is shown, unless `--limit` says otherwise.
const TERMINAL_LIMIT: u64 = 100;

pub struct Printer<'a> {
    pub args: &'a Args,
    pub words: &'a Words,
    pub ends: [&'a str; 2],
    pub deadline: Deadline,
}

impl Printer<'_> {
    pub fn shortest(&self, out: &mut Out, found: &Ladders) -> Result<()> {
        let args = self.args;
        let picked = self.pick_one(found)?;
        match args.format {
            Format::Dot | Format::Svg => {
                let drawn =
                    if args.format == Format::Dot { draw::dot(found) } else { draw::svg(found) };
                let advise = |error| anyhow!("{error}; --limit or --sample lists some instead");
                out.write_all(drawn.map_err(advise)?.as_bytes())?;
            }
            Format::Json => {
                let limit = if args.length || args.count {
                    0
                } else {
                    args.limit.unwrap_or(json::DEFAULT_LIMIT)
                };
                let mut array = LadderArray::open_answer(out, self.ends, found)?;
                self.each(found, picked, limit, |ladder| array.push(ladder))?;
                array.close()?;
            }
            Format::Text if args.count => writeln!(out, "{}", found.count())?,
            Format::Text => {
                let lists_all = picked.is_none() && args.sample.is_none();
                let screenful = self.screenful().filter(|_| lists_all);
                self.each(found, picked, args.limit.or(screenful).unwrap_or(u64::MAX), |ladder| {
                    write_ladder(out, ladder)
                })?;
                let more = screenful.and_then(|shown| found.count().checked_sub(&shown.into()));
                if let Some(more) = more.filter(|more| *more > 0.into()) {
                    out.flush()?;
                    note(format_args!(
                        "and {more} more; pass --limit, or pipe the output, to get them"
                    ));
                }
            }
        }
        Ok(())
    }

    /// Prints the ladders of `--slack`, and returns whether there are any.
    pub fn within(&self, searcher: &mut Searcher, query: &Query, slack: usize) -> Result<bool> {
        let limit = self.args.limit.or(self.screenful()).unwrap_or(u64::MAX);
        let (mut seen, mut written) = (0, Ok(()));
        print_promptly(|out| {
            searcher.for_each_within(self.words.lexicon(), query, slack, |ladder| {
                seen += 1;
                if seen <= limit {
                    written = out.lock().and_then(|mut out| write_ladder(&mut *out, ladder));
                }
                // A terminal waits for one more, to know whether to say that there are more.
                let enough = seen > limit || self.args.limit == Some(seen);
                if enough || written.is_err() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })?;
            Ok(written?)
        })?;
        if seen > limit && self.args.limit.is_none() {
            note("and more; pass --limit, or pipe the output, to get them");
        }
        Ok(seen > 0)
    }

    /// Prints the ladder of `--cheapest`, and returns whether there is one.
    pub fn cheapest(&self, found: Option<Cheapest>) -> Result<bool> {
        let ladder =
            found.as_ref().map(|found| Vec::from_iter(found.ladder.iter().map(String::as_str)));
        print(|out| match (self.args.format, &ladder) {
            (Format::Json, _) => {
                let answer = json!({
                    "begin": self.ends[0], "end": self.ends[1], "length": ladder.as_ref().map_or(0, Vec::len),
                    "cost": found.as_ref().map(|found| found.cost), "ladders": ladder.as_slice(),
                });
                Ok(writeln!(out, "{answer}")?)
            }
            (_, Some(ladder)) => Ok(write_ladder(out, ladder)?),
            (_, None) => Ok(()),
        })?;
        Ok(found.is_some())
    }

    fn screenful(&self) -> Option<u64> {
        (self.args.limit.is_none() && io::stdout().is_terminal()).then_some(TERMINAL_LIMIT)
    }

    fn pick_one<'a>(&self, found: &'a Ladders) -> Result<Option<Vec<&'a str>>> {
        let picker = found.picker(self.deadline.stop());
        if self.args.common {
            return Ok(picker.common(self.words.lexicon())?);
        }
        if self.args.familiar {
            return Ok(picker.familiar(self.words.lexicon())?);
        }
        let Some(place) = self.args.nth.as_ref().filter(|_| !found.is_empty()) else {
            return Ok(None);
        };
        let past_the_end =
            || format!("--nth is past the last ladder, which is number {}", found.count());
        picker.nth(place)?.with_context(past_the_end).map(Some)
    }

    /// Gives `write` the picked ladder, or the samples, or else the first `limit`.
    fn each(
        &self,
        found: &Ladders,
        picked: Option<Vec<&str>>,
        limit: u64,
        mut write: impl FnMut(&[&str]) -> io::Result<()>,
    ) -> Result<()> {
        let mut write = |ladder: &[&str]| {
            self.deadline.check()?;
            Ok(write(ladder)?)
        };
        if let Some(ladder) = picked {
            return write(&ladder);
        }
        if let Some(samples) = self.args.sample {
            let seed = self.args.seed.unwrap_or_else(|| fastrand::u64(..));
            return (0..samples)
                .zip(found.picker(self.deadline.stop()).samples(seed)?)
                .try_for_each(|(_, ladder)| write(&ladder?));
        }
        let mut cursor = found.cursor();
        for _ in 0..limit {
            let Some(ladder) = cursor.next_ladder() else { break };
            write(ladder)?;
        }
        Ok(())
    }
}
