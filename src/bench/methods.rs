//! Our own contenders, which are called in this process, on one thread.

use std::time::{Duration, Instant};

use super::rounds::{Failure, LAP, Round, Turn};
use super::workload::{Pair, Workload};
use crate::{ErrorKind, Index, IndexBuilder, Ladders, Query, Result, Searcher, Stop};

/// In its first turn, a method starts no more laps after this long.
const PATIENCE: Duration = Duration::from_secs(2);
/// Ten ticks of the coarsest clock, that of Windows.
const RESOLUTION: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Search,
    OneWay,
    Tables { budget: usize },
    Labels { budget: usize },
}

impl Method {
    pub fn name(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::OneWay => "one-way",
            Self::Tables { .. } => "tables",
            Self::Labels { .. } => "labels",
        }
    }

    /// Starts from the words' text each time, as a program must. After its `first` round, it answers
    /// as many pairs as it did in that.
    pub fn take_turn(
        self,
        workload: &Workload,
        wants_count: bool,
        first: Option<&Round>,
        stop: Stop,
    ) -> Result<Turn> {
        let started = Instant::now();
        let index = match self.build(workload, stop) {
            Err(error) if error.kind() == ErrorKind::TooLarge => {
                return Ok(Err(Failure::OverBudget(error.to_string())));
            }
            built => built?,
        };
        let mut searcher = Searcher::new();
        searcher.is_one_way = self == Self::OneWay;
        let mut solver = Solver { index: &index, searcher, found: Ladders::new(), wants_count };
        // A searcher takes its memory in its first query.
        if let Some(pair) = workload.pairs.first() {
            solver.is_right(pair, stop)?;
        }
        let setup_seconds = started.elapsed().as_secs_f64();
        if let Some(failure) = self.lack_of_tables(&index)? {
            return Ok(Err(failure));
        }

        let pairs = &workload.pairs[..first.map_or(workload.pairs.len(), |round| round.pairs)];
        let mut round = Round { setup_seconds, ..Round::default() };
        let mut visited = 0;
        let started = Instant::now();
        for lap in pairs.chunks(LAP) {
            for pair in lap {
                if !solver.is_right(pair, stop)? {
                    let pair = pair.named(round.pairs);
                    return Ok(Err(Failure::Fault(format!("wrong at {pair}"))));
                }
                visited += solver.searcher.words_visited();
                round.pairs += 1;
            }
            let elapsed = started.elapsed();
            round.laps.push(elapsed);
            if first.is_none() && elapsed > PATIENCE {
                break;
            }
        }
        let answered = round.pairs.max(1);
        round.seconds_per_query = started.elapsed().as_secs_f64() / answered as f64;
        round.resolution = RESOLUTION / answered as f64;
        round.words_visited = Some((visited + answered / 2) / answered);
        round.index_bytes = Some(index.heap_size());
        Ok(Ok(round))
    }

    fn build(self, workload: &Workload, stop: Stop) -> Result<Index> {
        let builder = IndexBuilder::new().stop(stop);
        let lengths = 1..=crate::MAX_LETTERS;
        let builder = match self {
            Self::Search | Self::OneWay => builder,
            Self::Tables { budget } => builder.tables(lengths).table_budget(budget),
            Self::Labels { budget } => builder.labels(lengths).label_budget(budget),
        };
        builder.build(&workload.dictionary()?)
    }

    /// A builder leaves out the tables that do not fit, and those words would be searched.
    fn lack_of_tables(self, index: &Index) -> Result<Option<Failure>> {
        let Self::Tables { budget } = self else { return Ok(None) };
        let graphs = if index.steps().resizes() { 1 } else { usize::MAX };
        let mut wanted = 0;
        for letters in index.word_lengths().take(graphs) {
            wanted += index.statistics(letters)?.full_table_bytes;
        }
        let lack = format!("the tables need {} MiB", wanted.div_ceil(1 << 20));
        Ok((wanted > budget as u64).then_some(Failure::OverBudget(lack)))
    }
}

struct Solver<'a> {
    index: &'a Index,
    searcher: Searcher,
    found: Ladders,
    wants_count: bool,
}

impl Solver<'_> {
    fn is_right(&mut self, pair: &Pair, stop: Stop) -> Result<bool> {
        let query = Query::new(&pair.ends[0], &pair.ends[1]).stop(stop);
        if !self.wants_count {
            return Ok(self.searcher.length(self.index, &query)? == pair.length);
        }
        self.searcher.solve_into(self.index, &query, &mut self.found)?;
        Ok((self.found.length(), self.found.count()) == (pair.length, &pair.count))
    }
}
