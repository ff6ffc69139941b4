//! The search a level at a time, for showing how it works.

use std::ops::Range;

use super::plan::{Plan, plan};
use super::source::{Restart, Source, with_source};
use super::{Lexicon, Query, Searcher};
use crate::dictionary::{WordId, Words};
use crate::error::Result;
use crate::neighbors::{Linked, NO_TILES};
use crate::search::{Goal, Pruning, Side};
use crate::util::watch::{Watch, Watched};

/// One turn of the search, in which one side's frontier is expanded. From [`Trace::levels`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Whether it is the beginning's side, and not the end's.
    pub from_begin: bool,
    /// Whether it found words of the other side. That ends the search.
    pub meets: bool,
    /// The side's new frontier, or else the other side's words that it found. Sorted.
    pub words: Vec<String>,
}

/// The record of a search, from [`Searcher::trace`].
#[derive(Clone, Debug, Default)]
pub struct Trace {
    // One text holds all the words, so that a stopped search has little to free.
    text: String,
    word_ends: Vec<usize>,
    turns: Vec<Turn>,
}

#[derive(Clone, Debug)]
struct Turn {
    side: Side,
    meets: bool,
    words: Range<usize>,
}

impl Trace {
    /// The turns in order. There are none if the answer is plain from the ends alone, as when they
    /// are one step apart.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        let word = |at: usize| {
            let start = at.checked_sub(1).map_or(0, |before| self.word_ends[before]);
            self.text[start..self.word_ends[at]].to_owned()
        };
        self.turns.iter().map(move |turn| Level {
            from_begin: turn.side == Side::Begin,
            meets: turn.meets,
            words: turn.words.clone().map(word).collect(),
        })
    }

    fn add(
        &mut self,
        words: &dyn Words,
        ids: &[WordId],
        side: Side,
        meets: bool,
        watch: &mut Watch,
    ) -> Watched {
        let mut sorted = ids.to_vec();
        words.sort(&mut sorted, watch)?;
        let first = self.word_ends.len();
        for id in sorted {
            watch.spend(32)?;
            words.spell(id, &mut self.text);
            self.word_ends.push(self.text.len());
        }
        self.turns.push(Turn { side, meets, words: first..self.word_ends.len() });
        Ok(())
    }
}

impl Searcher {
    /// Runs the search for all ladders, and records it. It uses no table, label or other short cut
    /// of an index. The order of turns may differ between releases.
    ///
    /// ```
    /// use wordladder::{Dictionary, Query, Searcher};
    ///
    /// let words = Dictionary::new(["bold", "cord", "card", "ward"])?;
    /// let trace = Searcher::new().trace(&words, &Query::new("cold", "warm"))?;
    /// let levels = Vec::from_iter(trace.levels());
    /// assert!(levels[0].from_begin && levels[0].words == ["bold", "cord"]);
    /// assert!(levels.last().unwrap().meets);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`length`](Self::length).
    pub fn trace(&mut self, words: &dyn Lexicon, query: &Query) -> Result<Trace> {
        let (letters, mut watch) = query.start()?;
        with_source(words, letters, Restart::Never, &mut watch, |source, watch| {
            // Tiles leave out an unlisted end's neighbours in other components.
            let untiled =
                source.section.map(|section| Linked { tiles: &NO_TILES, ..section.source() });
            let neighbors = untiled.as_ref().map_or(source.neighbors, |linked| linked);
            self.record(Source::plain(neighbors, source.steps), query, watch)
        })
    }

    fn record(&mut self, source: Source, query: &Query, watch: &mut Watch) -> Watched<Trace> {
        self.searched = false;
        let mut trace = Trace::default();
        let Plan::Search(ends, _) = plan(source, query, Goal::Ladders) else { return Ok(trace) };
        let words = source.neighbors.words();
        // Pruning sees each new level, so recording by it costs other searches nothing.
        let mut note = |ids: &mut [WordId], side, _, watch: &mut Watch| {
            trace.add(words, ids, side, false, watch)?;
            Ok(0)
        };
        let mut bfs = self.start_search(source, query, &[], ends, watch)?;
        if let Some(side) = bfs.meet(Goal::Ladders, query.max_length, Pruning::Words(&mut note))? {
            trace.add(words, bfs.state.trail, side, true, bfs.state.watch)?;
        }
        Ok(trace)
    }
}
