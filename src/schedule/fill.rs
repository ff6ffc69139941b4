//! Keeps each day that still fits, and sets the others.

use std::collections::{BTreeMap, BTreeSet};

use hashbrown::HashSet;

use super::plan::too_many_days;
use super::{Date, Day, MAX_DAYS, OtherKeys, Plan, Schedule};
use crate::analysis::Puzzles;
use crate::error::{Error, ErrorKind, Result};
use crate::index::Index;
use crate::ladders::Ladders;
use crate::query::{Query, Require, Searcher, Verdict};
use crate::util::text::quote;
use crate::util::watch::Stop;

/// What [`Schedule::fill`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
#[must_use = "it says whether the list ran dry"]
pub struct Changes {
    /// How many dates got their first puzzle.
    pub added: usize,
    /// The days that no longer fitted, earliest first.
    pub replaced: Vec<Replaced>,
    /// Why some dates have no puzzle, if the list ran dry.
    pub shortfall: Option<Shortfall>,
}

/// A day that no longer fitted the list or the plan.
#[derive(Debug)]
#[non_exhaustive]
pub struct Replaced {
    /// Its date. The schedule has the new day, unless the list ran dry.
    pub date: Date,
    /// The day as it was.
    pub old: Day,
    /// What was wrong with it, in English.
    pub reason: String,
}

/// The list had too few puzzles.
#[derive(Debug)]
#[non_exhaustive]
pub struct Shortfall {
    /// The first date that could not be filled. No new date after it was tried.
    pub date: Date,
    /// What was hunted for in vain.
    pub error: Error,
}

impl Schedule {
    /// Gives a puzzle to each of the plan's dates that has none.
    ///
    /// Days before the plan's first are never touched. Every later day, even past the plan's last,
    /// stays as it is while it fits the list and the plan. One whose ladder alone no longer fits
    /// keeps its ends. Any other gets a new puzzle. No word is an end of two days, bar a named end.
    ///
    /// A list that runs dry is no error: the days that could be filled are, and
    /// [`Changes::shortfall`] tells of the rest.
    ///
    /// # Errors
    /// If there would be over [`MAX_DAYS`], or as [`PuzzleMaker::puzzles`](crate::PuzzleMaker::puzzles).
    /// The schedule is then unchanged.
    pub fn fill(&mut self, index: &Index, plan: &Plan, stop: Stop) -> Result<Changes> {
        let mut open_dates = BTreeSet::from_iter(plan.dates()?);
        open_dates.retain(|date| !self.days.contains_key(date));
        if self.days.len() + open_dates.len() > MAX_DAYS {
            return Err(too_many_days());
        }
        let mut filler = Filler::new(index, plan, stop);
        // A mistyped end would fit no day, so it is refused before any is judged.
        filler.open_source(plan.from)?;
        let mut changes = Changes::default();
        let mut days = BTreeMap::new();
        for (&date, day) in &self.days {
            let fit = if date < plan.from { Fit::Whole } else { filler.judge(date, day)? };
            let (kept, reason) = match fit {
                Fit::Whole => (Some(day.clone()), None),
                Fit::Ends { ladder, reason } => (Some(Day { ladder, ..day.clone() }), Some(reason)),
                Fit::Nothing { reason } => (None, Some(reason)),
            };
            changes.replaced.extend(reason.map(|reason| Replaced {
                date,
                old: day.clone(),
                reason,
            }));
            if let Some(day) = kept {
                filler.use_up(&day.ladder);
                days.insert(date, day);
            } else {
                open_dates.insert(date);
            }
        }

        // Only now are all the kept ends known, so no new day can take one from a later day.
        for date in open_dates {
            let old = self.days.get(&date);
            if old.is_none() && filler.shortfall.is_some() {
                continue;
            }
            if let Some(ladder) = filler.draw(date)? {
                let other_keys = old.map_or_else(OtherKeys::new, |old| old.other_keys.clone());
                days.insert(date, Day { ladder, other_keys });
                changes.added += usize::from(old.is_none());
            }
        }
        self.days = days;
        Ok(Changes { shortfall: filler.shortfall, ..changes })
    }
}

