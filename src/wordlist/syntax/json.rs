//! Goes through JSON of any size, and keeps only what is asked for.

use std::fmt;

use serde_core::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{MOST_CELLS, fields};
use crate::error::ErrorKind;
use crate::util::watch::Watch;
use crate::wordlist::file::File;
use crate::wordlist::{Error, Result};

/// The items that an outline keeps of each array or object, by depth.
pub const OUTLINE_ROOMS: [usize; 4] = [201, 201, 32, 8];

/// The way from the top to a list.
pub type Path = Vec<Step>;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Member(String),
    Every,
}

#[derive(Clone, Copy)]
pub struct Json<'t> {
    pub text: &'t str,
    /// Whether each line is an item of one array.
    pub is_lines: bool,
    /// Whether it is only the start of a file.
    pub is_cut_short: bool,
}

/// Takes an item, and its key if it is an object's.
type Visit<'a> = &'a mut dyn FnMut(Option<&str>, &Value) -> Result<()>;

impl Json<'_> {
    /// The first items of each array and object, a few levels deep.
    pub fn outline(self, file: File) -> Result<Value> {
        self.walk(file, Goal::Keep(&OUTLINE_ROOMS), &mut |_, _| Ok(()))
    }

    /// Visits the items of the list at `path`. What is nested within an item comes empty.
    pub fn for_each(self, file: File, path: &[Step], visit: Visit) -> Result<()> {
        self.walk(file, Goal::Find(path), visit).map(drop)
    }

    fn walk(self, file: File, goal: Goal, visit: Visit) -> Result<Value> {
        let mut walk = Walk { file, watch: file.watch(), visit, failure: None };
        if !self.is_lines {
            return self.parse(self.text, 1, Skim { goal, walk: &mut walk });
        }
        let mut kept = Vec::new();
        for (line, text) in
            (1..).zip(fields::lines(self.text)).filter(|(_, text)| !text.trim().is_empty())
        {
            let value =
                self.parse(text, line, Skim { goal: goal.of_item(None), walk: &mut walk })?;
            if walk.take(goal, None, &value, kept.len()).map_err(|error| error.at_line(line))? {
                kept.push(value);
            }
        }
        Ok(kept.into())
    }

    fn parse(self, text: &str, first_line: usize, Skim { goal, walk }: Skim) -> Result<Value> {
        let mut parser = serde_json::Deserializer::from_str(text);
        let error = match parser.deserialize_any(Skim { goal, walk }) {
            Ok(value) => match parser.end() {
                Ok(()) => return Ok(value),
                Err(error) => error,
            },
            Err(error) if error.is_eof() && self.is_cut_short => return Ok(Value::Null),
            Err(error) => error,
        };
        // The parser counts lines by LF alone.
        let before: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = (before + error.column().saturating_sub(1)).min(text.len());
        let line = first_line + crate::util::text::line_ends(&text.as_bytes()[..offset]);
        let reason = error.to_string();
        Err(match (walk.failure.take(), reason.split(" at line ").next().unwrap_or("")) {
            (Some(failure), _) => failure.at_line(line),
            (None, "recursion limit exceeded") => {
                walk.file.past_limit(line, "the JSON is nested over 127 deep")
            }
            (None, reason) => {
                let text = format!("this is not JSON: {reason}, at column {}", error.column());
                walk.file.message(Some(line), text).error(ErrorKind::BadList)
            }
        })
    }
}

/// What to do with a value.
#[derive(Clone, Copy)]
enum Goal<'a> {
    /// Keep so many items at each depth.
    Keep(&'a [usize]),
    Find(&'a [Step]),
}

impl Goal<'_> {
    fn of_item(self, key: Option<&str>) -> Self {
        match self {
            Self::Keep([_, deeper @ ..]) => Self::Keep(deeper),
            Self::Find([]) => Self::Keep(&[MOST_CELLS]),
            Self::Find([Step::Every, rest @ ..]) => Self::Find(rest),
            Self::Find([Step::Member(name), rest @ ..]) if key == Some(name) => Self::Find(rest),
            _ => Self::Keep(&[]),
        }
    }
}

struct Walk<'a, 'f> {
    file: File<'f>,
    watch: Watch<'f>,
    visit: Visit<'a>,
    /// The parser can carry only text, so a typed error waits here.
    failure: Option<Error>,
}

impl Walk<'_, '_> {
    /// Returns whether to keep the item, beside those that are `kept`.
    fn take(&mut self, goal: Goal, key: Option<&str>, item: &Value, kept: usize) -> Result<bool> {
        self.file.spend(&mut self.watch, 16)?;
        match goal {
            Goal::Keep(rooms) => Ok(rooms.first().is_some_and(|&room| kept < room)),
            Goal::Find([]) => (self.visit)(key, item).map(|()| false),
            Goal::Find(_) => Ok(false),
        }
    }

    fn fail<E: de::Error>(&mut self, error: Error) -> E {
        self.failure = Some(error);
        E::custom("stopped")
    }
}

struct Skim<'s, 'a, 'f> {
    goal: Goal<'s>,
    walk: &'s mut Walk<'a, 'f>,
}

type Parsed<E> = std::result::Result<Value, E>;

impl<'de> DeserializeSeed<'de> for Skim<'_, '_, '_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Parsed<D::Error> {
        json.deserialize_any(self)
    }
}

macro_rules! keep_as_it_is {
    ($($method:ident($type:ty)),*) => {
        $(fn $method<E>(self, value: $type) -> Parsed<E> {
            Ok(value.into())
        })*
    };
}

impl<'de> Visitor<'de> for Skim<'_, '_, '_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    keep_as_it_is!(
        visit_bool(bool),
        visit_f64(f64),
        visit_i64(i64),
        visit_u64(u64),
        visit_str(&str)
    );

    fn visit_unit<E>(self) -> Parsed<E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Parsed<A::Error> {
        let Self { goal, walk } = self;
        let mut kept = Vec::new();
        while let Some(item) = items.next_element_seed(Skim { goal: goal.of_item(None), walk })? {
            if walk.take(goal, None, &item, kept.len()).map_err(|error| walk.fail(error))? {
                kept.push(item);
            }
        }
        Ok(kept.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Parsed<A::Error> {
        let Self { goal, walk } = self;
        let mut kept = Map::new();
        while let Some(key) = members.next_key::<String>()? {
            let item = members.next_value_seed(Skim { goal: goal.of_item(Some(&key)), walk })?;
            if walk.take(goal, Some(&key), &item, kept.len()).map_err(|error| walk.fail(error))? {
                kept.insert(key, item);
            }
        }
        Ok(kept.into())
    }
}
