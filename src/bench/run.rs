//! Has the contenders take turns on a workload, so that the machine's noise falls on all alike.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::methods::Method;
use super::program::Program;
use super::row::{Record, Row};
use super::workload::Workload;
use crate::Stop;
use crate::judge::{Error, Supervisor, Timer};

/// The settings of a benchmark.
#[derive(Debug)]
pub struct Bench<'a> {
    pub programs: &'a [Program],
    /// Whether an answer has the number of ladders, besides their length.
    pub wants_count: bool,
    pub rounds: usize,
    /// In bytes.
    pub table_budget: usize,
    pub label_budget: usize,
    /// For one run of a program, by the clock.
    pub time_limit: Duration,
    /// In MiB.
    pub memory_limit: u64,
    pub supervisor: Supervisor,
    pub interrupt: &'a AtomicBool,
}

impl Bench<'_> {
    /// A row for each contender, ours first. Before each turn, `progress` is given the contender's
    /// name, the turns that are over, and the turns in all.
    pub fn run(
        &self,
        workload: &Workload,
        mut progress: impl FnMut(&str, usize, usize),
    ) -> Result<Vec<Row>, Error> {
        let cannot_write = |error| Error::Io("cannot write the words' file".to_owned(), error);
        let folder = tempfile::tempdir().map_err(cannot_write)?;
        let words = folder.path().join("words.txt");
        let timer = Timer::new(self.supervisor, self.time_limit, self.memory_limit, self.interrupt);
        let stop = Stop::NEVER.cancel_on(self.interrupt);

        let methods = self.methods();
        let record = |name: &str, is_program| Record {
            name: name.to_owned(),
            is_program,
            rounds: Ok(Vec::new()),
        };
        let ours = methods.iter().map(|method| record(method.name(), false));
        let others = self.programs.iter().map(|program| record(&program.name, true));
        let mut records = Vec::from_iter(ours.chain(others));
        let turns = self.rounds.saturating_mul(records.len());
        for turn in 0..turns {
            let place = turn % records.len();
            let record = &mut records[place];
            let Ok(rounds) = &mut record.rounds else { continue };
            progress(&record.name, turn, turns);
            let outcome = match methods.get(place) {
                Some(method) => {
                    method.take_turn(workload, self.wants_count, rounds.first(), stop)?
                }
                None => {
                    // Afresh, in case the last program changed it.
                    std::fs::write(&words, &workload.words).map_err(cannot_write)?;
                    let program = &self.programs[place - methods.len()];
                    program.take_turn(&words, &workload.pairs, self.wants_count, &timer)?
                }
            };
            match outcome {
                Ok(round) => rounds.push(round),
                Err(failure) => record.rounds = Err(failure),
            }
        }
        Ok(Row::all_of(workload, &records))
    }

    fn methods(&self) -> Vec<Method> {
        let mut methods =
            vec![Method::Search, Method::OneWay, Method::Tables { budget: self.table_budget }];
        if !self.wants_count {
            methods.push(Method::Labels { budget: self.label_budget });
        }
        methods
    }
}
