//! A table of words and frequencies, saved as spreadsheets, pandas and R would save it, gives those
//! words and numbers, or a refusal whose remedy does.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};
use wordladder::wordlist::{Reader, Words};

struct Column {
    name: &'static str,
    cells: Vec<Value>,
}

struct Table {
    columns: Vec<Column>,
    frequencies: BTreeMap<String, f64>,
}

impl Table {
    fn random(random: &mut Rng) -> Self {
        let height = [12, 40, 260][random.usize(..3)];
        let word = |random: &mut Rng| String::from_iter((0..7).map(|_| random.lowercase()));
        let (most, divisor) =
            [(900, 1.0), (90_000, 1.0), (9_000_000, 1.0), (7000, 100.0)][random.usize(..4)];
        let mut frequencies =
            Vec::from_iter((0..height).map(|_| f64::from(random.u32(1..most)) / divisor));
        // With no count under 1,000, German thousands look just like three decimals.
        frequencies[0] = f64::from(random.u32(1..900)) / divisor;
        frequencies.sort_by(|a, b| b.total_cmp(a));
        let words = Vec::from_iter((0..height).map(|_| word(random)));
        let number = |it: &f64| if divisor == 1.0 { json!(*it as u64) } else { json!(it) };

        let word_name = ["word", "Word", "lemma", "spelling"][random.usize(..4)];
        let number_name = ["frequency", "count", "Freq", "hits"][random.usize(..4)];
        let mut columns = vec![
            Column { name: word_name, cells: words.iter().map(|it| json!(it)).collect() },
            Column { name: number_name, cells: frequencies.iter().map(number).collect() },
        ];
        let others = [
            "id",
            "pos",
            "definition",
            "synonyms",
            "translation",
            "year",
            "dispersion",
            "cum_freq",
        ];
        let wanted = random.usize(..4);
        for name in random.choose_multiple(others, wanted) {
            let cell = |row: usize| match name {
                "id" => json!(row + 1),
                "pos" => json!(["noun", "verb"][random.usize(..2)]),
                "definition" => json!(format!("a \"{}\", or so; {}", word(random), word(random))),
                "synonyms" => {
                    json!([word(random), word(random), word(random)].join([",", ";"][row % 2]))
                }
                "translation" => json!(word(random)),
                "year" => json!(random.u32(1900..2000)),
                "dispersion" => json!(f64::from(random.u32(1..100)) / 100.0),
                _ => json!(row * 1000 + random.usize(..999)),
            };
            columns.push(Column { name, cells: (0..height).map(cell).collect() });
        }
        random.shuffle(&mut columns);
        Self { columns, frequencies: words.into_iter().zip(frequencies).collect() }
    }

    fn rows(&self) -> impl Iterator<Item = Vec<&Value>> {
        (0..self.frequencies.len())
            .map(|row| self.columns.iter().map(|it| &it.cells[row]).collect())
    }
}

#[derive(Clone, Copy, Default)]
struct Dialect {
    separator: &'static str,
    has_decimal_comma: bool,
    groups_thousands: bool,
    quotes_all_text: bool,
    /// The first row's number, and whether that column has an empty heading or none.
    row_names: Option<(usize, bool)>,
    above: &'static str,
}

