//! The figures for one contender on one workload.

use super::rounds::{Failure, Figure, LAP, Round, median};
use super::workload::Workload;
use crate::util::text::escape;

#[derive(Debug)]
pub struct Row {
    pub(super) workload: String,
    pub(super) contender: String,
    pub(super) words: usize,
    /// Those that it answered, which are the first of the workload's.
    pub(super) pairs: usize,
    pub(super) is_cut_short: bool,
    pub(super) is_checked: bool,
    /// Whether its times include starting a process, reading and printing.
    pub(super) is_program: bool,
    pub(super) failure: Option<Failure>,
    pub(super) setup: Option<Figure>,
    pub(super) query: Option<Figure>,
    /// Its time for a query, over that of the first contender of its kind that has one.
    pub(super) ratio: Option<f64>,
    pub(super) peak_bytes: Option<u64>,
    pub(super) index_bytes: Option<usize>,
    pub(super) words_visited: Option<usize>,
}

/// A contender's rounds so far, or why it has none.
pub struct Record {
    pub name: String,
    pub is_program: bool,
    pub rounds: Result<Vec<Round>, Failure>,
}

impl Record {
    pub fn rounds(&self) -> &[Round] {
        self.rounds.as_deref().unwrap_or_default()
    }

    fn query(&self) -> Option<Figure> {
        Figure::of_queries(self.rounds())
    }

    /// On the pairs that both answered.
    fn ratio_to(&self, base: &Self) -> Option<f64> {
        let pairs = self.rounds().first()?.pairs.min(base.rounds().first()?.pairs);
        let seconds = |record: &Self| {
            let in_round = |round: &Round| match round.laps.get(pairs.div_ceil(LAP) - 1) {
                Some(lap) if pairs < round.pairs => lap.as_secs_f64() / pairs as f64,
                _ => round.seconds_per_query,
            };
            record.query().map(|_| median(record.rounds().iter().map(in_round)))
        };
        Some(seconds(self)? / seconds(base)?)
    }
}

impl Row {
    pub(super) fn all_of(workload: &Workload, records: &[Record]) -> Vec<Self> {
        let row = |record: &Record| {
            let is_alike =
                |it: &&Record| it.is_program == record.is_program && it.query().is_some();
            let alike = Vec::from_iter(records.iter().filter(is_alike));
            let rounds = record.rounds();
            let first = rounds.first();
            let pairs = first.map_or(workload.pairs.len(), |round| round.pairs);
            Self {
                workload: escape(&workload.name),
                contender: record.name.clone(),
                words: workload.size,
                pairs,
                is_cut_short: pairs < workload.pairs.len(),
                is_checked: workload.is_checked,
                is_program: record.is_program,
                failure: record.rounds.as_ref().err().cloned(),
                setup: first.map(|_| Figure::of(rounds, |round| round.setup_seconds)),
                query: record.query(),
                ratio: if let [base, _, ..] = alike[..] { record.ratio_to(base) } else { None },
                peak_bytes: rounds.iter().filter_map(|round| round.peak_bytes).max(),
                index_bytes: first.and_then(|round| round.index_bytes),
                words_visited: first.and_then(|round| round.words_visited),
            }
        };
        records.iter().map(row).collect()
    }

    /// Whether it was wrong, crashed or passed a limit.
    pub fn has_failed(&self) -> bool {
        matches!(self.failure, Some(Failure::Fault(_)))
    }

    pub(super) fn verdict(&self) -> String {
        match &self.failure {
            None => "right".to_owned(),
            Some(Failure::Fault(fault)) => escape(fault),
            Some(Failure::OverBudget(lack)) => format!("over budget: {lack}"),
        }
    }

    /// Whether it was right, but its queries were too quick to tell from the noise.
    pub(super) fn is_in_the_noise(&self) -> bool {
        self.failure.is_none() && self.query.is_none()
    }
}
