//! Reads and writes a schedule's JSON.

use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::members::{Members, OtherKeys};
use super::plan::too_many_days;
use super::{Date, Day, MAX_DAYS, Schedule};
use crate::dictionary::checked_letters;
use crate::error::{Error, ErrorKind, Result};

const VERSION: u64 = 1;
pub(super) const MOST_BYTES: usize = 64 << 20;
/// Some editors put this before UTF-8.
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

impl Schedule {
    /// Reads a schedule's JSON. Keys that the format does not name are kept, and written again.
    ///
    /// # Errors
    /// [`ErrorKind::NotASchedule`], [`ErrorKind::NewerSchedule`] or [`ErrorKind::DamagedSchedule`];
    /// [`ErrorKind::TooLarge`] past 64 MiB or [`MAX_DAYS`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        check_size(bytes)?;
        let mut keys = parse_object(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes))?;
        let entries: Vec<&RawValue> = match (keys.take("version"), keys.take_text("days")) {
            (Some(VERSION), Some(days)) => {
                serde_json::from_str(days).map_err(|_| not_a_schedule())?
            }
            (Some(version), Some(_)) if version > VERSION => return Err(newer(version)),
            _ => return Err(not_a_schedule()),
        };
        if entries.len() > MAX_DAYS {
            return Err(too_many_days());
        }
        let other_keys = keys.others().map_err(|error| damaged_in("a key of your own", &error))?;
        let mut schedule = Self { other_keys, ..Self::new() };
        schedule.seen.add(bytes);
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
        text.extend(self.other_keys.written().map(|member| member + ","));
        let lines = Vec::from_iter(self.days().map(|(date, day)| write_day(date, day)));
        text + &format!("\"days\":[\n{}\n]}}\n", lines.join(",\n"))
    }
}

pub(super) fn check_size(bytes: &[u8]) -> Result<()> {
    if bytes.len() <= MOST_BYTES {
        return Ok(());
    }
    Err(Error::new(ErrorKind::TooLarge, format!("a schedule has at most {} MiB", MOST_BYTES >> 20)))
}

fn parse_object(bytes: &[u8]) -> Result<Members<'_>> {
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

fn read_day(entry: &RawValue, place: usize) -> Result<(Date, Day)> {
    let unreadable = |error| damaged_in(&format!("day {place}"), &error);
    let mut keys: Members = serde_json::from_str(entry.get()).map_err(unreadable)?;
    let date = keys.take::<String>("date").and_then(|date| date.parse::<Date>().ok());
    let date =
        date.ok_or_else(|| damaged(format_args!("day {place} has no date such as 2027-01-31")))?;
    let ladder = keys.take::<Vec<String>>("ladder").filter(|words| is_ladder(words));
    let ladder = ladder.ok_or_else(|| damaged(format_args!("{date} has no ladder of words")))?;
    let day = Day { ladder, other_keys: OtherKeys::default() };
    for (key, wanted) in summary(&day) {
        if keys.take::<Value>(key).is_none_or(|value| value != wanted) {
            return Err(damaged(format_args!(
                "by the ladder of {date}, its {key} should be {wanted}"
            )));
        }
    }
    Ok((date, Day { other_keys: keys.others().map_err(unreadable)?, ..day }))
}

fn is_ladder(words: &[String]) -> bool {
    !words.is_empty() && words.iter().all(|word| checked_letters(word).is_ok())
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
    let mut members = vec![format!(r#""date":"{date}""#)];
    members.extend(summary(day).map(|(key, value)| format!(r#""{key}":{value}"#)));
    members.push(format!(r#""ladder":{}"#, json!(day.ladder)));
    members.extend(day.other_keys.written());
    format!("{{{}}}", members.join(","))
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

/// For an error in one `part` of the file, whose line and column would count from that part's start.
fn damaged_in(part: &str, error: &serde_json::Error) -> Error {
    let place = format!(" at line {} column {}", error.line(), error.column());
    damaged(format_args!("in {part}, {}", error.to_string().trim_end_matches(&place)))
}