/// How much of an old day can stay.
enum Fit {
    Whole,
    Ends { ladder: Vec<String>, reason: String },
    Nothing { reason: String },
}

struct Filler<'a> {
    index: &'a Index,
    plan: &'a Plan,
    stop: Stop<'a>,
    searcher: Searcher,
    /// The words that are an end of some day.
    used: HashSet<String>,
    /// By the plan's kinds of date.
    sources: BTreeMap<usize, Puzzles<'a>>,
    shortfall: Option<Shortfall>,
}

impl<'a> Filler<'a> {
    fn new(index: &'a Index, plan: &'a Plan, stop: Stop<'a>) -> Self {
        Self {
            index,
            plan,
            stop,
            searcher: Searcher::new(),
            used: HashSet::new(),
            sources: BTreeMap::new(),
            shortfall: None,
        }
    }

    fn judge(&mut self, date: Date, day: &Day) -> Result<Fit> {
        let ends = [day.begin(), day.end()];
        if let Some(word) = ends.into_iter().find(|&word| self.used.contains(word)) {
            return Ok(Fit::Nothing { reason: format!("{} is an earlier day's end", quote(word)) });
        }
        let maker = self.plan.maker_for(date);
        let found = self.solve(ends)?;
        if let Some(reason) = maker.objection_to_puzzle(self.index, ends, &found)? {
            return Ok(Fit::Nothing { reason });
        }
        let old = Vec::from_iter(day.ladder.iter().map(String::as_str));
        let objection = match self.searcher.verify(self.index, &old, Require::Both)? {
            Verdict::Shortest => maker.objection_to_solution(self.index, &old)?,
            verdict => {
                Some(format!("its solution is {}", verdict.describe(&old, self.index.steps())))
            }
        };
        let Some(reason) = objection else { return Ok(Fit::Whole) };
        let new = self.familiar(&found)?;
        Ok(match maker.objection_to_solution(self.index, &new)? {
            None => Fit::Ends { ladder: owned(&new), reason },
            Some(_) => Fit::Nothing { reason },
        })
    }

    /// The solution of a new puzzle for `date`, unless the list has run dry.
    fn draw(&mut self, date: Date) -> Result<Option<Vec<String>>> {
        self.open_source(date)?;
        let source = self.sources.get_mut(&self.plan.kind_of(date));
        let puzzle = match source.and_then(Iterator::next) {
            Some(Ok(puzzle)) => puzzle,
            Some(Err(error)) if error.kind() == ErrorKind::NoPuzzle => {
                self.shortfall.get_or_insert(Shortfall { date, error });
                return Ok(None);
            }
            Some(Err(error)) => return Err(error),
            None => return Ok(None),
        };
        let found = self.solve([&puzzle.begin, &puzzle.end])?;
        let ladder = owned(&self.familiar(&found)?);
        self.use_up(&ladder);
        Ok(Some(ladder))
    }

    fn open_source(&mut self, date: Date) -> Result<()> {
        let kind = self.plan.kind_of(date);
        if !self.sources.contains_key(&kind) {
            let mut source = self.plan.maker_for(date).puzzles(self.index, self.stop)?;
            for word in &self.used {
                source.use_up(word);
            }
            self.sources.insert(kind, source);
        }
        Ok(())
    }

    fn use_up(&mut self, ladder: &[String]) {
        let ends = ladder.first().into_iter().chain(ladder.last());
        for word in ends.filter(|word| self.plan.named_end() != Some(word)) {
            for source in self.sources.values_mut() {
                source.use_up(word);
            }
            self.used.insert(word.clone());
        }
    }

    fn solve(&mut self, [begin, end]: [&str; 2]) -> Result<Ladders> {
        self.searcher.solve(self.index, &Query::new(begin, end).stop(self.stop))
    }

    fn familiar<'l>(&self, found: &'l Ladders) -> Result<Vec<&'l str>> {
        let ladder = found.picker(self.stop).familiar(self.index)?;
        ladder.ok_or_else(|| Error::damaged("a puzzle of it has no ladder"))
    }
}

fn owned(ladder: &[&str]) -> Vec<String> {
    ladder.iter().map(|&word| word.to_owned()).collect()
}
