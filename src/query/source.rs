//! Chooses where a query's neighbours come from.

use super::Query;
use super::lexicon::{Kind, Lexicon};
use crate::dictionary::Vocabulary;
use crate::error::Result;
use crate::index::{Index, Section, Tables, Use};
use crate::neighbors::{Adjacency, BitSets, Linked, NO_TILES, Neighbors, Probes};
use crate::search::End;
use crate::steps::Steps;
use crate::util::watch::{Halt, Watch, Watched};

/// The words that a ladder can use, and what is known of them.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub neighbors: &'a dyn Neighbors,
    pub steps: Steps,
    pub section: Option<&'a Section>,
    /// The section's own, unless a batch has built some.
    pub tables: Option<&'a Tables>,
    /// Whether its links come from a file and were never audited, so that any may be false.
    pub is_unaudited: bool,
}

impl<'a> Source<'a> {
    pub fn plain(neighbors: &'a dyn Neighbors, steps: Steps) -> Self {
        Self { neighbors, steps, section: None, tables: None, is_unaudited: false }
    }

    /// `linked` must be the section's own [source](Section::source).
    pub fn indexed(section: &'a Section, linked: &'a Linked) -> Self {
        Self {
            neighbors: linked,
            steps: section.words.steps,
            section: Some(section),
            tables: Some(&section.tables),
            is_unaudited: false,
        }
    }

    #[inline]
    pub fn ends<'q>(self, query: &Query<'q>) -> [End<'q>; 2] {
        let end = |text| End { text, id: self.neighbors.find(text) };
        [end(query.begin), end(query.end)]
    }
}

/// Whether a query may be started over on another source. One that calls its caller back may not.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Restart {
    Allowed,
    Never,
}

type Run<'a, T> = &'a mut dyn FnMut(Source, &mut Watch) -> Watched<T>;

/// Runs `run` on the best source for a ladder that has a word of this length.
#[inline]
pub(super) fn with_source<T>(
    lexicon: &dyn Lexicon,
    letters: usize,
    restart: Restart,
    watch: &mut Watch,
    mut run: impl FnMut(Source, &mut Watch) -> Watched<T>,
) -> Result<T> {
    match lexicon.kind() {
        Kind::Index(index) => match index.section_if_ready(letters) {
            Some(section) => Ok(run(Source::indexed(section, &section.source()), watch)?),
            None => unready(index, letters, restart, watch, &mut run),
        },
        Kind::Dictionary(dictionary) => {
            let words = Vocabulary::new(dictionary.graph(letters), dictionary.steps());
            Ok(unprepared(&words, restart, watch, &mut run)?)
        }
    }
}

/// A few pages of a saved graph may do. Otherwise the graph is read or built.
#[cold]
fn unready<T>(
    index: &Index,
    letters: usize,
    restart: Restart,
    watch: &mut Watch,
    run: Run<T>,
) -> Result<T> {
    if restart == Restart::Allowed
        && let Some(paged) = index.paged(letters, Use::Search)
    {
        let source = Source { is_unaudited: true, ..Source::plain(&paged, index.steps()) };
        let answer = run(source, watch);
        if paged.is_sound() && !matches!(answer, Err(Halt::Inconsistent)) {
            return Ok(answer?);
        }
    }
    Ok(match index.section_for_query(letters, watch.stop())? {
        Some(section) => run(Source::indexed(section, &section.source()), watch),
        None => unprepared(&Vocabulary::new(&[], index.steps()), restart, watch, run),
    }?)
}

/// Bit sets for a small shelf. Other words are probed, and linked if probing turns out to cost more.
pub(super) fn unprepared<T>(
    words: &Vocabulary,
    restart: Restart,
    watch: &mut Watch,
    run: Run<T>,
) -> Watched<T> {
    let steps = words.steps;
    if steps == Steps::Change
        && let Some(shelf) = words.only()
        && BitSets::suit(shelf.rows())
    {
        watch.spend(shelf.rows().bytes().len())?;
        return run(Source::plain(&BitSets::new(shelf.rows()), steps), watch);
    }
    if restart == Restart::Allowed {
        let probes = Probes::new(words);
        let answer = run(Source::plain(&probes, steps), watch);
        if !probes.is_spent() {
            return answer;
        }
    }
    let adjacency = &Adjacency::build(words, 1, watch)?;
    run(Source::plain(&Linked { words, adjacency, tiles: &NO_TILES }, steps), watch)
}
