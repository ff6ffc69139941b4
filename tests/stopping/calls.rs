//! Every public call that takes a `Stop` looks at it often, and ends soon after it says so:
//! within microseconds for a query on a ready index, and otherwise within a pass over the words.
//! Run it with `check`, which counts the work.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use meter::Reading;
use shapes::Shape;
use wordladder::bench::shapes;
use wordladder::schedule::{Plan, Schedule};
use wordladder::wordlist::Reader;
use wordladder::*;

/// Enough that any pass over the words is too long a stretch.
const WORDS: usize = 150_000;
/// The most accesses between two looks, outside queries: one pass over the densest shape here, which
/// has 1.4 million links.
const ONE_PASS: u64 = 32 * 1_400_000;
/// Calls that are quadratic are stopped after this many accesses.
const PATIENCE: u64 = 150_000_000;
/// The most accesses that a call may make for each unit of `max_work`.
const ACCESSES_PER_UNIT: u64 = 100;

#[derive(Default)]
struct Faults(BTreeSet<String>);

impl Faults {
    /// `prepare` makes what `call` needs, outside the count.
    fn check<S, T>(
        &mut self,
        name: &str,
        prepare: impl Fn() -> S,
        call: impl Fn(&mut S, Stop) -> std::result::Result<T, ErrorKind>,
    ) {
        let mut run = |raise_at: u64| {
            let mut state = prepare();
            let reading = measure(raise_at, |stop| call(&mut state, stop));
            self.0.extend(reading.overruns.iter().map(|place| format!("{name}: {place}")));
            (reading.accesses, reading.outcome.err())
        };
        let (accesses, _) = run(PATIENCE);
        assert!(accesses > 0, "nothing was counted; run tests/stopping/check");
        let raise_at = accesses / 3;
        if accesses - raise_at > meter::stretch() && run(raise_at).1 != Some(ErrorKind::Cancelled) {
            self.0.insert(format!("{name}: it was not cancelled"));
        }
    }

    /// As `check`, for a call that keeps to `max_work` too.
    fn check_limited<S, T>(
        &mut self,
        name: &str,
        prepare: impl Fn() -> S,
        call: impl Fn(&mut S, Stop) -> std::result::Result<T, ErrorKind>,
    ) {
        self.check(name, &prepare, &call);
        let units = 20_000;
        let mut state = prepare();
        let accesses = measure(PATIENCE, |stop| call(&mut state, stop.max_work(units))).accesses;
        if accesses > ACCESSES_PER_UNIT * units + meter::stretch() {
            self.0.insert(format!("{name}: {accesses} accesses for {units} units of work"));
        }
    }

    fn assert_none(self) {
        assert!(self.0.is_empty(), "\n{}", Vec::from_iter(self.0).join("\n"));
    }
}

fn measure<T>(raise_at: u64, call: impl FnOnce(Stop) -> T) -> Reading<T> {
    meter::measure(raise_at, |flag| call(Stop::NEVER.cancel_on(flag)))
}

fn kind<T>(result: Result<T>) -> std::result::Result<T, ErrorKind> {
    result.map_err(|error| error.kind())
}

fn builder_of(words: &[String]) -> DictionaryBuilder {
    let mut builder = DictionaryBuilder::new();
    // Some words come twice.
    for (word, number) in words.iter().chain(&words[..100]).zip(0_u32..) {
        builder.add_with_number(word, (number % 7).into()).unwrap();
    }
    builder
}

