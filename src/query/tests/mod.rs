//! One table of cases, and one stream of random ones, run against every neighbour source.

#[path = "../../../tests/support/cases.rs"]
mod cases;
mod many_blocks;
#[path = "../../../tests/support/oracle.rs"]
mod oracle;
#[path = "../../../tests/support/puzzles.rs"]
mod puzzles;

use std::ops::ControlFlow;

use cases::Case;

use super::dijkstra::Priced;
use super::source::Source;
use super::{Cheapest, Query, Require, Searcher};
use crate::dictionary::{Rows, Vocabulary, WordId, Words};
use crate::index::{IndexBuilder, Landmarks, Section, Use};
use crate::neighbors::{Adjacency, BitSets, Linked, NO_TILES, Probes, Tiles};
use crate::steps::Tags;
use crate::util::sparse::SparseRows;
use crate::util::watch::Watch;
use crate::util::width::Width;
use crate::{Dictionary, Index, Ladders, Steps};

/// Calls `check` with each source for `words`, for a query that begins with this many letters.
fn for_each_source(
    words: &[String],
    letters: usize,
    steps: Steps,
    mut check: impl FnMut(&str, Source),
) {
    let watch = &mut Watch::default();
    if steps == Steps::Change {
        let with_repeats = Rows::of(words.concat(), letters);
        check("repeated bit sets", Source::plain(&BitSets::new(&with_repeats), steps));
    }
    if words.is_empty() {
        return;
    }
    let dictionary = Dictionary::new(words).unwrap().with_steps(steps);
    let words = &Vocabulary::new(dictionary.graph(letters), steps);
    check("probes", Source::plain(&Probes::without_budget(words), steps));
    let adjacency = &Adjacency::build(words, 1, watch).unwrap();
    check("links", Source::plain(&Linked { words, adjacency, tiles: &NO_TILES }, steps));
    for (name, smallest) in [("groups", 2), ("links and groups", 3)] {
        let adjacency = &grouped(words, smallest);
        let tiles = &Tiles::of(adjacency, words.count());
        check(
            &format!("tiles of {name}"),
            Source::plain(&Linked { words, adjacency, tiles }, steps),
        );
        check(name, Source::plain(&Linked { words, adjacency, tiles: &NO_TILES }, steps));
    }
    let mut section = Section::build(words, 1, watch).unwrap();
    check("a section", Source::indexed(&section, &section.source()));
    section.is_guided_by_letters = true;
    let tiles = Tiles::of(&section.adjacency, section.components.first());
    for (name, tiles) in [("letters", Tiles::default()), ("tiles and letters", tiles)] {
        section.tiles = tiles;
        check(name, Source::indexed(&section, &section.source()));
    }
    let tiles = std::mem::take(&mut section.tiles);
    if add_tags(&mut section) {
        check("tags", Source::indexed(&section, &section.source()));
    }
    section.tiles = tiles;
    section.landmarks =
        Landmarks::place(&section.adjacency, section.components.first(), 0, watch).unwrap();
    check("landmarks", Source::indexed(&section, &section.source()));
    for (name, builder) in [
        ("labels", IndexBuilder::new().labels(1..10)),
        ("tables", IndexBuilder::new().tables(1..10)),
    ] {
        let index = builder.build(&dictionary).unwrap();
        let section = index.section(letters, &mut Watch::default()).unwrap().unwrap();
        check(name, Source::indexed(section, &section.source()));
    }
    let mut file = tempfile::NamedTempFile::new().unwrap();
    Index::new(&dictionary).unwrap().write_to(&mut file).unwrap();
    let paged = Index::open(&file).unwrap().paged_from(0, letters, Use::Search).unwrap();
    check("pages", Source::plain(&paged, steps));
    assert!(paged.is_sound());
}

