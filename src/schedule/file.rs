//! Reads and writes a schedule's JSON.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::plan::too_many_days;
use super::{Date, Day, MAX_DAYS, OtherKeys, Schedule};
use crate::dictionary::checked_letters;
use crate::error::{Error, ErrorKind, Result};
use crate::files::Replacement;

const VERSION: u64 = 1;
const MOST_BYTES: usize = 64 << 20;
/// Some editors put this before UTF-8.
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

impl Schedule {
    /// Reads the file at `path`.
    ///
    /// # Errors
    /// If it cannot be read, or as [`from_bytes`](Self::from_bytes).
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let mut bytes = Vec::new();
        let file = File::open(path).map_err(Error::io)?;
        file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Error::io)?;
        Self::from_bytes(&bytes)
    }

    /// Reads a schedule's JSON. Keys that the format does not name are kept, and written again.
    ///
    /// # Errors
    /// [`ErrorKind::NotASchedule`], [`ErrorKind::NewerSchedule`] or [`ErrorKind::DamagedSchedule`];
    /// [`ErrorKind::TooLarge`] past 64 MiB or [`MAX_DAYS`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        check_size(bytes)?;
        let mut keys = parse_object(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes))?;
        let version = keys.shift_remove("version").and_then(|version| version.as_u64());
        let entries = match (version, keys.shift_remove("days")) {
            (Some(VERSION), Some(Value::Array(entries))) => entries,
            (Some(version), Some(_)) if version > VERSION => return Err(newer(version)),
            _ => return Err(not_a_schedule()),
        };
        if entries.len() > MAX_DAYS {
            return Err(too_many_days());
        }
        let mut schedule = Self { other_keys: keys, ..Self::new() };
        for (entry, place) in entries.into_iter().zip(1..) {
            let (date, day) = read_day(entry, place)?;
            if schedule.days.insert(date, day).is_some() {
                return Err(damaged(format_args!("it has {date} twice")));
            }
        }
        Ok(schedule)
    }

    /// The schedule's JSON, with a line for each day so that a diff shows which changed.
    pub fn to_json(&self) -> String {
        let mut text = format!(r#"{{"version":{VERSION},"#);
        for (key, value) in &self.other_keys {
            text += &format!("{}:{value},", json!(key));
        }
        let lines = Vec::from_iter(self.days().map(|(date, day)| write_day(date, day)));
        text + &format!("\"days\":[\n{}\n]}}\n", lines.join(",\n"))
    }

    /// Saves the schedule. Whatever happens, `path` holds either its old contents or all the new.
    ///
    /// # Errors
    /// If the file cannot be written, or would be too large to read.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let text = self.to_json();
        check_size(text.as_bytes())?;
        let write = || -> io::Result<()> {
            let mut file = Replacement::start(path.as_ref())?;
            file.write_all(text.as_bytes())?;
            file.finish()
        };
        write().map_err(Error::io)
    }
}

fn check_size(bytes: &[u8]) -> Result<()> {
    if bytes.len() <= MOST_BYTES {
        return Ok(());
    }
    Err(Error::new(ErrorKind::TooLarge, format!("a schedule has at most {} MiB", MOST_BYTES >> 20)))
}

fn parse_object(bytes: &[u8]) -> Result<OtherKeys> {
    const KEY: &[u8] = br#""version""#;
    serde_json::from_slice(bytes).map_err(|error| {
        let is_an_object = bytes.trim_ascii_start().starts_with(b"{");
        if is_an_object && bytes.windows(KEY.len()).any(|text| text == KEY) {
            damaged(format_args!("{error}"))
        } else {
            not_a_schedule()
        }
    })
}

fn read_day(entry: Value, place: usize) -> Result<(Date, Day)> {
    let Value::Object(mut keys) = entry else {
        return Err(damaged(format_args!("day {place} is not an object")));
    };
    let date = keys.shift_remove("date").and_then(|date| date.as_str()?.parse::<Date>().ok());
    let date =
        date.ok_or_else(|| damaged(format_args!("day {place} has no date such as 2027-01-31")))?;
    let ladder = keys.shift_remove("ladder").and_then(read_ladder);
    let ladder = ladder.ok_or_else(|| damaged(format_args!("{date} has no ladder of words")))?;
    let day = Day { ladder, other_keys: OtherKeys::new() };
    for (key, wanted) in summary(&day) {
        if keys.shift_remove(key).is_none_or(|value| value != wanted) {
            return Err(damaged(format_args!(
                "by the ladder of {date}, its {key} should be {wanted}"
            )));
        }
    }
    Ok((date, Day { other_keys: keys, ..day }))
}

fn read_ladder(value: Value) -> Option<Vec<String>> {
    let words: Vec<String> = serde_json::from_value(value).ok()?;
    let is_ladder = !words.is_empty() && words.iter().all(|word| checked_letters(word).is_ok());
    is_ladder.then_some(words)
}

/// The keys that repeat what the ladder says, so that a game need not work them out.
fn summary(day: &Day) -> [(&'static str, Value); 4] {
    [
        ("begin", json!(day.begin())),
        ("end", json!(day.end())),
        ("length", json!(day.ladder.len())),
        ("moves", json!(day.moves())),
    ]
}

fn write_day(date: Date, day: &Day) -> String {
    let mut keys = OtherKeys::new();
    keys.insert("date".to_owned(), json!(date.to_string()));
    keys.extend(summary(day).map(|(key, value)| (key.to_owned(), value)));
    keys.insert("ladder".to_owned(), json!(day.ladder));
    keys.extend(day.other_keys.clone());
    Value::Object(keys).to_string()
}

fn not_a_schedule() -> Error {
    let message = r#"this is not a schedule, which is JSON that starts {"version":1,"days":["#;
    Error::new(ErrorKind::NotASchedule, message)
}

fn newer(version: u64) -> Error {
    let message = format!(
        "the schedule is in format {version}, and this release reads up to {VERSION}; upgrade wordladder"
    );
    Error::new(ErrorKind::NewerSchedule, message)
}

fn damaged(what: std::fmt::Arguments) -> Error {
    let message = format!("the schedule is damaged ({what}); mend it, or restore a copy");
    Error::new(ErrorKind::DamagedSchedule, message)
}
