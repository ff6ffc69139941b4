//! Keeps each day that still fits, and sets the others.

use std::collections::btree_map::{BTreeMap, Entry};

use hashbrown::HashSet;

use super::overlap::StepsTaken;
use super::plan::too_many_days;
use super::{Date, Day, MAX_DAYS, OtherKeys, Plan, Schedule};
use crate::analysis::{Candidate, Puzzles};
use crate::error::{Error, ErrorKind, Result};
use crate::index::Index;
use crate::ladders::Ladders;
use crate::query::{Query, Require, Searcher, Verdict};
use crate::util::text::quote;
use crate::util::watch::Stop;

/// Days that share two steps are kept this far apart, while the list allows.
const WANTED_GAP: i32 = 366;
/// The puzzles that are tried for one day, before a smaller gap will do.
const MOST_TRIES: usize = 256;

/// What [`Schedule::fill`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
#[must_use = "it says whether the list ran dry"]
pub struct Changes {
    /// How many dates got their first puzzle.
    pub added: usize,
    /// Those of the plan's days that no longer fitted, earliest first.
    pub replaced: Vec<Replaced>,
    /// The days after the plan's last that no longer fit, earliest first. They are unchanged.
    pub misfits: Vec<Misfit>,
    /// Why some dates have no puzzle, if the list ran dry.
    pub shortfall: Option<Shortfall>,
}

/// A day that no longer fitted the list or the plan.
#[derive(Debug)]
#[non_exhaustive]
pub struct Replaced {
    /// Its date. The schedule has the new day.
    pub date: Date,
    /// The day as it was.
    pub old: Day,
    /// What was wrong with it, in English.
    pub reason: String,
}

/// A day that no longer fits the list or the plan, and was not the plan's to change.
#[derive(Debug)]
#[non_exhaustive]
pub struct Misfit {
    /// Its date.
    pub date: Date,
    /// What is wrong with it, in English.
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
    /// Gives each of the plan's dates a puzzle that fits the list and the plan. No other day is
    /// changed, and none is ever deleted.
    ///
    /// A day that still fits stays as it is. One that does not is changed only as [`Plan::replace`]
    /// says, and keeps its ends if it can. No new puzzle has an end of another day, bar a named end,
    /// and days whose solutions share two steps are kept as far apart as the list allows. Later days
    /// that no longer fit are listed in [`Changes::misfits`].
    ///
    /// If the list runs dry on a new date, the days that could be filled are, and
    /// [`Changes::shortfall`] tells of the rest.
    ///
    /// # Errors
    /// [`ErrorKind::WouldReplaceDay`] if days no longer fit and may not be replaced; the message has a
    /// line for each. [`ErrorKind::NoPuzzle`] if a day must be replaced and the list has no puzzle for it. Also if
    /// there would be over [`MAX_DAYS`], or as [`PuzzleMaker::puzzles`](crate::PuzzleMaker::puzzles).
    /// The schedule is then unchanged.
    pub fn fill(&mut self, index: &Index, plan: &Plan, stop: Stop) -> Result<Changes> {
        let dates = plan.dates()?;
        let new_dates = Vec::from_iter(dates.iter().filter(|date| !self.days.contains_key(date)));
        if self.days.len() + new_dates.len() > MAX_DAYS {
            return Err(too_many_days());
        }
        let mut filler = Filler::new(index, plan, stop);
        // A mistyped end would fit no day, so it is refused before any is judged.
        filler.source_for(plan.from)?;
        let mut changes = Changes::default();
        let mut faults = Vec::new();
        for (&date, day) in &self.days {
            let fault = if date < plan.from { None } else { filler.fault_of(date, day)? };
            match fault {
                None => filler.use_up(date, &day.ladder),
                Some(Fault { reason, .. }) if dates.binary_search(&date).is_err() => {
                    filler.use_up(date, &day.ladder);
                    changes.misfits.push(Misfit { date, reason });
                }
                Some(fault) => {
                    fault.new_solution.iter().for_each(|ladder| filler.use_up(date, ladder));
                    faults.push((date, day, fault));
                }
            }
        }

        let unbanned =
            faults.iter().filter(|(_, day, _)| !plan.replaces && filler.banned_in(day).is_none());
        let lines =
            Vec::from_iter(unbanned.map(|(date, _, fault)| format!("{date}: {}", fault.reason)));
        if !lines.is_empty() {
            let message = format!(
                "these stored days do not fit the options or the list, so nothing was changed:\n{}",
                lines.join("\n")
            );
            return Err(Error::new(ErrorKind::WouldReplaceDay, message));
        }

        // Only now are all the kept ends known, so no new puzzle can take one from a later day.
        // Stored days come first, since they cannot do without.
        let mut set = BTreeMap::new();
        for (date, old, Fault { reason, new_solution }) in faults {
            let ladder = match new_solution {
                Some(ladder) => ladder,
                None => filler.draw(date).map_err(|error| irreplaceable(date, &reason, error))?,
            };
            set.insert(date, Day { ladder, other_keys: old.other_keys.clone() });
            changes.replaced.push(Replaced { date, old: old.clone(), reason });
        }
        for &date in new_dates {
            match filler.draw(date) {
                Ok(ladder) => set.insert(date, Day { ladder, other_keys: OtherKeys::default() }),
                Err(error) if error.kind() == ErrorKind::NoPuzzle => {
                    changes.shortfall = Some(Shortfall { date, error });
                    break;
                }
                Err(error) => return Err(error),
            };
            changes.added += 1;
        }
        self.days.append(&mut set);
        Ok(changes)
    }
}