/// An adjacency in which each wildcard group of at least `smallest` words stays a group, if its
/// words are all neighbours.
fn grouped(words: &Vocabulary, smallest: usize) -> Adjacency {
    let texts = Vec::from_iter((0..words.count() as WordId).map(|id| words.text(id)));
    let adjacent = oracle::rule(&words.steps.to_string());
    let is_step = |a: WordId, b: WordId| adjacent(&texts[a as usize], &texts[b as usize]);
    let mut wildcards = std::collections::BTreeMap::<_, Vec<WordId>>::new();
    for (text, id) in texts.iter().zip(0..) {
        for position in 0..text.chars().count() {
            let mut pattern: Vec<char> = text.chars().collect();
            pattern[position] = '?';
            wildcards.entry(pattern).or_default().push(id);
        }
    }
    wildcards.retain(|_, members| {
        let is_next_to_all = |&a: &WordId| members.iter().all(|&b| a == b || is_step(a, b));
        members.len() >= smallest && members.iter().all(is_next_to_all)
    });
    let mut groups = SparseRows::default();
    for members in wildcards.values_mut() {
        words.sort_unwatched(members);
        groups.push(members.clone()).unwrap();
    }
    let mut links = SparseRows::default();
    for id in 0..texts.len() as WordId {
        let mut others =
            Vec::from_iter((0..texts.len() as WordId).filter(|&other| is_step(id, other)));
        for members in wildcards.values().filter(|members| members.contains(&id)) {
            others.retain(|other| !members.contains(other));
        }
        words.sort_unwatched(&mut others);
        links.push(others).unwrap();
    }
    Adjacency::new(Adjacency::pad(links), groups.fix()).unwrap()
}

fn assert_ladders(
    searcher: &mut Searcher,
    source: Source,
    query: &Query,
    wanted: &[Vec<String>],
    what: &str,
) {
    let mut found = Ladders::new();
    let watch = &mut Watch::default();
    searcher.fill(source, query, &mut found, watch).unwrap();
    let length = wanted.first().map_or(0, Vec::len);
    assert_eq!(found.cursor().collect::<Vec<_>>(), wanted, "{what}");
    assert_eq!(
        (found.length(), found.count().to_u64()),
        (length, Some(wanted.len() as u64)),
        "{what}"
    );
    assert_eq!(searcher.measure(source, query, watch), Ok(length), "{what}");
    #[cfg(feature = "bench")]
    {
        searcher.is_one_way = true;
        assert_eq!(searcher.measure(source, query, watch), Ok(length), "one way: {what}");
        searcher.fill(source, query, &mut found, watch).unwrap();
        assert_eq!(found.cursor().collect::<Vec<_>>(), wanted, "one way: {what}");
        searcher.is_one_way = false;
    }
    for (ladder, place) in wanted.iter().zip(0..).step_by(3) {
        assert_eq!(found.nth(&place.into()).unwrap(), *ladder, "{what}");
    }
    let weight = |word: &str| f64::from(checksum(word) % 5);
    let total = |ladder: &&Vec<String>| ladder.iter().map(|word| weight(word) as u32).sum::<u32>();
    let heaviest = wanted
        .iter()
        .rev()
        .max_by_key(total)
        .map(|ladder| ladder.iter().map(String::as_str).collect());
    assert_eq!(found.heaviest(weight), heaviest, "{what}");
}

fn checksum(word: &str) -> u32 {
    word.bytes().map(u32::from).sum()
}

fn split(words: &str) -> Vec<String> {
    words.split_whitespace().map(String::from).collect()
}

