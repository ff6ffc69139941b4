//! What can be searched, and which neighbour source serves it.

use crate::dictionary::{Dictionary, Shelf};
use crate::error::Result;
use crate::index::{Adjacency, Index, Linked, Section};
use crate::neighbors::{BitSets, Neighbors, NoWords, Probes};
use crate::watch::{Halt, Watch, Watched};

/// A word list that a [`Searcher`](crate::Searcher) can search: a [`Dictionary`] for one query,
/// or an [`Index`] for many. The answers are the same. No other type can implement it.
pub trait Lexicon: sealed::Sealed {}

impl Lexicon for Dictionary {}
impl Lexicon for Index {}

mod sealed {
    use super::{Dictionary, Index};

    #[derive(Debug)]
    pub enum Kind<'a> {
        Dictionary(&'a Dictionary),
        Index(&'a Index),
    }

    pub trait Sealed {
        fn kind(&self) -> Kind<'_>;
    }

    impl Sealed for Dictionary {
        fn kind(&self) -> Kind<'_> {
            Kind::Dictionary(self)
        }
    }

    impl Sealed for Index {
        fn kind(&self) -> Kind<'_> {
            Kind::Index(self)
        }
    }
}

/// A neighbour source, and the index section that it reads, if any.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub neighbors: &'a dyn Neighbors,
    pub section: Option<&'a Section>,
}

impl<'a> Source<'a> {
    pub fn plain(neighbors: &'a dyn Neighbors) -> Self {
        Self { neighbors, section: None }
    }
}

/// Whether a job can be started over on another source.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Job {
    Repeatable,
    Once,
}

/// Runs `run` on the best source for the words of this length.
#[inline]
pub(super) fn with_source<T>(
    lexicon: &dyn Lexicon,
    letters: usize,
    job: Job,
    watch: &mut Watch,
    mut run: impl FnMut(Source, &mut Watch) -> Watched<T>,
) -> Result<T> {
    let answer = match lexicon.kind() {
        sealed::Kind::Index(index) => {
            index.section_until(letters, watch.stop().without_deadline())?.map(|section| {
                run(Source { neighbors: &section.source(), section: Some(section) }, watch)
            })
        }
        sealed::Kind::Dictionary(dictionary) => {
            dictionary.shelf(letters).map(|shelf| unprepared(shelf, job, watch, &mut run))
        }
    };
    Ok(answer.unwrap_or_else(|| run(Source::plain(&NoWords), watch))?)
}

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
