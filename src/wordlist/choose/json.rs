//! Chooses where the words and the numbers are in JSON, from its outline.
//!
//! Records, and each shape that pandas writes, become a grid, and so get their columns as a table does.

use serde_json::{Map, Value};

use super::grid::Grid;
use super::headings::{is_known_heading, is_named_word};
use super::numbers::is_frequency;
use super::{Findings, is_most};
use crate::wordlist::file::File;
use crate::wordlist::syntax::json::{OUTLINE_ROOMS, Path, Step};
use crate::wordlist::syntax::rows::Row;
use crate::wordlist::{Column, Reader, Result, Setting};

type Object = Map<String, Value>;

/// An object of more members is no record or wrapper, and may have `word` as a word.
const MOST_FIELDS: usize = 25;

pub struct JsonLayout {
    pub is_lines: bool,
    pub words: Selector,
    /// In the same order as the words.
    pub numbers: Option<Selector>,
    /// A header among rows that are arrays.
    pub rows_above: usize,
}

/// One part of each item of a list.
#[derive(Clone)]
pub struct Selector {
    pub list: Path,
    pub part: Part,
}

#[derive(Clone, PartialEq)]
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
    name: Option<String>,
    selector: Selector,
    cells: Vec<String>,
}

pub(super) fn layout(
    file: File,
    is_lines: bool,
    outline: &Value,
    found: &mut Findings,
) -> Result<JsonLayout> {
    if !is_nested(outline) {
        return Err(file.message(None, "the JSON is not an array or an object").refusal());
    }
    Ok(JsonLayout { is_lines, ..Chooser { file, found, path: Path::new() }.list(outline)? })
}

struct Chooser<'a> {
    file: File<'a>,
    found: &'a mut Findings,
    /// Where the value that is being looked at is.
    path: Path,
}