#[test]
fn every_source_gives_the_known_answers() {
    use Require::{Both, End, None};
    let sample = "hot dot dog lot log";
    let both_ways = &["hit hot dot dog cog", "hit hot lot log cog"][..];
    let cases: &[(&str, &str, &str, Require, &[&str])] = &[
        ("hit", "cog", sample, None, both_ways),
        ("hit", "cog", sample, End, &[]),
        ("hit", "cog", "hot dot dog lot log cog cog dot", End, both_ways),
        ("hit", "cog", "hot dot dog lot log cog", Both, &[]),
        ("hot", "dog", "hot dog", None, &[]),
        ("hot", "hot", sample, Both, &["hot"]),
        ("hat", "hat", sample, None, &["hat"]),
        ("hat", "hat", sample, End, &[]),
        ("hot", "hots", sample, None, &[]),
        ("a", "z", "z", End, &["a z"]),
        // Unlisted ends: next to each other, with no list, with foreign letters, between components.
        ("cat", "cut", "cot", None, &["cat cut"]),
        ("cat", "cut", "", None, &["cat cut"]),
        ("cat", "dog", "", None, &[]),
        ("żot", "do語", sample, None, &["żot dot do語"]),
        ("żół", "dog", sample, None, &[]),
        ("aa", "bb", "ab ba", None, &["aa ab bb", "aa ba bb"]),
        // The first meeting of a level is not its only one.
        (
            "aaa",
            "bbb",
            "aab aba abb bab bba",
            None,
            &["aaa aab abb bbb", "aaa aab bab bbb", "aaa aba abb bbb", "aaa aba bba bbb"],
        ),
        // The only way on leads away from the end.
        ("aa", "bb", "ac cc cb", None, &["aa ac cc cb bb"]),
        // Order is by code point.
        ("aa", "bb", "éa éb za zb Za Zb", None, &["aa Za Zb bb", "aa za zb bb", "aa éa éb bb"]),
    ];
    let mut searcher = Searcher::new();
    for &(begin, end, words, require, wanted) in cases {
        let wanted: Vec<_> = wanted.iter().map(|ladder| split(ladder)).collect();
        for_each_source(&split(words), begin.chars().count(), Steps::Change, |name, source| {
            let what = format!("{name}: {begin} to {end} in {words:?}, {require:?}");
            assert_ladders(
                &mut searcher,
                source,
                &Query::new(begin, end).require(require),
                &wanted,
                &what,
            );
        });
    }
}

#[test]
fn every_source_agrees_with_the_oracle_under_restrictions() {
    let mut searcher = Searcher::new();
    let mut with_ties = 0;
    for seed in 0..1800 {
        Width::take_turn(seed / 2);
        let case = Case::new(seed);
        let Case { words, begin, end, .. } = &case;
        let avoid = Vec::from_iter(case.avoid.iter().map(String::as_str));
        let unbounded = Query::new(begin, end).avoid(&avoid);
        let query = unbounded.max_length(case.max_length);
        let priced = if seed % 2 == 0 { Priced::ByWord } else { Priced::ByStep };
        let cost = |from: &str, to: &str| some_cost(priced, from, to);
        let least = oracle::least_cost(case.adjacent, &case.allowed(), [begin, end], cost);
        let least = least.filter(|_| !case.avoids_an_end());
        with_ties += usize::from(case.shortest().len() > 1);

        for_each_source(words, begin.chars().count(), case.steps, |name, source| {
            let what = &format!("{name}, seed {seed}");
            // Only the one-call functions search rows with repeats, and they take no restrictions.
            if name == "repeated bit sets" {
                let plain = oracle::ladders(words, begin, end, 0);
                return assert_ladders(
                    &mut searcher,
                    source,
                    &Query::new(begin, end),
                    &plain,
                    what,
                );
            }
            assert_ladders(&mut searcher, source, &query, case.shortest(), what);

            let watch = &mut Watch::default();
            let mut found = Vec::new();
            let mut visit = |ladder: &[&str]| {
                found.push(split(&ladder.join(" ")));
                ControlFlow::Continue(())
            };
            searcher.walk_within(source, &query, case.slack, &mut visit, watch).unwrap();
            assert_eq!(found, case.within, "{what}");

            let price = &mut |from: &str, to: &str| Ok(cost(from, to));
            let found =
                searcher.least_cost_in(source, &unbounded, priced, price, watch).unwrap().unwrap();
            assert_eq!(found.as_ref().map(|found| found.cost), least, "{what}");
            if let Some(found) = found {
                assert_is_a_ladder_of_its_cost(&found, &case, priced, what);
            }
        });
    }
    assert!(with_ties > 150, "only {with_ties} cases had several ladders");
}

