//! Chooses where the words and the numbers are in JSON, from its outline.
//!
//! Records, and each shape that pandas writes, are turned into a table's rows, so that they get
//! their columns as a table does.

use serde_json::{Map, Value};

use super::columns::{Sample, is_named_word, is_text};
use super::header::{self, Header};
use crate::util::text::quote;
use crate::wordlist::file::File;
use crate::wordlist::syntax::json::{OUTLINE_ROOMS, Path, Step};
use crate::wordlist::syntax::rows::Row;
use crate::wordlist::{Column, Message, Result, Setting};

type Object = Map<String, Value>;

#[derive(Debug)]
pub struct JsonLayout {
    pub is_lines: bool,
    pub words: Selector,
    /// In the same order as the words.
    pub numbers: Option<Selector>,
    /// A header among rows that are arrays.
    pub rows_above: usize,
}

/// One part of each item of a list.
#[derive(Clone, Debug)]
pub struct Selector {
    pub list: Path,
    pub part: Part,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Key,
    Whole,
    /// By its name, or in an array by its place from 0.
    Member(String),
}

impl Part {
    pub fn of<'v>(&self, item: &'v Value) -> &'v Value {
        match (self, item) {
            (Self::Member(place), Value::Array(_)) => &item[place.parse().unwrap_or(usize::MAX)],
            (Self::Member(name), Value::Object(_)) => &item[name],
            _ => item,
        }
    }
}

/// A column of the table that some JSON stands for.
struct Candidate {
    name: String,
    selector: Selector,
    cells: Vec<String>,
}

pub(super) fn layout(
    file: File,
    is_lines: bool,
    outline: &Value,
    notes: &mut Vec<Message>,
) -> Result<JsonLayout> {
    let mut chooser = Chooser { file, notes, is_lines, path: Path::new() };
    match outline {
        Value::Array(_) | Value::Object(_) => chooser.list(outline),
        _ => Err(file.message(None, "the JSON is not an array or an object").refusal()),
    }
}

struct Chooser<'a> {
    file: File<'a>,
    notes: &'a mut Vec<Message>,
    is_lines: bool,
    /// Where the value that is being looked at is.
    path: Path,
}

