//! One table of cases, and one stream of random ones, run against every neighbour source.

#[path = "../../tests/support/oracle.rs"]
mod oracle;
#[path = "../../tests/support/puzzles.rs"]
mod puzzles;

use std::ops::ControlFlow;

use super::source::Source;
use super::{Cheapest, Query, Require, Searcher};
use crate::dictionary::{Rows, Vocabulary, WordId, Words};
use crate::index::{IndexBuilder, Landmarks, Section, Use};
use crate::neighbors::{Adjacency, BitSets, Linked, Probes};
use crate::util::sparse::SparseRows;
use crate::util::watch::Watch;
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
        let with_repeats = Rows::from_text(words.concat(), letters, watch).unwrap();
        check(
            "repeated bit sets",
            Source::plain(&BitSets::new(&with_repeats, watch).unwrap(), steps),
        );
    }
    if words.is_empty() {
        return;
    }
    let dictionary = Dictionary::new(words).unwrap().with_steps(steps);
    let words = &Vocabulary::new(dictionary.graph(letters), steps);
    check("probes", Source::plain(&Probes::without_budget(words), steps));
    for (name, adjacency) in [
        ("links", &Adjacency::build(words, 1, watch).unwrap()),
        ("groups", &grouped(words, 2)),
        ("links and groups", &grouped(words, 3)),
    ] {
        check(name, Source::plain(&Linked { words, adjacency }, steps));
    }
    let mut section = Section::build(words, 1, watch).unwrap();
    check("a section", Source::indexed(&section, &section.source()));
    section.landmarks =
        Landmarks::place(&section.adjacency, section.components.first(), 0, watch).unwrap();
    check("landmarks", Source::indexed(&section, &section.source()));
    for (name, builder) in [
        ("labels", IndexBuilder::new().labels(1..10)),
        ("tables", IndexBuilder::new().tables(1..10)),
    ] {
        let index = builder.build(&dictionary).unwrap();
        let section = index.section(letters).unwrap().unwrap();
        check(name, Source::indexed(section, &section.source()));
    }
    let mut file = tempfile::NamedTempFile::new().unwrap();
    Index::new(&dictionary).unwrap().write_to(&mut file).unwrap();
    let paged = Index::open(&file).unwrap().paged(letters, Use::Search).unwrap();
    check("pages", Source::plain(&paged, steps));
    assert!(paged.is_sound());
}

/// A random case, its rule, and the oracle's form of that rule.
fn random_case(seed: u64) -> (puzzles::Random, Steps, oracle::Adjacent) {
    match seed % 7 {
        0..5 => (puzzles::random(seed), Steps::Change, oracle::adjacent),
        _ => (puzzles::uneven(seed), Steps::Edit, oracle::edit_adjacent),
    }
}

/// An adjacency in which every wildcard group of at least `smallest` words stays a group.
fn grouped(rows: &Vocabulary, smallest: usize) -> Adjacency {
    let mut wildcards = std::collections::BTreeMap::<_, Vec<WordId>>::new();
    let texts = Vec::from_iter((0..rows.count() as WordId).map(|id| rows.text(id)));
    for (text, id) in texts.iter().zip(0..) {
        for position in 0..text.chars().count() {
            let mut pattern: Vec<char> = text.chars().collect();
            pattern[position] = '?';
            wildcards.entry(pattern).or_default().push(id);
        }
    }
    let (mut links, mut groups) = (SparseRows::default(), SparseRows::default());
    wildcards.values_mut().for_each(|members| rows.sort_unwatched(members));
    wildcards
        .values()
        .filter(|members| members.len() >= smallest)
        .for_each(|members| groups.push(members.clone()).unwrap());
    for (text, id) in texts.iter().zip(0..) {
        let small =
            wildcards.values().filter(|members| members.len() < smallest && members.contains(&id));
        let mut others: Vec<WordId> =
            small.flatten().copied().filter(|&other| other != id).collect();
        let is_resized =
            |other: &str| oracle::edit_adjacent(text, other) && !oracle::adjacent(text, other);
        others
            .extend(texts.iter().zip(0..).filter(|(other, _)| is_resized(other)).map(|(_, id)| id));
        rows.sort_unwatched(&mut others);
        links.push(others).unwrap();
    }
    Adjacency::new(Adjacency::pad(links), groups.fix(), &mut Watch::default()).unwrap()
}

