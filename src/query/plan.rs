//! Chooses how to answer a query, from its ends and what the index has prepared.

use super::Query;
use super::source::Source;
use crate::dictionary::WordId;
use crate::index::Labels;
use crate::search::End;

/// The cheapest way to a query's answer.
pub(super) enum Plan<'a> {
    NoLadder,
    SameWord,
    OneStep([End<'a>; 2]),
    /// Labels give the length, and guide the search for the ladders.
    Labels([End<'a>; 2], &'a Labels, [WordId; 2]),
    Search([End<'a>; 2]),
}

#[inline]
pub(super) fn plan<'a>(source: Source<'a>, query: &Query<'a>) -> Plan<'a> {
    let Query { begin, end, .. } = *query;
    if !source.steps.can_join(begin, end) || query.avoids(begin) || query.avoids(end) {
        return Plan::NoLadder;
    }
    let ends = [begin, end].map(|text| End { text, id: source.neighbors.find(text) });
    if !query.require.allows(ends[0].id.is_some(), ends[1].id.is_some()) {
        return Plan::NoLadder;
    }
    let if_room_for = |words, plan| if words <= query.max_length { plan } else { Plan::NoLadder };
    if begin == end {
        return if_room_for(1, Plan::SameWord);
    }
    if source.steps.allows(begin, end) {
        return if_room_for(2, Plan::OneStep(ends));
    }
    // What an index has prepared is about listed words alone.
    let (Some(section), Some(begin), Some(end)) = (source.section, ends[0].id, ends[1].id) else {
        return if_room_for(3, Plan::Search(ends));
    };
    if !section.components.join(begin, end) {
        return Plan::NoLadder;
    }
    // Avoiding words can only make a ladder longer, by an amount that nothing prepared can tell.
    match &section.labels {
        Some(labels) if !query.avoids_any() => Plan::Labels(ends, labels, [begin, end]),
        _ => if_room_for(3, Plan::Search(ends)),
    }
}
