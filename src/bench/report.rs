//! A benchmark's rows as a table, as JSON and as TSV.

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::rounds::Figure;
use super::row::Row;
use crate::util::text::escape;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const HEADS: [&str; 11] = [
    "workload",
    "words",
    "contender",
    "pairs",
    "set-up",
    "a query",
    "ratio",
    "visited",
    "index",
    "peak",
    "verdict",
];
const TEXT_COLUMNS: [&str; 3] = ["workload", "contender", "verdict"];

/// An array with an object for each row.
pub fn json(rows: &[Row]) -> String {
    format!("{:#}\n", Value::from_iter(objects(rows)))
}

/// The columns of [`json()`] under a header. An empty cell is unknown.
pub fn tsv(rows: &[Row]) -> String {
    let objects = objects(rows);
    let cell = |value: &Value| match value {
        Value::Null => String::new(),
        // A spreadsheet or a CSV reader would take the rest for a quoted cell.
        Value::String(text) if text.starts_with('"') => {
            format!("\"{}\"", text.replace('"', "\"\""))
        }
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    };
    let header = objects.first().map(|object| Vec::from_iter(object.keys().cloned()));
    let lines = objects.iter().map(|object| Vec::from_iter(object.values().map(cell)));
    header.into_iter().chain(lines).map(|cells| cells.join("\t") + "\n").collect()
}

fn objects(rows: &[Row]) -> Vec<Map<String, Value>> {
    let processor = processor();
    let object = |row: &Row| {
        let fields = [
            ("workload", json!(row.workload)),
            ("contender", json!(row.contender)),
            ("words", json!(row.words)),
            ("pairs", json!(row.pairs)),
            ("verdict", json!(row.verdict())),
            ("setup_seconds", json!(row.setup.map(|it| it.median))),
            ("seconds_per_query", json!(row.query.map(|it| it.median))),
            ("peak_bytes", json!(row.peak_bytes)),
            ("words_visited", json!(row.words_visited)),
            ("index_bytes", json!(row.index_bytes)),
            ("setup_spread", json!(row.setup.map(|it| it.spread))),
            ("query_spread", json!(row.query.map(|it| it.spread))),
            ("ratio", json!(row.ratio)),
            ("includes_io", json!(row.is_program)),
            ("in_the_noise", json!(row.is_in_the_noise())),
            ("version", json!(VERSION)),
            ("processor", json!(processor)),
        ];
        fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    };
    rows.iter().map(object).collect()
}

/// An aligned table, and under it what a reader must know to compare the rows.
pub fn table(rows: &[Row]) -> String {
    let mut lines = vec![HEADS.map(String::from)];
    lines.extend(rows.iter().map(cells));
    let widths: [usize; HEADS.len()] = std::array::from_fn(|column| {
        lines.iter().map(|cells| cells[column].width()).max().unwrap_or(0)
    });
    let aligned = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - cell.width());
        if TEXT_COLUMNS.contains(&HEADS[column]) { cell.clone() + &gap } else { gap + cell }
    };
    let lines =
        lines.iter().map(|it| Vec::from_iter(it.iter().enumerate().map(aligned)).join("  "));
    let lines = lines.chain([String::new()]).chain(notes(rows));
    lines.map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn cells(row: &Row) -> [String; HEADS.len()] {
    let or_dash = |cell: Option<String>| cell.unwrap_or("-".to_owned());
    let timed = |Figure { median, spread }| {
        format!("{} ±{:>2.0}%", duration(median), 100.0 * spread / median.max(f64::MIN_POSITIVE))
    };
    let megabytes = |bytes: u64| format!("{} MB", rounded(bytes as f64 / 1e6));
    [
        row.workload.clone(),
        row.words.to_string(),
        label(row),
        row.pairs.to_string(),
        or_dash(row.setup.map(timed)),
        if row.is_in_the_noise() { "noise".to_owned() } else { or_dash(row.query.map(timed)) },
        or_dash(row.ratio.map(rounded)),
        or_dash(row.words_visited.map(|words| words.to_string())),
        or_dash(row.index_bytes.map(|bytes| megabytes(bytes as u64))),
        or_dash(row.peak_bytes.map(megabytes)),
        row.verdict(),
    ]
}

pub(super) const PROGRAM_NOTE: &str =
    "* A program: its times include starting, reading and printing. The others' do not.";

pub(super) fn label(row: &Row) -> String {
    format!("{}{}", row.contender, if row.is_program { " *" } else { "" })
}

fn notes(rows: &[Row]) -> Vec<String> {
    let any = |is_so: fn(&Row) -> bool| rows.iter().any(is_so);
    let notes = [
        (true, "Times are medians, ± the median distance from them."),
        (any(|row| row.is_program), PROGRAM_NOTE),
        (any(|row| row.ratio.is_some() && !row.is_program), "Our ratios are to the search."),
        (
            any(|row| row.ratio.is_some() && row.is_program),
            "A program's ratio is to the first program that has a time.",
        ),
        (
            any(|row| row.is_program) && !any(|row| row.ratio.is_some() && row.is_program),
            "To compare like with like, run ours as a program too: \"wordladder batch --threads 1 -d\".",
        ),
        (
            any(|row| row.is_cut_short),
            "A slow method of ours answers only the first pairs, and its ratio is on those.",
        ),
        (
            any(Row::is_in_the_noise),
            "noise: the queries took too little time to tell from the noise.",
        ),
        (
            any(|row| !row.is_checked),
            "On your own list, the answers that all must match are those of our search.",
        ),
    ];
    let notes = notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note.to_owned());
    notes.chain([provenance()]).collect()
}

pub(super) fn provenance() -> String {
    let processor = processor().unwrap_or(std::env::consts::ARCH.to_owned());
    format!("wordladder {VERSION}, on {processor}")
}

fn processor() -> Option<String> {
    let name = if cfg!(windows) {
        std::env::var("PROCESSOR_IDENTIFIER").ok()?
    } else if cfg!(target_os = "macos") {
        let mut sysctl = std::process::Command::new("/usr/sbin/sysctl");
        String::from_utf8(sysctl.args(["-n", "machdep.cpu.brand_string"]).output().ok()?.stdout)
            .ok()?
    } else {
        let about = std::fs::read_to_string("/proc/cpuinfo").ok()?;
        about.lines().find(|line| line.starts_with("model name"))?.split_once(':')?.1.to_owned()
    };
    Some(escape(name.trim())).filter(|name| !name.is_empty())
}

pub(super) fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let fitting = units.into_iter().find(|&(unit, _)| seconds >= 0.9995 * unit);
    let (unit, name) = fitting.unwrap_or((1e-9, "ns"));
    format!("{} {name}", rounded(seconds / unit))
}

/// To two or three figures.
fn rounded(number: f64) -> String {
    let decimals = [0.995, 9.95].iter().filter(|&&limit| number < limit).count();
    format!("{number:.decimals$}")
}
