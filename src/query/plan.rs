//! Chooses how to answer a query, from its ends and what the index has prepared.

use super::Query;
use super::guide::Guide;
use super::source::Source;
use super::table::Descent;
use crate::dictionary::WordId;
use crate::index::Labels;
use crate::search::{End, Goal};

/// The cheapest way to a query's answer.
pub(super) enum Plan<'a> {
    NoLadder,
    SameWord,
    OneStep,
    /// The end's row of a table leads there, with no search.
    Table(Descent<'a>),
    /// Labels give the length, with no search.
    Labels(&'a Labels, [WordId; 2]),
    Search([End<'a>; 2], Guide<'a>),
}

#[inline]
pub(super) fn plan<'a>(source: Source<'a>, query: &Query<'a>, goal: Goal) -> Plan<'a> {
    let Query { begin, end, .. } = *query;
    let ends = source.ends(query);
    if query.obstacle(source.steps, ends.map(|end| end.id.is_some())).is_some() {
        return Plan::NoLadder;
    }
    let if_room_for = |words, plan| if words <= query.max_length { plan } else { Plan::NoLadder };
    if begin == end {
        return if_room_for(1, Plan::SameWord);
    }
    if source.steps.allows(begin, end) {
        return if_room_for(2, Plan::OneStep);
    }
    // What an index has prepared is about listed words alone.
    let (Some(section), Some(begin), Some(end)) = (source.section, ends[0].id, ends[1].id) else {
        return if_room_for(3, Plan::Search(ends, Guide::None));
    };
    if !section.components.join(begin, end) {
        return Plan::NoLadder;
    }
    let ids = [begin, end];
    // Avoiding words can only make a ladder longer, so exact distances are then mere bounds.
    if !query.avoids_any() {
        if let Some(row) = source.tables.and_then(|tables| tables.row(end)) {
            return Plan::Table(Descent { section, row, begin_text: query.begin, begin, end });
        }
        if let (Some(labels), Goal::Length) = (&section.labels, goal) {
            return Plan::Labels(labels, ids);
        }
    }
    if_room_for(3, Plan::Search(ends, Guide::by_bounds(section, ids)))
}
