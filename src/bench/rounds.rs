//! What one contender did in its turns, and the figures that come of that.

use std::time::Duration;

/// A slow method of ours answers only the first pairs, and stops at a multiple of this many.
pub const LAP: usize = 16;

/// One turn in which every answer was right.
#[derive(Debug, Default)]
pub struct Round {
    pub setup_seconds: f64,
    pub pairs: usize,
    pub seconds_per_query: f64,
    /// A time for a query that is less than this cannot be measured.
    pub resolution: f64,
    /// The time until each [`LAP`] was done.
    pub laps: Vec<Duration>,
    pub peak_bytes: Option<u64>,
    pub index_bytes: Option<usize>,
    pub words_visited: Option<usize>,
}

/// Why a contender has no time.
#[derive(Clone, Debug)]
pub enum Failure {
    /// It was wrong, crashed or passed a limit.
    Fault(String),
    /// It was not tried.
    OverBudget(String),
}

pub type Turn = Result<Round, Failure>;

pub fn median(numbers: impl IntoIterator<Item = f64>) -> f64 {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_by(f64::total_cmp);
    let at = |place: usize| numbers.get(place).copied().unwrap_or_default();
    at(numbers.len().saturating_sub(1) / 2).midpoint(at(numbers.len() / 2))
}

/// A median, and the median distance from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub median: f64,
    pub spread: f64,
}

impl Figure {
    pub fn of(rounds: &[Round], measure: impl Fn(&Round) -> f64) -> Self {
        let middle = median(rounds.iter().map(&measure));
        let spread = median(rounds.iter().map(|round| (measure(round) - middle).abs()));
        Self { median: middle, spread }
    }

    /// The time for a query, unless it is too small to tell from the noise.
    pub fn of_queries(rounds: &[Round]) -> Option<Self> {
        let figure = Self::of(rounds, |round| round.seconds_per_query);
        let resolution = median(rounds.iter().map(|round| round.resolution));
        (figure.median > resolution.max(3.0 * figure.spread)).then_some(figure)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn figure(times: &[f64], resolution: f64) -> Option<Figure> {
        let round =
            |&seconds_per_query| Round { seconds_per_query, resolution, ..Round::default() };
        Figure::of_queries(&Vec::from_iter(times.iter().map(round)))
    }

    #[test]
    fn one_slow_round_moves_neither_the_median_nor_the_spread() {
        let figure = figure(&[10.0, 900.0, 11.0, 9.0, 12.0], 0.0);
        assert_eq!(figure, Some(Figure { median: 11.0, spread: 1.0 }));
        assert_eq!(median([4.0, 1.0, 2.0, 9.0]), 3.0);
    }

    #[test]
    fn a_time_within_the_noise_or_the_resolution_is_no_figure() {
        assert_eq!(figure(&[-2.0, 1.0, 3.0], 0.0), None);
        assert_eq!(figure(&[-1.0, -1.0, -1.0], 0.0), None);
        assert_eq!(figure(&[1.0, 1.0, 1.0], 2.0), None);
    }
}
