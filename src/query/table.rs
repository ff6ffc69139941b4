//! Answers from the end's row of a distance table.

use crate::dictionary::WordId;
use crate::index::{Section, TableRow};
use crate::ladders::Graph;
use crate::search::{Copier, End, Scratch};
use crate::util::watch::{Halt, Watch, Watched};

/// A way down from one listed word to another of its component, by the end's row.
#[derive(Clone, Copy)]
pub(super) struct Descent<'a> {
    pub section: &'a Section,
    pub row: TableRow<'a>,
    pub begin_text: &'a str,
    pub begin: WordId,
    pub end: WordId,
}

impl Descent<'_> {
    /// The words in a shortest ladder: follows any one.
    #[inline]
    pub fn length(self, watch: &mut Watch) -> Watched<usize> {
        let Self { section, row, begin, end, .. } = self;
        let adjacency = &section.adjacency;
        let mut word = begin;
        let mut remainder = row.get(word);
        for length in 2..=row.most_words() {
            remainder = remainder.nearer();
            let leads_on = |&other: &WordId| row.get(other) == remainder;
            watch.spend(16)?;
            word = match adjacency.links(word).iter().copied().find(leads_on) {
                Some(next) => next,
                None => {
                    watch.spend(adjacency.degree(word))?;
                    adjacency.neighbors(word).find(leads_on).ok_or(Halt::Inconsistent)?
                }
            };
            if word == end {
                return Ok(length);
            }
        }
        Err(Halt::Inconsistent)
    }

    /// Fills `graph`, which must be clear, unless the ladders have over `max_length` words.
    #[inline]
    pub fn ladders(
        self,
        max_length: usize,
        scratch: &mut Scratch,
        graph: &mut Graph,
        watch: &mut Watch,
    ) -> Watched {
        let row = self.row;
        row.fetch();
        let source = self.section.source();
        let mut remainder = row.get(self.begin);
        let begin = End { text: self.begin_text, id: Some(self.begin) };
        let mut copier = Copier::start(&source, begin, &mut scratch.placement, graph);
        for _ in 1..max_length {
            remainder = remainder.nearer();
            copier.add_layer(move |word| row.get(word) == remainder, &mut scratch.batch, watch)?;
            if copier.newest() == [self.end] {
                copier.finish(watch)?;
                graph.start_layer();
                return Ok(());
            }
        }
        graph.clear();
        Ok(())
    }
}
