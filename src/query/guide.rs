//! Guides the search with a lower bound on the steps left.

use super::Query;
use crate::dictionary::WordId;
use crate::index::{Held, HubTable, Labels};
use crate::search::{Bfs, Goal, Side};
use crate::util::watch::{Watch, Watched};

/// Labels guide the search for all ladders from this many steps on. Below it, reading a label for
/// each word costs more than it saves.
const FEWEST_GUIDED_STEPS: u32 = 20;

/// The same search, but it drops each word that the labels put too far from the other end.
pub(super) fn meet_by_labels(
    bfs: &mut Bfs,
    query: &Query,
    labels: &Labels,
    [begin, end]: [WordId; 2],
    [first, second]: &mut [HubTable; 2],
) -> Watched<Option<Side>> {
    let steps = labels.distance(begin, end, first);
    if steps < FEWEST_GUIDED_STEPS {
        return bfs.meet(Goal::Ladders, query.max_length, None);
    }
    first.holding(labels.of(begin), labels.packing, |from_begin| {
        second.holding(labels.of(end), labels.packing, |from_end| {
            let from: [Held; 2] = [from_begin, from_end];
            let mut is_on_course = |word, side: Side, depth: usize, watch: &mut Watch| {
                watch.spend(labels.of(word).len())?;
                Ok(from[side.other() as usize]
                    .is_within(labels.of(word), steps.saturating_sub(depth as u32)))
            };
            bfs.meet(Goal::Ladders, query.max_length, Some(&mut is_on_course))
        })
    })
}