/// It has steps of no cost, forbidden ones, and costs that depend on the direction.
fn some_cost(priced: Priced, from: &str, to: &str) -> f64 {
    if priced == Priced::ByWord {
        return f64::from(checksum(to) % 4);
    }
    match (3 * checksum(from) + checksum(to)) % 9 {
        8 => f64::INFINITY,
        rest => f64::from(rest.saturating_sub(2)),
    }
}

fn assert_is_a_ladder_of_its_cost(found: &Cheapest, case: &Case, priced: Priced, what: &str) {
    let ladder = &found.ladder;
    let last = ladder.len() - 1;
    let allowed = case.allowed();
    assert_eq!([&ladder[0], &ladder[last]], [&case.begin, &case.end], "{what}");
    assert!(ladder[1.min(last)..last].iter().all(|word| allowed.contains(word)), "{what}");
    assert!(ladder.windows(2).all(|step| (case.adjacent)(&step[0], &step[1])), "{what}");
    let costs = ladder.windows(2).map(|step| some_cost(priced, &step[0], &step[1]));
    assert_eq!(costs.sum::<f64>(), found.cost, "{what}");
    assert_eq!(std::collections::BTreeSet::from_iter(ladder).len(), ladder.len(), "{what}");
}

#[test]
fn on_every_source_steps_go_both_ways_and_each_pair_appears_once() {
    for seed in 0..200 {
        let (puzzles::Random { mut words, begin, .. }, steps, adjacent) = cases::under_a_rule(seed);
        words.sort();
        words.dedup();
        for_each_source(&words, begin.chars().count(), steps, |name, Source { neighbors, .. }| {
            let mut buffer = Default::default();
            let watch = &mut Watch::default();
            for word in &words {
                let id = neighbors.find(word).unwrap();
                let mut near = neighbors.links(id, &mut buffer, watch).unwrap().to_vec();
                let members =
                    neighbors.groups_of(id).iter().flat_map(|&group| neighbors.members(group));
                near.extend(members.filter(|&&other| other != id));
                neighbors.words().sort(&mut near, watch).unwrap();
                let wanted = words.iter().filter(|other| adjacent(word, other)).cloned();
                assert!(
                    near.iter().map(|&id| neighbors.words().text(id)).eq(wanted),
                    "{name}, seed {seed}"
                );
            }
        });
    }
}

#[test]
fn letters_are_added_and_dropped_in_an_alphabet_of_wide_codes() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut word =
        |letters: usize| String::from_iter((0..letters).map(|_| random.char('一'..'七')));
    let mut words = Vec::from_iter((0..60).map(|at| word(1 + at % 3)));
    // These give each shelf more letters than one byte can number.
    for letters in 1..=3 {
        words.extend(('가'..).take(130).map(|letter| letter.to_string().repeat(letters)));
    }
    let dictionary = Dictionary::new(&words).unwrap().with_steps(Steps::Edit);
    let index = Index::new(&dictionary).unwrap();
    words.sort();
    words.dedup();
    for word in words.iter().step_by(5).chain(&split("一丁丂一 丁丁x")) {
        let wanted = words.iter().filter(|other| oracle::edit_adjacent(word, other));
        assert!(Searcher::new().neighbors(&index, word).unwrap().iter().eq(wanted), "{word}");
    }
}

/// Whatever its size. Returns whether it can have them.
fn add_tags(section: &mut Section) -> bool {
    let Section { words, adjacency, components, .. } = &*section;
    let shelf =
        words.only().filter(|_| adjacency.groups().len() == 0 && words.steps == Steps::Change);
    let tags = |shelf| Tags::of(shelf, adjacency.all_links(), components.first());
    section.tags = shelf.and_then(tags);
    section.tags.is_some()
}