fn assert_ladders(
    searcher: &mut Searcher,
    source: Source,
    query: &Query,
    wanted: &[Vec<String>],
    what: &str,
) {
    let (mut found, watch) = (Ladders::new(), &mut Watch::default());
    searcher.fill(source, query, &mut found, watch).unwrap();
    let length = wanted.first().map_or(0, Vec::len);
    assert_eq!(found.cursor().collect::<Vec<_>>(), wanted, "{what}");
    assert_eq!(
        (found.length(), found.count().to_u64()),
        (length, Some(wanted.len() as u64)),
        "{what}"
    );
    assert_eq!(searcher.measure(source, query, watch), Ok(length), "{what}");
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
    let (mut searcher, mut solvable) = (Searcher::new(), 0);
    for seed in 0..1800 {
        let (case, steps, adjacent) = random_case(seed);
        let puzzles::Random { words, begin, end } = &case;
        let mut rng = fastrand::Rng::with_seed(!seed);
        let avoid: Vec<&str> = words
            .iter()
            .map(String::as_str)
            .filter(|_| seed % 3 == 0 && rng.u8(..8) == 0)
            .collect();
        let max_length = if seed % 5 == 0 { rng.usize(..7) } else { usize::MAX };
        let query = Query::new(begin, end).avoid(&avoid).max_length(max_length);
        let slack = if words.len() < 10 { 20 } else { rng.usize(..3) };

        let allowed =
            Vec::from_iter(words.iter().filter(|word| !avoid.contains(&word.as_str())).cloned());
        let mut least = None;
        let mut within = oracle::ladders_by(adjacent, &allowed, begin, end, slack);
        within.retain(|ladder| {
            ladder.len() <= max_length && !ladder.iter().any(|word| avoid.contains(&word.as_str()))
        });
        let shortest: Vec<_> =
            within.iter().filter(|ladder| ladder.len() == within[0].len()).cloned().collect();
        solvable += usize::from(shortest.len() > 1);

        for_each_source(words, begin.chars().count(), steps, |name, source| {
            // Only the one-call functions search rows with repeats, and they take no restrictions.
            if name == "repeated bit sets" {
                let plain = oracle::ladders(words, begin, end, 0);
                return assert_ladders(
                    &mut searcher,
                    source,
                    &Query::new(begin, end),
                    &plain,
                    &format!("{name}: {case:?}"),
                );
            }
            let what = format!("{name}, seed {seed}: {case:?}");
            assert_ladders(&mut searcher, source, &query, &shortest, &what);
            let mut found = Vec::new();
            let mut visit = |ladder: &[&str]| {
                found.push(split(&ladder.join(" ")));
                ControlFlow::Continue(())
            };
            searcher.walk_within(source, &query, slack, &mut visit, &mut Watch::default()).unwrap();
            assert_eq!(found, within, "slack {slack}, {what}");

            // Steps of no cost, forbidden ones, and a cost that depends on the direction.
            let by_step = |from: &str, to: &str| match (3 * checksum(from) + checksum(to)) % 9 {
                8 => f64::INFINITY,
                rest => f64::from(rest.saturating_sub(2)),
            };
            let by_word = |_: &str, to: &str| f64::from(checksum(to) % 4);
            let is_by_word = seed % 2 == 0;
            let cost = |from: &str, to: &str| {
                if is_by_word { by_word(from, to) } else { by_step(from, to) }
            };
            let unbounded = Query::new(begin, end).avoid(&avoid);
            let mut priced = |from: &str, to: &str| Ok(cost(from, to));
            let found = searcher.least_cost_in(
                source,
                &unbounded,
                is_by_word,
                &mut priced,
                &mut Watch::default(),
            );
            let found = found.unwrap().unwrap();
            let least = least.get_or_insert_with(|| {
                let is_ruled_out = avoid.contains(&begin.as_str()) || avoid.contains(&end.as_str());
                oracle::least_cost(adjacent, &allowed, [begin, end], cost).filter(|_| !is_ruled_out)
            });
            assert_eq!(found.as_ref().map(|found| found.cost), *least, "{what}");
            if let Some(Cheapest { ladder, cost: total }) = found {
                let inner = &ladder[1.min(ladder.len() - 1)..ladder.len() - 1];
                assert_eq!([&ladder[0], &ladder[ladder.len() - 1]], [begin, end], "{what}");
                assert!(inner.iter().all(|word| allowed.contains(word)), "{what}");
                assert!(ladder.windows(2).all(|step| adjacent(&step[0], &step[1])), "{what}");
                assert_eq!(
                    ladder.windows(2).map(|step| cost(&step[0], &step[1])).sum::<f64>(),
                    total,
                    "{what}"
                );
                assert_eq!(
                    std::collections::BTreeSet::from_iter(&ladder).len(),
                    ladder.len(),
                    "{what}"
                );
            }
        });
    }
    assert!(solvable > 250, "only {solvable} cases had several ladders");
}

#[test]
fn on_every_source_steps_go_both_ways_and_each_pair_appears_once() {
    for seed in 0..200 {
        let (puzzles::Random { mut words, begin, .. }, steps, adjacent) = random_case(seed);
        words.sort();
        words.dedup();
        for_each_source(&words, begin.chars().count(), steps, |name, Source { neighbors, .. }| {
            let (mut buffer, watch) = (Default::default(), &mut Watch::default());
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
