//! Arranges all shortest ladders as rows of words, with few crossing steps.

use std::collections::HashMap;

use unicode_normalization::char::is_combining_mark;

use crate::error::{Error, ErrorKind, Result};
use crate::ladders::Ladders;
use crate::steps::{StepKind, Steps};

const MOST_WORDS: usize = 1000;
const MOST_IN_A_ROW: usize = 60;
const MOST_STEPS: usize = 3000;
/// Passes down and up the rows. The best order seen is kept.
const PASSES: usize = 12;

/// A colour for each changed position, in turn. Each reads on white and on near-black.
const COLOURS: [&str; 6] = ["#d9480f", "#1c7ed6", "#2b8a3e", "#ae3ec9", "#a87900", "#0c8599"];

/// Of a step that rearranges the letters, and so has no one position.
const REARRANGED: &str = "#747c84";

pub struct Step {
    pub from: usize,
    pub to: usize,
    pub colour: &'static str,
    /// The kind of step to write beside it, where the marked letters would not tell.
    pub label: Option<Steps>,
    /// The positions of the letters that it puts in or moves.
    marked: Vec<usize>,
}

impl Step {
    fn between([from, to]: [usize; 2], [old, new]: [&str; 2]) -> Self {
        let pairs = old.chars().map(Some).chain([None]).zip(new.chars()).enumerate();
        let mut marked =
            Vec::from_iter(pairs.filter(|&(_, (a, b))| a != Some(b)).map(|(at, _)| at));
        let made = StepKind::between(old, new);
        if let label @ Some(_) = made.and_then(StepKind::as_rearrangement) {
            return Self { from, to, colour: REARRANGED, label, marked };
        }
        let position = marked.first().copied().unwrap_or(new.chars().count());
        marked.truncate(usize::from(made != Some(StepKind::Drop)));
        Self { from, to, colour: COLOURS[position % COLOURS.len()], label: None, marked }
    }
}

pub struct Layout<'a> {
    pub words: Vec<&'a str>,
    /// The words of each row, left to right.
    pub rows: Vec<Vec<usize>>,
    pub steps: Vec<Step>,
}

impl<'a> Layout<'a> {
    pub fn of(found: &'a Ladders) -> Result<Self> {
        let mut layout = Self { words: Vec::new(), rows: Vec::new(), steps: Vec::new() };
        let too_large = |what: String| {
            Error::new(
                ErrorKind::TooLarge,
                format!("too large to draw readably: these ladders have over {what}"),
            )
        };
        for (row, word) in found.words() {
            layout.rows.resize(row + 1, Vec::new());
            layout.rows[row].push(layout.words.len());
            layout.words.push(word);
            if layout.words.len() > MOST_WORDS {
                return Err(too_large(format!("{MOST_WORDS} words")));
            } else if layout.rows[row].len() > MOST_IN_A_ROW {
                return Err(too_large(format!("{MOST_IN_A_ROW} words side by side")));
            }
        }
        let ids: HashMap<&str, usize> = layout.words.iter().copied().zip(0..).collect();
        for (from, to) in found.steps() {
            layout.steps.push(Step::between([ids[from], ids[to]], [from, to]));
            if layout.steps.len() > MOST_STEPS {
                return Err(too_large(format!("{MOST_STEPS} steps")));
            }
        }
        layout.untangle();
        Ok(layout)
    }

    /// The word in runs, each with the colour of the step that put it there, if one did. A combining
    /// mark stays with its letter, because the two cannot be drawn apart.
    pub fn runs(&self, word: usize) -> Vec<(String, Option<&'static str>)> {
        let mut steps = Vec::from_iter(self.steps.iter().filter(|step| step.to == word));
        // A letter that one step changes and another moves gets the colour of the change.
        steps.sort_by_key(|step| step.label.is_some());
        let mut clusters: Vec<(String, Option<&str>)> = Vec::new();
        for (position, letter) in self.words[word].chars().enumerate() {
            let own =
                steps.iter().find(|step| step.marked.contains(&position)).map(|step| step.colour);
            match clusters.last_mut() {
                Some((text, shared)) if is_combining_mark(letter) => {
                    text.push(letter);
                    *shared = shared.or(own);
                }
                _ => clusters.push((letter.into(), own)),
            }
        }
        let runs = clusters.chunk_by(|a, b| a.1 == b.1);
        runs.map(|run| (run.iter().map(|(text, _)| text.as_str()).collect(), run[0].1)).collect()
    }

