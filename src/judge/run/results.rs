//! What a teacher keeps of a grading: the table, and what to hand back.

use std::path::{Component, Path, PathBuf};

use super::{Class, Mark};
use crate::judge::Text;
use crate::util::text::escape;

/// A spreadsheet takes a cell that starts with one of these for a formula, or for the start of a quotation.
const SIGNS: [char; 5] = ['=', '+', '-', '@', '"'];

impl Class {
    /// A line for each solution: its path, the inputs passed, the inputs in all and the first
    /// failure, with tabs between. Every cell stays text in a spreadsheet.
    pub fn table(&self, marks: &[Mark]) -> String {
        let row = |(path, mark): (&PathBuf, &Mark)| {
            let failure = cell(mark.first_failure.as_deref().unwrap_or_default());
            format!(
                "{}\t{}\t{}\t{failure}\n",
                cell(&path.to_string_lossy()),
                mark.passed,
                mark.out_of
            )
        };
        self.solutions.iter().zip(marks).map(row).collect()
    }

    /// For each solution that lost marks, a `report.txt` in a folder of its name. If they were set
    /// [with feedback](super::Runner::with_feedback), its smallest failing case is beside that, as `failing.in`.
    pub fn feedback(&self, marks: &[Mark]) -> Vec<Text> {
        let mut texts = Vec::new();
        for (folder, mark) in self.short_names().iter().zip(marks) {
            let Some(failure) = &mark.first_failure else { continue };
            let mut lines = vec![format!("passed {} of {} inputs", mark.passed, mark.out_of)];
            match &mark.finding {
                None => lines.extend([failure].into_iter().chain(&mark.compiler_lines).cloned()),
                Some(finding) => {
                    let report = &finding.report;
                    let told = report.failure.iter().chain(&report.details).chain(&report.advice);
                    lines.extend([&finding.summary].into_iter().chain(told).cloned());
                    texts.push(Text::new(&format!("{folder}/failing.in"), finding.input.bytes()));
                }
            }
            let report = String::from_iter(lines.iter().map(|line| escape(line) + "\n"));
            texts.push(Text::new(&format!("{folder}/report.txt"), report));
        }
        texts
    }

    /// Each solution's path below the folder that holds them all.
    fn short_names(&self) -> Vec<String> {
        let whole = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
        let paths = Vec::from_iter(self.solutions.iter().map(whole));
        let holds_all =
            |folder: &&Path| paths.iter().all(|path| path.starts_with(folder) && path != folder);
        let shared = paths.iter().take(1).flat_map(|first| first.ancestors()).find(holds_all);
        let name = |path: &PathBuf| {
            let parts = path.components().skip(shared.map_or(0, |it| it.components().count()));
            let parts = parts.filter(|part| matches!(part, Component::Normal(_)));
            PathBuf::from_iter(parts).to_string_lossy().into_owned()
        };
        paths.iter().map(name).collect()
    }
}

/// Only a path can start with a sign, and `./` leaves it the same path. Some spreadsheets split at
/// commas and semicolons too, so a sign after one of those gets a space.
fn cell(text: &str) -> String {
    let mut cell = String::from(if text.trim_start().starts_with(SIGNS) { "./" } else { "" });
    for c in escape(text).chars() {
        if SIGNS.contains(&c) && cell.ends_with([',', ';']) {
            cell.push(' ');
        }
        cell.push(c);
    }
    cell
}