impl Chooser<'_> {
    fn list(&mut self, value: &Value) -> Result<JsonLayout> {
        let Value::Object(object) = value else { return self.items(value) };
        if self.file.reader.first_field {
            Ok(self.keys(object))
        } else if let Some(data) = pandas_data(object) {
            self.pandas(object, data)
        } else if is_numbered(object)
            && items(value).all(|item| !item.is_number() && !item.is_array())
        {
            self.items(value)
        } else if !wraps_lists(object, self.file) {
            Ok(self.keys(object))
        } else if is_by_column(object) {
            self.by_column(object)
        } else {
            self.wrapped(object)
        }
    }

    fn selector(&self, member: Option<&str>, part: Part) -> Selector {
        let step = member.map(|name| Step::Member(name.to_owned()));
        Selector { list: self.path.iter().cloned().chain(step).collect(), part }
    }

    fn taking(&self, words: Selector, numbers: Option<Selector>) -> JsonLayout {
        JsonLayout { is_lines: self.is_lines, words, numbers, rows_above: 0 }
    }

    /// An object of words, each with its number, its senses or a record.
    fn keys(&self, object: &Object) -> JsonLayout {
        let first = object.values().find_map(Value::as_object);
        let of_numbers = first.filter(|record| record.values().all(Value::is_number));
        let member = match &self.file.reader.number_column {
            Some(column) => Some(column.key()),
            None => of_numbers.and_then(|record| record.keys().next_back().cloned()),
        };
        let numbers = self.selector(None, member.map_or(Part::Whole, Part::Member));
        self.taking(self.selector(None, Part::Key), Some(numbers))
    }

    /// A list of words, of records, or of groups that each have their `words`.
    fn items(&mut self, list: &Value) -> Result<JsonLayout> {
        let mut members = items(list).take(1).filter_map(Value::as_object).flatten();
        if let Some((name, group)) =
            members.find(|(name, group)| is_named_word(name) && group.is_array())
        {
            self.path.extend([Step::Every, Step::Member(name.clone())]);
            return self.items(group);
        }
        let columns = self.members(list);
        if columns.is_empty() {
            return Ok(self.taking(self.selector(None, Part::Whole), None));
        }
        self.table(columns)
    }

    /// A column for each member that the records have.
    fn members(&self, list: &Value) -> Vec<Candidate> {
        let mut keys: Vec<String> = Vec::new();
        for record in items(list) {
            let places = (0..record.as_array().map_or(0, Vec::len)).map(|place| place.to_string());
            let names = record.as_object().into_iter().flat_map(Object::keys).cloned();
            keys.extend(Vec::from_iter(places.chain(names).filter(|key| !keys.contains(key))));
            keys.truncate(OUTLINE_ROOMS[1]);
        }
        let is_named = items(list).any(Value::is_object);
        let column = |key: String| {
            let part = Part::Member(key.clone());
            let records = items(list).filter(|item| !item.is_string());
            let cells = records.map(|record| cell(part.of(record))).collect();
            Candidate {
                name: if is_named { key } else { String::new() },
                selector: self.selector(None, part),
                cells,
            }
        };
        keys.into_iter().map(column).collect()
    }

    /// The orients `split` and `table`.
    fn pandas(&mut self, object: &Object, data: &Value) -> Result<JsonLayout> {
        let index = object.get("index").map(|index| self.column("index", index));
        self.path.push(Step::Member("data".to_owned()));
        let mut columns = self.members(data);
        if columns.is_empty() {
            columns.push(Candidate {
                selector: self.selector(None, Part::Whole),
                ..self.column("data", data)
            });
        }
        for (column, name) in
            columns.iter_mut().zip(object.get("columns").into_iter().flat_map(items))
        {
            column.name = cell(name);
        }
        columns.splice(..0, index);
        // An index of numbers only counts the rows.
        columns.retain(|column| {
            column.name != "index" || column.cells.iter().any(|cell| is_text(cell))
        });
        self.table(columns)
    }

    /// The orient `columns`, or an array for each column.
    fn by_column(&mut self, object: &Object) -> Result<JsonLayout> {
        let mut columns = Vec::from_iter(object.iter().map(|(name, list)| self.column(name, list)));
        if let Some((name, Value::Object(first))) = object.iter().next()
            && !is_numbered(first)
        {
            let cells = first.keys().cloned().collect();
            columns.insert(
                0,
                Candidate {
                    name: "index".to_owned(),
                    selector: self.selector(Some(name), Part::Key),
                    cells,
                },
            );
            self.note_wrapping(name);
        }
        self.table(columns)
    }

    fn column(&self, name: &str, list: &Value) -> Candidate {
        let selector = self.selector(Some(name), Part::Whole);
        Candidate { name: name.to_owned(), selector, cells: items(list).map(cell).collect() }
    }

    fn table(&mut self, columns: Vec<Candidate>) -> Result<JsonLayout> {
        let height = columns.iter().map(|column| column.cells.len()).max().unwrap_or(0);
        let cells_at = |at| {
            columns.iter().map(move |column| column.cells.get(at).map_or("", String::as_str).into())
        };
        let mut rows = Vec::from_iter(
            (0..height).map(|at| Row { cells: cells_at(at).collect(), ..Row::default() }),
        );
        let is_named = columns.iter().any(|column| !column.name.is_empty());
        let header = if is_named {
            rows.insert(
                0,
                Row {
                    cells: columns.iter().map(|column| (&*column.name).into()).collect(),
                    ..Row::default()
                },
            );
            Some(Header { at: 0, is_sure: true })
        } else {
            header::find(&rows, self.file)?
        };
        let sample = Sample::new(self.file, &rows, header);
        let (words, numbers) = match sample.columns(self.notes)? {
            Some(chosen) => (Some(chosen.words), chosen.numbers),
            None => ((0..columns.len()).find(|&place| sample.holds_text(place)), None),
        };
        let selector = |place: Option<usize>| Some(columns.get(place?)?.selector.clone());
        let no_text = || {
            self.file
                .message(None, "the records have no member of text to be their words")
                .refusal()
        };
        let mut words = selector(words).ok_or_else(no_text)?;
        if self.file.reader.all_fields {
            words.list.retain(|_| matches!(words.part, Part::Member(_)));
            return Ok(self.every_list_at(words.list));
        }
        let rows_above = header.filter(|_| !is_named).map_or(0, |header| header.at + 1);
        Ok(JsonLayout { rows_above, ..self.taking(words, selector(numbers)) })
    }

    fn every_list_at(&self, mut list: Path) -> JsonLayout {
        list.push(Step::Every);
        self.taking(Selector { list, part: Part::Whole }, None)
    }

    /// An object that has the list as a member.
    fn wrapped(&mut self, object: &Object) -> Result<JsonLayout> {
        let reader = self.file.reader;
        let lists = Vec::from_iter(object.iter().filter(|(_, list)| weight(list, self.file) > 0));
        let wanted = reader.column.as_ref().map(Column::key);
        let chosen = lists
            .iter()
            .find(|(name, _)| wanted.as_ref().is_some_and(|key| key.eq_ignore_ascii_case(name)));
        let named = lists.iter().find(|(name, _)| is_named_word(name));
        let (name, list) = match (chosen.or(named), &lists[..]) {
            (_, [_, _, ..]) if reader.all_fields => {
                return Ok(self.every_list_at(self.path.clone()));
            }
            (Some(&member), _) => member,
            (None, &[member]) => {
                self.note_wrapping(member.0);
                member
            }
            (None, _) => {
                let names =
                    Vec::from_iter(lists.iter().take(8).map(|(name, _)| quote(name))).join(", ");
                let first = lists.first().map_or("", |(name, _)| name);
                let message = self.file.message(
                    None,
                    format!("the words could be in any of {} members: {names}", lists.len()),
                );
                let message = message.advise("to take one, pass", Setting::Column.to(first));
                let message = message.advise("to take all, pass", Setting::AllFields.on());
                return Err(message
                    .advise("if the keys are the words, pass", Setting::FirstField.on())
                    .refusal());
            }
        };
        self.path.push(Step::Member(name.clone()));
        // A column that named the member is used up.
        let inner = &reader.with_column(reader.column.clone().filter(|_| chosen.is_none()));
        let file = File { reader: inner, ..self.file };
        Chooser { file, notes: self.notes, path: self.path.clone(), ..*self }.list(list)
    }

    fn note_wrapping(&mut self, member: &str) {
        if !is_named_word(member) {
            let note = self.file.message(
                None,
                format!("the words were taken from inside the member {}", quote(member)),
            );
            self.notes.push(
                note.advise("if the outer keys are the words, pass", Setting::FirstField.on()),
            );
        }
    }
}