impl Chooser<'_> {
    fn list(&mut self, value: &Value) -> Result<JsonLayout> {
        let Value::Object(object) = value else { return self.items(value) };
        let holds_lists = |member: &&Value| self.is_list(member, object);
        let lists = object.values().filter(holds_lists).count();
        let is_dictionary = lists == 0 || object.len() > MOST_FIELDS && 2 * lists < object.len();
        if self.file.reader.first_field {
            self.keys(value)
        } else if let Some(data) = pandas_data(object) {
            self.pandas(object, data)
        } else if is_by_column(object) {
            self.by_column(object)
        } else if is_numbered(value) && object.values().all(|it| it.is_string() || is_record(it)) {
            self.items(value)
        } else if is_dictionary {
            self.keys(value)
        } else {
            self.wrapped(object)
        }
    }

    /// Whether a member of `outer` has words of its own, and is not just what is said of its key.
    fn is_list(&self, member: &Value, outer: &Object) -> bool {
        let is_word = |item: &Value| item.as_str().is_some_and(|text| self.file.is_word(text));
        let is_named = outer.len() <= MOST_FIELDS
            && outer.iter().any(|(name, it)| is_named_word(name) && it == member);
        match member {
            Value::Object(inner) => {
                is_named && !outer.values().all(is_record)
                    || inner.len() > outer.len().min(MOST_FIELDS)
                    || inner
                        .values()
                        .any(|it| inner.len() < items(it).count() && self.is_list(it, inner))
            }
            _ => is_most(items(member), |item| {
                is_word(item) || items(item).any(|it| is_word(it) || is_nested(it))
            }),
        }
    }

    fn column(
        &self,
        name: Option<&str>,
        member: Option<&str>,
        list: &Value,
        part: Part,
    ) -> Candidate {
        let cells = match (&part, list) {
            (Part::Key, Value::Object(object)) => object.keys().cloned().collect(),
            _ => items(list).map(|item| cell(part.of(item))).collect(),
        };
        let step = member.map(|name| Step::Member(name.to_owned()));
        let selector = Selector { list: self.path.iter().cloned().chain(step).collect(), part };
        Candidate { name: name.map(String::from), selector, cells }
    }

    /// A column for each member that the records of `list` have, or else one of its whole items.
    fn members(&self, list: &Value) -> Vec<Candidate> {
        let mut keys: Vec<String> = Vec::new();
        for record in items(list) {
            let places = (0..record.as_array().map_or(0, Vec::len)).map(|place| place.to_string());
            let names = record.as_object().into_iter().flat_map(Object::keys).cloned();
            keys.extend(Vec::from_iter(places.chain(names).filter(|key| !keys.contains(key))));
            keys.truncate(OUTLINE_ROOMS[1]);
        }
        if keys.is_empty() {
            return vec![self.column(None, None, list, Part::Whole)];
        }
        let is_named = items(list).any(Value::is_object);
        let column = |key: &String| {
            self.column(is_named.then_some(key), None, list, Part::Member(key.clone()))
        };
        keys.iter().map(column).collect()
    }

    /// An object of words, each with its number, its senses or a record.
    fn keys(&mut self, object: &Value) -> Result<JsonLayout> {
        let mut columns = vec![self.column(None, None, object, Part::Key)];
        columns.extend(self.members(object));
        self.table(columns, Some(0))
    }

    /// A list of words, of records, or of groups that each have their `words`.
    fn items(&mut self, list: &Value) -> Result<JsonLayout> {
        let mut members = items(list).take(1).filter_map(Value::as_object).flatten();
        if let Some((name, group)) = members.find(|(name, it)| is_named_word(name) && it.is_array())
        {
            self.path.extend([Step::Every, Step::Member(name.clone())]);
            return self.items(group);
        }
        let columns = self.members(list);
        let is_plain = columns[0].selector.part == Part::Whole;
        self.table(columns, is_plain.then_some(0))
    }

    /// The orients `split` and `table`.
    fn pandas(&mut self, object: &Object, data: &Value) -> Result<JsonLayout> {
        let index = object
            .get("index")
            .map(|it| self.column(Some("index"), Some("index"), it, Part::Whole));
        self.path.push(Step::Member("data".to_owned()));
        let mut columns = self.members(data);
        let names = object.get("columns").into_iter().flat_map(items).chain(object.get("name"));
        for (column, name) in columns.iter_mut().zip(names.filter(|name| !name.is_null())) {
            column.name = Some(cell(name));
        }
        columns.splice(..0, index);
        self.table(columns, None)
    }

    /// The orient `columns`, or an array for each column.
    fn by_column(&mut self, object: &Object) -> Result<JsonLayout> {
        let first = object.iter().next().filter(|(_, it)| it.is_object() && !is_numbered(it));
        let index =
            first.map(|(name, first)| self.column(Some("index"), Some(name), first, Part::Key));
        let columns = object
            .iter()
            .map(|(name, list)| self.column(Some(name), Some(name), list, Part::Whole));
        self.table(index.into_iter().chain(columns).collect(), None)
    }

    /// `words` is the column of the words, if the shape has settled that.
    fn table(&mut self, columns: Vec<Candidate>, words: Option<usize>) -> Result<JsonLayout> {
        let height = columns.iter().map(|column| column.cells.len()).max().unwrap_or(0);
        let cells =
            |at| columns.iter().map(move |it| it.cells.get(at).map_or("", String::as_str).into());
        let rows = Vec::from_iter(
            (0..height).map(|at| Row { cells: cells(at).collect(), ..Row::default() }),
        );
        let is_named = columns.iter().any(|column| column.name.is_some());
        let names = columns.iter().filter(|_| is_named).map(|it| it.name.as_deref().unwrap_or("0"));
        let (grid, rows_above) = match words {
            None if !is_named => Grid::under_header(self.file, &rows)?,
            _ => (Grid { file: self.file, names: names.collect(), rows: &rows }, 0),
        };
        let no_text = || {
            self.file
                .message(None, "the records have no member of text to be their words")
                .refusal()
        };
        let is_settled = words.is_some();
        let place = if is_settled { words } else { grid.words(self.found)? };
        let place = place.filter(|&place| place < columns.len()).ok_or_else(no_text)?;
        let numbers = grid.numbers(place, self.found)?.and_then(|place| columns.get(place));
        let mut words = columns[place].selector.clone();
        if self.file.reader.all_fields && !is_settled {
            words
                .list
                .truncate(words.list.len() - usize::from(!matches!(words.part, Part::Member(_))));
            words = Selector { list: [words.list, vec![Step::Every]].concat(), part: Part::Whole };
        }
        Ok(JsonLayout {
            is_lines: false,
            words,
            numbers: numbers.map(|it| it.selector.clone()),
            rows_above,
        })
    }

    /// An object that has lists as members.
    fn wrapped(&mut self, object: &Object) -> Result<JsonLayout> {
        let lists = Vec::from_iter(object.iter().filter(|(_, it)| self.is_list(it, object)));
        let mut reader = Reader::clone(self.file.reader);
        let wanted = reader.column.as_ref().map(Column::key);
        let is_wanted =
            |name: &str| wanted.as_ref().is_some_and(|key| key.eq_ignore_ascii_case(name));
        // A thesaurus has an array for each of its words, and one of those may be `word`.
        let has_texts = |it: &Value| it.get(0).is_some_and(Value::is_string);
        let is_alone = |own: &str| {
            object.iter().all(|(name, it)| name == own || !has_texts(it) || is_known_heading(name))
        };
        let named = lists.iter().find(|(name, _)| {
            object.len() <= MOST_FIELDS
                && is_named_word(name)
                && (name.len() > "word".len() || is_alone(name))
        });
        let is_like_first = |it: &&Value| is_nested(it) && it.is_array() == lists[0].1.is_array();
        let (step, list) = if let Some((name, list)) =
            object.iter().find(|(name, it)| is_wanted(name) && is_nested(it))
        {
            reader.column = None;
            (Step::Member(name.clone()), list)
        } else if reader.all_fields && object.values().filter(is_like_first).count() > 1 {
            reader.all_fields = lists[0].1.get(0).is_some_and(Value::is_array);
            (Step::Every, lists[0].1)
        } else if let Some(&(name, list)) =
            named.or(lists.first().filter(|(name, _)| lists.len() == 1 && is_alone(name)))
        {
            (Step::Member(name.clone()), list)
        } else {
            let message = self.file.message(None, "several members each hold a list");
            let leads = ["to pick one, pass", "or", "or", "or"].into_iter().zip(&lists);
            return Err(leads
                .fold(message, |message, (lead, (name, _))| {
                    message.advise(lead, Setting::Column.to(name))
                })
                .advise("to take all, pass", Setting::AllFields.on())
                .advise("if the keys are the words, pass", Setting::FirstField.on())
                .refusal());
        };
        let path = [&self.path[..], &[step]].concat();
        Chooser { file: File { reader: &reader, ..self.file }, found: self.found, path }.list(list)
    }
}

