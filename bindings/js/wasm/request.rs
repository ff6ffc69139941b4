//! A call's request, as `src/request.ts` writes it. `src/operations.ts` lists the fields of each.

use wordladder::{Dictionary, Index, Ladders, Query, Searcher, Stop};

use crate::answer::{Failure, Outcome};

/// Values in turn: each field's name, and then what it holds.
pub struct Request<'a> {
    fields: Values<'a>,
    pub stop: Stop<'static>,
}

/// A type that a field can have.
pub trait Field<'a>: Sized {
    fn read(value: Value<'a>) -> Option<Self>;
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Absent,
    Number(f64),
    Flag(bool),
    Text(&'a [u8]),
    Bytes(&'a [u8]),
    List(Values<'a>),
}

/// Each is a byte for its type, four for its size, and then that many.
#[derive(Clone, Copy)]
pub struct Values<'a>(&'a [u8]);

impl<'a> Iterator for Values<'a> {
    type Item = Value<'a>;

    fn next(&mut self) -> Option<Value<'a>> {
        let (&[tag, size @ ..], rest) = self.0.split_first_chunk::<5>()?;
        let (body, rest) = rest.split_at_checked(u32::from_le_bytes(size) as usize)?;
        self.0 = rest;
        Some(match tag {
            1 => Value::Number(f64::from_le_bytes(body.try_into().ok()?)),
            2 | 3 => Value::Flag(tag == 3),
            4 => Value::Text(body),
            5 => Value::Bytes(body),
            6 => Value::List(Values(body)),
            _ => Value::Absent,
        })
    }
}

impl<'a> Request<'a> {
    pub fn new(bytes: &'a [u8], stop: Stop<'static>) -> Self {
        Self { fields: Values(bytes), stop }
    }

    /// Only an `Option` may be absent. Callers' values were checked in JavaScript, so a failure is ours.
    pub fn get<T: Field<'a>>(&self, name: &str) -> Outcome<T> {
        T::read(self.find(name)).ok_or_else(|| Failure::in_field(name))
    }

    pub fn text(&self, name: &str) -> Outcome<&'a str> {
        self.get(name)
    }

    fn find(&self, name: &str) -> Value<'a> {
        let mut values = self.fields;
        while let (Some(Value::Text(key)), Some(value)) = (values.next(), values.next()) {
            if key == name.as_bytes() {
                return value;
            }
        }
        Value::Absent
    }

    /// Ladders of another instance. They come as their words, which have the same shortest ladders.
    pub fn ladders(&self) -> Outcome<Ladders> {
        let words: Vec<&str> = self.get("words")?;
        let index = Index::lazy(&Dictionary::new(&words)?.with_steps(self.text("steps")?.parse()?));
        let Some((begin, end)) = words.first().zip(words.last()) else { return Ok(Ladders::new()) };
        Ok(Searcher::new().solve(&index, &Query::new(begin, end))?)
    }
}

macro_rules! field {
    ($type:ty, $value:pat => $read:expr) => {
        impl<'a> Field<'a> for $type {
            fn read(value: Value<'a>) -> Option<Self> {
                if let $value = value { $read } else { None }
            }
        }
    };
}

field!(f64, Value::Number(number) => Some(number));
field!(usize, Value::Number(number) => Some(number as usize));
field!(bool, Value::Flag(flag) => Some(flag));
field!(&'a str, Value::Text(bytes) => str::from_utf8(bytes).ok());
field!(&'a [u8], Value::Bytes(bytes) => Some(bytes));
field!(Values<'a>, Value::List(items) => Some(items));
// It comes as digits, since a number holds only 53 bits.
field!(u64, Value::Text(digits) => str::from_utf8(digits).ok()?.parse().ok());

impl<'a, T: Field<'a>> Field<'a> for Option<T> {
    fn read(value: Value<'a>) -> Option<Self> {
        if let Value::Absent = value { Some(None) } else { T::read(value).map(Some) }
    }
}

impl<'a, T: Field<'a>> Field<'a> for Vec<T> {
    fn read(value: Value<'a>) -> Option<Self> {
        Values::read(value)?.map(T::read).collect()
    }
}
