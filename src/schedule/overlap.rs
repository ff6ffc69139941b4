//! Finds the days whose solutions have steps in common, which a player would notice.

use std::collections::BTreeSet;

use hashbrown::{HashMap, HashSet};

use super::Date;

/// The days on which each step is taken, in either direction.
#[derive(Default)]
pub(super) struct StepsTaken(HashMap<[String; 2], BTreeSet<i32>>);

impl StepsTaken {
    pub fn add(&mut self, date: Date, ladder: &[String]) {
        for step in steps(ladder) {
            self.0.entry(step).or_default().insert(date.number());
        }
    }

    /// The days from `date` to the nearest one that shares two steps with `ladder`, but at most `most`.
    pub fn days_to_overlap(&self, date: Date, ladder: &[String], most: i32) -> i32 {
        let today = date.number();
        let days = steps(ladder).filter_map(|step| self.0.get(&step));
        let near = days.flat_map(|days| days.range(today - most..=today + most));
        let mut seen = HashSet::new();
        near.filter(|&&day| !seen.insert(day)).map(|day| (day - today).abs()).fold(most, i32::min)
    }
}

fn steps(ladder: &[String]) -> impl Iterator<Item = [String; 2]> {
    let pairs = ladder.iter().zip(&ladder[1..]);
    pairs.map(|(from, to)| [from.min(to).clone(), from.max(to).clone()])
}
