//! Ladders a little longer than the shortest.
//!
//! For each length in turn, a depth-first walk lists the ladders of exactly that length. The end's
//! side of the search, grown alone, gives each word's distance to the end, and the walk enters only
//! words from which the end is still in reach.

use std::ops::ControlFlow;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::source::{Restart, Source, with_source};
use super::{Lexicon, Query, Searcher};
use crate::dictionary::WordId;
use crate::error::{Error, ErrorKind, Result};
use crate::neighbors::GroupId;
use crate::search::{Bfs, Side};
use crate::util::watch::{Watch, Watched};

type Visitor<'a> = &'a mut dyn FnMut(&[&str]) -> ControlFlow<()>;

/// What is gathered for a caller who gave no limit. Each ladder can have very many longer ones.
const MOST_LISTED_WORDS: usize = 2_000_000;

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
        with_source(words, letters, Restart::Never, &mut watch, |source, watch| {
            self.walk_within(source, query, slack, &mut visit, watch)
        })
    }

    /// The first `limit` of the ladders of [`for_each_within`](Self::for_each_within), or all of them.
    ///
    /// # Errors
    /// As that, and [`ErrorKind::TooLarge`] if there is no `limit` and they have too many words.
    #[doc(hidden)]
    pub fn within(
        &mut self,
        words: &dyn Lexicon,
        query: &Query,
        slack: usize,
        limit: Option<usize>,
    ) -> Result<Vec<Vec<String>>> {
        let (mut found, mut listed_words) = (Vec::new(), 0);
        let is_too_large = |listed_words| limit.is_none() && listed_words > MOST_LISTED_WORDS;
        self.for_each_within(words, query, slack, |ladder| {
            found.push(Vec::from_iter(ladder.iter().map(|&word| word.to_owned())));
            listed_words += ladder.len();
            let is_enough =
                limit.is_some_and(|limit| found.len() >= limit) || is_too_large(listed_words);
            if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if is_too_large(listed_words) {
            let message =
                format!("the ladders have over {MOST_LISTED_WORDS} words in all; give a limit");
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        found.truncate(limit.unwrap_or(usize::MAX));
        Ok(found)
    }

    pub(super) fn walk_within(
        &mut self,
        source: Source,
        query: &Query,
        slack: usize,
        visit: Visitor,
        watch: &mut Watch,
    ) -> Watched {
        if self.measure(source, query, watch)? == 0 {
            return Ok(());
        }
        // A saved table or label could overstate it, and then the walk would take exponential time.
        let shortest = self.measure(Source::plain(source.neighbors, source.steps), query, watch)?;
        if shortest == 1 {
            // Any longer ladder would repeat the word.
            let _ = visit(&[query.begin]);
        }
        if shortest < 2 || (shortest == 2 && visit(&[query.begin, query.end]).is_break()) {
            return Ok(());
        }
        let ends = source.ends(query);
        let bfs = self.start_search(source, query, &[], ends, watch)?;
        // No ladder comes back to its beginning, so no distance may lead through it.
        bfs.parents.block(ends[0].id.as_slice(), bfs.state.watch)?;
        let mut walk = Walk::new(bfs);
        for length in shortest.max(3)..=shortest.saturating_add(slack).min(query.max_length) {
            if walk.list(length, visit)?.is_break() {
                break;
            }
        }
        Ok(())
    }
}

/// An inner word of the ladder so far.
struct Rung {
    word: WordId,
    /// Where its text starts.
    text_start: usize,
    /// Where its children start among the untried words.
    children_start: usize,
}

/// A group's members that have a distance. They are all one step apart, so it is one of two.
struct Measured {
    nearest: u32,
    /// Those at the lesser distance, and then the rest.
    members: Vec<WordId>,
    near_members: usize,
    has_unmeasured: bool,
}

struct Walk<'a, 'w> {
    bfs: Bfs<'a, 'w>,
    /// The steps from each measured word to the end, or 0.
    distances: Vec<u32>,
    is_on_path: Vec<bool>,
    /// Every word of a large group would otherwise look through all of it for the few that lead on.
    groups: HashMap<GroupId, Measured>,
    untried: Vec<WordId>,
    /// Whether a longer ladder could have taken a step that this length could not.
    held_back: bool,
}

impl<'a, 'w> Walk<'a, 'w> {
    fn new(bfs: Bfs<'a, 'w>) -> Self {
        let words = bfs.state.source.words().count();
        Self {
            bfs,
            distances: vec![0; words],
            is_on_path: vec![false; words],
            groups: HashMap::new(),
            untried: Vec::new(),
            held_back: false,
        }
    }

    /// Visits the ladders of exactly `length` words. Breaks if the visitor does, or if the length
    /// never held the walk back, so that there are no longer ones.
    fn list(&mut self, length: usize, visit: Visitor) -> Watched<ControlFlow<()>> {
        let inner_words = length - 2;
        self.measure_from_end(inner_words)?;
        let mut path = Vec::<Rung>::new();
        let mut text = String::new();
        self.held_back = false;
        self.push_children(None, inner_words)?;
        loop {
            self.bfs.state.watch.spend(4)?;
            let has_untried =
                self.untried.len() > path.last().map_or(0, |rung| rung.children_start);
            if let Some(word) = self.untried.pop_if(|_| has_untried) {
                self.is_on_path[word as usize] = true;
                path.push(Rung {
                    word,
                    text_start: text.len(),
                    children_start: self.untried.len(),
                });
                self.bfs.state.source.words().spell(word, &mut text);
                if path.len() < inner_words {
                    self.push_children(Some(word), inner_words - path.len())?;
                    continue;
                }
                self.held_back = true;
                if visit(&self.spell_out(&path, &text)?).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            } else if let Some(rung) = path.pop() {
                self.is_on_path[rung.word as usize] = false;
                text.truncate(rung.text_start);
            } else if self.held_back {
                return Ok(ControlFlow::Continue(()));
            } else {
                return Ok(ControlFlow::Break(()));
            }
        }
    }

    fn spell_out<'t>(&mut self, path: &[Rung], text: &'t str) -> Watched<Vec<&'t str>>
    where
        'a: 't,
    {
        let [begin, end] = self.bfs.state.ends;
        let mut ladder = Vec::with_capacity(path.len() + 2);
        ladder.push(begin.text);
        for (at, rung) in path.iter().enumerate() {
            self.bfs.state.watch.spend(1)?;
            let text_end = path.get(at + 1).map_or(text.len(), |next| next.text_start);
            ladder.push(&text[rung.text_start..text_end]);
        }
        ladder.push(end.text);
        Ok(ladder)
    }

    /// Notes the distance of every word up to `steps` from the end.
    fn measure_from_end(&mut self, steps: usize) -> Watched {
        self.groups.clear();
        while self.bfs.frontier(Side::End).depth() < steps {
            let distance = self.bfs.frontier(Side::End).depth() as u32 + 1;
            let distances = &mut self.distances;
            self.bfs.spread_from_end(|words| {
                words.iter().for_each(|&it| distances[it as usize] = distance)
            })?;
        }
        Ok(())
    }

    /// Pushes, last in text order first, the neighbours of `word` (or of the beginning) that are off
    /// the path and within `steps` of the end.
    fn push_children(&mut self, word: Option<WordId>, steps: usize) -> Watched {
        let Self { bfs, distances, is_on_path, groups, untried, held_back } = self;
        let source = bfs.state.source;
        let start = untried.len();
        let is_growing = bfs.frontier(Side::End).size() > 0;
        let parents = &bfs.parents;
        let batch = &mut *bfs.state.batch;
        // Asked of a word with no distance. The end and the avoided words have marks, and get none.
        let may_get_distance = |word: WordId| is_growing && parents.is_open(word);
        batch.clear();
        match word {
            None => source.around(bfs.state.ends[0].text, batch, bfs.state.watch)?,
            Some(word) => source.gather(&[word], batch, bfs.state.watch)?,
        }
        for &group in word.map_or(&[][..], |word| source.groups_of(word)) {
            let group = match groups.entry(group) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => {
                    let members = source.members(group);
                    place.insert(Measured::new(
                        members,
                        distances,
                        may_get_distance,
                        bfs.state.watch,
                    )?)
                }
            };
            let in_reach = group.within(steps);
            *held_back |= group.has_unmeasured || in_reach.len() < group.members.len();
            batch.extend(in_reach);
        }
        for &child in batch.iter() {
            bfs.state.watch.spend(1)?;
            match distances[child as usize] as usize {
                _ if is_on_path[child as usize] => {}
                0 => *held_back |= may_get_distance(child),
                distance if distance <= steps => untried.push(child),
                _ => *held_back = true,
            }
        }
        source.words().sort(&mut untried[start..], bfs.state.watch)?;
        untried[start..].reverse();
        Ok(())
    }
}

impl Measured {
    fn new(
        all: &[WordId],
        distances: &[u32],
        may_get_distance: impl Fn(WordId) -> bool,
        watch: &mut Watch,
    ) -> Watched<Self> {
        let mut members = Vec::new();
        let mut has_unmeasured = false;
        for &word in all {
            watch.spend(2)?;
            if distances[word as usize] > 0 {
                members.push(word);
            } else {
                has_unmeasured |= may_get_distance(word);
            }
        }
        let distance = |word: &WordId| distances[*word as usize];
        watch.sort_by(&mut members, 1, |a, b| distance(a).cmp(&distance(b)).then(a.cmp(b)))?;
        let nearest = members.first().map_or(0, distance);
        let near_members = members.partition_point(|word| distance(word) == nearest);
        Ok(Self { nearest, members, near_members, has_unmeasured })
    }

    fn within(&self, steps: usize) -> &[WordId] {
        match steps.checked_sub(self.nearest as usize) {
            None => &[],
            Some(0) => &self.members[..self.near_members],
            Some(_) => &self.members,
        }
    }
}