/// The items of an array, or the values of an object.
fn items(list: &Value) -> impl Iterator<Item = &Value> {
    let values = list.as_object().into_iter().flat_map(Object::values);
    list.as_array().into_iter().flatten().chain(values)
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

fn is_record(value: &Value) -> bool {
    value.as_object().is_some_and(|fields| fields.len() <= MOST_FIELDS)
}

/// Whether it is an object whose keys only number its items, as pandas' do.
fn is_numbered(value: &Value) -> bool {
    value
        .as_object()
        .is_some_and(|it| !it.is_empty() && it.keys().all(|key| key.parse::<u64>().is_ok()))
}

fn pandas_data(object: &Object) -> Option<&Value> {
    let is_pandas = |key: &String| ["data", "index", "columns", "name", "schema"].contains(&&**key);
    object
        .get("data")
        .filter(|it| it.is_array() && object.len() > 1 && object.keys().all(is_pandas))
}

/// Whether each member is a column of one table.
fn is_by_column(object: &Object) -> bool {
    let Some(first) = object.values().next() else { return false };
    let is_like_first = |column: &Value| match (column, first) {
        (Value::Object(column), Value::Object(first)) => column.keys().eq(first.keys()),
        (Value::Array(column), Value::Array(first)) => column.len() == first.len(),
        _ => false,
    };
    let has = |column, is_so: fn(&Value) -> bool| items(column).any(is_so);
    let is_mixed = |column| has(column, Value::is_string) && has(column, Value::is_number);
    let is_a_column = |column| is_like_first(column) && !is_mixed(column);
    // Arrays might be separate lists, and objects might be records.
    let shows_itself = if first.is_array() {
        object.values().any(|it| has(it, Value::is_number))
            && object.values().any(|it| has(it, Value::is_string))
    } else {
        is_numbered(first)
            && items(first).count() >= object.len().min(MOST_FIELDS)
            && !has(first, is_nested)
            || object.len() <= MOST_FIELDS
                && (!is_record(first)
                    || object
                        .keys()
                        .any(|it| is_frequency(it) || is_named_word(it) && is_numbered(first)))
    };
    shows_itself && object.values().all(is_a_column)
}
