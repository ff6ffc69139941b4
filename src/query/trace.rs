//! The search a level at a time, for showing how it works.

use super::plan::{Plan, plan};
use super::source::{Job, Source, with_source};
use super::{Lexicon, Query, Searcher};
use crate::dictionary::{WordId, Words};
use crate::error::Result;
use crate::search::{Goal, Guide, Side};
use crate::util::watch::{Watch, Watched};

/// One turn of the search, in which one side's frontier is expanded. From [`Searcher::trace`].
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

impl Searcher {
    /// Runs the search for all ladders, and returns its levels. It uses no table, label or other
    /// short cut of an index. There are no levels if the answer is plain from the ends alone, as
    /// when they are one step apart. The order of turns may differ between releases.
    ///
    /// ```
    /// use wordladder::{Dictionary, Query, Searcher};
    ///
    /// let words = Dictionary::new(["bold", "cord", "card", "ward"])?;
    /// let levels = Searcher::new().trace(&words, &Query::new("cold", "warm"))?;
    /// assert!(levels[0].from_begin && levels[0].words == ["bold", "cord"]);
    /// assert!(levels.last().unwrap().meets);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`length`](Self::length).
    pub fn trace(&mut self, words: &dyn Lexicon, query: &Query) -> Result<Vec<Level>> {
        let (letters, mut watch) = query.start()?;
        with_source(words, letters, Job::Once, &mut watch, |source, watch| {
            self.record(Source::plain(source.neighbors, source.steps), query, watch)
        })
    }

    fn record(&mut self, source: Source, query: &Query, watch: &mut Watch) -> Watched<Vec<Level>> {
        self.searched = false;
        let mut levels = Vec::new();
        let Plan::Search(ends, _) = plan(source, query, Goal::Ladders) else { return Ok(levels) };
        let words = source.neighbors.words();
        // A guide sees each new level, so one that drops nothing costs other searches nothing.
        let mut note = |ids: &mut [WordId], side, _, watch: &mut Watch| {
            levels.push(level(words, ids, side, watch)?);
            Ok(0)
        };
        let guide = Guide { sift: &mut note, is_cheap: false };
        let mut bfs = self.start_search(source, query, &[], ends, watch)?;
        if let Some(side) = bfs.meet(Goal::Ladders, query.max_length, Some(guide))? {
            levels
                .push(Level { meets: true, ..level(words, &bfs.scratch.trail, side, bfs.watch)? });
        }
        Ok(levels)
    }
}

fn level(words: &dyn Words, ids: &[WordId], side: Side, watch: &mut Watch) -> Watched<Level> {
    let mut sorted = ids.to_vec();
    words.sort(&mut sorted, watch)?;
    let mut texts = Vec::new();
    for id in sorted {
        watch.spend(32)?;
        texts.push(words.text(id));
    }
    Ok(Level { from_begin: side == Side::Begin, meets: false, words: texts })
}
