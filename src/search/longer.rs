//! Ladders a little longer than the shortest.
//!
//! For each length in turn, a depth-first walk lists the ladders of exactly that length. The end's
//! side of the search, grown alone, gives each word's distance to the end, and the walk enters only
//! words from which the end is still in reach.

use std::ops::ControlFlow;

use super::bfs::{Bfs, Goal, Scratch};
use super::lexicon::{Job, Source, with_source};
use super::parents::{self, BLOCKED, KEPT, Side};
use super::searcher::Opening;
use super::{Lexicon, Query, Searcher};
use crate::dictionary::WordId;
use crate::error::Result;
use crate::watch::{Watch, Watched};

type Visitor<'a> = &'a mut dyn FnMut(&[&str]) -> ControlFlow<()>;

impl Searcher {
    /// Shows `visit` every ladder that repeats no word and is at most `slack` words longer than the
    /// shortest, until it breaks. Shorter ones come first, and then lexicographic order.
    ///
    /// They are found one by one, so stopping early saves the rest. With a large `slack` the wait
    /// for the next can be exponential; the query's deadline bounds it.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use wordladder::{Dictionary, Query, Searcher};
    ///
    /// let words = Dictionary::new(["dot", "lot"])?;
    /// let mut ladders = Vec::new();
    /// Searcher::new().for_each_within(&words, &Query::new("hot", "dog"), 1, |ladder| {
    ///     ladders.push(ladder.join(" "));
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(ladders, ["hot dot dog", "hot lot dot dog"]);
    /// # Ok::<(), wordladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`length`](Self::length).
    pub fn for_each_within(
        &mut self,
        words: &dyn Lexicon,
        query: &Query,
        slack: usize,
        mut visit: impl FnMut(&[&str]) -> ControlFlow<()>,
    ) -> Result<()> {
        let (letters, mut watch) = query.start()?;
        with_source(words, letters, Job::Once, &mut watch, |source, watch| {
            self.walk_within(source, query, slack, &mut visit, watch)
        })
    }

    pub(super) fn walk_within(
        &mut self,
        source: Source,
        query: &Query,
        slack: usize,
        visit: Visitor,
        watch: &mut Watch,
    ) -> Watched {
        let shortest = self.measure(source, query, watch)?;
        let ends = match self.open(source, query) {
            Opening::SameWord => {
                let _ = visit(&[query.begin]);
                return Ok(());
            }
            Opening::OneStep(ends) if visit(&[query.begin, query.end]).is_continue() => ends,
            Opening::Farther(ends) if shortest > 0 => ends,
            _ => return Ok(()),
        };
        let mut bfs = Bfs { source: source.neighbors, ends, scratch: &mut self.scratch, watch };
        bfs.start(query.avoid)?;
        // No ladder comes back to its beginning, so no distance may lead through it.
        ends[0].id.inspect(|&begin| bfs.scratch.parents.set(begin, BLOCKED));
        for length in shortest.max(3)..=shortest.saturating_add(slack).min(query.max_length) {
            bfs.measure_from_end(length - 2)?;
            if bfs.walk(length, visit)?.is_break() {
                break;
            }
        }
        Ok(())
    }
}

impl Bfs<'_, '_> {
    /// Notes the distance of every word up to `steps` from the end.
    fn measure_from_end(&mut self, steps: usize) -> Watched {
        while self.frontier(Side::End).depth() < steps {
            self.expand(Side::End, Goal::Length)?;
            let Scratch { frontiers: [_, frontier], notes, .. } = &mut *self.scratch;
            for &word in frontier.level() {
                self.watch.spend(1)?;
                notes[word as usize] = frontier.depth() as u32;
            }
        }
        Ok(())
    }

    /// Visits the ladders of exactly `length` words. Breaks if the visitor does, or if the length
    /// never held the walk back, so that there are no longer ones.
    fn walk(&mut self, length: usize, visit: Visitor) -> Watched<ControlFlow<()>> {
        let [begin, end] = self.ends;
        // The inner words so far, each with the start of its text and of its untried children.
        let mut path: Vec<(WordId, usize, usize)> = Vec::new();
        let (mut text, mut untried) = (String::new(), Vec::new());
        let mut held_back = self.push_children(None, length - 2, &mut untried)?;
        loop {
            self.watch.spend(4)?;
            let tried_all = path.last().map_or(0, |&(.., children)| children) == untried.len();
            if let Some(word) = untried.pop_if(|_| !tried_all) {
                self.toggle_on_path(word);
                path.push((word, text.len(), untried.len()));
                self.source.rows().spell(word, &mut text);
                held_back |=
                    self.push_children(Some(word), length - 2 - path.len(), &mut untried)?;
                if path.len() == length - 2 {
                    self.watch.spend(length)?;
                    let starts = path.iter().map(|&(_, start, _)| start);
                    let inner = starts
                        .clone()
                        .zip(starts.skip(1).chain([text.len()]))
                        .map(|(from, to)| &text[from..to]);
                    if visit(
                        &[begin.text]
                            .into_iter()
                            .chain(inner)
                            .chain([end.text])
                            .collect::<Vec<_>>(),
                    )
                    .is_break()
                    {
                        return Ok(ControlFlow::Break(()));
                    }
                }
            } else if let Some((word, start, _)) = path.pop() {
                self.toggle_on_path(word);
                text.truncate(start);
            } else {
                return Ok(if held_back {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                });
            }
        }
    }

    fn toggle_on_path(&mut self, word: WordId) {
        let parents = &mut self.scratch.parents;
        parents.set(word, parents.get(word) ^ KEPT);
    }

    /// Pushes, last in text order first, the neighbours of `word` (or of the beginning) that are off
    /// the path and within `steps` of the end. Returns whether more steps might allow others.
    fn push_children(
        &mut self,
        word: Option<WordId>,
        steps: usize,
        untried: &mut Vec<WordId>,
    ) -> Watched<bool> {
        if steps == 0 {
            return Ok(true);
        }
        let all_measured = self.frontier(Side::End).size() == 0;
        let Scratch { parents, batch, notes, .. } = &mut *self.scratch;
        batch.clear();
        match word {
            None => self.source.around(self.ends[0].text, batch, self.watch)?,
            Some(word) => {
                self.source.gather(&[word], batch, self.watch)?;
                self.source
                    .groups_of(word)
                    .iter()
                    .for_each(|&group| batch.extend(self.source.members(group)));
            }
        }
        self.watch.spend(batch.len())?;
        let (start, mut held_back) = (untried.len(), false);
        for &child in batch.iter().filter(|&&child| Some(child) != self.ends[1].id) {
            let mark = parents.get(child);
            if mark & parents::reached(Side::End) == 0 {
                held_back |= mark == 0 && !all_measured;
            } else if mark & KEPT == 0 {
                match notes[child as usize] as usize <= steps {
                    true => untried.push(child),
                    false => held_back = true,
                }
            }
        }
        self.source.rows().sort(&mut untried[start..]);
        untried[start..].reverse();
        Ok(held_back)
    }
}
