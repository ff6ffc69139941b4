//! Chooses where a query's neighbours come from.

use super::lexicon::{Kind, Lexicon};
use crate::dictionary::Shelf;
use crate::error::Result;
use crate::index::Section;
use crate::neighbors::{Adjacency, BitSets, Linked, Neighbors, NoWords, Probes};
use crate::steps::Steps;
use crate::util::watch::{Halt, Watch, Watched};

/// The words that a ladder can use, and what is known of them.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub neighbors: &'a dyn Neighbors,
    pub steps: Steps,
    pub section: Option<&'a Section>,
}

impl<'a> Source<'a> {
    pub fn plain(neighbors: &'a dyn Neighbors) -> Self {
        Self { neighbors, steps: Steps::Change, section: None }
    }
}

/// Whether a job can be started over on another source.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Job {
    Repeatable,
    Once,
}

/// Runs `run` on the best source for a ladder that has a word of this length.
#[inline]
pub(super) fn with_source<T>(
    lexicon: &dyn Lexicon,
    letters: usize,
    job: Job,
    watch: &mut Watch,
    mut run: impl FnMut(Source, &mut Watch) -> Watched<T>,
) -> Result<T> {
    let answer = match lexicon.kind() {
        Kind::Index(index) => {
            match index.section_until(letters, watch.stop().without_deadline())? {
                Some(section) => run(
                    Source { section: Some(section), ..Source::plain(&section.source()) },
                    watch,
                ),
                None => run(Source::plain(&NoWords), watch),
            }
        }
        Kind::Dictionary(dictionary) => match dictionary.shelf(letters) {
            Some(shelf) => unprepared(shelf, job, watch, &mut run),
            None => run(Source::plain(&NoWords), watch),
        },
    };
    Ok(answer?)
}

/// Bit sets for a small shelf. A large one is probed, and linked if probing turns out to cost more.
pub(super) fn unprepared<T>(
    shelf: &Shelf,
    job: Job,
    watch: &mut Watch,
    run: &mut dyn FnMut(Source, &mut Watch) -> Watched<T>,
) -> Watched<T> {
    if BitSets::suit(shelf.rows()) {
        return run(Source::plain(&BitSets::new(shelf.rows(), watch)?), watch);
    }
    if job == Job::Repeatable {
        match run(Source::plain(&Probes::new(shelf)), watch) {
            Err(Halt::OverBudget) => {}
            answer => return answer,
        }
    }
    let adjacency = &Adjacency::build(shelf, 1, watch)?;
    run(Source::plain(&Linked { shelf, adjacency }), watch)
}
