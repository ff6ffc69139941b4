//! LeetCode 433, Minimum Genetic Mutation.

use wordladder::Require;

use crate::judge::json_syntax::Json;
use crate::judge::problem::{Answer, Format, Limits};

pub static FORMAT: Format = Format {
    name: "leetcode-433",
    syntax: &Json,
    answer: Answer::Steps,
    require: Require::End,
    requires_same_ends: false,
    limits: Limits {
        words: 0..=10,
        letters: 8..=8,
        alphabet: Some("ACGT"),
        one_length: true,
        ..Limits::NONE
    },
};