fn irreplaceable(date: Date, reason: &str, error: Error) -> Error {
    if error.kind() != ErrorKind::NoPuzzle {
        return error;
    }
    let message =
        format!("{date} no longer fits, because {reason}, but {error}; so no day was changed");
    Error::new(ErrorKind::NoPuzzle, message)
}

/// Why a stored day no longer fits.
struct Fault {
    reason: String,
    /// A ladder between the same ends that does fit, if there is one.
    new_solution: Option<Vec<String>>,
}

/// A puzzle that a date could have.
struct Solved {
    candidate: Candidate,
    ladder: Vec<String>,
    /// The days to the nearest one that shares two of its steps.
    gap: i32,
}

struct Filler<'a> {
    index: &'a Index,
    plan: &'a Plan,
    stop: Stop<'a>,
    searcher: Searcher,
    /// The words that are an end of some day.
    used: HashSet<String>,
    steps: StepsTaken,
    /// How far apart the list still lets days that share two steps be.
    gap: i32,
    /// By the plan's kinds of date.
    sources: BTreeMap<usize, Puzzles<'a>>,
}

impl<'a> Filler<'a> {
    fn new(index: &'a Index, plan: &'a Plan, stop: Stop<'a>) -> Self {
        Self {
            index,
            plan,
            stop,
            searcher: Searcher::new(),
            used: HashSet::new(),
            steps: StepsTaken::default(),
            gap: WANTED_GAP,
            sources: BTreeMap::new(),
        }
    }

    fn banned_in<'d>(&self, day: &'d Day) -> Option<&'d String> {
        let banned = &self.index.provenance.banned;
        day.ladder.iter().find(|word| banned.iter().any(|list| list.contains(word)))
    }

    fn fault_of(&mut self, date: Date, day: &Day) -> Result<Option<Fault>> {
        let Some(mut fault) = self.first_fault(date, day)? else { return Ok(None) };
        // Either of these has effects that would hide it, such as a longer ladder.
        let steps = self.index.steps();
        if let Some(word) = self.banned_in(day) {
            fault.reason = format!("{} is banned", quote(word));
        } else if let Some(step) =
            day.ladder.windows(2).find(|step| !steps.allows(&step[0], &step[1]))
        {
            let [from, to] = [&step[0], &step[1]].map(|word| quote(word));
            fault.reason = format!("{from} to {to} is no step when the moves are {steps}");
        }
        Ok(Some(fault))
    }

    fn first_fault(&mut self, date: Date, day: &Day) -> Result<Option<Fault>> {
        let ends = [day.begin(), day.end()];
        if let Some(word) = ends.into_iter().find(|&word| self.used.contains(word)) {
            let reason = format!("{} is an earlier day's end", quote(word));
            return Ok(Some(Fault { reason, new_solution: None }));
        }
        let maker = self.plan.maker_for(date);
        let found = self.solve(ends)?;
        if let Some(reason) = maker.objection_to_puzzle(self.index, ends, &found, self.stop)? {
            return Ok(Some(Fault { reason, new_solution: None }));
        }
        let old = Vec::from_iter(day.ladder.iter().map(String::as_str));
        let objection = match self.searcher.verify(self.index, &old, Require::Both)? {
            Verdict::Shortest => maker.objection_to_solution(self.index, &old)?,
            verdict => {
                Some(format!("its solution is {}", verdict.describe(&old, self.index.steps())))
            }
        };
        let Some(reason) = objection else { return Ok(None) };
        let new = self.familiar(&found)?;
        let does_fit = maker.objection_to_solution(self.index, &new)?.is_none();
        Ok(Some(Fault { reason, new_solution: does_fit.then(|| owned(&new)) }))
    }

    /// The solution of a new puzzle for `date`.
    fn draw(&mut self, date: Date) -> Result<Vec<String>> {
        let mut best = self.candidate(date)?;
        for _ in 1..MOST_TRIES {
            if best.gap == self.gap {
                break;
            }
            match self.candidate(date) {
                Ok(other) if other.gap > best.gap => best = other,
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::NoPuzzle => break,
                Err(error) => return Err(error),
            }
        }
        if best.gap < self.gap {
            self.gap /= 2;
        }
        self.source_for(date)?.take_candidate(best.candidate);
        self.use_up(date, &best.ladder);
        Ok(best.ladder)
    }

    fn candidate(&mut self, date: Date) -> Result<Solved> {
        let candidate = self.source_for(date)?.draw()?;
        let found = self.solve([&candidate.puzzle.begin, &candidate.puzzle.end])?;
        let ladder = owned(&self.familiar(&found)?);
        let gap = self.steps.days_to_overlap(date, &ladder, self.gap);
        Ok(Solved { candidate, ladder, gap })
    }

    fn source_for(&mut self, date: Date) -> Result<&mut Puzzles<'a>> {
        match self.sources.entry(self.plan.kind_of(date)) {
            Entry::Occupied(source) => Ok(source.into_mut()),
            Entry::Vacant(room) => {
                let mut source = self.plan.maker_for(date).puzzles(self.index, self.stop)?;
                for word in &self.used {
                    source.use_up(word);
                }
                Ok(room.insert(source))
            }
        }
    }

    fn use_up(&mut self, date: Date, ladder: &[String]) {
        self.steps.add(date, ladder);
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
        let ladder = found.picker(self.stop).most_familiar(self.index)?;
        ladder.ok_or_else(|| Error::damaged("a puzzle of it has no ladder"))
    }
}

fn owned(ladder: &[&str]) -> Vec<String> {
    ladder.iter().map(|&word| word.to_owned()).collect()
}
