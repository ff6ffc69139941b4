//! Answers from the end's row of a distance table.

use crate::dictionary::WordId;
use crate::index::{Section, TableRow};
use crate::ladders::Graph;
use crate::search::{Copier, End, Scratch};
use crate::util::watch::{Halt, Watch, Watched};

/// The words in a shortest ladder: follows any one.
#[inline]
pub(super) fn length(
    section: &Section,
    row: TableRow,
    [mut word, end]: [WordId; 2],
    watch: &mut Watch,
) -> Watched<usize> {
    row.fetch();
    let (adjacency, mut remainder) = (&section.adjacency, row.get(word));
    for length in 2..=row.most_words() {
        remainder = remainder.nearer();
        let leads_on = |&other: &WordId| row.get(other) == remainder;
        watch.spend(16)?;
        word = match adjacency.links(word).iter().copied().find(leads_on) {
            Some(next) => next,
            None => {
                watch.spend(adjacency.degree(word))?;
                adjacency.neighbors(word).find(leads_on).ok_or(Halt::Damaged)?
            }
        };
        if word == end {
            return Ok(length);
        }
    }
    Err(Halt::Damaged)
}

/// Fills `graph`, which must be clear, unless the ladders have over `max_length` words.
#[inline]
pub(super) fn ladders(
    (section, row): (&Section, TableRow),
    (begin, [first, last]): (End, [WordId; 2]),
    max_length: usize,
    scratch: &mut Scratch,
    graph: &mut Graph,
    watch: &mut Watch,
) -> Watched {
    row.fetch();
    let (source, mut remainder) = (section.source(), row.get(first));
    let mut copier = Copier::start(&source, begin, &mut scratch.placement, graph);
    for _ in 1..max_length {
        remainder = remainder.nearer();
        copier.add_layer(move |word| row.get(word) == remainder, &mut scratch.batch, watch)?;
        if copier.newest() == [last] {
            copier.finish(watch)?;
            graph.start_layer();
            return Ok(());
        }
    }
    graph.clear();
    Ok(())
}