    /// Renderers other than browsers put a word's runs left to right unless they are told.
    pub fn is_right_to_left(&self, word: usize) -> bool {
        self.words[word].contains(|letter| matches!(letter as u32, 0x590..0x900 | 0xFB1D..0xFE00 | 0xFE70..0xFF00 | 0x10800..0x11000 | 0x1E800..0x1F000))
    }

    /// Each word's distance right of the middle of its row, in words.
    pub fn offsets(&self) -> Vec<f64> {
        let mut offsets = vec![0.0; self.words.len()];
        self.rows.iter().for_each(|row| centre(row, &mut offsets));
        offsets
    }

    /// Sorts each row by the mean place of its words' neighbours in the row before.
    fn untangle(&mut self) {
        let mut linked = [vec![Vec::new(); self.words.len()], vec![Vec::new(); self.words.len()]];
        for step in &self.steps {
            linked[0][step.to].push(step.from);
            linked[1][step.from].push(step.to);
        }
        let mut offsets = self.offsets();
        let mut best = (self.crossings(), self.rows.clone());
        for pass in 0..PASSES {
            let rows = self.rows.len();
            for at in 1..rows {
                let row = &mut self.rows[if pass % 2 == 0 { at } else { rows - 1 - at }];
                let linked = &linked[pass % 2];
                let mean = |word: usize| {
                    linked[word].iter().map(|&other| offsets[other]).sum::<f64>()
                        / linked[word].len() as f64
                };
                row.sort_by(|&a, &b| mean(a).total_cmp(&mean(b)));
                centre(row, &mut offsets);
            }
            best = best.min((self.crossings(), self.rows.clone()));
        }
        self.rows = best.1;
    }

    fn crossings(&self) -> usize {
        let offsets = self.offsets();
        let mut row_of = vec![0; self.words.len()];
        self.rows
            .iter()
            .enumerate()
            .for_each(|(at, row)| row.iter().for_each(|&word| row_of[word] = at));
        let cross =
            |a: &Step, b: &Step| offsets[a.from] < offsets[b.from] && offsets[a.to] > offsets[b.to];
        let by_row = self.steps.chunk_by(|a, b| row_of[a.from] == row_of[b.from]);
        by_row
            .map(|steps| {
                steps.iter().map(|a| steps.iter().filter(|b| cross(a, b)).count()).sum::<usize>()
            })
            .sum()
    }
}

fn centre(row: &[usize], offsets: &mut [f64]) {
    for (place, &word) in row.iter().enumerate() {
        offsets[word] = place as f64 - (row.len() - 1) as f64 / 2.0;
    }
}

/// `text` as the content of an XML element. A character that XML cannot hold becomes U+FFFD.
pub fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // Graphviz gives a backslash a meaning of its own.
    text.replace('\\', "&#92;")
        .replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), "\u{FFFD}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Require, shortest_ladders};

    #[test]
    fn ladders_that_need_not_cross_do_not() {
        let words = ["aaab", "abaa", "baaa", "baab", "abba", "babb", "bbba"];
        let found = shortest_ladders("aaaa", "bbbb", words, Require::None).unwrap();
        let mut layout = Layout::of(&found).unwrap();
        assert_eq!(layout.crossings(), 0);
        layout.rows.iter_mut().for_each(|row| row.sort());
        assert!(layout.crossings() > 0);
    }
}
