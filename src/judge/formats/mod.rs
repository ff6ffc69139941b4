//! The judges' formats. To add one, write its file and give it a line in the table.

mod leetcode_126;
mod leetcode_127;
mod leetcode_433;
mod lintcode_120;
mod lintcode_121;
mod uva_10150;
mod uva_429;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::problem::Format;

pub static ALL: &[&Format] = &[
    &leetcode_126::FORMAT,
    &leetcode_127::FORMAT,
    &leetcode_433::FORMAT,
    &lintcode_120::FORMAT,
    &lintcode_121::FORMAT,
    &uva_429::FORMAT,
    &uva_10150::FORMAT,
];

pub fn parser() -> impl TypedValueParser<Value = &'static Format> {
    let find = |name: String| {
        ALL.iter().copied().find(|format| format.name == name).ok_or("no such format")
    };
    PossibleValuesParser::new(ALL.iter().map(|format| format.name)).try_map(find)
}