/// The items of an array, or the values of an object.
fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array()
        .into_iter()
        .flatten()
        .chain(list.as_object().into_iter().flat_map(Object::values))
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

fn is_list(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// Whether the keys only number the items, as pandas' do.
fn is_numbered(object: &Object) -> bool {
    !object.is_empty() && object.keys().all(|key| key.parse::<u64>().is_ok())
}

fn pandas_data(object: &Object) -> Option<&Value> {
    let is_pandas = |key: &String| ["data", "index", "columns", "name", "schema"].contains(&&**key);
    object
        .get("data")
        .filter(|data| data.is_array() && object.len() > 1 && object.keys().all(is_pandas))
}

/// About how many words a value could give.
fn weight(value: &Value, file: File) -> usize {
    let is_word = |item: &Value| item.as_str().is_some_and(|text| file.is_word(text));
    let gives_a_word = |item: &&Value| is_word(item) || items(item).any(is_word);
    let own =
        value.as_object().map_or_else(|| items(value).filter(gives_a_word).count(), Object::len);
    items(value).map(|item| weight(item, file)).fold(own, usize::max)
}

/// Whether the words are inside the members, and are not the keys. They are if a member has more
/// than the object does, or is the only one, or is named for them and is unlike the others.
fn wraps_lists(object: &Object, file: File) -> bool {
    let shape = |value: &Value| {
        [Some(value), items(value).next()].map(|value| value.map(std::mem::discriminant))
    };
    let is_odd = |list: &Value| object.values().any(|other| shape(other) != shape(list));
    let holds_the_list = |(name, value): (&String, &Value)| {
        let weight = weight(value, file);
        let is_pandas = value.get("0").is_some();
        weight > object.len()
            || weight > 0
                && (object.len() == 1 || is_pandas || is_named_word(name) && is_odd(value))
    };
    object.len() < OUTLINE_ROOMS[0] && object.iter().any(holds_the_list)
}

/// Whether each member is a column of one table. Arrays might be separate lists, so one of them
/// must hold numbers.
fn is_by_column(object: &Object) -> bool {
    let Some(first) = object.values().next() else { return false };
    let is_like_first = |column: &Value| match (column, first) {
        (Value::Object(column), Value::Object(first)) => column.keys().eq(first.keys()),
        (Value::Array(column), Value::Array(first)) => column.len() == first.len(),
        _ => false,
    };
    let has_numbers = object.values().any(|column| items(column).all(Value::is_number));
    let is_flat = |column: &Value| !items(column).any(is_list);
    object.values().all(is_like_first)
        && object.values().any(is_flat)
        && (first.is_object() || has_numbers)
}
