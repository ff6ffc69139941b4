//! Gives graphs the tables and labels that a builder asks for, within its budgets.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};

use super::labels::budget::{Budget, Refusal};
use super::labels::{build, plan};
use super::{IndexBuilder, Section, Tables, table_size};
use crate::dictionary::{WordId, Words};
use crate::error::{Error, ErrorKind, Result};
use crate::util::sort::sort;
use crate::util::watch::Watch;

/// A component that is large enough for a table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TableCandidate {
    bytes: Reverse<u64>,
    section: usize,
    first: WordId,
}

impl IndexBuilder<'_> {
    /// The largest components come first, as far as the budget goes.
    pub(super) fn add_tables(&self, sections: &mut [Section], watch: &mut Watch) -> Result<()> {
        let mut candidates = Vec::new();
        for (at, section) in sections.iter().enumerate() {
            if !self.tabled.has_any_of(&section.words) {
                continue;
            }
            for words in section.components.iter() {
                if let Some(bytes) = table_size(words.len()).map(Reverse) {
                    candidates.push(TableCandidate { bytes, section: at, first: words.start });
                }
            }
        }
        sort(&mut candidates);
        let mut total = 0;
        let mut chosen = vec![Vec::new(); sections.len()];
        for TableCandidate { bytes: Reverse(bytes), section, first } in candidates {
            if bytes <= self.table_budget as u64 - total {
                total += bytes;
                chosen[section].push(first);
            }
        }
        let done = AtomicU64::new(0);
        let report =
            |bytes| (self.table_progress)(done.fetch_add(bytes, Ordering::Relaxed) + bytes, total);
        for (section, firsts) in sections.iter_mut().zip(chosen) {
            if !firsts.is_empty() {
                let Section { adjacency, components, .. } = &*section;
                section.tables =
                    Tables::build(adjacency, components, &firsts, self.threads, &report, watch)?;
            }
        }
        Ok(())
    }

    /// Every graph is sized up before any is labelled, since they share the budget.
    pub(super) fn add_labels(&self, sections: &mut [Section], watch: &mut Watch) -> Result<()> {
        let is_wanted = |section: &&mut Section| {
            section.labels.is_none() && self.labelled.has_any_of(&section.words)
        };
        let sections = Vec::from_iter(sections.iter_mut().filter(is_wanted));
        let mut budget = Budget::new(self.label_budget);
        let mut plans = Vec::new();
        for section in &sections {
            let hubs = plan(section, &mut budget, self.threads, watch);
            plans.push(hubs.map_err(|why| refused(section, why))?);
        }
        let mut room = budget.entries();
        for (section, hubs) in sections.into_iter().zip(plans) {
            let labels = match build(section, &hubs, &budget, self.threads, watch) {
                Ok(labels) => Some(labels),
                Err(Refusal::JustOver(_)) => None,
                Err(why) => return Err(refused(section, why)),
            };
            (self.progress)(section.words.count());
            match labels.filter(|labels| labels.entries.items.len() <= room) {
                Some(labels) => {
                    room -= labels.entries.items.len();
                    section.labels = Some(labels);
                }
                None => {
                    let refusal = refused(section, Refusal::JustOver(self.label_budget));
                    let Some(report) = self.notes else { return Err(refusal) };
                    report(&format!("{refusal}, so those words will be searched as usual"));
                }
            }
        }
        Ok(())
    }
}

fn refused(section: &Section, why: Refusal) -> Error {
    match why {
        Refusal::Stopped(halt) => halt.into(),
        why => Error::new(ErrorKind::TooLarge, format!("no labels for {}: {why}", section.name())),
    }
}