fn check_building(faults: &mut Faults, shape: &Shape, words: &Dictionary, index: &Index) {
    let prepare = || builder_of(&shape.words);
    faults.check_limited("build_until", prepare, |builder, stop| {
        kind(std::mem::take(builder).build_until(stop))
    });
    let all = 1..=MAX_LETTERS;
    faults.check_limited(
        "build",
        || (),
        |(), stop| kind(IndexBuilder::new().stop(stop).build(words)),
    );
    faults.check_limited(
        "labels",
        || (),
        |(), stop| {
            let builder = IndexBuilder::new().labels(all.clone()).label_budget(usize::MAX);
            kind(builder.stop(stop).rebuild(index))
        },
    );
    faults.check_limited(
        "tables",
        || (),
        |(), stop| {
            let builder = IndexBuilder::new().tables(all.clone()).table_budget(usize::MAX);
            kind(builder.stop(stop).rebuild(index))
        },
    );
    let most = Dictionary::new(&shape.words[1..]).unwrap();
    faults.check_limited(
        "edit",
        || (),
        |(), stop| kind(IndexBuilder::new().stop(stop).edit(index, &most, words)),
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    index.save(&file).unwrap();
    let open = || Index::open(&file).unwrap();
    faults.check_limited("preload_until", open, |index, stop| kind(index.preload_until(stop)));
    let query = Query::new(&shape.begin, &shape.end);
    faults.check("first query", open, |index, stop| {
        kind(Searcher::new().solve(index, &query.stop(stop)))
    });
    let found = Searcher::new().solve(index, &query).unwrap();
    faults.check("first ranking", open, |index, stop| kind(found.picker(stop).common(index)));
}

fn check_queries(faults: &mut Faults, shape: &Shape, words: &dyn Lexicon) {
    let query = Query::new(&shape.begin, &shape.end);
    // A searcher must first clear up after its last query.
    let used = || {
        let mut searcher = Searcher::new();
        searcher.solve(words, &query).unwrap();
        searcher
    };
    faults.check_limited("solve", used, |searcher, stop| {
        kind(searcher.solve(words, &query.stop(stop)))
    });
    let avoided = Vec::from_iter(shape.words[shape.words.len() / 3..].iter().map(String::as_str));
    let avoided = Vec::from_iter(avoided.into_iter().filter(|&word| word != shape.end));
    let rules = Rules::new().avoid(avoided.iter().copied());
    for avoiding in [query.avoid(&avoided), rules.query(&shape.begin, &shape.end)] {
        faults.check_limited("length", Searcher::new, |searcher, stop| {
            kind(searcher.length(words, &avoiding.stop(stop)))
        });
    }
    faults.check_limited("for_each_within", Searcher::new, |searcher, stop| {
        kind(searcher.for_each_within(words, &query.stop(stop), 1, |_| ControlFlow::Continue(())))
    });
    faults.check_limited("trace", Searcher::new, |searcher, stop| {
        kind(searcher.trace(words, &query.stop(stop)))
    });
    faults.check_limited("cheapest", Searcher::new, |searcher, stop| {
        kind(searcher.cheapest(words, &query.stop(stop), |_, _| 1.0))
    });
    faults.check_limited("cheapest_by_rarity", Searcher::new, |searcher, stop| {
        kind(searcher.cheapest_by_rarity(words, &query.stop(stop)))
    });
}

fn check_picking(faults: &mut Faults, shape: &Shape, index: &Index) {
    let found = Searcher::new().solve(index, &Query::new(&shape.begin, &shape.end)).unwrap();
    let last = found.count().checked_sub(&1.into()).unwrap_or_default();
    faults.check_limited("nth", || (), |(), stop| kind(found.picker(stop).nth(&last)));
    faults.check_limited(
        "samples",
        || (),
        |(), stop| {
            let mut samples = kind(found.picker(stop).samples(1))?;
            kind(samples.next().transpose())
        },
    );
    faults.check_limited("heaviest", || (), |(), stop| kind(found.picker(stop).heaviest(|_| 1.0)));
    faults.check_limited("familiar", || (), |(), stop| kind(found.picker(stop).familiar(index)));
}

fn check_distances(faults: &mut Faults, shape: &Shape, index: &Index) {
    let rules = Rules::new();
    faults.check_limited("distances", Searcher::new, |searcher, stop| {
        kind(searcher.distances(index, &shape.end, &rules, stop))
    });
    let distances = Searcher::new().distances(index, &shape.end, &rules, Stop::NEVER).unwrap();
    faults.check_limited("solve_from", Ladders::new, |found, stop| {
        kind(Searcher::new().solve_from(&distances, &shape.begin, found, stop))
    });
    // The first game on a graph grades its words.
    Game::towards(index, &shape.end, &rules, Stop::NEVER).unwrap();
    faults.check_limited(
        "game",
        || (),
        |(), stop| kind(Game::towards(index, &shape.end, &rules, stop)),
    );
}

fn check_analysis(faults: &mut Faults, shape: &Shape, index: &Index) {
    let letters = shape.end.chars().count();
    faults.check_limited(
        "diameter",
        || (),
        |(), stop| kind(index.diameter_until(letters, 1, stop)),
    );
    faults.check_limited("pairs", || (), |(), stop| kind(index.pairs_by_length(letters, 1, stop)));
    faults.check_limited("matrix", || (), |(), stop| kind(index.matrix(None, stop)));
    faults.check_limited(
        "uniform pairs",
        || (),
        |(), stop| kind(index.uniform_pairs(None, 1, stop).map(drop)),
    );
    for what in [Export::Edges, Export::Words, Export::MatrixMarket, Export::Centrality] {
        faults.check_limited(
            "export",
            || (),
            |(), stop| kind(index.export(None, what, std::io::sink(), stop)),
        );
    }
    let maker = PuzzleMaker::new(1).lengths(2..=usize::MAX).min_number(1.0).unique(true);
    let plan = Plan::new(PuzzleMaker::new(1), "2027-01-04".parse().unwrap(), 3);
    faults.check("fill", Schedule::new, |schedule, stop| kind(schedule.fill(index, &plan, stop)));
    for maker in [maker.clone(), maker.clone().clean(true), maker.end(&shape.end)] {
        faults.check_limited(
            "puzzles",
            || (),
            |(), stop| {
                let puzzles = kind(maker.puzzles(index, stop))?;
                kind(puzzles.take(2).collect::<Result<Vec<_>>>())
            },
        );
    }
}

fn check_shape(shape: &Shape, steps: Steps) {
    let words = builder_of(&shape.words).build().with_steps(steps);
    let index = Index::new(&words).unwrap();
    let mut faults = Faults::default();
    meter::allow_stretch(meter::LONGEST_STRETCH);
    check_queries(&mut faults, shape, &index);
    check_picking(&mut faults, shape, &index);
    check_distances(&mut faults, shape, &index);
    meter::allow_stretch(ONE_PASS);
    check_queries(&mut faults, shape, &words);
    check_building(&mut faults, shape, &words, &index);
    check_analysis(&mut faults, shape, &index);
    faults.assert_none();
}

#[test]
fn one_long_ladder() {
    check_shape(&shapes::chain(WORDS), Steps::Change);
}

#[test]
fn a_component_that_is_searched_by_tiles() {
    let words = shapes::block(6, 6);
    let (begin, end) = (words[0].clone(), words[words.len() - 1].clone());
    check_shape(&Shape { words, begin, end, ..shapes::hypercube(2) }, Steps::Change);
}

#[test]
fn huge_groups_over_a_huge_alphabet() {
    check_shape(&shapes::crossing(WORDS / 4), Steps::Change);
}

#[test]
fn wide_levels_beside_many_small_components_of_other_lengths() {
    let mut shape = shapes::hypercube(16);
    // Any two differ in at least two letters, bar each pair that shares a stem.
    let stems = shapes::block(15, 4).into_iter().map(|stem| stem.repeat(2));
    shape.words.extend(stems.flat_map(|stem| [format!("{stem}ż"), format!("{stem}żż")]));
    check_shape(&shape, Steps::Edit);
}

#[test]
fn large_classes_of_anagrams() {
    for steps in [Steps::Anagram, Steps::Swap] {
        check_shape(&shapes::hypercube(14), Steps::Change | steps);
    }
}

#[test]
fn reading_each_layout() {
    // Reading makes no links, so its passes are shorter.
    meter::allow_stretch(130 * WORDS as u64);
    let words = shapes::block(20, 4);
    let each = |line: fn(&str) -> String| String::from_iter(words.iter().map(|word| line(word)));
    let files = [
        ("lines.txt", each(|word| format!("{word}\n"))),
        ("numbers.txt", each(|word| format!("{word}ż 12\n"))),
        ("one-line.txt", each(|word| format!("{word},"))),
        ("stems.dic", format!("1\n{}", each(|word| format!("{word}/AB\n")))),
        ("table.csv", format!("word,count\n{}", each(|word| format!("{word},12\n")))),
        ("array.json", format!("[{}\"end\"]", each(|word| format!("\"{word}\",")))),
        (
            "records.json",
            format!("[{}{{\"w\":\"a\"}}]", each(|word| format!("{{\"w\":\"{word}\"}},"))),
        ),
        ("code.js", format!("export default [{}]", each(|word| format!("'{word}',\n")))),
    ];
    let mut faults = Faults::default();
    for (name, text) in files {
        faults.check_limited(
            name,
            || (),
            |(), stop| {
                Reader::new().stop(stop).read(name, text.as_bytes()).map_err(|error| error.kind())
            },
        );
    }
    faults.check_limited(
        "english",
        || (),
        |(), stop| Reader::new().stop(stop).english().map_err(|error| error.kind()),
    );
    faults.assert_none();
}