impl Dialect {
    fn cell(self, value: &Value) -> String {
        let mut text = value.as_str().map_or(value.to_string(), String::from);
        if value.is_u64() && self.groups_thousands {
            for at in (1..text.len()).rev().skip(2).step_by(3) {
                text.insert(at, if self.has_decimal_comma { '.' } else { ',' });
            }
        } else if value.is_number() && self.has_decimal_comma {
            text = text.replace('.', ",");
        }
        let is_quoted = value.is_string() && self.quotes_all_text
            || text.contains(self.separator)
            || text.contains('"');
        if is_quoted { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
    }

    fn save(self, table: &Table) -> String {
        let line = |cells: Vec<Value>| {
            Vec::from_iter(cells.iter().map(|it| self.cell(it))).join(self.separator) + "\r\n"
        };
        let corner = self.row_names.filter(|&(_, is_headed)| is_headed).map(|_| json!(""));
        let header =
            line(corner.into_iter().chain(table.columns.iter().map(|it| json!(it.name))).collect());
        let rows = table.rows().enumerate().map(|(at, row)| {
            let name = self.row_names.map(|(first, _)| json!((first + at).to_string()));
            line(name.into_iter().chain(row.into_iter().cloned()).collect())
        });
        [self.above.to_owned(), header].into_iter().chain(rows).collect()
    }
}

fn as_text(table: &Table, random: &mut Rng) -> (&'static str, String) {
    let sheet = Dialect {
        separator: ",",
        groups_thousands: random.bool(),
        above: ["", "\u{FEFF}", "My words, by frequency\r\n\r\n"][random.usize(..3)],
        ..Dialect::default()
    };
    let pandas = Dialect {
        separator: ",",
        row_names: random.bool().then_some((0, true)),
        ..Dialect::default()
    };
    let r =
        Dialect { quotes_all_text: true, row_names: random.bool().then_some((1, true)), ..pandas };
    let r_table = Dialect { row_names: random.bool().then_some((1, false)), ..r };
    let (name, dialect) = [
        ("a.csv", sheet),
        ("a.csv", Dialect { separator: ";", has_decimal_comma: true, ..sheet }),
        ("a.txt", Dialect { separator: "\t", has_decimal_comma: random.bool(), ..sheet }),
        ("a.csv", pandas),
        ("stdin", pandas),
        ("a.tsv", Dialect { separator: "\t", ..pandas }),
        ("a.csv", r),
        ("a.csv", Dialect { separator: ";", has_decimal_comma: true, ..r }),
        ("a.txt", Dialect { separator: " ", ..r_table }),
        ("a.tsv", Dialect { separator: "\t", ..r_table }),
    ][random.usize(..10)];
    (name, dialect.save(table))
}

/// As pandas writes it, in each `orient`.
fn as_json(table: &Table, random: &mut Rng) -> (&'static str, String) {
    let names = || table.columns.iter().map(|column| column.name);
    let records =
        || table.rows().map(|row| Value::from_iter(names().zip(row.into_iter().cloned())));
    let numbered = |items: Vec<Value>| Value::from_iter((0..).map(|at| at.to_string()).zip(items));
    let index = Vec::from_iter(0..table.frequencies.len());
    let value = match random.usize(..6) {
        0 => return ("a.jsonl", records().map(|record| format!("{record}\n")).collect()),
        1 => records().collect(),
        2 => numbered(records().collect()),
        3 => table
            .columns
            .iter()
            .map(|column| (column.name, numbered(column.cells.clone())))
            .collect(),
        4 => {
            json!({"columns": Vec::from_iter(names()), "index": index, "data": Vec::from_iter(table.rows())})
        }
        _ => json!({"schema": {"fields": []}, "data": Vec::from_iter(records())}),
    };
    ("a.json", value.to_string())
}

/// What `reader` gives, or else all that following its remedies can give.
fn readings(
    reader: &Reader,
    name: &str,
    file: &str,
    remedies_left: usize,
) -> Vec<BTreeMap<String, f64>> {
    let list = reader
        .read(name, file.as_bytes())
        .and_then(|list| Words::of_list(&list).need_numbers().map(|()| list));
    match list {
        Ok(list) => {
            assert!(list.notes.is_empty() || remedies_left < 3, "{}", list.notes[0]);
            let words = &list.dictionary;
            vec![
                words
                    .words()
                    .map(|word| (word.clone(), words.number(&word).unwrap_or(0.0)))
                    .collect(),
            ]
        }
        Err(error) if remedies_left > 0 => {
            let remedies = error.message().remedies().filter(|remedy| remedy.value.is_some());
            let readers = remedies
                .map(|it| reader.clone().set(it.setting, it.value.as_ref().unwrap()).unwrap());
            readers.flat_map(|reader| readings(&reader, name, file, remedies_left - 1)).collect()
        }
        Err(_) => Vec::new(),
    }
}

#[test]
fn a_saved_table_gives_its_words_and_numbers_or_a_remedy_that_does() {
    let mut refused = 0;
    for seed in 0..1200 {
        let random = &mut Rng::with_seed(seed);
        let table = Table::random(random);
        let (name, file) =
            if seed % 3 == 0 { as_json(&table, random) } else { as_text(&table, random) };
        let found = readings(&Reader::new(), name, &file, 3);
        assert!(found.contains(&table.frequencies), "seed {seed}, {name}:\n{file:.400}");
        refused += usize::from(found.len() > 1);
    }
    assert!((50..400).contains(&refused), "{refused} were refused");
}
