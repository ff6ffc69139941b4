//! Prints the ladders that `wordladder solve` was asked for.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow};
use wordladder::wordlist::Words;
use wordladder::{Cheapest, Ladders, Query, Searcher, draw, json};

use super::args::{Args, Format};
use crate::commands::options::JSON_LIMIT;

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
        let picked = self.pick_one(found)?;
        let advise = |error| anyhow!("{error}; --limit or --sample lists some instead");
        match self.args.format {
            Format::Dot => out.write_all(draw::dot(found).map_err(advise)?.as_bytes())?,
            Format::Svg => out.write_all(draw::svg(found).map_err(advise)?.as_bytes())?,
            Format::Json => self.as_json(out, found, picked)?,
            Format::Text if self.args.count => writeln!(out, "{}", found.count())?,
            Format::Text => self.as_text(out, found, picked)?,
        }
        Ok(())
    }

    fn as_json(&self, out: &mut Out, found: &Ladders, picked: Option<Vec<&str>>) -> Result<()> {
        let lists_none = self.args.length || self.args.count;
        let limit = if lists_none { 0 } else { self.args.limit.unwrap_or(JSON_LIMIT) };
        if picked.is_none() && self.args.sample.is_none() {
            self.deadline
                .write(&mut *out, |out| json::write_answer(out, self.ends, found, limit))?;
        } else {
            let mut answer = json::Answer::start(&mut *out, self.ends, found)?;
            self.each(found, picked, |ladder| answer.push(ladder))?;
            answer.finish()?;
        }
        Ok(writeln!(out)?)
    }

    fn as_text(&self, out: &mut Out, found: &Ladders, picked: Option<Vec<&str>>) -> Result<()> {
        if picked.is_some() || self.args.sample.is_some() {
            return self.each(found, picked, |ladder| write_ladder(out, ladder));
        }
        let screenful = self.screenful();
        let limit = self.args.limit.or(screenful).unwrap_or(u64::MAX);
        self.deadline.write(&mut *out, |out| found.write_lines(out, limit))?;
        if let Some(shown) = screenful
            && let Some(more) = found.count().checked_sub(&shown.into())
            && more > 0.into()
        {
            out.flush()?;
            note(format_args!("and {more} more; pass --limit, or pipe the output, to get them"));
        }
        Ok(())
    }

    /// Prints the ladders of `--slack`, and returns whether there are any.
    pub fn within(&self, searcher: &mut Searcher, query: &Query, slack: usize) -> Result<bool> {
        let limit = self.args.limit.or(self.screenful()).unwrap_or(u64::MAX);
        let mut seen = 0;
        let mut written = Ok(());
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
        print(|out| {
            if self.args.format == Format::Json {
                writeln!(out, "{}", json::cheapest(self.ends, found.as_ref()))?;
            } else if let Some(found) = &found {
                writeln!(out, "{}", found.ladder.join(" "))?;
            }
            Ok(())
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

    /// Gives `write` the picked ladder, or else the samples.
    fn each(
        &self,
        found: &Ladders,
        picked: Option<Vec<&str>>,
        mut write: impl FnMut(&[&str]) -> io::Result<()>,
    ) -> Result<()> {
        let mut write = |ladder: &[&str]| {
            self.deadline.check()?;
            Ok(write(ladder)?)
        };
        if let Some(ladder) = picked {
            return write(&ladder);
        }
        let seed = self.args.seed.unwrap_or_else(|| fastrand::u64(..));
        (0..self.args.sample.unwrap_or(0))
            .zip(found.picker(self.deadline.stop()).samples(seed)?)
            .try_for_each(|(_, ladder)| write(&ladder?))
    }
}
